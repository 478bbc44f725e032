// Two phones that each began a tally for the same people, and have now met.

import { html, nothing } from "lit-html";
import { tallyScreenWords as t } from "#words";
import { edited } from "../../data/changes.js";
import { call } from "../../engine/engine.js";
import { store } from "../../session/device.js";
import { merge } from "../../session/last-merge.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { refresh } from "../history/summaries.js";
import { aboutTally, isPlayedBy, keptApart, latestDays } from "./beginning.js";
import { tallyDays } from "./overall.js";

/** @import { ArchiveItem } from "../history/archive-item.js" */

/** The latest day of another tally with the open one's people and scoring. */
export function twinTally() {
  const { tally, players = [], rules } = store.facts ?? {};
  if (!tally || keptApart.value.includes(tally)) return undefined;
  const names = players.flatMap(({ name, leftAfter }) => (leftAfter === null ? name : []));
  return latestDays().find(
    (day) =>
      ![tally, ...keptApart.value].includes(day.summary.tally ?? "") &&
      isPlayedBy(day, names) &&
      (day.summary.rules.scoring ?? "penalty") === rules?.scoring,
  );
}

/** Every phone takes the same id for both. The totals from paper are those of the open one. */
const combine = oneAtATime(async (/** @type {ArchiveItem} */ twin) => {
  const days = [...tallyDays(), ...tallyDays(twin.summary.tally)];
  const open = days.find(({ record }) => record.id === store.record?.id);
  if (!open) return;
  const [tally] = days.map(({ summary }) => summary.tally ?? "").sort();
  const edition = 1 + Math.max(...days.map(({ summary }) => summary.tag?.edition ?? 0));
  const totals = new Map(
    open.summary.people.map(({ key, seat = "" }) => [key, open.summary.tag?.paper[seat]]),
  );
  const moved = days.filter((day) => day === open || day.summary.tally !== tally);
  const byId = new Map(moved.map(({ record, summary }) => [record.id, summary]));
  const writes = (await store.all([...byId.keys()])).matches.map((parent) => {
    const paper = (byId.get(parent.id)?.people ?? []).flatMap(({ key, seat }) =>
      totals.get(key) === undefined ? [] : [[seat, totals.get(key)]],
    );
    const from = call("merging.fitted", { file: parent.file });
    const { file } = call("game.edit", {
      file: from,
      change: { kind: "keep_tally", tally, paper: Object.fromEntries(paper), edition },
    });
    return { parent, record: edited(parent, file, null, { from }) };
  });
  await merge({ writes }, t.combined);
  await refresh();
});

export function twinPanel() {
  const twin = twinTally();
  if (!twin) return nothing;
  const keepApart = () => keptApart.set([...keptApart.value, twin.summary.tally ?? ""]);
  return html`<div class="stack">
    <p>${t.twin} <small class="below">${aboutTally(twin)}</small></p>
    <p>${t.aboutCombining}</p>
    <div class="buttons">
      <button @click=${keepApart}>${t.keepApart}</button>
      <button class="primary" @click=${() => combine(twin)}>${t.combine}</button>
    </div>
  </div>`;
}
