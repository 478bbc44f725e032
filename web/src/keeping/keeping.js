/** @type {import("../ui/navigation.js").Link[]} */
export const links = [];

export function startKeeping() {}

/** @returns {unknown} */
export const setupNotice = () => null;

/** @returns {unknown} */
export const resultNotice = () => null;
