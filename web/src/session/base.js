// What the app opens on: the sheet during an evening, and the group's home on a later day.

import { isInGroup } from "./current-group.js";
import { store } from "./device.js";
import { lastTable } from "./next-table.js";
import { isThisEvening } from "./time.js";

/** It changes when the match is opened again. */
const opening = () => `${store.record?.id} ${store.record?.touched}`;

/** Leave the open match, whose table is done, or has been cleared or seated anew. */
export const dropSheet = () => lastTable.set({ ...lastTable.value, dropped: opening() });

/** The open match, unless it is another group's or was dropped. */
export const groupsMatch = () =>
  store.record && isInGroup(store.record) && lastTable.value.dropped !== opening()
    ? store.record
    : null;

/** @returns {"sheet" | "home" | "setup"} */
export function baseName() {
  const [record, { names, begun, club }] = [groupsMatch(), lastTable.value];
  if (!record && club) return "home";
  if (!record)
    return names.length === 0 || (!store.record && isThisEvening(begun)) ? "setup" : "home";
  // A tournament may go on for days, and its tables are not the group's to end.
  const goesOn = store.facts?.tally || (store.view?.table && !store.view.over && !club?.over);
  return goesOn || isThisEvening(record.touched) ? "sheet" : "home";
}
