// What the app opens on: the sheet during an evening, and the group's home on a later day.

import { isInGroup } from "./current-group.js";
import { store } from "./device.js";
import { lastTable } from "./next-table.js";
import { isThisEvening } from "./time.js";

/** The open match, unless it is another group's. */
export const groupsMatch = () => (store.record && isInGroup(store.record) ? store.record : null);

/** @returns {"sheet" | "home" | "setup"} */
export function baseName() {
  const [record, { names, begun }] = [groupsMatch(), lastTable.value];
  if (!record)
    return names.length === 0 || (!store.record && isThisEvening(begun)) ? "setup" : "home";
  // A tournament may go on for days, and its tables are not the group's to end.
  const goesOn = store.facts?.tally || (store.view?.table && !store.view.over);
  return goesOn || isThisEvening(record.touched) ? "sheet" : "home";
}
