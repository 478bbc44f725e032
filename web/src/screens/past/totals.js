// The date and the final totals of one past match after another.

import { html } from "lit-html";
import { common } from "../../i18n/common-words.js";
import { limits } from "../../state/declared.js";
import { redraw } from "../../state/redraw.js";
import { switchRow } from "../../ui/controls.js";
import { dateField } from "../../ui/date-field.js";
import { focusIsLeftOver, oneAtATime } from "../../ui/double-tap.js";
import { engineNotice } from "../../ui/engine-notice.js";
import { frame } from "../../ui/frame.js";
import { complain, hush } from "../../ui/messages.js";
import { wholeName } from "../../ui/names.js";
import { back, open } from "../../ui/navigation.js";
import { callOffWaiting } from "../../ui/waiting-commands.js";
import { t as entryWords } from "../entry/entry-words.js";
import { addMatch } from "./adding.js";
import { fill, form, holdsTotals, isBlank } from "./form.js";
import { afterKey, isKey, keypad } from "./keys.js";
import { t } from "./past-words.js";
import "../entry/entry.css";
import "./past.css";

/** Closes the names under it too. */
function finish() {
  back();
  back();
}

export function openTotals() {
  // A new field cannot show half a date.
  if (form.value.day === null) fill({ day: "" });
  let active = Math.max(0, form.value.totals.findIndex(isBlank));
  /** Like selected text, the active total gives way to the next digit. */
  let fresh = true;
  let saving = false;
  let justAdded = false;
  /** What the next drawing scrolls to. @type {".active" | ".date-field" | null} */
  let reveal = active > 0 ? ".active" : null;

  /** @param {Partial<typeof form.value>} changes */
  function update(changes) {
    // Typing on calls off a save that waits for Python.
    if (saving && !callOffWaiting()) return redraw();
    // Undo would now put the last match in place of what is being typed.
    hush();
    justAdded = false;
    fill(changes);
  }

  /** @param {number} seat */
  function choose(seat) {
    [active, fresh, reveal] = [seat, true, ".active"];
    redraw();
  }

  /** @param {string} key */
  function press(key) {
    const { totals } = form.value;
    const replaces = fresh && /\d/.test(key) && !isBlank(totals[active]);
    const total = afterKey(replaces ? "" : totals[active], key);
    if (Math.abs(Number(total)) > limits.number)
      return complain(entryWords.tooLarge(limits.number));
    [fresh, reveal] = [false, ".active"];
    update({ totals: totals.map((old, seat) => (seat === active ? total : old)) });
  }

  const save = oneAtATime(async () => {
    saving = true;
    try {
      justAdded = await addMatch();
    } finally {
      saving = false;
    }
    // The date stays for the next match, so it must be seen.
    if (justAdded) [active, fresh, reveal] = [0, true, ".date-field"];
    redraw();
  });

  /** The first blank total after the active one, going round. */
  function nextBlank() {
    const { totals } = form.value;
    const round = totals.map((_, step) => (active + 1 + step) % totals.length);
    return round.find((seat) => isBlank(totals[seat]));
  }

  function proceed() {
    const blank = nextBlank();
    // A slow second tap on Save must neither skip a seat nor take Undo away.
    if (justAdded && !holdsTotals()) return;
    if (blank === undefined) save();
    else if (blank === active) complain(t.stillBlank(form.value.names[blank]));
    else choose(blank);
  }

  /** @param {string} name @param {number} seat */
  function row(name, seat) {
    const isActive = seat === active;
    return html`<li class="${isActive ? "active" : ""} ${isActive && fresh ? "fresh" : ""}">
      <button class="hand" aria-current=${isActive} @click=${() => choose(seat)}>
        <span class="who">${wholeName(name)}</span>
        <span class="numbers"><b>${form.value.totals[seat].replace("-", "−")}</b></span>
      </button>
    </li>`;
  }

  open({
    name: "past-totals",
    render() {
      const { day, names, highestWins } = form.value;
      // Another tab may have taken a seat away.
      active = Math.min(active, names.length - 1);
      return frame({
        kind: "past split pinned",
        title: t.totals,
        subtitle: highestWins ? t.highestWins : t.lowestWins,
        actions: html`<button @click=${finish}>${common.done}</button>`,
        body: html`${dateField(day, (day) => update({ day }))}
          <ul class="hands" aria-label=${t.totals}>${names.map(row)}</ul>
          ${switchRow({ id: "highest-wins", label: t.highestWins }, highestWins, (highestWins) => update({ highestWins }))}
          <button class="plain" @click=${back}>${t.changeNames}</button>`,
        notices: engineNotice(false),
        dock: keypad(press, nextBlank() === undefined ? common.save : entryWords.next, proceed),
      });
    },
    drawn(element) {
      if (reveal) element.querySelector(reveal)?.scrollIntoView({ block: "nearest" });
      reveal = null;
    },
    key(event) {
      const { key, repeat } = event;
      const target = /** @type {HTMLElement} */ (event.target);
      const by = { ArrowDown: 1, ArrowUp: -1 }[key];
      if (target.matches("input")) {
        if (key !== "Enter") return;
        target.blur();
      } else if (by) choose(Math.max(0, active + by));
      else if (key === "Enter") {
        // Enter presses any other button that the keyboard has gone to.
        if (target.matches("button:not([aria-current=true])") && !focusIsLeftOver()) return;
        if (!repeat) proceed();
      } else if (isKey(key)) press(key);
      else return;
      event.preventDefault();
    },
  });
}
