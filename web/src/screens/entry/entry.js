// The screen on which a deal is entered or corrected.

import { html, nothing } from "lit-html";
import { common, entryWords as t } from "#words";
import { dealMarks, isFree, limits } from "../../engine/declared.js";
import { call, engine } from "../../engine/engine.js";
import { Refusal } from "../../engine/refusal.js";
import { dotted } from "../../locales/phrases.js";
import { expectDeal } from "../../session/commands.js";
import {
  dealNumber,
  dealOf,
  formOf,
  holdsWork,
  moveTo,
  nextBlank,
  sameField,
  typeDigit,
} from "../../session/deal-form.js";
import { store } from "../../session/device.js";
import { withOut } from "../../session/draft.js";
import { seated } from "../../session/players.js";
import { preferences } from "../../session/preferences.js";
import { redraw } from "../../session/redraw.js";
import {
  draftNumber,
  dropDraft,
  dropDrafts,
  halfEntered,
  keepDraft,
  nextDraft,
  openDrafts,
  whileSaving,
} from "../../session/stored-drafts.js";
import { dropDown } from "../../ui/controls/controls.js";
import { ARROWS, pressesButton } from "../../ui/controls/keypad-frame.js";
import { readTotals } from "../../ui/device/voice.js";
import { frame } from "../../ui/layout/frame.js";
import { drawCovered, open } from "../../ui/layout/navigation.js";
import { addRoutes } from "../../ui/layout/routes.js";
import { change, saveDeal } from "../../ui/notices/changes.js";
import { complain, hush, offerResume, say } from "../../ui/notices/messages.js";
import { engineNotice, notice } from "../../ui/notices/notice.js";
import { callOffWaiting } from "../../ui/notices/waiting-commands.js";
import { shortName } from "../../ui/text/cut-name.js";
import { explain } from "../../ui/text/explain.js";
import { STARRED } from "../../ui/text/marks.js";
import { briefName, wholeWords } from "../../ui/text/names.js";
import { openCamera } from "../camera/open.js";
import { aimOf } from "../rules/summary.js";
import { flourish } from "./flourish.js";
import { averageOffers, handList } from "./hands.js";
import { keypad, markButtons, pressKey, tools } from "./keypad.js";
import { openMore } from "./more.js";
import "./entry.css";

/** @import { DealPreview } from "#bridge" */
/** @import { Outline } from "../../session/outline.js" */
/** @import { Draft } from "../../session/draft.js" */
/** @import { Form } from "../../session/deal-form.js" */

// A save that is not on the sheet by then is waiting for the storage.
const SLOW_SAVE_MS = 200;
const LISTED_LETTERS = 14;

/** Python's arithmetic for the deal so far. The entry works without it too. @param {Form} form @returns {{worked?: DealPreview, failure?: unknown}} */
function preview(form) {
  const { view, file } = store;
  if (!view || engine.phase !== "ready" || store.waiting.length) return {};
  try {
    const [deal, { corrects }] = [dealOf(form), form.draft];
    if (corrects && view.goal.knockout)
      return {
        worked: call("preview.knockout_correction", {
          file,
          index: corrects.index,
          deal,
        }),
      };
    const worked = call("preview.deal", {
      rules: view.rules,
      totals: Object.fromEntries(view.players.map(({ id, total }) => [id, total])),
      seated: seated(view.players).map(({ id }) => id),
      played: view.rows.length,
      deal,
      replaces: corrects?.was,
    });
    return { worked };
  } catch (failure) {
    // Saving meets the same refusal, and reports it.
    return failure instanceof Refusal ? {} : { failure };
  }
}

/**
 * Save a draft, or delete the deal that it corrects. The draft comes back if that is refused.
 * @param {Form} form
 * @param {"save" | "delete"} action
 */
async function submit(form, action) {
  const { draft } = form;
  const deal = dealNumber(form);
  const shown = () => dropDraft(draft.id);
  try {
    if (!draft.corrects) {
      const entered = dealOf(form);
      await saveDeal(entered, draft.seen, () => {
        shown();
        if (entered[STARRED]) flourish();
      });
      readTotals();
    } else if (action === "save") {
      await change(
        { kind: "replace_deal", ...draft.corrects, deal: dealOf(form) },
        { deal },
        shown,
      );
    } else {
      await change({ kind: "delete_deal", ...draft.corrects }, { deal }, shown);
    }
  } catch (error) {
    openEntry(draft);
    throw error;
  }
}

/** @param {Form} form @param {(draft: Draft) => void} update @param {(() => void) | null} remove */
function outcome(form, update, remove) {
  const { draft, places, match } = form;
  const isAsked = !isFree(match.rules) || draft.out !== null;
  if (!isAsked && !remove) return nothing;
  /** @type {[string | null, string][]} */
  const options = places.map(({ id, name }) => [
    id,
    `✓ ${shortName(name, places, LISTED_LETTERS)}`,
  ]);
  options.push([null, common.nobody]);
  return html`<div class="outcome wrap">
    ${isAsked ? dropDown(t.whoWentOut, options, draft.out, (out) => update(withOut(draft, out))) : nothing}
    ${markButtons(dealMarks, form, draft, (marks) => update({ ...draft, ...marks }))}
    ${remove ? html`<button class="danger" @click=${remove}>${t.delete}</button>` : nothing}
  </div>`;
}

