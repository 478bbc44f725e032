// What each screen of a book shows about the reading itself.

import { html, nothing } from "lit-html";
import { common, bookWords as t } from "#words";
import { barButton } from "../../ui/layout/frame.js";

/** @import { Reading } from "./reading.js" */

/** A small book is read again before this could be seen. @param {Reading} reading */
export const rereading = ({ progress }) =>
  progress
    ? html`<label class="stack working">${t.reading}<progress value=${progress}></progress></label>`
    : nothing;

/** @param {Reading} reading */
export const undoButton = (reading) =>
  reading.isChanged && barButton("undo", common.undo, () => reading.undo());
