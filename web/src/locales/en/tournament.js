import { counted, listed } from "./grammar.js";

/** @typedef {import("#bridge").TableTag} TableTag */
/** @import { Label } from "../../data/record.js" */
/** @typedef {(one: number, other: number) => string} OfTwo */
/** @import { ErrorTexts } from "../phrases.js" */

/** A match's place in a tournament. */
export const placeWords = {
  /** @type {(table: number, series: number) => string} */
  inSeries: (table, series) => `Table ${table} · series ${series}`,
  inTournament: (/** @type {TableTag} */ { name, table, series }) =>
    `table ${table} of series ${series} in “${name}”`,
};

export const tournamentChangeWords = {
  /** @type {Record<NonNullable<Label["edit"]>, (label: Label) => string>} */
  changes: {
    set_up: () => "the tournament’s settings",
    enter: ({ name }) => (name ? `${name} enters` : "adding players"),
    rename_entrant: ({ name }) => `new name ${name}`,
    drop_out: ({ name }) => `${name} drops out`,
    play_again: ({ name }) => `${name} plays again`,
    remove_entrant: ({ name }) => `removing ${name}`,
    seat: ({ series }) => `the seating of series ${series}`,
    seat_late: ({ name }) => `a seat for ${name}`,
    swap: ({ name }) => `swapping ${name}`,
    type_totals: ({ table, series }) => `the totals of table ${table} in series ${series}`,
    take_result: ({ table, series }) => `the result of table ${table} in series ${series}`,
    use_sheet: ({ table, series }) => `scoring table ${table} of series ${series} on this phone`,
    clear_result: ({ table, series }) =>
      `removing the result of table ${table} in series ${series}`,
    other_copy: () => "the choice between two copies",
  },
  notSafe: (/** @type {string} */ what) => `Done, but not safely stored yet: ${what}.`,
  dealsKept: "Its deals are kept, and count again when you score it here.",
};

export const entrantWords = {
  add: "Add players",
  atLeast: (/** @type {number} */ least) => `A tournament takes at least ${least} players.`,
  playing: (/** @type {number} */ count) => `${count} playing`,
  /** @type {(tables: number, size: number) => string} */
  tablesOf: (tables, size) => `${counted(tables, "table", "tables")} of ${size}`,
  aboutNames: "One to a line. A list from a message or a spreadsheet can be pasted.",
  toAdd: "To be added",
  addCount: (/** @type {number} */ count) =>
    count ? `Add ${counted(count, "player", "players")}` : "Add",
  /** @type {Record<NonNullable<import("#bridge").ListedName["problem"]>, (name: string) => string>} */
  problems: {
    entered: (name) => `${name} has entered already. For a namesake, add an initial.`,
    twice: (name) => `${name} is here twice. For a namesake, add an initial.`,
    long: (name) => `“${[...name].slice(0, 30).join("")}…” is too long for a name.`,
    full: (name) => `The tournament has no room for ${name}.`,
  },
  /** @type {(count: number, left: number) => string} */
  addedSome: (count, left) => `${count} added, and ${left} left out.`,
  notAdded: "The names are not added yet. What you typed is kept.",
  nameNotSaved: (/** @type {string} */ name) => `The name ${name} is not saved.`,
  droppedOut: "dropped out",
  dropOut: "Drop out",
  aboutDropOut: "Keeps the results so far, and gets no further seat",
  playAgain: "Play again",
  aboutPlayAgain: "Gets a seat when the next series is drawn",
  remove: "Remove from the list",
};

