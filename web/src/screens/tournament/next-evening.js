// A club's next evening: as the last one was, with the members to tick.

import { html } from "lit-html";
import {
  common,
  homeWords,
  nextEveningWords as t,
  tableWords,
  tournamentFormWords,
  tournamentWords,
} from "#words";
import { newId } from "../../data/record.js";
import { call, engineReady } from "../../engine/engine.js";
import { dotted } from "../../locales/phrases.js";
import { isGuest } from "../../session/current-group.js";
import { redrawing } from "../../session/redraw.js";
import { remembered } from "../../session/remembered.js";
import { personKey } from "../../session/same-name.js";
import { completeHouseRules } from "../../session/saved-rules.js";
import { today } from "../../session/time.js";
import { linkCard } from "../../ui/controls/controls.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { tick } from "../../ui/controls/tick.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open, watchTop } from "../../ui/layout/navigation.js";
import { waitingFrame } from "../../ui/notices/progress.js";
import { nearDay } from "../../ui/text/dates.js";
import { longestWord } from "../../ui/text/names.js";
import { entering, noteEntered, openAdding } from "./adding.js";
import { readClub } from "./club.js";
import { byName } from "./describe.js";
import { asEdit, fields, isSetUp, setUpOf, storeNew } from "./form.js";
import { direction } from "./totals.js";

/** @import { ListedName, TournamentView } from "#bridge" */
/** @import { SetUp } from "./form.js" */

/** @typedef {SetUp & {key: string, ticked: string[], added: ListedName[], guests: string[]}} Draft */

// In em. A name with a longer word gets a line of its own.
const ROOM_IN_COLUMN = 6.5;

/** Stored, so that Back and a reload keep the ticks. Its `key` has the last tournament and the day. */
const begun = remembered(
  "next-evening",
  /** @type {Draft | null} */ (null),
  (value) =>
    value === null ||
    (isSetUp(value) && [value.ticked, value.added, value.guests].every(Array.isArray)),
  completeHouseRules,
);

/** @param {TournamentView} last @param {string[]} names Everyone in the group. @param {(id: string) => unknown} created */
function screenFor(last, names, created) {
  const [id, key] = [newId(), `${last.id} ${today()}`];
  const lastTime = new Map(last.entrants.map((one) => [personKey(one.name), one]));
  /** @type {ListedName[]} */
  const members = names
    .filter((name) => !isGuest(name))
    .map((name) => ({
      name,
      town: lastTime.get(personKey(name))?.town ?? "",
      partner: "",
      problem: null,
    }));
  const ticked = members.map(({ name }) => name).filter((name) => lastTime.has(personKey(name)));
  /** @returns {Draft} */
  const form = () =>
    begun.value?.key === key
      ? begun.value
      : { ...setUpOf(last), day: today(), key, ticked, added: [], guests: [] };
  const fill = (/** @type {Partial<Draft>} */ changes) => begun.set({ ...form(), ...changes });
  const listed = () =>
    byName([
      ...new Map([...members, ...form().added].map((one) => [personKey(one.name), one])).values(),
    ]);
  const present = () => listed().filter(({ name }) => form().ticked.includes(name));

  const draw = oneAtATime(async () => {
    const [people, { guests }] = [present(), form()];
    const blank = call("tournament.create", { tournamentId: id, setUp: asEdit(form()) });
    const entered = call("tournament.edit", { file: blank, local: [], change: entering(people) });
    const change = /** @type {const} */ ({
      kind: "seat",
      series: 1,
      seating: "draw",
      seed: newId(),
    });
    await storeNew(id, call("tournament.edit", { file: entered, local: [], change }));
    await created(id);
    begun.set(null);
    await noteEntered(
      people,
      guests.filter((name) => people.some((one) => one.name === name)),
    );
  });

  const openSettings = () =>
    open({
      name: "evening-settings",
      render: () =>
        frame({
          kind: "tournament",
          title: tournamentFormWords.settings,
          body: fields(form, fill),
          dock: html`<button class="primary" @click=${back}>${common.done}</button>`,
        }),
    });

  const addGuests = () =>
    openAdding({
      id: key,
      title: t.addGuests,
      subtitle: form().name,
      areGuests: true,
      entered: () => present().map(({ name }) => name),
      add(people, guests, done) {
        const old = form();
        const usual = (/** @type {ListedName} */ one) => ({
          ...one,
          name:
            members.find(({ name }) => personKey(name) === personKey(one.name))?.name ?? one.name,
        });
        const added = people.map(usual);
        fill({
          added: [...old.added, ...added],
          ticked: [...old.ticked, ...added.map(({ name }) => name)],
          guests: [...old.guests, ...guests],
        });
        done();
      },
    });

  /** @param {ListedName} person */
  function box({ name }) {
    const others = form().ticked.filter((one) => one !== name);
    const isTicked = others.length < form().ticked.length;
    const own = tick(name, isTicked, () => fill({ ticked: isTicked ? others : [...others, name] }));
    return html`<div class=${longestWord(name) > ROOM_IN_COLUMN ? "long" : ""}>${own}</div>`;
  }

  return () => {
    const [{ name, day, planned, rules, tableSize }, count] = [form(), present().length];
    const settings = dotted(
      t.length(tournamentWords.someSeries(planned), tournamentWords.deals(rules.deals)),
      t.tablesOf(tableSize),
      direction(rules),
    );
    const tickAll = () => fill({ ticked: count ? [] : listed().map((one) => one.name) });
    return frame({
      kind: "tournament",
      title: common.nextEvening,
      subtitle: day && nearDay(day),
      body: html`<div class="stack gap-8">
        ${linkCard(name || tournamentFormWords.usualName, settings, openSettings)}
        <div class="question strip">
          <h2 class="minor" id="members">${homeWords.whoIsHere}</h2>
          <button class="plain" data-once @click=${tickAll}>${count ? t.nobody : t.everybody}</button>
        </div>
        <div class="member-ticks gap-6" role="group" aria-labelledby="members">${listed().map(box)}</div>
      </div>`,
      dock: html`<p role="status">${t.present(count, last.leastEntrants)}</p>
        <div class="buttons">
          <button @click=${addGuests}>${t.addGuests}</button>
          <button class="primary" ?disabled=${count < last.leastEntrants} @click=${draw}>${tableWords.draw(1)}</button>
        </div>`,
    });
  };
}

/** @param {(id: string) => unknown} created It closes this screen. @param {string} [like] The id of the tournament to start from, if not the last one. */
export async function openNextEvening(created, like) {
  const render = redrawing(() => waitingFrame(common.nextEvening));
  open({ name: "next-evening", render: () => render.value() });
  const isClosed = watchTop();
  try {
    const [{ tournaments, last, names }] = await Promise.all([readClub(), engineReady]);
    const { file = "" } = tournaments.find(({ id }) => id === like) ?? last ?? tournaments[0] ?? {};
    render.set(screenFor(call("tournament.view", { file, local: [] }), names(), created));
  } catch (error) {
    if (!isClosed()) back();
    throw error;
  }
}
