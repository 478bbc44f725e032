// The result opens by itself once for each way that a match ends.

import { table } from "./store.js";

let seen = "";

function ending() {
  const { record, view } = table;
  return view?.over ? `${record?.id} ${view.rows.length}` : "";
}

export function resultIsDue() {
  if (!ending()) seen = "";
  return ending() !== seen;
}

export function markResultSeen() {
  seen = ending();
}
