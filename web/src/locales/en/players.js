import { counted } from "./grammar.js";

export const nameWords = {
  known: "Played before",
  emptyName: "Enter a name.",
  longName: (/** @type {number} */ most) => `A name can have at most ${most} characters.`,
  takenName: (/** @type {string} */ name) =>
    `${name} is already at the table. Choose another name.`,
};

export const playersWords = {
  dealsNext: "Deals next",
  seats: "Seats, clockwise",
  tapToChange: "Tap a name to change it, or when someone leaves.",
  total: (/** @type {string} */ total) => `total ${total}`,

  up: (/** @type {string} */ name) => `Move ${name} up`,
  down: (/** @type {string} */ name) => `Move ${name} down`,
  atTable: "Names are changed in the tournament, under Players.",
  latecomer: "Add a latecomer",
  name: "Name",
  start: "Starting score",
  finalTotal: "Final total",
  suggested: "Suggested: the highest total still in play, since 0 would put them in the lead.",
  suggestedLowest: "Suggested: the lowest total, level with whoever is last.",
  negative: "Minus",
  badStart: (/** @type {number} */ most) => `Enter a whole number from 0 to ${most}.`,
  outAtOnce: (/** @type {number} */ limit) =>
    `With ${limit} or more, they would be knocked out at once.`,
  join: "Join the match",
  leave: "Leave the match",
  leaveAbout: "The column stays on the sheet, without a place.",
  comeBack: "Come back to the match",
  missed: (/** @type {string} */ name, /** @type {number} */ deals) =>
    `${name} has missed ${counted(deals, "deal", "deals")}. What is written down for that?`,
  withAverage: (/** @type {string} */ points) => `Come back with the average: ${points}`,
  withNothing: "Come back with nothing added",
  leaveKnockedOut: "Whoever was knocked out keeps their place, and pays any stake.",
  notSaved: "What you typed was not saved.",
};

export const setupWords = {
  motto: "The score sheet that does the counting",
  players: "Who is playing?",
  clockwise: "Clockwise; first player deals",
  player: (/** @type {number} */ seat) => `Player ${seat}`,
  removePlayer: (/** @type {number} */ seat) => `Remove player ${seat}`,
  addPlayer: "Add player",
  emptySeat: "Enter a name, or remove this seat.",
  start: "Start match",
  lastIsOver: "The current match is over, and counts",
  oldMatchKept: "The current match stays in the archive.",
  notStarted: "No new match was started.",
};
