// What a merge brings, in words, and the notice from which it can be taken back.

import { nothing } from "lit-html";
import { grammar, mergeWords as t } from "#words";
import { sameFacts } from "../../data/deals.js";
import { canonical } from "../../data/digest.js";
import { factsOf } from "../../data/match-file.js";
import { lastMerge, takeMergeBack } from "../../session/last-merge.js";
import { actionPanel } from "../../ui/controls/controls.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { addRoutes } from "../../ui/layout/routes.js";
import { say } from "../../ui/notices/messages.js";
import { notice } from "../../ui/notices/notice.js";
import { DAY_MS } from "../../ui/text/dates.js";
import { wholeWords } from "../../ui/text/names.js";

/** @import { DealData } from "#bridge" */
/** @import { Stored } from "../../data/record.js" */

/** What one match gains, as a list such as "2 more deals and the note". @param {Stored} before @param {Stored} after */
export function newsOf(before, after) {
  const [old, now] = [factsOf(before.file), factsOf(after.file)];
  if (!old || !now) return "";
  const keys = (/** @type {Stored} */ { questions }) => questions.map(({ key }) => key);
  const fresh = after.questions.filter(
    ({ key, options }) =>
      !before.questions.some((one) => one.key === key && one.options.length >= options.length),
  );
  const asks = (/** @type {string[]} */ ...topics) =>
    fresh.some(({ about }) => topics.includes(about));
  const asked = new Set(fresh.flatMap(({ about, deals }) => (about === "deal" && deals) || []));
  /** A twin from the other phone may have given a deal another id. @param {DealData[]} own @param {DealData[]} others */
  function lacking(own, others) {
    const [ids, otherIds] = [own, others].map((deals) => new Set(deals.map(({ id }) => id)));
    const spare = others.filter(({ id }) => !ids.has(id));
    return own.flatMap((deal, at) => {
      const twin = otherIds.has(deal.id) ? null : spare.findIndex((one) => sameFacts(one, deal));
      return twin !== null && (twin < 0 || !spare.splice(twin, 1)) ? at + 1 : [];
    });
  }
  const earlier = new Map(old.deals.map((deal) => [deal.id, deal]));
  const inDoubt = new Set(fresh.flatMap(({ deals }) => deals ?? []));
  const corrected = now.deals.flatMap((deal, at) =>
    inDoubt.has(deal.id ?? "") || sameFacts(deal, earlier.get(deal.id) ?? deal) ? [] : at + 1,
  );
  const differs = (/** @type {"rules" | "players" | "note" | "created"} */ key) =>
    canonical(old[key]) !== canonical(now[key]);
  const [added, removed] = [lacking(now.deals, old.deals), lacking(old.deals, now.deals)];
  const answers = keys(before).filter((key) => !keys(after).includes(key)).length;
  const items = [
    added.length && t.added(added.length),
    corrected.length && t.corrected(corrected),
    asked.size &&
      t.otherFigures(now.deals.flatMap(({ id = "" }, at) => (asked.has(id) ? at + 1 : []))),
    removed.length > answers && t.removed(removed),
    (differs("rules") || asks("rule")) && t.rules,
    (differs("players") || asks("name", "start", "seats", "joined", "left")) && t.players,
    differs("note") && t.note,
    (differs("created") || asks("created")) && t.date,
    JSON.parse(after.file).finished && !JSON.parse(before.file).finished && t.finished,
    answers && t.answers(answers),
  ].flatMap((one) => one || []);
  return items.length > 0 ? grammar.listed(items) : t.details;
}

/** Called once a merge is taken back. @type {Set<() => unknown>} */
export const afterTakingBack = new Set();

export const undoMerge = oneAtATime(async () => {
  await takeMergeBack();
  for (const listener of afterTakingBack) listener();
  say(t.takenBack);
});

export function mergeNotice() {
  const last = lastMerge.value;
  if (!last?.text || Date.now() - last.time > DAY_MS) return nothing;
  const dismiss = () => lastMerge.set({ ...last, text: "" });
  return notice("status", wholeWords(last.text), { label: t.takeBack, run: undoMerge }, dismiss);
}

/** For when the notice has been put away. */
export const mergePanel = () =>
  lastMerge.value ? actionPanel(t.last, t.aboutLast, t.takeBack, undoMerge) : nothing;

/** A merge that changed this record is the last step, and so the first to undo. @param {Stored | null} record */
export const mergeUndo = (record) =>
  record && lastMerge.value?.changed.includes(record.id) ? undoMerge : undefined;

addRoutes({ mergeNotice, mergeUndo });
