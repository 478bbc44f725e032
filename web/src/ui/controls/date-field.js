// The field for the day of a match. Python says which days it takes.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { dateWords as t } from "#words";
import { refusal } from "../../engine/refusal.js";
import { isoDay } from "../text/dates.js";
import "./date-field.css";

/** What the field holds: a day, "" for none, or null while it is half filled in. @typedef {string | null} Typed */

/** @param {Typed} typed @param {(typed: Typed) => void} type @param {unknown} [buttons] @param {string} [latest] Empty for no limit. */
export function dateField(typed, type, buttons, latest = isoDay()) {
  /** @param {Event & {target: HTMLInputElement}} event */
  function read({ target }) {
    const now = target.validity.badInput ? null : target.value;
    if (now !== typed) type(now);
  }
  // A half-filled field has the value "" and fires no input event, so keys and blur are read too.
  return html`<div class="date-field strip">
    <label class="strip">${t.date}
      <input type="date" max=${latest} .value=${live(typed ?? "")} @input=${read} @keyup=${read} @blur=${read} />
    </label>
    ${buttons}
  </div>`;
}

/** The arguments for Python. A half-filled date is refused rather than taken as no date. @param {Typed} typed */
export function typedDay(typed) {
  if (typed === null) throw refusal("date_incomplete");
  return { day: typed || null, today: isoDay() };
}
