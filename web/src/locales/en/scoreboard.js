export const scoreboardWords = {
  deals: (/** @type {string} */ name) => `${name} deals`,
  wentOut: "went out",
  satOut: "sat out",
  lastDeal: "Last deal",
  leads: "leads",
  secondWindow: "Window",
  noMatch: "The totals appear here as soon as a match begins.",
};
