/** @type {import("../ui/navigation.js").Link[]} */
export const links = [];

/** @param {string} _file */
export function shareMatch(_file) {}

/** @param {import("../state/declared.js").Rules} _rules */
export function shareRules(_rules) {}

/** @returns {unknown} */
export const backupNotice = () => null;

export function backUp() {}

/** @param {string} _fragment Without the "#". */
export function receiveLink(_fragment) {}
