import { counted, listed } from "./grammar.js";

export const homeWords = {
  lastTime: "Last time",
  won: (/** @type {string[]} */ names) => `${listed(names)} won`,
  led: (/** @type {string[]} */ names) =>
    `${listed(names)} ${names.length > 1 ? "were" : "was"} in the lead`,
  unfinished: "This match was never finished.",
  elsewhere: "This match was still running on another phone.",
  halfEntered: "This match was never finished, and a deal is half entered.",
  playOn: "Play on",
  wasOver: "It was over",
  asTally: "Go on as a running tally",
  onWithTally: "Go on with the tally",
  singleMatch: "A single match",
  whoIsHere: "Who is here?",
  someoneElse: "Someone else",
  start: "Start today’s match",
  /** @type {(least: number, most: number) => string} */
  tickSome: (least, most) => `Tick ${least} to ${most} players.`,
};

export const homeNewsWords = {
  winsThatDay: (/** @type {string} */ wins) => `Wins that day: ${wins}`,
  counted: "The match is over, and counts.",
  aboutGuests:
    "A guest plays today, and gets no place in the season table. Whoever joins is on the list next time too.",
  withoutHalfEntered: "The half-entered deal is left out.",
  asGuest: "As a guest",
  forGood: "As a regular",
  add: "Add",
};

export const tallyWords = {
  title: "Running tally",
  /** @type {(names: string[], gap: number) => string} */
  leads: (names, gap) =>
    `Overall ${listed(names)} ${names.length > 1 ? "lead" : "leads"} by\u00a0${gap}`,
  level: "Level overall",
  overall: "overall",
  inShort: "all",
  keep: "Keep as a running tally",
  instead: "Or keep a running tally, day after day",
  gaps: "Some days are missing",
  newDay: "A new day. The large figures are today’s, and are added to the overall totals.",
  onToToday: "On to today",
};

export const tallyScreenWords = {
  overall: "Overall totals",
  gaps: "Earlier days are not on this phone, so it has no overall totals.",
  aboutGaps:
    "Some days of this tally are not on this phone. Ask for the whole book: on the other phone, tap “Send”, then “The whole book”.",
  doWithout: "Count without the missing days",
  asks: (/** @type {string} */ day) =>
    `${day} has an open question, which may change the overall totals.`,
  haveOne: (/** @type {string} */ names) => `${names} have a running tally already.`,
  twin: "There is a second running tally for the same people.",
  aboutCombining:
    "If you count them together, the days of both are added to this tally’s totals from paper.",
  combine: "Count together",
  keepApart: "Keep apart",
  combined: "The two tallies are now one.",
  goOn: "Go on with it",
  beginAnother: "Begin another",
  paper: "Totals from paper",
  aboutPaper: "Each day’s points are added to these. If you have no totals so far, type 0.",
  /** @type {(days: number, deals: number) => string} */
  days: (days, deals) => `${counted(days, "day", "days")}, ${counted(deals, "deal", "deals")}`,
  earlier: (/** @type {number} */ count) => `Show earlier days (${count})`,
};

export const groupWords = {
  title: "Groups",
  group: "Group",
  myMatches: "My matches",
  ofTally: "Group of the whole tally",
  otherPeople: "Do you also play with other people?",
  keepApart: "Keep some people’s matches apart",
  newGroup: "New group",
  about: "Each group has its own names, matches and season table.",
  nameOfNew: "Name of the new group",
  nameHint: "Thursday, family, the two of us",
  nameOfFirst: "Name for the matches so far",
  taken: (/** @type {string} */ name) => `There is a group called ${name} already.`,
  whose: "Take matches along?",
  aboutWhose: "Tick some people. The matches in which only they played will move.",
  willMove: (/** @type {string} */ what) => `${what} will move.`,
  noneWillMove: "No match had only these people at the table.",
  create: "Create group",
  made: (/** @type {string} */ name) => `You are now in ${name}.`,
  moveMatches: "Move matches to another group",
  outOf: (/** @type {string} */ name) => `Out of ${name}`,
  to: "Move to",
  move: "Move",
  moving: "Moving the matches…",
  /** @type {(what: string, name: string) => string} */
  moved: (what, name) => `Moved to ${name}: ${what}.`,
  movedBack: "Moved back.",
  rename: "Rename",
  renameOrRemove: "Rename or remove",
  remove: "Remove this group",
  aboutRemoving: (/** @type {string} */ first) => `No match is deleted: they all go to ${first}.`,
  removed: (/** @type {string} */ name) => `${name} is removed.`,
  arrived: (/** @type {string} */ name) => `The group ${name} is new here.`,
};
