const ORDINALS = ["", "1st", "2nd", "3rd"];

export const sheetWords = {
  over: "Match over",
  notFinal: "Not final yet",
  sheet: "Score sheet",
  editDeal: (/** @type {number} */ deal) => `Correct deal ${deal}`,
  earlier: "Show earlier deals",
  wins: "wins",
  rank: (/** @type {number} */ rank) => ORDINALS[rank] ?? `${rank}th`,
  left: "left",
  knockedOut: "is out",
  finish: "End match",
  wentOut: "went out",
  satOut: "sat out",
  runningTotal: "total",
  dealsAndStarts: (/** @type {string} */ name) => `${name} deals and starts`,
  turn: (
    /** @type {string} */ dealer,
    /** @type {string} */ starter,
    /** @type {boolean} */ away,
  ) => `${dealer} deals${away ? " and sits out" : ""}, ${starter} starts`,
  firstDeal:
    "When the deal is over, tap who went out. Tap a deal to correct it, or the totals to show them large.",
  whoWentOut: "Who went out?",
  halfEntered: (/** @type {number} */ deal) => `Continue entering deal ${deal}`,
  tooLate: "no place",
  unscored: (/** @type {number} */ deal) => `Deal ${deal}, not scored yet`,
  firstFreeDeal:
    "When the deal is over, type everybody’s points below. Tap a deal to correct it, or the totals to show them large.",
  thatDay: "That day",
  full: (/** @type {number} */ deals) => `This sheet is full: it holds ${deals} deals.`,
  enter: "Enter deal",
  dealBefore: "Show the deal before",
  dealAfter: "Show the deal after",
};

export const scoreboardWords = {
  deals: (/** @type {string} */ name) => `${name} deals`,
  secondWindow: "Window",
  noMatch: "The totals appear here as soon as a match begins.",
};
