// Undo and redo, and the messages that confirm a change.

import { html, nothing } from "lit-html";
import { engine } from "../engine/engine.js";
import { common } from "../i18n/common-words.js";
import { figure } from "../i18n/language.js";
import { editMatch, step } from "../state/commands.js";
import { storage, store } from "../state/device.js";
import { ranked } from "../state/view.js";
import { t } from "./change-words.js";
import { icon } from "./icons.js";
import { say } from "./messages.js";
import { go } from "./routes.js";

/** @import { Edit } from "#bridge" */
/** @import { Label } from "../storage/record.js" */

/** @param {Label} label */
const describe = (label) => t.changes[label.kind]?.(label) ?? t.someChange;

export function spokenTotals() {
  if (!store.view || store.record?.queue.length) return "";
  const totals = ranked(store.view).map(({ name, total }) => `${name} ${figure(total)}`);
  return `${t.totals}: ${totals.join(", ")}.`;
}

/** Call this only once the change is on disk. @param {Label} label */
export function confirmChange(label) {
  const what = describe(label);
  /** @type {Partial<Record<Label["kind"], string>>} */
  const special = { add_deal: t.dealSaved(label.deal ?? 0), finish: t.finished };
  const text = storage.trouble().unsaved
    ? t.notSaved(what)
    : (special[label.kind] ?? t.saved(what));
  say(text, { spoken: spokenTotals() });
}

/** Edit the open match and say so. @param {Edit} edit @param {Omit<Label, "kind">} [about] @param {() => void} [shown] */
export async function change(edit, about, shown) {
  await editMatch(edit, about, shown);
  confirmChange({ kind: edit.kind, ...about });
}

/** @param {"undo" | "redo"} way */
async function take(way) {
  const label = await step(way);
  if (!label) return;
  say((way === "undo" ? t.undone : t.redone)(describe(label)), { spoken: spokenTotals() });
}

/** @param {Parameters<typeof icon>[0]} name @param {string} label @param {() => unknown} act @param {boolean} [disabled] */
const barButton = (name, label, act, disabled) =>
  html`<button class="stacked" ?disabled=${disabled} @click=${act}>${icon(name)}<span>${label}</span></button>`;

// Redo stands to the left, so that Undo does not move from under the thumb when it appears.
export function undoButtons() {
  const { record } = store;
  const stuck = engine.phase === "failed";
  const nothingToUndo = !record?.undo.length && !record?.queue.length;
  return html`${record?.redo.length ? barButton("redo", t.redo, () => take("redo"), stuck) : nothing}
    ${barButton("undo", common.undo, () => take("undo"), stuck || nothingToUndo)}`;
}

export const menuButton = () => barButton("menu", common.menu, go.menu);
