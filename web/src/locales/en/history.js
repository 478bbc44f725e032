import { counted } from "./grammar.js";

/** @import { ErrorTexts } from "../phrases.js" */

export const historyWords = {
  archiveEmpty:
    "Every match will appear here by itself, with its date, players and result. You can then look it up, play on or correct it.",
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
  otherOfName: (/** @type {string} */ name) => `${name} (other rules)`,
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
  resume: "Play on",
  openSheet: "Open or correct",
  delete: "Delete",
  namesAbout: "Tap a name to change it in every match, or to make one person of two spellings.",
  renameAbout: "The name changes in every match, and the history goes with it.",
  /** @type {(one: string, other: string) => string} */
  mergeAbout: (one, other) => `${one} and ${other} become one person, with the matches of both.`,
  aboutGuest: "Is not on the list of who is here, and gets no place in the season table.",
  todaySoFar: "Today so far",
  /** @type {(name: string, count: number) => string} */
  stillCalled: (name, count) =>
    `The name is still ${name} in ${counted(count, "other match", "other matches")}.`,
  renameThere: "Change it there too",
  samePerson: "Or the same person as",
  rename: "Rename",
  mergeWith: (/** @type {string} */ name) => `Combine with ${name}`,
  renaming: "Changing the name in every match…",
  /** @type {(old: string, name: string) => string} */
  renamed: (old, name) => `${old} is now ${name}.`,
  renameUndone: (/** @type {string} */ name) => `The name is ${name} again.`,
  bin: "Bin",
  aboutBin: (/** @type {number} */ days) =>
    `A deleted match stays here for ${days} days. It counts for nothing, and is not in backups.`,
  daysLeft: (/** @type {number} */ days) => `${counted(days, "day", "days")} left`,
  restore: "Bring it back",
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
  mixed_scorings: () => "Points of different scorings cannot be added up.",
  bad_measure: (f) => `The table cannot be ranked by ${f.value}.`,
  both_entered: (f) =>
    `${f.one} and ${f.other} both entered “${f.name}”, so they cannot be one person. Nothing was changed.`,
  sat_together: (f) =>
    `${f.one} and ${f.other} played against each other (${f.day}), so they cannot be one person. Nothing was changed.`,
};

export const seasonWords = {
  empty: "Who wins most often will appear here, once the first match is over.",
  running: (/** @type {number} */ count) =>
    count === 1 ? "1 match is not over yet" : `${count} matches are not over yet`,
  needs: (/** @type {string} */ matches) => `a place needs ${matches}`,
  minimum: (/** @type {number} */ count) => `A place needs ${counted(count, "match", "matches")}`,
  leastSeries: "Series needed for a place",
  howManyBest: "Series that count",
  inDeals: "From deals that were scored here",
  perSeries: "Points per series",
  series: "Series",
  someSeries: (/** @type {number} */ count) => `${count} series`,
  present: "Days",
  attendance: "Attendance",
  byEvening: "Places by evening",
  eveningsFileName: "romme-evenings",
  /** @type {(quarter: number, year: string) => string} */
  quarter: (quarter, year) => `Quarter ${quarter}, ${year}`,
  span: "From … to …",
  from: "From",
  until: "To",
  measure: "Ranked by",
  measures: {
    wins: "Wins",
    win_share: "Share of wins",
    sum: "Total points",
    average: "Points per match",
  },
  bestOf: (/** @type {number} */ count) => `Best ${count} added up`,
  heads: { wins: "Wins", win_share: "Won", sum: "Points", average: "Points" },
  records: {
    evening: "Best evening",
    streak: "Most wins in a row",
    hand_romme: "Biggest Hand-Rommé",
    closest: "Closest finish",
  },
  /** @type {Record<import("#bridge").Feat["kind"], (name: string, figure: number) => string>} */
  feats: {
    evening: (name, wins) => `${name}, ${wins}\u00a0wins`,
    streak: (name, wins) => `${name}, ${wins}\u00a0wins in a row`,
    hand_romme: (name, points) => `${name}, ${points}\u00a0points`,
    closest: (name, points) => `${name}, by ${counted(points, "point", "points")}`,
  },
  review: (/** @type {string} */ year) => `${year} in review`,
  played: "Played",
  days: (/** @type {number} */ count) => counted(count, "day", "days"),
  handRommes: (/** @type {number} */ count) => counted(count, "Hand-Rommé", "Hand-Rommés"),
  mostPresent: "There most often",
  busiestMonth: "Busiest month",
  recent: (/** @type {number} */ count) => `Places in the last ${count} matches`,
  form: "Form",
  tournaments: "Tournaments",
  against: "Against",
  ahead: "Ahead",
  level: "Level",
  behind: "Behind",
  period: "Period",
  allTime: "All time",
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
  longPoints: {
    recorded: "Total",
    dealsPlayed: "Deals played",
    average: "Average per deal",
    bestDeal: "Best deal",
  },
  kitty: "Kitty",
  inKitty: "In the kitty",
  fromDeals: (/** @type {number} */ deals) => `from\u00a0${counted(deals, "deal", "deals")}`,
  headToHead: "Head to head",
  asOf: (/** @type {string} */ day) => `as of ${day}`,
  export: "Save as a spreadsheet",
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