/** @satisfies {ErrorTexts} */
export const tournamentErrors = {
  not_a_tournament: () => "This is not a Rommé tournament.",
  tournament_name: (f) => `A tournament needs a name of at most ${f.most} characters.`,
  tournament_end: () => "A tournament’s matches must end after a number of deals.",
  tournament_closed: () => "This tournament was deleted in another tab.",
  tournament_changed: () =>
    "The tournament was changed in the meantime, so that was not done. Check it, and try again.",
  too_few_entrants: (f) => `That takes at least ${f.least} players. So far there are ${f.count}.`,
  too_many_entrants: (f) => `A tournament takes at most ${f.most} players.`,
  entrant_gone: () => "That player is no longer in the tournament.",
  entrant_seated: (f) => `${f.name} has had a seat, and so can only drop out.`,
  series_seated: (f) => `${f.count} series are drawn already, so there cannot be fewer.`,
  series_gone: (f) => `Series ${f.series} is no longer the one to draw.`,
  neither_seated: (f) => `Neither of them has a seat in series ${f.series}.`,
  no_free_seat: (f) => `No table of series ${f.series} has room any more.`,
  table_gone: () => "That table is no longer part of the tournament.",
  table_begun: (f) => `Table ${f.table} has begun to play, so its seats stay as they are.`,
  two_results: () => "A table in it has two results.",
  result_missing: (f) =>
    `Seating by ranking needs every result, and table ${f.table} of series ${f.series} has none yet.`,
  no_tournament: () =>
    "This is an ordinary match, not one that the tournament handed out. If a table played it, type its totals at that table.",
  other_tournament: (f) => `This result belongs to another tournament, “${f.name}”.`,
  old_draw: (f) =>
    `This is table ${f.table} of an earlier seating of series ${f.series}, with ${listed(f.names)}. The tables have changed since. If they played as they sat, bring that seating back with Undo or by swapping them back, or type their totals.`,
  nothing_played: (f) =>
    `This code starts the match of table ${f.table} in series ${f.series}, and has no deal in it. Scan the one that the table’s phone shows at the end.`,
};

export const tournamentFormWords = {
  settings: "Tournament settings",
  usualName: "Rommé tournament",
  series: "Series",
  deals: "Deals in a series",
  tableSize: "Players at a table",
  dropWorst: "Drop the worst series",
  /** @type {(best: number, all: number) => string} */
  aboutDrop: (best, all) => `Then only the best ${best} of ${all} count, so one can be missed.`,
  create: "Next: the players",
  rescores: "Changed house rules rescore the tables that were kept deal by deal.",
  notSaved: "The changed settings are not saved.",
  otherScoring:
    "This changes the scoring. Typed totals cannot be converted, so saving asks for each table’s again.",
  typeAgain: "Type the totals under the new scoring. If they already are, just save them.",
};

export const tableWords = {
  table: (/** @type {number} */ table) => `Table ${table}`,
  series: (/** @type {number} */ series) => `Series ${series}`,
  tableHead: "Table",
  whichSeries: "Series",
  order: "Order",
  byTable: "By table",
  byName: "By name",
  whoWhere: (/** @type {number} */ series) => `Who sits at which table in series ${series}`,
  noneYet: "The tables appear here once the first series is drawn.",
  allIn: "All results are in.",
  tapTable: "Tap a table to enter one.",
  departs: "see note",
  draw: (/** @type {number} */ series) => `Draw series ${series}`,
  drawEarly: (/** @type {number} */ series) => `Draw series ${series} ahead of time`,
  drawAgain: "Draw again",
  byRanking: "Seat by ranking",
  byRankingInstead: "Seat by ranking instead",
  seatAnew: "Seat everyone anew",
  seatedAnew:
    "Seated anew. Slips and codes from before no longer hold; Undo brings that seating back.",
  /** @type {(names: string, series: number) => string} */
  noSeat: (names, series) => `No seat in series ${series}: ${names}.`,
  /** @type {(names: string, series: number) => string} */
  stillSeated: (names, series) => `Dropped out, but still seated in series ${series}: ${names}.`,
  withoutThem: "When you type that table’s totals, tap “did not play”.",
  seatedNext: "The next series will have one.",
  toRanking: "Show the ranking",
  swap: "Swap",
  hasBegun: "has begun",
  withoutSeat: "Without a seat",
  chooseTwo: "Tap the two who change places.",
  chooseSecond: (/** @type {string} */ name) => `${name} and who?`,
  swapThem: "Swap them",
  swapped: (/** @type {string} */ names) => `${names} have changed places.`,
  typeTotals: "Type the totals",
  aboutTotals: "From the table’s slip",
  totalsInstead: "They count in place of the deals",
  correctTotals: "Correct the totals",
  aboutCorrectTotals: "The ranking follows",
  totalsKept: (/** @type {number} */ table) =>
    `The totals of table ${table} are not saved yet. What you typed is kept.`,
  changedElsewhere: (/** @type {number} */ table) => `Table ${table} was changed in another tab.`,
  /** @type {(name: string, table: number) => string} */
  seatAt: (name, table) => `Seat ${name} at table ${table}`,
  newSlip: (/** @type {number} */ table) =>
    `Table ${table} needs a new slip or code, if it had one.`,
  scoreHere: "Score on this phone",
  aboutScoreHere: "Deal by deal, like any match",
  openSheet: "Open the sheet",
  aboutCorrecting: "To look at a deal or correct it",
  aboutGoingOn: "To go on scoring",
  onSheet: (/** @type {number} */ table) =>
    `This is table ${table}. The way back is Menu, Tournament.`,
  handOut: "Hand out as a QR code",
  aboutHandOut: "The table keeps score on a phone of its own",
  aboutCode:
    "On the table’s phone, open Rommé, then Tournament, “Keep score for one table”, and scan this. When the match is over, that phone shows a code with the result.",
  onSlip: "To keep score on a phone instead, scan this code.",
  aboutScan: "From the table’s phone",
  clear: "Remove the result",
  aboutHandIn: "Show this to the organiser, who taps “Scan a result”.",
  scanNext: "Scan the next table’s code",
  handedIn: "Handed in",
  soFar: "So far",
  alreadyIn: "This result is in already. It counts once.",
  hasResult: "This table already has a different result. Only one can count.",
  hasLocalMatch: "This table is being scored on this phone too. Only one of the two can count.",
  take: "Take the result",
  keep: "Keep the old one",
  replace: "Replace it",
  taken: (/** @type {number} */ table) => `Table ${table} is in.`,
};

