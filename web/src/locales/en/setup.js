export const setupWords = {
  newMatch: "New match",
  motto: "The score sheet that does the counting",
  oldScores: "Old scores",
  players: "Who is playing?",
  clockwise: "Clockwise; first player deals",
  player: (/** @type {number} */ seat) => `Player ${seat}`,
  removePlayer: (/** @type {number} */ seat) => `Remove player ${seat}`,
  addPlayer: "Add player",
  emptySeat: "Enter a name, or remove this seat.",
  start: "Start match",
  oldMatchKept: "The current match stays in the archive.",
  notStarted: "No new match was started.",
};
