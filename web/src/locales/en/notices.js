/** @import { ChangeKind, Label } from "../../data/record.js" */
/** @typedef {(label: Label) => string} Told */

export const changeWords = {
  undone: (/** @type {string} */ what) => `Undone: ${what}.`,
  redone: (/** @type {string} */ what) => `Redone: ${what}.`,
  saved: (/** @type {string} */ what) => `Saved: ${what}.`,
  dealSaved: (/** @type {number} */ deal) => `Deal ${deal} saved.`,
  finished: "Match finished.",
  notSaved: (/** @type {string} */ what) => `On the sheet, but not stored: ${what}.`,
  someChange: "the last change",
  outdated: (/** @type {string} */ what) =>
    `Changed elsewhere since, so it stays as it is: ${what}.`,
  /** @type {Partial<Record<Label["kind"], Told>> & Record<ChangeKind, Told>} */
  changes: {
    add_deal: ({ deal }) => `deal ${deal}`,
    replace_deal: ({ deal }) => `correction of deal ${deal}`,
    delete_deal: ({ deal }) => `deletion of deal ${deal}`,
    change_rules: () => "change of house rules",
    play_on: () => "playing on",
    finish: () => "finishing the match",
    set_note: () => "the note",
    set_date: () => "change of date",
    set_dealer: ({ name }) => `${name} deals`,
    join: ({ name }) => `${name} joins`,
    leave: ({ name }) => `${name} leaves`,
    come_back: ({ name }) => `${name} is back`,
    change_player: ({ name }) => `change to ${name}`,
    move_seat: ({ name }) => `new seat for ${name}`,
    keep_tally: () => "change to the running tally",
    answer: () => "your answer",
    replace_match: () => "replacing the match with another copy",
  },
  notSafe: (/** @type {string} */ what) => `On the sheet, but not safely stored yet: ${what}.`,
  alreadyThere: (/** @type {number} */ deal) => `That was already saved, as deal ${deal}.`,
  binned: (/** @type {number} */ days) => `Match deleted. It stays in the bin for ${days} days.`,
  restored: "The match is back.",
};

export const noticeWords = {
  export: "Back up now",
  unsaved: "Storage is full or blocked. You can play on, but back up before you close this page.",
  failing: "Part of the storage is full or blocked. Back up your matches to be safe.",
  newer: "Some stored data is from a newer Rommé and is left untouched. Update the app to open it.",
  rescued: "Some stored data could not be read. It has been kept.",
  download: "Download",
  updateWaiting: "A new version is ready.",
  update: "Update",
  unsafe: "The storage is not answering, so deals may be missing.",
  questions: (/** @type {number} */ count) =>
    count > 1 ? `Not final: ${count} questions are open.` : "Not final: 1 question is open.",
  show: "Show",
  unsavedCorrection: (/** @type {number} */ deal) =>
    `The correction of deal ${deal} is not saved yet.`,
  halfEntered: (/** @type {number} */ deal) => `Deal ${deal} is half entered, and not included.`,
  savedHere: "Saved to your downloads.",
  passedOn: "The file was passed on.",
  notSaved: "Nothing was saved.",
  fileReady: "The file is ready.",
  cannotSave: "The file could not be saved: this phone did not ask where to put it.",
  redo: "Redo",
  totals: "Totals",
  changedElsewhere: "Something was changed in another window.",
  recovered: "The storage is back, and the sheet is up to date.",
  waiting: (/** @type {string} */ what) => `As soon as the app has started: ${what}.`,
  callOff: "Cancel that",
  notDone: (/** @type {string} */ what) => `Not done: ${what}.`,
  downloading: (/** @type {number} */ percent) =>
    `Downloading the rest of the app, once only: ${percent}%`,
  failures: {
    unsupported: "The app cannot add up in this browser: it is too old, or in Lockdown Mode.",
    download: "The rest of the app could not be downloaded. Check the connection.",
    timeout: "The app is taking too long to start.",
    crashed: "The app cannot add up, because of an error.",
  },
  stillKept: "Deals that you enter are kept, and scored later.",
};

export const consequenceWords = {
  title: "Are you sure?",
  outEarlier: (/** @type {string} */ name, /** @type {number} */ deal) =>
    `${name} is then out ${deal ? `after deal ${deal}` : "from the start"}, and later figures of theirs no longer count.`,
  decidedEarlier: (/** @type {number} */ first, /** @type {number} */ last) =>
    `The match is then decided earlier, and ${first === last ? `deal ${first} no longer counts` : `deals ${first} ${last - first > 1 ? "to" : "and"} ${last} no longer count`}.`,
  ends: "The match is then over at once.",
  nothingDeleted:
    "Nothing is deleted. Those figures stay on the sheet, struck through, and count again if you take this back.",
  canUndo: "Undo takes this back.",
  accept: "Yes, save",
};
