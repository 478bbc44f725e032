// Form controls, most of which are one row of a list.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { common } from "#words";
import { icon } from "./icons.js";
import "./controls.css";

/** @typedef {{id: string, label: string, about?: string, changed?: boolean, problem?: string}} Labelled */

/** @param {Labelled} row @param {unknown} control */
export function labelledRow({ id, label, about, changed, problem }, control) {
  return html`<div class="row ${changed ? "changed" : ""}">
    <div class="row-text"><span id=${id} class="row-label">${label}</span></div>
    ${control}
    ${problem ? html`<p class="error" role="alert">${problem}</p>` : nothing}
    ${about ? html`<small id="${id}-about">${about}</small>` : nothing}
  </div>`;
}

/** @param {Labelled} row */
export const describedBy = ({ id, about }) => (about ? `${id}-about` : nothing);

/** @param {Labelled} row @param {boolean} on @param {(on: boolean) => unknown} change */
export function switchRow(row, on, change) {
  return labelledRow(
    row,
    html`<button type="button" class="switch one-line gap-6" role="switch" aria-checked=${on} aria-labelledby=${row.id}
      aria-describedby=${describedBy(row)} @click=${() => change(!on)}>
      <span aria-hidden="true">${on ? common.on : common.off}</span>
    </button>`,
  );
}

/**
 * Radio buttons that look like one segmented bar.
 * @template T
 * @param {{id: string, label?: string, about?: string}} group Without a label, the element `id` names it.
 * @param {[T, unknown][]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} change
 */
export function segments({ id, label, about }, options, chosen, change) {
  return html`<div class="segments" role="radiogroup" aria-label=${label ?? nothing}
    aria-labelledby=${label ? nothing : id} aria-describedby=${about ? `${id}-about` : nothing}>
    ${options.map(
      ([value, text]) => html`<label>
        <input type="radio" name=${id} .checked=${live(value === chosen)} @change=${() => change(value)} />
        <span>${text}</span>
      </label>`,
    )}
  </div>`;
}

/** @template T @param {Labelled} row @param {[T, string][]} options @param {T} chosen @param {(value: T) => unknown} change */
export const choiceRow = (row, options, chosen, change) =>
  labelledRow(row, segments({ id: row.id, about: row.about }, options, chosen, change));

/**
 * A drop-down list.
 * @template T
 * @param {string} label
 * @param {[T, string][]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} change
 */
export function dropDown(label, options, chosen, change) {
  /** @param {Event & {target: HTMLSelectElement}} event */
  const pick = ({ target }) => {
    const option = options[target.selectedIndex];
    return option && change(option[0]);
  };
  return html`<select aria-label=${label} @change=${pick}>
    ${options.map(([value, text]) => html`<option .selected=${live(value === chosen)}>${text}</option>`)}
  </select>`;
}

/** @template T @param {Labelled} row @param {[T, string][]} options @param {T} chosen @param {(value: T) => unknown} change */
export const dropDownRow = (row, options, chosen, change) =>
  labelledRow(row, dropDown(row.label, options, chosen, change));

/** Options from a record of their words. @template {string} T @param {Record<T, string>} words */
export const optionsOf = (words) => /** @type {[T, string][]} */ (Object.entries(words));

/** Options from a list of values. @template T @param {T[]} values @param {(value: T) => string} [text] @returns {[T, string][]} */
export const optionsFor = (values, text = String) => values.map((one) => [one, text(one)]);

/** @param {{least: number, most: number}} span */
export const numberOptions = ({ least, most }) =>
  optionsFor(Array.from({ length: most - least + 1 }, (_, at) => least + at));

/** @param {{id: string, name: string}[]} players @returns {[string, string][]} */
export const playerOptions = (players) => players.map(({ id, name }) => [id, name]);

/** The options of a choice between two. @param {string} no @param {string} yes @returns {[boolean, string][]} */
export const eitherOr = (no, yes) => [
  [false, no],
  [true, yes],
];

/** A listener that hands on what a field holds. @param {(text: string) => unknown} take */
export const withText = (take) => (/** @type {{target: HTMLInputElement}} */ event) =>
  take(event.target.value);

/** A form's listener, which keeps the browser from sending the form. @param {(form: HTMLFormElement) => unknown} take */
export const submitting = (take) => (/** @type {Event & {target: HTMLFormElement}} */ event) => {
  event.preventDefault();
  return take(event.target);
};

/** A row that leads to another screen. @param {unknown} label @param {() => unknown} open */
export const linkRow = (label, open) =>
  html`<button class="row link" @click=${open}><span class="row-label">${label}</span>${icon("forward")}</button>`;

/** A card that leads to another screen, and says what is there. @param {string} label @param {string} about @param {() => unknown} open */
export const linkCard = (label, about, open) =>
  html`<button class="card link-card gap-4 one-line" aria-description=${about} @click=${open}>
    <span><b>${label}</b><small aria-hidden="true">${about}</small></span>${icon("forward")}
  </button>`;

/** A panel that explains its one button. @param {string} title @param {unknown} about @param {string} label @param {() => unknown} act */
export const actionPanel = (title, about, label, act) =>
  html`<section class="panel"><h2>${title}</h2><p>${about}</p><button @click=${act}>${label}</button></section>`;

/** Shows more of a long list, if any is left. @param {number} left @param {(left: number) => string} label @param {() => unknown} show */
export const moreButton = (left, label, show) =>
  left > 0
    ? html`<div class="stack"><button @click=${show}>${label(left)}</button></div>`
    : nothing;
