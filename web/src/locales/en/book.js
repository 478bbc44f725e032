import { figure, isLetter } from "../phrases.js";
import { counted, listed } from "./grammar.js";

/** @import { BookNote } from "#bridge" */
/** @import { ErrorTexts } from "../phrases.js" */

const MOST_TABS = 4;

/** @param {number} count */
const matches = (count) => counted(count, "match", "matches");

/** @param {(string | number | false)[]} parts */
const joined = (parts, by = " ") => parts.filter(Boolean).join(by);

/** @param {string[]} names */
const some = (names) =>
  names.length > MOST_TABS ? `${names[0]} … ${names.at(-1)}` : listed(names);

export const bookWords = {
  title: "From a spreadsheet",
  reading: "Reading the scores…",
  found: (/** @type {number} */ count, /** @type {string} */ period) =>
    joined([matches(count), period], ", "),
  between: (/** @type {string} */ from, /** @type {string} */ to) => `${from} to ${to}`,
  settings: {
    rows: "Each row is",
    split: "A new match starts",
    direction: "The sheet runs",
    wins: "The winner has",
    doubled: "Hand-Rommé points are",
    dates: "Dates have",
    zeros: "No points means",
  },
  moreSettings: "Read it another way",
  tabsRead: (/** @type {string[]} */ names) =>
    `${names.length > 1 ? `${names.length} tabs:` : "Tab"} ${some(names)}`,
  whichTabs: (/** @type {number} */ read, /** @type {number} */ all) =>
    `Tabs: ${read} of ${all} are read`,
  tab: "Tab",
  cells: "The cells",
  allCells: "See or correct all cells",
  aboutCells: "Tap a cell to say what it is, or to correct it. Your file is not changed.",
  roles: {
    figure: "Points",
    name: "Name",
    date: "Date",
    total: "Total",
    label: "Label",
    note: "Note",
    skip: "Left out",
  },
  cellIs: (/** @type {string} */ name, /** @type {string} */ text, /** @type {string} */ role) =>
    joined([`${name}: ${text}`, role], ", "),
  lineIs: (/** @type {string} */ name) => `${isLetter(name) ? "Column" : "Row"} ${name}`,
  cell: (/** @type {string} */ name) => `Cell ${name}`,
  earlier: "Earlier",
  later: "Later",
  look: "Look",
  correct: "Correct it",
  restored: "Your answers and corrections from last time hold again.",
  alike: "One person, spelt in two ways?",
  checkNames: "Check the spelling",
  leaveTabOut: "Leave the tab out",
  moreDoubts: (/** @type {number} */ count) => `${count} more to check`,
  laterDoubts: (/** @type {number} */ count) => `${count} more will show once these are settled.`,
  answerFirst: (/** @type {number} */ count) => `Settle the question${count > 1 ? "s" : ""} first`,
  people: (/** @type {number} */ count) => `${count} people`,
  aboutNames: "The same name is the same person, in this book and in your archive.",
  known: "known here",
  unknown: "new here",
  samePerson: "Same as…",
  sameAs: (/** @type {string} */ name) => `${name} is the same as`,
  matches: (/** @type {number} */ count) => `The match${count > 1 ? "es" : ""}`,
  moreMatches: (/** @type {number} */ count) => `Show more (${count})`,
  noMatches: "Read like this, it holds no match.",
  notes: "Good to know",
  verdicts: {
    same: "Already in the archive",
    kept: "Already in the archive, where your correction stays",
    changed: "Differs from the archive",
    deleted: "You deleted this match",
  },
  inArchive: (
    /** @type {number} */ fresh,
    /** @type {number} */ changed,
    /** @type {number} */ same,
    /** @type {number} */ deleted,
  ) =>
    fresh + changed + deleted
      ? joined(
          [
            fresh && `${fresh} new`,
            changed && `${changed} changed`,
            same && `${same} the same`,
            deleted && `${deleted} deleted here`,
          ],
          ", ",
        )
      : `Nothing new: ${same > 1 ? `all ${same} matches are` : "this match is"} already in the archive.`,
  inGroup: (/** @type {string} */ name) => `This book belongs to the group ${name}.`,
  bringBack: (/** @type {number} */ count) =>
    `Add ${count > 1 ? `the ${count} deleted matches` : "the deleted match"} again`,
  differences: {
    day: "Date",
    player: "Players",
    wins: "Winner",
    deals: "Deals",
    note: "The note is different",
  },
  figureOf: (/** @type {string} */ name, /** @type {number} */ deal) =>
    deal > 0 ? `Deal ${deal}, ${name}` : name,
  moreDifferences: (/** @type {number} */ count) => `and ${count} more`,
  partedAnew: (/** @type {number} */ replaced) =>
    joined([
      "The deals are divided into matches differently.",
      replaced && `${matches(replaced)} with these deals would go to the bin.`,
    ]),
  cautions: {
    asks: "You changed this match in the app. That stays. If the file changes the same thing, the match will ask you.",
    corrected: "You changed this in the app. Updating would take that back.",
    older: "The archive seems to be newer than this file.",
  },
  whatToDo: (/** @type {string} */ day) => `What to do with the match of ${day}`,
  actions: {
    update: "Update the archive",
    keep: "Leave the archive as it is",
    add: "Add as another match",
  },
  add: (/** @type {number} */ fresh, /** @type {number} */ changed) =>
    fresh
      ? joined([`Add ${matches(fresh)}`, changed && `update ${changed}`], ", ")
      : `Update ${matches(changed)}`,
  addAndOpen: "Add and open",
  added: (/** @type {number} */ fresh, /** @type {number} */ changed) =>
    joined([fresh && `${matches(fresh)} added.`, changed && `${matches(changed)} updated.`]),
  lastAdded: "Added last",
  takeBack: "Undo",
  takenBack: (/** @type {number} */ binned, /** @type {number} */ left) =>
    joined([
      "The spreadsheet’s matches are taken out again.",
      binned && `${matches(binned)} that you had changed since went to the bin.`,
      left && `${matches(left)} that it had updated stayed.`,
    ]),
  addAgain: "Add again",
};

