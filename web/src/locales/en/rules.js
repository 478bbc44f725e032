import { counted } from "./grammar.js";

/** @import { DeclaredRule, Preset } from "#bridge" */

export const rulesWords = {
  sets: "Which house rules",
  /** @type {Record<Preset, string>} */
  presets: {
    standard: "Standard",
    family: "Family",
    club: "Club points",
    lowest: "Free scoring, lowest wins",
    highest: "Free scoring, highest wins",
  },
  unsaved: "Last changed",
  saveAs: "Save as our rules",
  saveChanges: "Save these changes",
  editSet: "Name and note",
  /** In the order of the form. @type {Record<DeclaredRule["group"], string>} */
  groups: {
    ending: "Ending",
    points: "Points",
    cards: "Card values",
    play: "Melds and play",
    dealing: "Dealing",
    stakes: "Stakes",
  },
  asUsual: "As usual",
  noStakes: "None",
  evenDeals: (/** @type {number} */ deals) => `With ${deals}, everyone deals equally often.`,
  outOfRange: (/** @type {string} */ least, /** @type {string} */ most) =>
    `Enter a whole number from ${least} to ${most}.`,
  /** @type {(value: string, needed: string, rule: string) => string} */
  clash: (value, needed, rule) => `“${value}” goes only with “${needed}”. Change “${rule}” first.`,
  keep: "Keep old rules",
  apply: "Apply",
  atTable:
    "This table plays by its tournament’s rules. The organiser changes them in the tournament’s settings.",
  notApplied: "The changed rules were not applied.",
  review: "Review",
  nothingMoves: "No score changes",
  changes: (/** @type {string} */ deals) => `This changes ${deals}`,
  deals: (/** @type {string} */ list, /** @type {number} */ count) =>
    `${count > 1 ? "deals" : "deal"} ${list}`,
  manyDeals: (/** @type {number} */ count) => `${count} deals`,
  dealsNext: (/** @type {string} */ name) => `${name} deals next.`,
  backIn: "back in",
  seeBelow: "Not everything can follow: see below.",
  noMoreStakes: "The match is then no longer played for stakes.",
  quoted: (/** @type {string} */ name) => `“${name}”`,
  asItStands: "As it stands:",
  typedHands: (/** @type {number} */ hands, /** @type {string} */ rule) =>
    `${counted(hands, "hand was", "hands were")} typed as one number. Only tapped cards follow ${rule}.`,
  unmarked: (/** @type {string} */ mark) =>
    `Nothing is marked “${mark}” yet, and numbers stay as they were typed. Tap a deal to mark it.`,
  ends: "The match is then over.",
  reopens: "The match reopens.",
  leads: (/** @type {string} */ names, /** @type {number} */ count) =>
    `${names} then ${count > 1 ? "lead" : "leads"}.`,
  stillLeads: (/** @type {string} */ names, /** @type {number} */ count) =>
    `${names} still ${count > 1 ? "lead" : "leads"}.`,
  rank: (/** @type {number} */ rank) => `place ${rank}`,
  /** @type {Record<string, (hands: number) => string>} */
  cannotFollow: {
    joker: (hands) =>
      `${counted(hands, "hand was", "hands were")} typed as one number with no joker noted. Jokers counted into a number keep their old value.`,
    never_melded_flat: (hands) =>
      `${counted(hands, "hand that never melded is", "hands that never melded are")} stored as one number. Where nobody counted, that is the flat figure, and it stays.`,
  },
  tryOne: "Change a rule, and see here what it does to the scores before you apply it.",
  ourRules: "Our rules",
  aboutName: "The archive and the season table can show the matches under this name apart.",
  aboutChanged: "Keep the name to replace the saved rules, or type another to keep both.",
  note: "What else holds at this table",
  aboutNote: (/** @type {number} */ most) =>
    `For what no setting covers, in up to ${most} characters. It is shown under “How to play” and on printed sheets.`,
  replace: "Replace the saved rules",
  asNew: "Save as new rules",
  asCopy: "Keep the old rules, and save these as well",
  delete: "Delete these rules",
  taken: (/** @type {string} */ name) =>
    `There are already rules called “${name}”. Choose another name.`,
  saved: (/** @type {string} */ name) => `Saved as “${name}”.`,
  deleted: (/** @type {string} */ name) => `“${name}” was deleted. Its matches stay.`,
  finesTurn: (/** @type {string} */ deals) =>
    `In ${deals}, fines and credits change their sign, so that a fine still hurts.`,
  asksNext: (/** @type {string} */ names) =>
    `Next, you enter a new score for ${names} to start from.`,
  newStarts: "New starting scores",
  newTotals: "New final totals",
  soFar: (/** @type {string} */ figures) =>
    `Another scoring cannot convert what stood here (${figures}). Enter what it should be now.`,
  longNote: (/** @type {number} */ over) =>
    `The note is ${counted(over, "character", "characters")} too long.`,
};

export const summaryWords = {
  named: {
    standard: "Standard rules",
    family: "Family rules",
    club: "Club points",
    lowest: "Free scoring, lowest wins",
    highest: "Free scoring, highest wins",
  },
  changed: (/** @type {string} */ preset) => `${preset}, changed`,
  /** @type {Record<import("#bridge").Rules["game_end"], (figure: number) => string>} */
  ends: {
    limit: (limit) => `to ${limit}`,
    deals: (count) => counted(count, "deal", "deals"),
    open: () => "open end",
    knockout: (limit) => `out at ${limit}`,
  },
  highestWins: "highest\u00a0wins",
  dealsLeft: (/** @type {number} */ count) => `${counted(count, "deal", "deals")} left`,
  firstMeld: (/** @type {number} */ points) => `first meld\u00a0${points}`,
  joker: (/** @type {number} */ points) => `joker\u00a0${points}`,
  lowestWins: "lowest\u00a0wins",
};
