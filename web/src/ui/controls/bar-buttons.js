// The buttons that many screens have in their bar.

import { html, nothing } from "lit-html";
import { common, statusWords as t } from "#words";
import { store } from "../../session/device.js";
import { barButton } from "../layout/frame.js";
import { go } from "../layout/routes.js";

// Redo stands to the left, so that Undo does not move from under the thumb when it appears.
export function undoButtons(record = store.record, step = go.step) {
  const nothingToUndo = !record?.undo.length && !record?.queue.length;
  return html`${record?.redo.length ? barButton("redo", t.redo, () => step("redo")) : nothing}
    ${barButton("undo", common.undo, () => step("undo"), { disabled: nothingToUndo })}`;
}

export const menuButton = () => barButton("menu", common.menu, go.menu);