/** What can be chosen in a reading, as it stands in a list and on the answer to a question. @type {Record<string, Record<string, string>>} */
export const choiceWords = {
  rows: {
    deals: "One deal",
    running: "The totals so far",
    subtotals: "A deal or its subtotal",
    matches: "A whole match",
    players: "One player’s deal",
    player_running: "One player’s total so far",
    player_totals: "One player’s match",
    winners: "A winner and the points",
  },
  split: {
    number: "With each number",
    date: "With each date",
    block: "With each block",
    gap: "After an empty row",
    none: "Never: one match",
  },
  direction: { down: "Top to bottom", across: "Left to right" },
  wins: { lowest: "The lowest total", highest: "The highest total" },
  doubled: { yes: "Already doubled", no: "Not yet doubled" },
  dates: { "day-first": "The day first", "month-first": "The month first" },
  zeros: { absent: "Did not play", points: "0 points" },
  column: {
    player: "Player",
    date: "Date",
    match: "Match no.",
    deal: "Deal no.",
    name: "Name",
    loser: "Loser",
    points: "Points",
    hand: "Hand-Rommé",
    total: "Total",
    label: "Label",
    note: "Note",
    skip: "Leave out",
  },
  row: {
    scores: "Scores",
    first: "A match’s start",
    totals: "Totals",
    names: "Names",
    fine: "Fines for the deal above",
    start: "Starting scores",
    title: "Title",
    label: "Label",
    note: "Note",
    skip: "Leave out",
  },
  word: { out: "Went out", absent: "Sat out" },
};

/** @type {Record<string, string>} */
const begins = { first: "Yes", scores: "No" };

/** @type {Record<string, string>} */
const columnAnswers = {
  player: "A player’s points",
  points: "Points to add",
  skip: "Something else: leave it out",
};

/** For answers that depend on their question, by its code. @type {Record<string, ((fields: any, choice: string) => string | undefined) | undefined>} */
export const answerWords = {
  sheet_wrong_total: () => "Go by the deals",
  sheet_numbers_as_names: () => "Those are the names",
  sheet_unclear_out: (f) => `${f.name} went out`,
  sheet_which_way: (f, way) =>
    f.points ? `The ${way === "lowest" ? "loser" : "winner"}` : `${f[way]} (${way} total)`,
  sheet_unclear_column: (_, role) => columnAnswers[role],
  sheet_unnamed_column: (_, role) => columnAnswers[role],
  sheet_unclear_title: (_, role) => (role === "title" ? "Yes" : "No"),
  sheet_number_stops: (_, role) => begins[role],
  sheet_unclear_split: (_, role) => begins[role],
};

/** @param {{row: number, letter: string}} cell */
const cell = ({ row, letter }) => `Row ${row}, column ${letter}`;

/** @param {string} list */
const rows = (list, count = 1) =>
  `${isLetter(list) ? "Column" : "Row"}${count > 1 ? "s" : ""} ${list}`;

