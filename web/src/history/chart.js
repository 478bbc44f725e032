/** @param {import("../state/view.js").View} _view @returns {unknown} */
export const chart = (_view) => null;
