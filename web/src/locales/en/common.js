import { longDay } from "../phrases.js";
import { counted, listed } from "./grammar.js";

/** @import { ErrorTexts } from "../phrases.js" */

export const common = {
  back: "Back",
  cancel: "Cancel",
  done: "Done",
  save: "Save",
  saved: "Saved",
  change: "Change",
  undo: "Undo",
  dismiss: "Dismiss",
  on: "Yes",
  off: "No",
  less: (/** @type {string} */ what) => `${what}: less`,
  more: (/** @type {string} */ what) => `${what}: more`,
  deal: (/** @type {number} */ number) => `Deal ${number}`,
  joker: "Joker",
  hasLeft: "has left",
  knockedOut: "knocked out",
  starting: "The app is still starting…",
  /** The letters on court cards. @type {Record<string, string>} */
  courts: { J: "J", Q: "Q", K: "K" },
  menu: "Menu",
  houseRules: "House rules",
  backUp: "Back up now",
  reload: "Reload",
  resume: "Continue",
  oneMoreDeal: "One more deal",
  sheet: "Sheet",
  average: "average",
  inHand: (/** @type {number} */ points) => `held ${points}`,
  totalsOnly: "Final totals only",
  send: "Send",
  print: "Print",
  result: "Result",
  dealHeading: "Deal",
  start: "Start",
  total: "Total",
  satOut: "sat out",
  wentOut: "went out",
  name: "Name",
  nobody: "Nobody",
  leads: "leads",
  newMatch: "New match",
  retry: "Try again",
  close: "Close",
  open: "Open",
  remove: "Remove",
  saving: "Saving…",
  carryOn: "Play on",
  today: "Today",
  guest: "Guest",
  groups: "Groups",
  names: "Names",
  standings: "Standings",
  lastDeal: "Last deal",
  place: "Place",
  takeBack: (/** @type {string} */ card) => `Take back ${card}`,
  andMore: (/** @type {number} */ count) => `And ${count} more.`,
  toTournament: "To the tournament",
  nextEvening: "Next evening",
  didNotPlay: "did not play",
  preview: "Preview",
  tooLate: "joined after the end",
  struck: "does not count",
  aboutStruck:
    "Struck-through figures do not count: that player was out, or the match was decided.",
  best: "best of the deal",
};

export const counts = {
  /** "3 matches and 1 tournament", or only what there is. @type {(matches: number, tournaments: number) => string} */
  stored: (matches, tournaments) =>
    listed([
      ...(matches || !tournaments ? [counted(matches, "match", "matches")] : []),
      ...(tournaments ? [counted(tournaments, "tournament", "tournaments")] : []),
    ]),
  cards: (/** @type {number} */ count) => counted(count, "card", "cards"),
  deals: (/** @type {number} */ count) => counted(count, "deal", "deals"),
  players: (/** @type {number} */ count) => counted(count, "player", "players"),
};

/** What each screen is called where another leads to it. */
export const titles = {
  scoreboard: "Scoreboard",
  players: "Players and seats",
  guide: "How to play",
  help: "Help",
  print: "Print or save as PDF",
  chart: "Chart",
  tournament: "Tournament",
  history: "History",
  tabs: { archive: "Archive", season: "Season" },
  archive: "Archive",
  season: "Season table",
  import: "Open a link or file",
  settings: "Settings and backup",
  install: "Install and storage",
  pastMatch: "Add a past match",
  newTournament: "New tournament",
  scanResult: "Scan a result",
  checkMeld: "Check a meld",
  canIOpen: "Can I open?",
  camera: "Camera",
};

export const dateWords = { undated: "No date", date: "Date" };

/** @satisfies {ErrorTexts} */
export const dateErrors = {
  date_incomplete: () => "The date is incomplete, or there is no such day.",
  date_too_early: (f) => `The year ${f.year} is before ${f.least}. Enter all four digits.`,
  date_in_future: (f) => `${longDay(f.day, "en")} is in the future.`,
};

export const moneyWords = {
  currency: "Currency",
  aboutCurrency:
    "A setting of this phone: it holds at once, for all matches. Nothing is converted.",
  stakes: "Stakes",
  pays: (/** @type {string} */ payer, /** @type {string} */ receiver) =>
    `${payer} pays ${receiver}`,
  paysKitty: (/** @type {string} */ payer) => `${payer} pays the kitty`,
  intoKitty: "Into the kitty",
  spared: (/** @type {string} */ name) =>
    `${name} pays nothing: that total is no higher than the winner’s.`,
  nobodyPays: "Nobody pays anything.",
};

export const menuWords = {
  thisMatch: "This match",
  more: "More",
  share: "Send or print",
  end: "End match",
  reference: "Rules and referee",
  about: {
    players: "Who deals, joins or leaves",
    share: "The result, all matches",
    end: "Stop now, or delete it",
    tally: "Days, totals from paper",
    discard: "Into the bin",
    reference: "Learn the game, check a meld",
    guide: "Rules, blank sheet",
    history: "Earlier matches, season table",
    import: "QR code, backup, old scores",
    tournament: "Several tables, one ranking",
    settings: "Text size, colours, language",
  },
  finish: "Finish now",
  aboutFinish: "The totals so far are the result.",
  discard: "Delete match",
  aboutDiscard: (/** @type {number} */ days) =>
    `It counts for nothing, and stays in the bin for ${days} days.`,
  inTournament: (/** @type {string} */ place) =>
    `This is ${place}. Deleting it takes away that table’s result on this phone.`,
  summary: "In one minute",
  aboutSummary: "For someone new at the table",
  full: "Full rules",
  aboutFull: "With this table’s house rules",
  aboutMeld: "Is it valid, and what is it worth?",
  aboutHand: "The best first meld of a hand",
  blank: "Blank sheet",
  aboutBlank: "To print, for pen and paper",
};
