import { counted, listed } from "./grammar.js";

/** @import { ErrorTexts } from "../phrases.js" */

/** @satisfies {ErrorTexts} */
export const mergeErrors = {
  damaged_state: () =>
    "This copy is damaged, incomplete or not made by Rommé. Ask for it again, or for a backup.",
  too_many_facts: () =>
    "That is too large: it holds far more entries than any match or tournament.",
};

export const mergeWords = {
  comesIn: (/** @type {string} */ news) =>
    `This match is already here. The other copy brings ${news}.`,
  willAsk: "Nothing is lost: the sheet will ask what is right.",
  cameIn: (/** @type {string} */ news) => `Added from the other copy: ${news}.`,
  added: (/** @type {number} */ count) => counted(count, "more deal", "more deals"),
  corrected: (/** @type {number[]} */ deals) =>
    deals.length > 3
      ? `corrections of ${deals.length} deals`
      : `${deals.length > 1 ? "corrections of deals" : "a correction of deal"} ${listed(deals.map(String))}`,
  removed: (/** @type {number[]} */ deals) =>
    `the deletion of ${deals.length > 3 ? `${deals.length} deals` : `${deals.length > 1 ? "deals" : "deal"} ${listed(deals.map(String))}`}`,
  finished: "the end of the match",
  rules: "changed house rules",
  players: "a change of players",
  note: "a new note",
  date: "another date",
  answers: (/** @type {number} */ count) => counted(count, "answer", "answers"),
  otherFigures: (/** @type {number[]} */ deals) =>
    `other figures for ${deals.length > 3 ? `${deals.length} deals` : `${deals.length > 1 ? "deals" : "deal"} ${listed(deals.map(String))}`}`,
  details: "a change to the details",
  takeBack: "Undo",
  takenBack: "Taken back on this phone. Other phones are not affected.",
  last: "Added last",
  aboutLast: "It can be taken back on this phone, until you change or send something.",
};

export const questionWords = {
  title: "Questions",
  about:
    "Two phones wrote down different things. One answer settles it for everybody who gets the match from you.",
  question: "Question",
  saved: "Saved: your answer.",
  which: (/** @type {string} */ topic) => `${topic}: which is right?`,
  here: "on this phone",
  inBook: "in the spreadsheet",
  there: "on the other phone",
  forNow: "counts for now",
  deletedAndCorrected: (/** @type {number} */ deal) =>
    `Deal ${deal} was deleted on one phone and corrected on another, so it has stayed.`,
  deleted: "Deleted",
  /** @type {(one: number, other: number) => string} */
  pair: (one, other) =>
    `Deals ${one} and ${other} were entered on different phones. Two deals, or one?`,
  /** @type {(one: number, other: number) => string} */
  alike: (one, other) =>
    `Deals ${one} and ${other} are alike, and were entered on different phones. Two deals, or one?`,
  twoDeals: "Two deals",
  oneDeal: "One deal",
  onlyDeal: (/** @type {number} */ deal) => `Only deal ${deal}:`,
  matchStays: "This match was deleted on one phone, but changed on another. So it has stayed.",
  tournamentStays:
    "This tournament was deleted on one phone, but changed on another. So it has stayed.",
  keep: "Keep it",
  delete: "Delete it",
  stillHasHand: (/** @type {string} */ name) =>
    `${name} was taken out on one phone, but went on playing on another. To take them out, take their hand out of each deal.`,
  stillSeated: (/** @type {string} */ name) =>
    `${name} was removed on one phone, but is still taking part on another.`,
  stays: (/** @type {string} */ name) => `${name} stays`,
  double: "Another match has nearly the same people and figures. Two matches, or one?",
  doubleKept:
    "It now counts once. The other copy stays in the archive, where you can choose again.",
  isDouble: "This match was scored twice, and the other copy is the one that counts.",
  chooseAgain: "Choose again",
  twoMatches: "Two matches",
  onlyThis: "Only this one:",
  onlyOther: "Only the other:",
  series: (/** @type {string} */ series) =>
    `Series ${series} was seated in two ways. Which one was played?`,
  /** @type {(results: number, table: number, names: string) => string} */
  table: (results, table, names) =>
    `Table ${table}: ${names} (${counted(results, "result", "results")} in this series)`,
  notSeated: "Not seated",
  onSheet: "Scored on a phone:",
  noResult: "No result",
  rescored: (/** @type {string} */ table) =>
    `${table}: the totals were typed while another phone changed the scoring.`,
  totalsHold: "They are right",
  discard: "Remove the result",
  unseated:
    "This result was entered for a table that another phone has seated differently. It does not count yet.",
  asPlayed: "They played like this",
  dealMisfit: "This deal does not fit the match, and is left out.",
  enterAgain: "Enter it again",
  misfit: "Something did not fit, and was changed so that this opens.",
  /** @type {(rule: string, wanted: string, used: string) => string} */
  ruleMisfit: (rule, wanted, used) =>
    `“${rule}: ${wanted}” does not go with the other house rules, so “${used}” applies.`,
  accept: "That is fine",
  yes: "Yes",
  no: "No",
  inTurn: "Whoever is due",
  stillPlays: "Still playing",
  afterDeal: (/** @type {number} */ deal) => (deal ? `After deal ${deal}` : "From the start"),
  start: (/** @type {string} */ name) => `${name}’s starting score`,
  joined: (/** @type {string} */ name) => `When ${name} joined`,
  left: (/** @type {string} */ name) => `When ${name} left`,
  droppedOut: (/** @type {string} */ name) => `${name} has dropped out`,
  dealer: (/** @type {number} */ deal) => `The dealer of deal ${deal}`,
  town: (/** @type {string} */ name) => `${name}’s club or town`,
  partner: (/** @type {string} */ name) => `${name}’s tandem partner`,
  newName: "A person’s new name",
  noNewName: "Neither: the old name is in use again",
  savedSet: (/** @type {string} */ name) => `The saved rules “${name}”`,
  version: (/** @type {number} */ number) => `Version ${number}`,
  topics: {
    title: "The tournament’s name",
    paper: "The totals from paper",
    seats: "The seating",
    next_dealer: "The next dealer",
    finished: "The match is finished",
    day: "The date",
    set: "The name of the house rules",
    planned: "The number of series",
    table_size: "Players at a table",
    drop_worst: "The worst series is dropped",
    other: "A detail that changes no score",
  },
};
