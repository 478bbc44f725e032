// The screen on which a deal is entered or corrected.

import { html, nothing } from "lit-html";
import { call, engine } from "../../engine/engine.js";
import { Refusal } from "../../engine/refusal.js";
import { common } from "../../i18n/common-words.js";
import { dealOf, formOf, holdsWork, nextBlank, typeDigit } from "../../state/deal-form.js";
import { dealMarks, limits } from "../../state/declared.js";
import { store } from "../../state/device.js";
import { moveTo, sameField, withOut } from "../../state/draft.js";
import { preferences } from "../../state/preferences.js";
import { dropDraft, keepDraft, openDrafts } from "../../state/stored-drafts.js";
import { seated } from "../../state/view.js";
import { change, confirmChange } from "../../ui/changes.js";
import { dropDown } from "../../ui/controls.js";
import { guardDoubleTap } from "../../ui/double-tap.js";
import { engineNotice } from "../../ui/engine-notice.js";
import { frame } from "../../ui/frame.js";
import { complain, hush, say } from "../../ui/messages.js";
import { shortName, shortNameOf } from "../../ui/names.js";
import { open } from "../../ui/navigation.js";
import { t } from "./entry-words.js";
import { handList } from "./hands.js";
import { keypad, pressKey } from "./keypad.js";
import { markButtons } from "./marks.js";
import "./entry.css";

/** @import { Draft } from "../../state/draft.js" */
/** @import { Form } from "../../state/deal-form.js" */

/** @param {Form} form */
function preview(form) {
  const { view, record } = store;
  if (!view || engine.phase !== "ready" || record?.queue.length) return null;
  try {
    return call("game.preview_deal", {
      rules: view.rules,
      totals: Object.fromEntries(view.players.map(({ id, total }) => [id, total])),
      seated: seated(view.players).map(({ id }) => id),
      played: view.rows.length,
      deal: dealOf(form),
      replaces: form.draft.corrects?.was,
    });
  } catch (error) {
    // Saving meets the same refusal, and reports it.
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** @param {Form} form */
const dealNumber = ({ draft, match }) => (draft.corrects?.index ?? match.played) + 1;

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
      await store.addDeal(dealOf(form), shown);
      confirmChange({ kind: "add_deal", deal: store.outline?.played ?? deal });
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
    keepDraft(draft);
    throw error;
  }
}

/** @param {Form} form @param {(draft: Draft) => void} update @param {((tap: Event) => void) | null} remove */
function outcome(form, update, remove) {
  const { draft, places } = form;
  /** @type {[string | null, string][]} */
  const options = places.map(({ id, name }) => [id, `✓ ${shortName(name, places)}`]);
  options.push([null, t.nobody]);
  return html`<div class="outcome">
    ${dropDown(t.whoWentOut, options, draft.out, (out) => update(withOut(draft, out)))}
    ${markButtons(dealMarks, form, draft, (marks) => update({ ...draft, ...marks }))}
    ${remove ? html`<button class="danger" @click=${remove}>${t.delete}</button>` : nothing}
  </div>`;
}

/** @param {Draft} first */
export function openEntry(first) {
  const opened = store.outline;
  if (!opened) return;
  // Read from the store each time, because another tab may carry the same draft on.
  const stored = () => openDrafts().find(({ id }) => id === first.id);
  // Merely resuming must not write: after a crash, the database may hold a later draft.
  if (first !== stored() || !first.showing) keepDraft({ ...first, showing: true });
  const current = () => formOf(stored() ?? first, store.outline ?? opened, preferences().tapCards);
  let busy = false;
  let byKeyboard = false;

  /** @param {Draft} draft */
  function update(draft) {
    if (busy) return;
    hush();
    keepDraft(draft);
  }

  /** @param {"save" | "delete"} action @param {Event} [tap] */
  async function finish(action, tap) {
    if (busy) return;
    if (tap) guardDoubleTap(tap);
    busy = true;
    await submit(current(), action).finally(() => {
      busy = false;
    });
  }

  function cancel() {
    const form = current();
    dropDraft(first.id);
    if (holdsWork(form)) {
      say(t.discarded, { action: { label: t.resume, run: () => openEntry(form.draft) } });
    }
  }

  /** @type {import("./keypad.js").Keys} */
  const keys = {
    update,
    digit(digit) {
      const typed = typeDigit(current(), digit);
      if (typed) update(typed);
      else complain(t.tooLarge(limits.number));
    },
    proceed(tap) {
      const form = current();
      const blank = nextBlank(form);
      const playing = form.places.filter(({ role }) => role === "out" || role === "hand");
      if (playing.length < limits.minPlayers) complain(t.tooFew(limits.minPlayers));
      else if (!blank) finish("save", tap);
      else if (sameField(blank, form.active)) complain(t.stillBlank(blank.place.name));
      else update(moveTo(form.draft, blank));
    },
    more: () => import("./more.js").then(({ openMore }) => openMore(current, update)),
  };

  open({
    name: "entry",
    stale: () => !stored(),
    leave() {
      const draft = stored();
      if (!draft) return;
      const form = current();
      if (!holdsWork(form)) return dropDraft(draft.id);
      keepDraft({ ...draft, showing: false });
      if (!draft.corrects) return;
      say(t.unsaved(dealNumber(form)), {
        action: { label: t.resume, run: () => openEntry(draft) },
      });
    },
    render() {
      const form = current();
      const { draft, match } = form;
      const worked = preview(form);
      const deal = draft.corrects ? t.correcting(dealNumber(form)) : common.deal(dealNumber(form));
      return frame({
        kind: "entry split pinned",
        backButton: false,
        title: draft.out === null ? t.nobodyOut : t.wentOut(shortNameOf(match.players, draft.out)),
        subtitle: worked?.ends && !store.view?.over ? `${deal} · ${t.endsMatch}` : deal,
        actions: html`<button @click=${cancel}>${common.cancel}</button>`,
        body: html`${outcome(form, update, draft.corrects && ((tap) => finish("delete", tap)))}${handList(form, worked, update)}`,
        notices: busy ? engineNotice(true) : nothing,
        dock: keypad(form, keys),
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
      const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (by && !target.matches("input")) {
        const { draft, fields, active } = form;
        const next = fields[fields.findIndex((field) => sameField(field, active)) + by];
        if (next) update(moveTo(draft, next));
      } else if (event.key === "Enter") {
        // On any other button, Enter presses that button.
        if (target.matches("button:not([aria-current=true])")) return;
        if (!event.repeat) keys.proceed();
      } else if (!pressKey(form, event.key, keys)) return;
      byKeyboard = true;
      event.preventDefault();
    },
  });
}
