// The form for a new match: the base screen while none is open.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { common } from "../../i18n/common-words.js";
import { titles } from "../../i18n/title-words.js";
import { startMatch } from "../../state/commands.js";
import { limits } from "../../state/declared.js";
import { houseRulesOf } from "../../state/house-rules.js";
import { tidyName } from "../../state/names.js";
import { abandonTable, begunTable, lastTable, nextTable } from "../../state/next-table.js";
import { redraw } from "../../state/redraw.js";
import { menuButton } from "../../ui/bar-buttons.js";
import { oneAtATime } from "../../ui/double-tap.js";
import { frame } from "../../ui/frame.js";
import { icon } from "../../ui/icons.js";
import { say } from "../../ui/messages.js";
import { home, open } from "../../ui/navigation.js";
import { notices } from "../../ui/notices.js";
import { room } from "../../ui/room.js";
import { go } from "../../ui/routes.js";
import { wholeWords } from "../../ui/text-width.js";
import { knownPlayers, nameProblem } from "../players/name-field.js";
import { rulesLine, rulesTitle } from "../rules/summary.js";
import { setupNotice } from "../settings/install-hint.js";
import { emblem } from "./emblem.js";
import { t } from "./setup-words.js";
import "./setup.css";

/** @import { HouseRules } from "#bridge" */

/** Whether the large title leaves room for four names, and for those who played before. */
const isRoomy = () => room().height >= (lastTable.value.known.length > 0 ? 45 : 40);

let checked = false;
/** @type {number | null} */
let seatToFocus = null;

function form() {
  const { names } = nextTable();
  const length = Math.min(Math.max(names.length, limits.minPlayers), limits.maxPlayers);
  return {
    ...houseRulesOf(nextTable()),
    names: Array.from({ length }, (_, seat) => names[seat] ?? ""),
  };
}

/** @param {string[]} names */
const setNames = (names) => begunTable.set({ ...form(), names });

/** @param {string[]} names */
function problems(names) {
  const tidy = names.map(tidyName);
  return tidy.map((name, seat) =>
    !name && names.length > limits.minPlayers
      ? t.emptySeat
      : nameProblem(name, tidy.slice(0, seat)),
  );
}

/** @param {number} seat */
function focusSeat(seat) {
  seatToFocus = seat;
  redraw();
}

function addSeat() {
  const { names } = form();
  checked = false;
  setNames([...names, ""]);
  focusSeat(names.length);
}

const start = oneAtATime(async () => {
  const { names, ...house } = form();
  const wrong = problems(names).findIndex(Boolean);
  checked = wrong >= 0;
  if (checked) return focusSeat(wrong);
  await startMatch(names.map(tidyName), house, home);
});

/** The next form starts from the last table again, unless the user asks for this one back. */
function abandon() {
  const begun = begunTable.value;
  checked = false;
  if (!begun) return;
  abandonTable();
  const run = () => {
    begunTable.set(begun);
    open(setupScreen(false));
  };
  say(t.notStarted, { action: { label: common.resume, run } });
}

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
    return html`<div class="seat">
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

/** @param {string[]} names */
function players(names) {
  const empty = names.findIndex((name) => !name.trim());
  const free = empty < 0 ? names.length : empty;
  const seat = (/** @type {string} */ name) =>
    setNames([...names.slice(0, free), name, ...names.slice(free + 1)]);
  return html`<div class="seats">
    <div class="asked"><h2>${t.players}</h2><small>${t.clockwise}</small></div>
    ${nameFields(names)}
    <div class="more-seats">
      ${names.length < limits.maxPlayers ? html`<button class="plain" @click=${addSeat}>${icon("plus")} ${t.addPlayer}</button>` : nothing}
      ${free < limits.maxPlayers ? knownPlayers(names, seat) : nothing}
    </div>
  </div>`;
}

/** @param {HouseRules} house */
const rulesCard = (house) =>
  html`<div class="card rules-line">
    <p id="rules-line"><b>${wholeWords(rulesTitle(house))}</b><small>${rulesLine(house.rules)}</small></p>
    <button class="plain" aria-describedby="rules-line" @click=${go.nextRules}>${common.change}</button>
  </div>`;

const otherWaysIn = () =>
  html`<div class="buttons ways-in">
    <button class="plain" @click=${() => go.guide("summary")}>${titles.guide}</button>
    <button class="plain" @click=${go.import}>${t.oldScores}</button>
  </div>`;

/** @param {boolean} isBase @returns {import("../../ui/navigation.js").Screen} */
export const setupScreen = (isBase) => ({
  name: "setup",
  leave: abandon,
  render() {
    const { names, ...house } = form();
    return frame({
      backButton: !isBase,
      kind: isBase ? `setup welcome ${isRoomy() ? "roomy" : ""}` : "setup",
      emblem: isBase ? emblem() : nothing,
      title: isBase ? "Rommé" : t.newMatch,
      subtitle: isBase ? t.motto : t.oldMatchKept,
      actions: isBase && menuButton(),
      body: html`${players(names)}${rulesCard(house)}${setupNotice()}${isBase ? otherWaysIn() : nothing}`,
      notices: notices(),
      dock: html`<button class="primary" @click=${start}>${t.start}</button>`,
    });
  },
  drawn(element) {
    /** @type {NodeListOf<HTMLInputElement>} */
    const inputs = element.querySelectorAll(".seat input");
    if (seatToFocus !== null) inputs[seatToFocus]?.focus();
    seatToFocus = null;
  },
});
