// A new group, and choosing the people whose matches go to it or to another.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { groupWords as t } from "#words";
import { FIRST_GROUP, newGroupId } from "../../data/record.js";
import { currentGroup, hasGroups, knownGroups } from "../../session/current-group.js";
import { nameGroup } from "../../session/groups.js";
import { lastTable } from "../../session/next-table.js";
import { redraw, redrawing } from "../../session/redraw.js";
import { sameName, tidyName } from "../../session/same-name.js";
import { withText } from "../../ui/controls/controls.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { tick } from "../../ui/controls/tick.js";
import { frame } from "../../ui/layout/frame.js";
import { back, home, open, topName } from "../../ui/layout/navigation.js";
import { say } from "../../ui/notices/messages.js";
import { progressBar } from "../../ui/notices/progress.js";
import { wholeWords } from "../../ui/text/names.js";
import { following, scoring, summaries } from "../history/summaries.js";
import { nameProblem } from "../players/name-field.js";
import { enterGroup } from "./entering.js";
import { counted, groupRow, move, moveAndSay, withAllDays } from "./moving.js";
import { afterPeople } from "./naming.js";

/** @param {string} name @param {string[]} others */
export const groupNameProblem = (name, others) =>
  nameProblem(name, []) ?? (others.some((one) => sameName(one, name)) ? t.taken(name) : null);

/** @param {string} id @param {string} label @param {{value: string, set: (text: string) => unknown}} typed @param {string | null} problem */
export const nameField = (id, label, typed, problem, hint = "") =>
  html`<label for=${id}>${label}</label>
    <input id=${id} dir="auto" autocomplete="off" placeholder=${hint} aria-invalid=${Boolean(problem)}
      .value=${live(typed.value)} @input=${withText(typed.set)} />
    ${problem ? html`<p class="error" role="alert">${problem}</p>` : nothing}`;

/** People to tick, and the matches that had nobody else at the table. */
function peoplePicker() {
  const keys = new Set();
  const items = () =>
    withAllDays(
      (summaries.items ?? []).filter(
        ({ summary }) =>
          summary.people.length > 0 && summary.people.every(({ key }) => keys.has(key)),
      ),
    );
  /** @param {string} key */
  function toggle(key) {
    if (!keys.delete(key)) keys.add(key);
    redraw();
  }
  function render() {
    if (!summaries.settled && summaries.people.length === 0) return scoring();
    if (summaries.people.length === 0) return nothing;
    return html`<h2 id="whose">${t.whose}</h2>
      <p class="quiet">${t.aboutWhose}</p>
      <div class="ticks gap-6 wrap" role="group" aria-labelledby="whose">${summaries.people.map(({ key, name }) => tick(name, keys.has(key), () => toggle(key)))}</div>`;
  }
  const outcome = () =>
    keys.size > 0
      ? html`<p role="status">${items().length > 0 ? t.willMove(counted(items())) : t.noneWillMove}</p>`
      : nothing;
  return { items, render, outcome };
}

/** @param {number | null} share */
const moving = (share) => (share === null ? nothing : progressBar(t.moving, share, "quiet"));

export function openNewGroup() {
  const id = newGroupId();
  const isSecond = !hasGroups();
  const [name, firstName] = [
    redrawing(""),
    redrawing(knownGroups.value[0].name || afterPeople(lastTable.value.names)),
  ];
  const [checked, progress] = [redrawing(false), redrawing(/** @type {number | null} */ (null))];
  const picker = peoplePicker();
  const others = () =>
    isSecond
      ? [firstName.value]
      : knownGroups.value.flatMap((one) => (one.id === id ? [] : one.name));
  const problems = () => [
    groupNameProblem(tidyName(name.value), others()),
    isSecond ? groupNameProblem(tidyName(firstName.value), []) : null,
  ];

  const create = oneAtATime(async () => {
    checked.set(true);
    if (problems().some(Boolean)) return;
    const items = picker.items();
    progress.set(0);
    try {
      if (isSecond) await nameGroup(FIRST_GROUP, tidyName(firstName.value));
      await nameGroup(id, tidyName(name.value));
      await move(items, id, progress.set);
      await enterGroup(id);
    } finally {
      progress.set(null);
    }
    home();
    say(t.made(tidyName(name.value)));
  });

  function render() {
    const [own, first] = checked.value ? problems() : [null, null];
    return frame({
      kind: "history",
      title: t.newGroup,
      body: html`<div class="stack">
        ${isSecond ? html`<p>${t.about}</p>` : nothing}
        ${nameField("group-name", t.nameOfNew, name, own, t.nameHint)}
        ${isSecond ? nameField("first-name", t.nameOfFirst, firstName, first) : nothing}
        ${picker.render()}
      </div>`,
      notices: moving(progress.value),
      dock: html`${picker.outcome()}<button class="primary" @click=${create}>${t.create}</button>`,
    });
  }
  open({ name: "new-group", render, ...following() });
}

export function openMoving() {
  const from = currentGroup();
  const others = knownGroups.value.filter(({ id }) => id !== from.id);
  const [to, progress] = [redrawing(others[0].id), redrawing(/** @type {number | null} */ (null))];
  const picker = peoplePicker();
  const go = oneAtATime(async () => {
    progress.set(0);
    await moveAndSay(picker.items(), to.value, progress.set).finally(() => progress.set(null));
    if (topName() === "moving") back();
  });
  open({
    name: "moving",
    ...following(),
    render: () =>
      frame({
        kind: "history",
        title: t.moveMatches,
        subtitle: wholeWords(t.outOf(from.name)),
        body: html`${groupRow(to.value, to.set, t.to, others)}<div class="stack">${picker.render()}</div>`,
        notices: moving(progress.value),
        dock: html`${picker.outcome()}<button class="primary" ?disabled=${picker.items().length === 0} @click=${go}>${t.move}</button>`,
      }),
  });
}
