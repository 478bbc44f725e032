// The frame of every screen, and the styles that all screens share.
//
// Notes on a screen's own styles:
// - Its file holds only what is particular to it, and must not depend on the order of the files.
// - The content security policy forbids `style` attributes. Set the `.style` property instead.
// - Query the `app` container in rem, not the window, so that the layout follows the text size.
// - Avoid `* + *`. Any such rule makes Chromium restyle the whole sheet at each change of screen.
// - Put names through ../text/names.js, so that long ones stay whole.

import { html, nothing } from "lit-html";
import { common, noticeWords as t } from "#words";
import { store } from "../../session/device.js";
import { icon } from "../controls/icons.js";
import { messageStrip, savedSign } from "../notices/messages.js";
import { waitingCommands } from "../notices/waiting-commands.js";
import { keptWhole } from "../text/names.js";
import { back } from "./navigation.js";
import { go, loadedRoutes } from "./routes.js";
import "./base.css";
import "./arrangement.css";
import "./frame.css";

/**
 * The layout of every screen: a bar, a body that scrolls, and a dock under the thumb.
 * @param {object} parts
 * @param {string} parts.title
 * @param {unknown} parts.body
 * @param {unknown} [parts.subtitle]
 * @param {unknown} [parts.emblem] A picture before the title.
 * @param {unknown} [parts.actions] Buttons in the bar.
 * @param {unknown} [parts.tabs] Tabs to related screens, at the foot of the bar.
 * @param {unknown} [parts.aside] Fills the room above a dock that stands beside the body.
 * @param {unknown} [parts.notices] What needs attention, above the dock.
 * @param {unknown} [parts.dock]
 * @param {boolean} [parts.backButton]
 * @param {string} [parts.kind] A class for the screen's own styles.
 */
export function frame({ title, body, subtitle, actions, dock, backButton = true, kind, ...more }) {
  return html`<div class="screen ${kind ?? ""} ${dock ? "docked" : ""}">
    <div class="bar gap-4 strip">
      ${
        backButton
          ? html`<button class="bare" aria-label=${common.back} @click=${back}>${icon("back")}</button>`
          : nothing
      }
      ${more.emblem}
      <div class="titles">
        <h1 tabindex="-1"><span class="whole" .style=${keptWhole(title, "heading")}>${title}</span></h1>
        ${subtitle ? html`<p>${subtitle}</p>` : nothing}
        ${savedSign()}
      </div>
      ${actions ? html`<div class="actions gap-4 wrap">${actions}</div>` : nothing}
      ${more.tabs}
    </div>
    <div class="body" tabindex="0">${body}</div>
    <div class="foot">
      ${more.aside}
      <div class="notices">${more.notices}${waitingCommands()}${messageStrip()}</div>
      ${dock ? html`<div class="dock gap-8 column">${dock}</div>` : nothing}
    </div>
  </div>`;
}

/** A button for the bar, with its word under its sign. @param {Parameters<typeof icon>[0]} name @param {string} label @param {() => unknown} act @param {{disabled?: boolean, pressed?: boolean}} [state] */
export const barButton = (name, label, act, { disabled, pressed } = {}) =>
  html`<button class="stacked centred" data-once ?disabled=${disabled} aria-pressed=${pressed ?? nothing}
    @click=${act}>${icon(name)}<span>${label}</span></button>`;

// Redo stands to the left, so that Undo does not move from under the thumb when it appears.
export function undoButtons(record = store.record, step = go.step) {
  const undoMerge = loadedRoutes?.mergeUndo(record);
  return html`${record?.redo.length ? barButton("redo", t.redo, () => step("redo")) : nothing}
    ${barButton("undo", common.undo, undoMerge ?? (() => step("undo")), { disabled: !undoMerge && !record?.undo.length })}`;
}

export const menuButton = () => barButton("menu", common.menu, go.menu);
