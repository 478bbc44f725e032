// All that the store needs in order to write. It brings Yjs with it, so it loads after the first screen.

export { created, dealAdded, edited, editedExactly, stepped } from "./changes.js";
export { Keeper } from "./keeper.js";
