// The fields for the names at a table, with those who played before.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { setupWords as t } from "#words";
import { limits } from "../../engine/declared.js";
import { tidyName } from "../../session/same-name.js";
import { icon } from "../../ui/controls/icons.js";
import { afterDrawing } from "../../ui/layout/navigation.js";
import { knownPlayers, nameProblem } from "../players/name-field.js";

/** @param {string[]} names */
function problems(names) {
  const tidy = names.map(tidyName);
  return tidy.map((name, seat) =>
    !name && names.length > limits.minPlayers
      ? t.emptySeat
      : nameProblem(name, tidy.slice(0, seat)),
  );
}

/** As many names as a table can have, with blanks for the missing ones. @param {string[]} names */
export function asSeats(names) {
  const length = Math.min(Math.max(names.length, limits.minPlayers), limits.maxPlayers);
  return Array.from({ length }, (_, seat) => names[seat] ?? "");
}

/** @param {number} seat */
const focusSeat = (seat) =>
  afterDrawing((element) =>
    /** @type {HTMLElement} */ (element.querySelectorAll(".seat input")[seat])?.focus(),
  );

/** @param {(names: string[]) => void} setNames */
export function seatsForm(setNames) {
  let checked = false;

  /** @param {string[]} names */
  function nameFields(names) {
    const wrong = checked ? problems(names) : [];
    return names.map((name, seat) => {
      /** @param {Event & {target: HTMLInputElement}} event */
      const type = ({ target }) =>
        setNames(names.map((old, at) => (at === seat ? target.value : old)));
      /** @param {KeyboardEvent & {target: HTMLInputElement}} event */
      const enter = ({ key, isComposing, target }) => {
        if (key !== "Enter" || isComposing) return;
        if (seat + 1 < names.length) focusSeat(seat + 1);
        else target.blur();
      };
      return html`<div class="seat gap-4 wrap">
        <input aria-label=${t.player(seat + 1)} placeholder=${t.player(seat + 1)} .value=${live(name)}
          autocomplete="off" autocapitalize="words" spellcheck="false" dir="auto"
          enterkeyhint=${seat + 1 < names.length ? "next" : "done"}
          aria-invalid=${Boolean(wrong[seat])} aria-describedby=${wrong[seat] ? `wrong-${seat}` : nothing}
          @input=${type} @keydown=${enter} />
        ${
          names.length > limits.minPlayers
            ? html`<button class="bare" data-once aria-label=${t.removePlayer(seat + 1)}
                @click=${() => setNames(names.filter((_, at) => at !== seat))}>${icon("close")}</button>`
            : nothing
        }
        ${wrong[seat] ? html`<p id="wrong-${seat}" class="error" role="alert">${wrong[seat]}</p>` : nothing}
      </div>`;
    });
  }

  return {
    /** Whether the names will do. If not, the form says why from now on. @param {string[]} names */
    check(names) {
      const wrong = problems(names).findIndex(Boolean);
      checked = wrong >= 0;
      if (checked) focusSeat(wrong);
      return !checked;
    },
    reset() {
      checked = false;
    },
    /** @param {string[]} names @param {unknown} question */
    render(names, question) {
      const empty = names.findIndex((name) => !name.trim());
      const free = empty < 0 ? names.length : empty;
      const seat = (/** @type {string} */ name) =>
        setNames([...names.slice(0, free), name, ...names.slice(free + 1)]);
      function addSeat() {
        checked = false;
        setNames([...names, ""]);
        focusSeat(names.length);
      }
      return html`<div class="seats gap-6 column">
        <div class="asked spread">${question}</div>
        ${nameFields(names)}
        <div class="more-seats column">
          ${names.length < limits.maxPlayers ? html`<button class="plain" @click=${addSeat}>${icon("plus")} ${t.addPlayer}</button>` : nothing}
          ${free < limits.maxPlayers ? knownPlayers(names, seat) : nothing}
        </div>
      </div>`;
    },
  };
}