/** @param {Draft} first */
function openEntry(first) {
  const opened = store.outline;
  if (!opened) return;
  // Read from the store each time, because another tab may carry the same draft on.
  const stored = () => openDrafts().find(({ id }) => id === first.id);
  // Resuming must not write, because after a crash, the database may hold a later draft.
  if (first !== stored() || !first.showing) keepDraft({ ...first, showing: true });
  const current = () => formOf(stored() ?? first, store.outline ?? opened, preferences().tapCards);
  let busy = false;
  let byKeyboard = false;
  /** A save that is under way can no longer be called off. */
  const isSaving = () => busy && (!first.corrects || engine.phase === "ready");

  /** @param {Draft} draft */
  function update(draft) {
    // Typing on calls off a save that waits for Python.
    if (busy && !callOffWaiting()) return;
    hush();
    keepDraft(draft);
  }

  /** @param {"save" | "delete"} action */
  async function finish(action) {
    if (busy) return;
    busy = true;
    const slow = setTimeout(redraw, SLOW_SAVE_MS);
    await whileSaving(first.id, submit(current(), action)).finally(() => {
      busy = false;
      clearTimeout(slow);
      redraw();
    });
  }

  function cancel() {
    if (isSaving()) return;
    callOffWaiting();
    const form = current();
    dropDraft(first.id);
    if (holdsWork(form)) offerResume(t.discarded, () => openEntry(form.draft));
  }

  /** @type {import("./keypad.js").Keys} */
  const keys = {
    update,
    digit(digit) {
      const typed = typeDigit(current(), digit);
      if (typed) update(typed);
      else complain(t.tooLarge(limits.number));
    },
    proceed() {
      const form = current();
      const blank = nextBlank(form);
      const playing = form.places.filter(({ role }) => role === "out" || role === "hand");
      if (playing.length < limits.minPlayers) complain(t.tooFew(limits.minPlayers));
      else if (!blank) finish("save");
      else if (sameField(blank, form.active))
        complain((isFree(form.match.rules) ? t.free : t).stillBlank(blank.place.name));
      else update(moveTo(form.draft, blank));
    },
    prepare() {
      const form = current();
      if (!busy && !form.draft.corrects && form.blanks.length === 0)
        expectDeal(dealOf(form), drawCovered);
    },
    more: () => openMore(current, update),
    camera: () => openCamera((part) => part.countHands(current, update)),
  };

  open({
    name: "entry",
    beside: true,
    stale: () => !stored(),
    leave() {
      const draft = stored();
      if (!draft) return;
      if (isSaving()) return say(common.saving);
      const form = current();
      if (!holdsWork(form)) return dropDraft(draft.id);
      // It takes the place of an earlier attempt at the same deal.
      const { match, corrects } = draft;
      if (corrects)
        dropDrafts((one) => one.match === match && one.corrects?.index === corrects.index);
      keepDraft({ ...draft, showing: false });
    },
    render() {
      const form = current();
      const { draft, match } = form;
      const { worked = null, failure } = preview(form);
      const deal = draft.corrects
        ? t.correcting(dealNumber(form))
        : common.deal(draftNumber(draft));
      const how =
        draft.out !== null
          ? t.wentOut(briefName(match.players, draft.out))
          : !isFree(match.rules) && t.nobodyOut;
      return frame({
        kind: "entry split pinned",
        backButton: false,
        title: how || deal,
        subtitle: dotted(
          how ? deal : aimOf(match.rules),
          worked?.ends && !store.view?.over && t.endsMatch,
        ),
        actions: html`<button ?disabled=${isSaving()} @click=${cancel}>${common.cancel}</button>`,
        body: html`<div class="entered">
            ${outcome(form, update, draft.corrects && (() => finish("delete")))}${handList(form, worked, update)}
          </div>
          ${averageOffers(form, worked, update)}`,
        notices: [
          failure
            ? notice("alert", html`${t.noPreview} <small>${explain(failure)}</small>`)
            : nothing,
          isSaving() ? notice("status", common.saving) : nothing,
          busy ? engineNotice(false) : nothing,
        ],
        dock: html`<div class="tools gap-6 wrap">${tools(form, keys)}</div>${keypad(form, keys)}`,
      });
    },
    drawn(element) {
      const active = element.querySelector(".hands .active");
      if (byKeyboard) active?.querySelector("button")?.focus({ preventScroll: true });
      byKeyboard = false;
      active?.scrollIntoView({ block: "nearest" });
    },
    key(event) {
      const target = /** @type {Element} */ (event.target);
      if (target.matches("select")) return;
      const form = current();
      const by = ARROWS[event.key];
      if (by && !target.matches("input")) {
        const { draft, fields, active } = form;
        const next = fields[fields.findIndex((field) => sameField(field, active)) + by];
        if (next) update(moveTo(draft, next));
      } else if (event.key === "Enter") {
        if (pressesButton(event)) return;
        if (!event.repeat) keys.proceed();
      } else if (!pressKey(form, event.key, keys)) return;
      byKeyboard = true;
      event.preventDefault();
    },
  });
}

// Under free scoring nobody has to go out, so the sheet has the keypad, and its first key opens the entry.

/** A second finger may still land on the sheet's keys, so each key looks for the draft afresh. @param {Outline} match */
const firstForm = (match) => formOf(halfEntered() ?? nextDraft(match, null), match, false);

/** @param {Outline} match */
const firstKeys = (match) => ({
  update: openEntry,
  /** @param {string} digit */
  digit(digit) {
    const form = firstForm(match);
    openEntry(typeDigit(form, digit) ?? form.draft);
  },
  proceed: () => openEntry(firstForm(match).draft),
});

/** @param {Outline} match */
function firstFigure(match) {
  const form = firstForm(match);
  const question = t.free.pointsFor(briefName(match.players, form.active?.id ?? null));
  return html`<h2 class="minor">${wholeWords(question)}</h2>${keypad(form, firstKeys(match))}`;
}

/** @param {Outline} match @param {string} key */
const firstKey = (match, key) =>
  key !== "Backspace" && pressKey(firstForm(match), key, firstKeys(match));

addRoutes({ entry: openEntry, firstFigure, firstKey });
