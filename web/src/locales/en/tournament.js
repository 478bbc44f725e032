import { figure } from "../phrases.js";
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
    rename_entrant: ({ name }) => `the details of ${name}`,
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
    seat_as_played: ({ series }) => `seating a table of series ${series} as it played`,
    hand_out: ({ table, series }) => `handing out table ${table} of series ${series}`,
    enter_lots: () => "the lots",
    other_copy: () => "the choice between two copies",
  },
  notSafe: (/** @type {string} */ what) => `Done, but not safely stored yet: ${what}.`,
  dealsKept: "Its deals are kept, and can be brought back at that table.",
};

export const entrantWords = {
  add: "Add players",
  atLeast: (/** @type {number} */ least) => `A tournament takes at least ${least} players.`,
  playing: (/** @type {number} */ count) => `${count} playing`,
  /** @type {(tables: number, size: number) => string} */
  tablesOf: (tables, size) => `${counted(tables, "table", "tables")} of ${size}`,
  aboutNames:
    "One to a line, with the club or town in brackets if you like. A list or a spreadsheet’s columns can be pasted.",
  lineHas: "The parts of a line are",
  parts: { name: "One name", town: "Name, town", people: "Several people" },
  asGuests: "New people are guests",
  aboutGuests: "Guests have a place tonight, and none in the season table.",
  town: "Club or town",
  partner: "Tandem with",
  noPartner: "Nobody",
  with: (/** @type {string} */ name) => `with ${name}`,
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
  notSaved: (/** @type {string} */ name) => `The changes to ${name} are not saved.`,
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
  tournament_closed: () => "This tournament was deleted in another window.",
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
    `${listed(f.names)} sat together in an earlier seating of series ${f.series}, which no longer fits the tables. Type their totals where they sit now.`,
  played_elsewhere: (f) =>
    `${listed(f.names)} sat together in an earlier seating of series ${f.series}. Table ${f.table} now has a result with some of them, and nobody can have two. If that one is wrong, remove it and try again.`,
  uneven_deals: (f) =>
    `The dealer sits out, so everybody must deal equally often. At tables of ${f.size}, choose a multiple of ${f.size} deals, such as ${f.deals}.`,
  dealer_order: () =>
    "The dealer sits out, so the deal must pass clockwise. Otherwise some would hold fewer hands than others.",
  size_fixed: () =>
    "The dealer sits out, and tables have begun. Another table size would give some players fewer hands than others.",
  bad_tie_break: () => "This tournament has a tie-break that Rommé does not know.",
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
  aboutSittingOut:
    "The dealer sits out. A table of another size plays fewer deals with the dealer, so that all hold as many hands.",
  tieBreak: "Equal totals",
  tieBreaks: { none: "Share a place", last: "Last series", best: "Best series", lots: "Lots" },
  lantern: "Red lantern in print and when sent",
  otherLength: (/** @type {number} */ deals) =>
    `Every table then counts with ${counted(deals, "deal", "deals")}: one with fewer plays on, and later deals are left out.`,
  newCodes: "Tables that were handed out must scan their code again.",
  /** @type {OfTwo} */
  typedForLength: (tables, deals) =>
    `Are the typed totals of ${counted(tables, "table", "tables")} right for ${counted(deals, "deal", "deals")}?`,
  keepTotals: "Yes, keep them",
  removeTotals: "No, remove them",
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
  changedElsewhere: (/** @type {number} */ table) =>
    `Table ${table} was changed in another window.`,
  /** @type {(name: string, table: number) => string} */
  seatAt: (name, table) => `Seat ${name} at table ${table}`,
  newSlip: (/** @type {number} */ table) =>
    `Table ${table} needs a new slip or code, if it had one.`,
  scoreHere: "Score on this phone",
  aboutScoreHere: "Deal by deal, like any match",
  openSheet: "Open the sheet",
  aboutCorrecting: "To look at a deal or correct it",
  aboutGoingOn: "To play on",
  onSheet: (/** @type {number} */ table) =>
    `This is table ${table}. The way back is Menu, Tournament.`,
  handOut: "Hand out as a QR code",
  aboutHandOut: "The table keeps score on a phone of its own",
  aboutCode:
    "On the table’s phone, open Rommé and tap “Menu”, “Open a link or file”, “Scan a QR code”. When the match is over, that phone shows a code with the result.",
  onSlip: "To keep score on a phone instead, scan this code.",
  aboutScan: "From the table’s phone",
  clear: "Remove the result",
  notBegun: "They have not begun: take it back",
  bringBack: "Bring back the removed deals",
  aboutBringBack: (/** @type {number} */ deals) =>
    `The sheet had ${counted(deals, "deal", "deals")}`,
  /** @type {OfTwo} */
  notPlayedOut: (played, all) =>
    `This table has played ${played} of ${all} deals, so it does not count yet. Hand it out again to play on. If it must stop here, open its sheet and end the match.`,
  reseats:
    "This table played by an earlier seating. Taking its result seats these players together again.",
  doubtTitle: "Is that right?",
  /** @type {Record<import("#bridge").OddTotals["kind"], (name: string, bound: string, deals: number) => string>} */
  doubts: {
    alone: (name) =>
      `Only ${name} has a total, and it will count. If ${name} did not play at another table, tap “did not play” there too.`,
    low: (name, bound) => `${name} cannot have less than ${bound} under this scoring.`,
    high: (name, bound, deals) =>
      `${name} cannot have more than ${bound} after ${counted(deals, "deal", "deals")}.`,
    unbalanced: (_, sum) =>
      `With plus and minus, a table’s totals add up to 0. These add up to ${sum}.`,
    sum_low: (_, sum, deals) =>
      `These add up to ${sum}. The winners of ${counted(deals, "deal", "deals")} alone get more.`,
    sum_high: (_, sum, deals) =>
      `These add up to ${sum}. Only one player goes out of each deal, so ${counted(deals, "deal", "deals")} cannot give them all.`,
    like_club: (_, sum, deals) =>
      `These add up to only ${sum} after ${deals} deals. If they are club points, change the scoring in the tournament’s settings first.`,
  },
  aboutDoubt: "A fine or a credit can explain it.",
  saveAnyway: "Save as typed",
  correctThem: "Correct them",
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
  onThisDevice: "On this phone",
  tabs: { entrants: "Players", tables: "Tables", ranking: "Ranking" },
  someSeries: (/** @type {number} */ count) => `${count} series`,
  /** @type {OfTwo} */
  during: (series, all) => `series ${series} of ${all}`,
  /** @type {OfTwo} */
  after: (series, all) => `after series ${series} of ${all}`,
  final: "final ranking",
  more: "More",
  aboutSettings: "Name, date, series, house rules",
  helpers: "Several helpers",
  aboutHelpers: "Type results on more than one phone",
  aboutNext: "With these rules and players",
  others: "A new or earlier tournament",
  aboutOthers: "This one stays in the archive",
  delete: "Delete tournament",
  binned: (/** @type {number} */ days) =>
    `Tournament deleted. It stays in the bin for ${days} days.`,
  noBackup: "The tournament as it now stands is in no backup.",
  noResultYet: "No result yet.",
  /** @type {(tables: string, count: number) => string} */
  missing: (tables, count) => `Missing: ${count > 1 ? "tables" : "table"} ${tables}.`,
  /** @type {(series: number, missing: string) => string} */
  provisional: (series, missing) =>
    `Series ${series} is coming in, and does not count yet. ${missing}`,
  noResult: "no result",
  /** @type {OfTwo} */
  dealsOf: (played, all) => `${played} of ${counted(all, "deal", "deals")}`,
  sources: { totals: "typed", match: "handed in", local: "scored here" },
  /** @type {Record<import("#bridge").TableView["departures"][number], OfTwo>} */
  departures: {
    rules: () =>
      "This match was kept under other house rules. The totals here go by the tournament’s.",
    scoring: () => "This match was kept under a scoring that cannot be converted. Type its totals.",
    players: () => "Somebody joined this match. Only those who were seated here have a result.",
    start: () => "The totals include a starting score.",
    fewer: (played, all) =>
      `This match was ended after ${played} of ${all} deals, and counts as it stands.`,
    more: (played, all) =>
      `This table played ${played} deals. As everywhere, only the first ${all > 1 ? `${all} count` : "counts"}.`,
  },
  deals: (/** @type {number} */ count) => counted(count, "deal", "deals"),
  handedOut: "handed out",
  leftAfter: (/** @type {number} */ deal) => `left after deal ${deal}`,
  comingIn: "coming in",
  tandems: "Tandems",
  bestOfSeries: "Best of each series",
  points: (/** @type {number} */ total) =>
    `${figure(total)} ${Math.abs(total) === 1 ? "point" : "points"}`,
  lotsOpen: "Lots have yet to be drawn for equal totals.",
  partedBy: {
    last: "With equal totals, the last series decides.",
    best: "With equal totals, the best series decides.",
    lots: "With equal totals, lots have decided.",
  },
  press: "Text for the press",
  aboutPress: "Place, name, town and points",
  copyText: "Copy text",
  pressCopied: "Copied. Paste it into your report.",
  noRanking: "The ranking appears with the first table’s result.",
  series: "Series",
  dropped: "dropped",
  lantern: "red lantern",
  lowestWins: "The lowest total wins.",
  highestWins: "The highest total wins.",
  /** @type {OfTwo} */
  bestCount: (best, all) => `Of ${all} series, the best ${best > 1 ? `${best} count` : "counts"}.`,
  moreSeriesFirst: "Those with more series counted rank ahead.",
  heldParts: "With equal totals, the points left in hand decide.",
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
    town: "Club or town",
    tandem: "Tandem",
    tandemPlace: "Tandem’s place",
    tandemTotal: "Tandem’s total",
  },
};

export const nextEveningWords = {
  /** @type {(series: string, deals: string) => string} */
  length: (series, deals) => `${series} of ${deals}`,
  tablesOf: (/** @type {number} */ size) => `tables of ${size}`,
  nobody: "Untick all",
  everybody: "Tick all",
  addGuests: "Add guests",
  /** @type {OfTwo} */
  present: (count, least) =>
    count < least ? `Tick at least ${least} players.` : `${count} playing`,
};

export const lotWords = {
  title: (/** @type {number} */ place) => `Lots for place ${place}`,
  enter: (/** @type {number} */ place) => `Enter the lots for place ${place}`,
  change: (/** @type {number} */ place) => `Change the lots for place ${place}`,
  about: "Let them draw lots. Then tap the names in that order, the winner first.",
};

export const helperWords = {
  title: "Several helpers",
  how: [
    "Draw the series on one phone. The helpers scan its code, or open its link, and type their tables.",
    "Then they show their code, or send their link, and the results come together. Where two differ, the app asks.",
  ],
  whatGoes: "This tournament, with its results.",
  sendFile: "Send as a file",
};
