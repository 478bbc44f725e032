import { counted } from "./grammar.js";

/** @import { ErrorTexts } from "../phrases.js" */

export const historyWords = {
  archiveEmpty:
    "Every match will appear here by itself, with its date, players and result. You can then look it up, resume it or correct it.",
  noneFound: "No match fits this choice.",
  addingUp: "Adding up the matches…",
  incomplete: "Storage could not be read, so matches may be missing here.",
  unreadableCount: (/** @type {number} */ count) =>
    `${counted(count, "stored match is", "stored matches are")} damaged or from a newer Rommé, and left out of the statistics.`,
  matches: (/** @type {number} */ count) => counted(count, "match", "matches"),
  tournamentBack: "The tournament is back.",
  /** @type {(found: number, all: number) => string} */
  found: (found, all) => (found < all ? `${found} of ` : "") + counted(all, "match", "matches"),
  older: (/** @type {number} */ count) => `Show older matches (${count})`,
  player: "Player",
  everyone: "All players",
  year: "Year",
  allYears: "All years",
  allRules: "All rules",
  otherOfName: (/** @type {string} */ name) => `${name} (another set)`,
  otherRules: "Other rules",
  stakesSoFar: "If it ended now:",
  onlyUnfinished: (/** @type {number} */ count) => `Unfinished only (${count})`,
  onTheTable: "open now",
  /** @type {(names: string, count: number) => string} */
  won: (names) => `${names} won`,
  unfinished: "Unfinished",
  notScored: "Not added up yet",
  unreadable: "Cannot be read",
  saveFile: "Download its data",
  note: "Note",
  noteHint: "The place, the occasion, who owes the cake",
  saveNote: "Save note",
  noteSaved: "Note saved.",
  saveDate: "Save date",
  removeDate: "Remove date",
  dateSaved: (/** @type {string} */ day) => `The date is now ${day}.`,
  dateRemoved: "The match now has no date.",
  dateUndone: "The date is as it was.",
  resume: "Resume",
  openSheet: "Open or correct",
  delete: "Delete",
  namesAbout: "Tap a name to change it in every match, or to merge two spellings of one person.",
  renameAbout: "The name changes in every match, and the history goes with it.",
  /** @type {(one: string, other: string) => string} */
  mergeAbout: (one, other) => `${one} and ${other} become one person, with the matches of both.`,
  samePerson: "Or the same person as",
  rename: "Rename",
  mergeWith: (/** @type {string} */ name) => `Merge with ${name}`,
  renaming: "Changing the name in every match…",
  /** @type {(old: string, name: string) => string} */
  renamed: (old, name) => `${old} is now ${name}.`,
  renameUndone: (/** @type {string} */ name) => `The name is ${name} again.`,
  bin: "Bin",
  aboutBin: (/** @type {number} */ days) =>
    `A deleted match stays here for ${days} days. It counts for nothing, and is not in backups.`,
  daysLeft: (/** @type {number} */ days) => `${counted(days, "day", "days")} left`,
  restore: "Restore",
  emptyBin: "Empty the bin",
  aboutEmptying: (/** @type {string} */ what) => `Delete ${what} for good? This cannot be undone.`,
  deleteForGood: "Delete for good",
  binEmptied: "The bin is empty.",
  withQuestions: "With open questions",
  isDouble: "Scored twice; the other copy counts",
  hasQuestion: "Not final yet",
};

/** @satisfies {ErrorTexts} */
export const historyErrors = {
  both_entered: (f) =>
    `${f.one} and ${f.other} both entered “${f.name}”, so they cannot be one person. Nothing was changed.`,
  sat_together: (f) =>
    `${f.one} and ${f.other} played against each other (${f.day}), so they cannot be one person. Nothing was changed.`,
};

