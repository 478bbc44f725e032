import { html, nothing } from "lit-html";
import { common } from "../i18n/common-words.js";
import { icon } from "./icons.js";
import { messageStrip } from "./messages.js";
import { back } from "./navigation.js";
import { waitingCommands } from "./waiting-commands.js";
import "./base.css";
import "./frame.css";

/**
 * The layout of every screen: a bar, a body that scrolls, and a dock under the thumb.
 * @param {object} parts
 * @param {unknown} parts.title
 * @param {unknown} parts.body
 * @param {unknown} [parts.subtitle]
 * @param {unknown} [parts.actions] Buttons in the bar.
 * @param {unknown} [parts.notices] What needs attention, above the dock.
 * @param {unknown} [parts.dock]
 * @param {boolean} [parts.backButton]
 * @param {string} [parts.kind] A class for the screen's own styles.
 */
export function frame({ title, body, subtitle, actions, notices, dock, backButton = true, kind }) {
  return html`<div class="screen ${kind ?? ""} ${dock ? "docked" : ""}">
    <div class="bar">
      ${
        backButton
          ? html`<button class="bare" aria-label=${common.back} @click=${back}>${icon("back")}</button>`
          : nothing
      }
      <div class="titles">
        <h1 tabindex="-1">${title}</h1>
        ${subtitle ? html`<p>${subtitle}</p>` : nothing}
      </div>
      ${actions ? html`<div class="actions">${actions}</div>` : nothing}
    </div>
    <div class="body" tabindex="0">${body}</div>
    <div class="foot">
      <div class="notices">${notices}${waitingCommands()}${messageStrip()}</div>
      ${dock ? html`<div class="dock">${dock}</div>` : nothing}
    </div>
  </div>`;
}
