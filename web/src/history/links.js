/** @type {import("../ui/navigation.js").Link[]} */
export const links = [];
