// Who is ticked for today's match. Until a tick is changed, they are last time's people.

import { groupsMatch } from "../../session/base.js";
import { isGuest } from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { houseRulesOf } from "../../session/house-rules.js";
import { begunTable, lastTable } from "../../session/next-table.js";
import { seated } from "../../session/players.js";
import { sameName } from "../../session/same-name.js";

// More than this are found under "Someone else".
const MOST_LISTED = 8;

/** A phone that has only been sent matches has no table of its own. */
function usualTable() {
  const match = lastTable.value.names.length === 0 && groupsMatch() && store.outline;
  return match
    ? { ...match, names: seated(match.players).map(({ name }) => name) }
    : lastTable.value;
}

const usualNames = () => usualTable().names.filter((name) => !isGuest(name));

export const todaysRules = () => houseRulesOf(begunTable.value ?? usualTable());

/** In the order of their seats. */
export const present = () => begunTable.value?.names.filter((name) => name.trim()) ?? usualNames();

/** Whoever sat at the table last time keeps their seat. @param {string[]} names */
export function setPresent(names) {
  const seats = [...new Set([...usualNames(), ...names])];
  begunTable.set({ ...todaysRules(), names: seats.filter((name) => names.includes(name)) });
}

/** Those who are offered. The list does not change as they are ticked. */
export function regulars() {
  const [usual, here] = [usualNames(), present()];
  const known = lastTable.value.known.filter((name) => !isGuest(name));
  return [...[...new Set([...usual, ...known])].slice(0, MOST_LISTED), ...here]
    .map((name) => here.find((one) => sameName(one, name)) ?? name)
    .filter((name, at, all) => all.findIndex((one) => sameName(one, name)) === at);
}