export const seasonWords = {
  empty:
    "Wins, Hand-Rommés, averages and streaks will appear here for everyone who plays, from the first deal on.",
  emptyTonight: (/** @type {string} */ since) =>
    `Nothing has been played since ${since}. Tonight’s wins and deals will appear here, past midnight too.`,
  period: "Period",
  tonight: "Tonight",
  allTime: "All time",
  whichYear: "Which year",
  ofThemUnfinished: (/** @type {number} */ count) => `, ${count} unfinished`,
  groups: {
    matches: "Matches",
    deals: "Deals",
    penalty: "Penalty points",
    plus_minus: "Plus and minus",
    plus: "Plus points",
    club: "Club points",
    lowest: "Free scoring, lowest wins",
    highest: "Free scoring, highest wins",
    stakes: "Stakes",
  },
  moreIsBetter: "more is better",
  fewerIsBetter: "fewer is better",
  allFigures: "All figures",
  short: {
    place: "Place",
    name: "Name",
    matches: "Played",
    wins: "Won",
    winRate: "Win rate",
    longestStreak: "Best streak",
    dealsPlayed: "Played",
    dealsWon: "Won",
    handRommes: "Hand-Rommé",
    longestDealStreak: "Best streak",
    recorded: "In all",
    averagePenalty: "Per deal",
    averageLostPenalty: "Per lost deal",
    worstDeal: "Worst deal",
    balance: "Balance",
  },
  long: {
    place: "Place",
    name: "Name",
    matches: "Matches",
    wins: "Matches won",
    winRate: "Win rate (%)",
    longestStreak: "Most matches won in a row",
    dealsPlayed: "Deals played",
    dealsWon: "Deals won",
    handRommes: "Hand-Rommés",
    longestDealStreak: "Most deals won in a row",
    recorded: "Penalty points",
    averagePenalty: "Average per deal",
    averageLostPenalty: "Average per lost deal",
    worstDeal: "Worst deal",
    balance: "Balance",
  },
  shortPoints: {
    recorded: "In all",
    dealsPlayed: "Deals",
    average: "Per deal",
    bestDeal: "Best deal",
  },
  longPoints: {
    recorded: "In all",
    dealsPlayed: "Deals played",
    average: "Average per deal",
    bestDeal: "Best deal",
  },
  kitty: "Kitty",
  inKitty: "In the kitty",
  /** @type {(wins: number, matches: number) => string} */
  outOf: (wins, matches) => `${wins} of ${matches}`,
  fromDeals: (/** @type {number} */ deals) => `from\u00a0${counted(deals, "deal", "deals")}`,
  howToSort: "Tap the head of a column to sort by it.",
  placing:
    "Places go by matches won. Equal wins count for more from fewer matches; after that, the deals won decide.",
  counting: (/** @type {number} */ least) =>
    `A match counts once it is over, for all who stayed; a shared first place is a win for each. Every deal played counts at once. “In all” also has what was written down for sitting out. A deal is lost by all who played it and did not go out. A streak is wins in a row. A win rate needs ${least} matches. An average from fewer than ${least} deals says so, and is sorted last.`,
  keptApart:
    "Matches and deals count under every scoring. Points of different scorings are never added up, and the place beside them is the season’s.",
  aboutBalance:
    "The balance is the money won less the money paid, to the kitty too, in the matches that are over.",
  headToHead: "Head to head",
  first: "First player",
  second: "Second player",
  together: (/** @type {number} */ count) =>
    `${counted(count, "match", "matches")} finished together`,
  ahead: "Finished ahead",
  level: "Finished level",
  /** @type {(one: string, other: string) => string} */
  neverMet: (one, other) =>
    `${one} and ${other} have not finished a match together in this period.`,
  allMatches: "All time",
  asOf: (/** @type {string} */ day) => `as of ${day}`,
  export: "Export as CSV",
  fileName: "romme-season",
};

export const pastWords = {
  whoPlayed: "Who played?",
  about:
    "Next come the date, if you know it, and the final totals. The match counts for matches and wins.",
  totals: "Final totals",
  lowestWins: "Lowest total wins",
  highestWins: "Highest total wins",
  changeNames: "Change names",
  didNotPlay: (/** @type {string} */ name) => `${name} did not play`,
  stillBlank: (/** @type {string} */ name) => `Enter the total for ${name} first.`,
  adding: "adding the match",
  /** @type {(day: string, outcome: string) => string} */
  added: (day, outcome) => `Added: ${outcome} · ${day}`,
  takenBack: "Taken back. What you typed is kept.",
  alreadyAdded: "The last match is already in the archive.",
  kept: "The past match is not added yet. What you typed is kept.",
};

/** @satisfies {ErrorTexts} */
export const pastErrors = {
  name_twice: (f) => `${f.name} is named twice.`,
  no_totals: () => "Every total is 0, so the match would count for nothing.",
};
