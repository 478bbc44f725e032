import { counted } from "./grammar.js";

export const copyWords = {
  whichCopy: "Which copy to keep?",
  alreadyHereOtherwise: "A different copy of this match is already here.",
  ahead: (/** @type {number} */ count, /** @type {string} */ copy) =>
    `${copy} has ${counted(count, "deal", "deals")} more.`,
  dealsDiffer: (/** @type {number} */ count) =>
    `${counted(count, "deal differs", "deals differ")}.`,
  dealsAgree: "The deals that both hold agree.",
  differences: "Differences",
  notRecorded: "not recorded",
  enteredOtherwise: "same figures, entered differently",
  over: "over",
  running: "running",
  /** @type {Record<string, string>} */
  facts: {
    players: "Players",
    seating: "Seats, joining and leaving",
    dealer: "Next dealer",
    finished: "Finished early",
    note: "Note",
    created: "Date",
    details: "Details that change no score also differ.",
  },
  keepBoth: "Keep both",
  draftDropped: "The half-entered deal was discarded.",
  keepDraft: "Bring it back",
  forked: "While the storage was failing, this match was changed in two ways.",
  forkSettled: {
    here: "Copy A stays. Copy B is in the archive’s bin.",
    there: "Copy B stays. Undo brings copy A back.",
    both: "This is copy A. Copy B is in the archive.",
  },
  sides: {
    here: { label: "Here", copy: "The copy here", take: "Keep mine" },
    received: { label: "Received", copy: "The received copy", take: "Take theirs" },
    backup: { label: "Backup", copy: "The backup", take: "Take the backup’s" },
    book: { label: "Sheet", copy: "The spreadsheet", take: "Take the sheet’s" },
    a: { label: "A", copy: "Copy A", take: "Keep A" },
    b: { label: "B", copy: "Copy B", take: "Keep B" },
  },
  advice: (/** @type {string} */ copy, /** @type {string} */ button) =>
    `${copy} simply continues the other. Recommended: “${button}”, which loses nothing.`,
};
