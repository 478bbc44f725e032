import { remembered } from "./remembered.js";

/** The tournament that was opened last. While it is `showing`, a reload comes back to its `tab`. */
export const lastTournament = remembered(
  "tournament",
  { id: "", showing: false, tab: "" },
  (value) => typeof value?.id === "string",
);