/** What the reader of a score book asks, cannot take, and remarks. @satisfies {ErrorTexts} */
export const doubtErrors = {
  sheet_repeated_name: (f) =>
    `${cell(f)}: the name ${f.value} stands above two columns. Correct one of them. If these are matches side by side, paste them one at a time.`,
  sheet_bad_cell: (f) =>
    `${cell(f)} (${f.name}): ${f.value} is ${f.formula ? "a formula whose result is not in the file" : "not a whole number"}.`,
  sheet_large_number: (f) => `${cell(f)} (${f.name}): ${f.value} is beyond the limit of ${f.most}.`,
  sheet_large_deal: (f) => `${rows(f.row)} comes to more than ${f.most} points.`,
  sheet_deal_size: (f) =>
    `${rows(f.row)} has scores for ${f.count}, but a deal takes ${f.least} to ${f.most} players.`,
  sheet_lone_total: (f) => `${rows(f.row)} has a total for only one player.`,
  sheet_no_name: (f) => `${rows(f.row)} has points, but a name is missing.`,
  sheet_no_loser: (f) =>
    `The list names ${f.names}, but not who played against whom. It needs a column for the loser.`,
  sheet_list_columns: () =>
    "A list needs a column of names and a column of points. Tap a cell in each to say which they are.",
  sheet_same_name: (f) => `Two who played in the same match would both be called ${f.name}.`,
  sheet_sideways: () => "Which way do the deals or matches follow one another?",
  sheet_running_totals: () => "The numbers may be running totals. What is each row?",
  sheet_unclear_rows: () => "Is each row one deal, or a whole match?",
  sheet_which_way: (f) =>
    f.points ? "Who gets the points in this list?" : `Who won the match that ends ${f.totals}?`,
  sheet_zeros: (f) => `${f.name} has no points in a whole match. What does that mean?`,
  sheet_name_slip: (f) => `${cell(f)}: ${f.value} may be mistyped. Who is meant?`,
  sheet_number_stops: (f) =>
    `The numbers stop before ${rows(f.row).toLowerCase()}. Does a new match begin there?`,
  sheet_unclear_title: (f) => `${rows(f.row)} says ${f.value}. Did you play on that day?`,
  sheet_unclear_year: (f) => `The dates pass New Year. Which day is ${f.value}?`,
  sheet_bad_date: (f) => `${f.value} is not a date. Correct it, or go on without one.`,
  sheet_odd_date: (f) =>
    `${f.value} is in the future, or far from the dates around it. Which day is meant?`,
  sheet_doubled: () => "Are the points of a Hand-Rommé written down already doubled?",
  sheet_date_order: (f) => `Which comes first in the date ${f.value}?`,
  sheet_unclear_split: (f) => `Does a new match begin in ${rows(f.row).toLowerCase()}?`,
  sheet_wrong_total: (f) =>
    `${cell(f)}: the total for ${f.name} says ${figure(f.written)}, but the deals add up to ${figure(f.added)}. Unless you correct one, the deals count.`,
  sheet_unclear_row: (f) => `${rows(f.row)} (${f.value}) may not be a deal. What is it?`,
  sheet_unclear_names: (f) =>
    `${rows(f.row)} (${f.value}) could hold the names for a new match, or a remark. What is it?`,
  sheet_unclear_column: (f) => `What stands under “${f.name}”?`,
  sheet_unnamed_column: (f) =>
    `${cell(f)} holds ${f.value}, but there is no name above it. What is that column?`,
  sheet_numbers_as_names: (f) =>
    `${rows(f.row)} should hold the names, but holds ${f.value}. If the names are missing, add them to the sheet first.`,
  sheet_unclear_word: (f) => `${cell(f)}: what does ${f.value} stand for?`,
  sheet_unclear_out: (f) =>
    `${rows(f.row)} does not show who went out. Confirm it, or put a 0 into that player’s cell.`,
  sheet_unclear_number: (f) => `${cell(f)} holds ${f.value}. Which number is meant?`,
  sheet_stray_cell: (f) =>
    `${cell(f)}: ${f.value} does not fit the rows around it, and would be a match of one deal. What should it say?`,
};

/** What the reader decided, for a list of places. @type {Record<BookNote["code"], (list: string, count: number) => string>} */
export const bookNoteWords = {
  totals_agree: (list, count) => `${rows(list, count)}: the totals agree with the deals.`,
  nobody_out: (list, count) => `${rows(list, count)}: no one player is marked, so nobody went out.`,
  sat_out: (list, count) => `${rows(list, count)}: whoever has no number sat the deal out.`,
  large_hand: (list, count) => `${rows(list, count)}: more than a hand can hold, kept as written.`,
  row_skipped: (list, count) => `${rows(list, count)}: no deal, left out.`,
  column_skipped: (list) => `Left out: ${list}.`,
  absent: (list, count) =>
    `${rows(list, count)}: whoever has no points in the match was not there.`,
  gap_passed: (list, count) => `${rows(list, count)}: the match goes on after a break.`,
  no_date: (list, count) =>
    `${rows(list, count)}: no date was found. You can add it in the archive.`,
  written_twice: (list) => `Final totals whose deals stand in another tab count once (${list}).`,
};