export const tournamentWords = {
  about:
    "For a club evening at several tables. This phone draws the tables, gathers the results and keeps the ranking.",
  atATable: "Keep score for one table",
  aboutAtATable: "Scan the code that the organiser shows you",
  onThisDevice: "On this device",
  tabs: { entrants: "Players", tables: "Tables", ranking: "Ranking" },
  someSeries: (/** @type {number} */ count) => `${count} series`,
  /** @type {OfTwo} */
  during: (series, all) => `series ${series} of ${all}`,
  /** @type {OfTwo} */
  after: (series, all) => `after series ${series} of ${all}`,
  final: "final ranking",
  more: "More",
  aboutSettings: "Name, date, series, house rules",
  aboutPaper: "Seating plan, score slips, ranking",
  others: "Another tournament",
  aboutOthers: "This one stays in the archive",
  delete: "Delete tournament",
  binned: (/** @type {number} */ days) =>
    `Tournament deleted. It stays in the bin for ${days} days.`,
  noBackup: "The tournament as it now stands is in no backup.",
  noResultYet: "No result yet.",
  /** @type {(tables: string, count: number) => string} */
  missing: (tables, count) => `Missing: ${count > 1 ? "tables" : "table"} ${tables}.`,
  /** @type {(series: number, missing: string) => string} */
  provisional: (series, missing) => `Series ${series} is not complete. ${missing}`,
  noResult: "no result",
  /** @type {OfTwo} */
  dealsOf: (played, all) => `${played} of ${counted(all, "deal", "deals")}`,
  sources: { totals: "typed", match: "handed in", local: "scored here" },
  /** @type {Record<import("#bridge").TableView["departures"][number], OfTwo>} */
  departures: {
    rules: () =>
      "This match was kept under other house rules. The totals here go by the tournament’s.",
    players: () =>
      "Somebody joined or left this match. Only those who were seated here and stayed to the end have a result.",
    minus: () => "A total is below 0, which these house rules give only with a fine or a credit.",
    start: () => "The totals include a starting score.",
    deals: (played, all) =>
      `This table played ${counted(played, "deal", "deals")} instead of ${all}.`,
  },
  uneven:
    "The dealer sits out, and the tables differ in size. Some players get fewer deals than others, so their sums do not compare.",
  noRanking: "The ranking appears with the first table’s result.",
  series: "Series",
  dropped: "dropped",
  lantern: "red lantern",
  lowestWins: "The lowest total wins.",
  highestWins: "The highest total wins.",
  /** @type {OfTwo} */
  bestCount: (best, all) => `Of ${all} series, the best ${best > 1 ? `${best} count` : "counts"}.`,
  moreSeriesFirst: "Those with more series counted rank ahead.",
  heldParts: "Equal totals are parted by the points held.",
  large: "Show large",
  /** @type {OfTwo} */
  page: (page, pages) => `Page ${page} of ${pages}`,
  papers: { plan: "Seating plan", slips: "Score slips", ranking: "Ranking" },
  csv: {
    place: "Place",
    name: "Name",
    series: "Series",
    total: "Total",
    counted: "Series counted",
    dropped: "Series dropped",
    held: "Points held",
    lantern: "Red lantern",
  },
};
