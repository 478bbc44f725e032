// The screen on which a deal is entered or corrected.

import { html, nothing } from "lit-html";
import { call, engine, Refusal } from "../../engine/engine.js";
import { common } from "../../i18n/common-words.js";
import { addDeal, editMatch, outline } from "../../state/commands.js";
import { limits } from "../../state/declared.js";
import {
  activeField,
  dealOf,
  fields,
  holdsWork,
  moveTo,
  nextBlank,
  places,
  sameField,
  typeDigit,
  withOut,
} from "../../state/draft.js";
import { table } from "../../state/store.js";
import { dropDraft, keepDraft, openDrafts } from "../../state/stored-drafts.js";
import { seated } from "../../state/view.js";
import { confirmChange } from "../../ui/changes.js";
import { dropDown } from "../../ui/controls.js";
import { guardDoubleTap } from "../../ui/double-tap.js";
import { engineNotice } from "../../ui/engine-notice.js";
import { frame } from "../../ui/frame.js";
import { icon } from "../../ui/icons.js";
import { complain, hush, say } from "../../ui/messages.js";
import { shortName, shortNameOf } from "../../ui/names.js";
import { open } from "../../ui/navigation.js";
import { t } from "./entry-words.js";
import { handList } from "./hands.js";
import { keypad, pressKey } from "./keypad.js";
import "./entry.css";

/** @import { Draft } from "../../state/stored-drafts.js" */

/** @param {Draft} draft @returns {import("./hands.js").Preview | null} */
function preview(draft) {
  const { view, record } = table;
  if (!view || engine.phase !== "ready" || record?.queue.length) return null;
  try {
    return call("game.preview_deal", {
      rules: view.rules,
      totals: Object.fromEntries(view.players.map(({ id, total }) => [id, total])),
      seated: seated(view.players).map(({ id }) => id),
      played: view.rows.length,
      deal: dealOf(draft),
      replaces: draft.corrects?.was,
    });
  } catch (error) {
    // Saving meets the same refusal, and reports it.
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** @param {Draft} draft */
const dealNumber = (draft) => (draft.corrects?.index ?? outline()?.played ?? 0) + 1;

/**
 * Save a draft, or delete the deal that it corrects. The draft comes back if that is refused.
 * @param {Draft} draft
 * @param {"save" | "delete"} action
 */
async function submit(draft, action) {
  const deal = dealNumber(draft);
  const shown = () => dropDraft(draft.id);
  const kind = !draft.corrects ? "add_deal" : action === "save" ? "replace_deal" : "delete_deal";
  try {
    const facts = action === "save" ? { deal: dealOf(draft) } : {};
    if (draft.corrects) await editMatch(kind, { ...draft.corrects, ...facts }, { deal }, shown);
    else await addDeal(dealOf(draft), shown);
  } catch (error) {
    keepDraft(draft);
    throw error;
  }
  confirmChange({ kind, deal: draft.corrects ? deal : (outline()?.played ?? deal) });
}

/** @param {Draft} draft @param {(draft: Draft) => void} update @param {((tap: Event) => void) | null} remove */
function outcome(draft, update, remove) {
  const all = places(draft);
  /** @type {[string | null, string][]} */
  const options = all.map(({ id, name }) => [id, `✓ ${shortName(name, all)}`]);
  options.push([null, t.nobody]);
  return html`<div class="outcome">
    ${dropDown(t.whoWentOut, options, draft.out, (out) => update(withOut(draft, out)))}
    <button aria-pressed=${draft.handRomme} ?disabled=${draft.out === null}
      @click=${() => update({ ...draft, handRomme: !draft.handRomme })}>${icon("star")} ${t.handRomme}</button>
    ${remove ? html`<button class="danger" @click=${remove}>${t.delete}</button>` : nothing}
  </div>`;
}

/** @param {Draft} first */
export function openEntry(first) {
  // Read from the store each time, because another tab may carry the same draft on.
  const stored = () => openDrafts().find(({ id }) => id === first.id);
  // Merely resuming must not write: after a crash, the database may hold a later draft.
  if (first !== stored() || !first.showing) keepDraft({ ...first, showing: true });
  const current = () => stored() ?? first;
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
    const draft = current();
    dropDraft(draft.id);
    if (holdsWork(draft)) {
      say(t.discarded, { action: { label: t.resume, run: () => openEntry(draft) } });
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
      const draft = current();
      const blank = nextBlank(draft);
      const playing = places(draft).filter(({ role }) => role === "out" || role === "hand");
      if (playing.length < limits.minPlayers) complain(t.tooFew(limits.minPlayers));
      else if (!blank) finish("save", tap);
      else if (sameField(blank, activeField(draft))) complain(t.stillBlank(blank.place.name));
      else update(moveTo(draft, blank));
    },
    more: () => import("./more.js").then(({ openMore }) => openMore(current, update)),
  };

  open({
    name: "entry",
    stale: () => !stored(),
    leave() {
      const draft = stored();
      if (!draft) return;
      if (!holdsWork(draft)) return dropDraft(draft.id);
      keepDraft({ ...draft, showing: false });
      if (!draft.corrects) return;
      say(t.unsaved(dealNumber(draft)), {
        action: { label: t.resume, run: () => openEntry(draft) },
      });
    },
    render() {
      const draft = current();
      const match = outline();
      const worked = preview(draft);
      const deal = draft.corrects
        ? t.correcting(dealNumber(draft))
        : common.deal(dealNumber(draft));
      return frame({
        kind: "entry split pinned",
        backButton: false,
        title:
          draft.out === null
            ? t.nobodyOut
            : t.wentOut(shortNameOf(match?.players ?? [], draft.out)),
        subtitle: worked?.ends && !table.view?.over ? `${deal} · ${t.endsMatch}` : deal,
        actions: html`<button @click=${cancel}>${common.cancel}</button>`,
        body: html`${outcome(draft, update, draft.corrects && ((tap) => finish("delete", tap)))}${handList(draft, worked, update)}`,
        notices: busy ? engineNotice(true) : nothing,
        dock: keypad(draft, match?.rules.joker ?? 0, keys),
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
      const draft = current();
      const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (by && !target.matches("input")) {
        const all = fields(draft);
        const next = all[all.findIndex((field) => sameField(field, activeField(draft))) + by];
        if (next) update(moveTo(draft, next));
      } else if (event.key === "Enter") {
        // On any other button, Enter presses that button.
        if (target.matches("button:not([aria-current=true])")) return;
        if (!event.repeat) keys.proceed();
      } else if (!pressKey(draft, event.key, keys)) return;
      byKeyboard = true;
      event.preventDefault();
    },
  });
}
