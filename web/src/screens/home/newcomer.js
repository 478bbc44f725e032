// Somebody who is not on the home's list joins today's match, as a guest or for good.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { common, homeWords, homeNewsWords as t } from "#words";
import { isGuest } from "../../session/current-group.js";
import { setGuests } from "../../session/groups.js";
import { lastTable } from "../../session/next-table.js";
import { redrawing } from "../../session/redraw.js";
import { sameName, tidyName } from "../../session/same-name.js";
import { submitting, withText } from "../../ui/controls/controls.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open } from "../../ui/layout/navigation.js";
import { addRoutes } from "../../ui/layout/routes.js";
import { knownPlayers, nameProblem } from "../players/name-field.js";
import { present, regulars, setPresent } from "./present.js";

function openNewcomer() {
  const [typed, problem] = [redrawing(""), redrawing(/** @type {string | null} */ (null))];

  /** Somebody who has played before stays what they were, unless they join now. @param {boolean} joins */
  function add(joins) {
    const known = lastTable.value.known.find((one) => sameName(one, typed.value));
    const name = known ?? tidyName(typed.value);
    problem.set(nameProblem(name, present()));
    if (problem.value) return;
    setPresent([...present(), name]);
    back();
    if (joins ? isGuest(name) : !known) return setGuests([name], !joins);
  }

  function render() {
    const isMember = lastTable.value.known.some(
      (one) => sameName(one, typed.value) && !isGuest(one),
    );
    return frame({
      kind: "history",
      title: homeWords.someoneElse,
      body: html`<form class="stack" @submit=${submitting(() => add(false))}>
        <label for="newcomer">${common.name}</label>
        <input id="newcomer" dir="auto" autocomplete="off" autocapitalize="words" spellcheck="false"
          aria-invalid=${Boolean(problem.value)} .value=${live(typed.value)} @input=${withText(typed.set)} />
        ${problem.value ? html`<p class="error" role="alert">${problem.value}</p>` : nothing}
        ${knownPlayers(regulars(), typed.set)}
        ${isMember ? nothing : html`<small>${t.aboutGuests}</small>`}
      </form>`,
      dock: isMember
        ? html`<button class="primary" @click=${() => add(true)}>${t.add}</button>`
        : html`<div class="buttons">
            <button @click=${() => add(true)}>${t.forGood}</button>
            <button class="primary" @click=${() => add(false)}>${t.asGuest}</button>
          </div>`,
    });
  }
  open({ name: "newcomer", render });
}

addRoutes({ newcomer: openNewcomer });
