// The evening that a parcel is about. Until Python has scored its matches, it shows what the sender's phone made of them.

import { html, nothing } from "lit-html";
import { common, grammar, outcomeWords as t } from "#words";
import { arrivalOf, received } from "../../data/merge.js";
import { MOST_RESULTS } from "../../data/parcel.js";
import { call } from "../../engine/engine.js";
import { unlessRefused } from "../../engine/refusal.js";
import { figure, unturned } from "../../locales/phrases.js";
import { headline, standings } from "../../ui/layout/standings.js";
import { wholeName, wholeWords } from "../../ui/text/names.js";
import { dealsTable } from "../share/tables.js";

/** @import { View } from "#bridge" */
/** @import { Parcel, Result } from "../../data/parcel.js" */
/** @import { Stored } from "../../data/record.js" */

/** @param {(Stored | undefined)[]} records @returns {Map<string, View>} */
export function viewsOf(records) {
  const views = new Map();
  for (const { id, kind, file, deleted, questions } of records.flatMap((one) => one ?? [])) {
    const view =
      kind === "match" &&
      !deleted &&
      unlessRefused(
        () => call("game.view", { file }),
        () => null,
      );
    if (view) views.set(id, { ...view, over: view.over && questions.length === 0 });
  }
  return views;
}

/** For one who keeps nothing. In a link the evening comes first. @param {Parcel} parcel */
export const ownViews = ({ states }) =>
  viewsOf(states.slice(0, MOST_RESULTS).map((state) => received(undefined, arrivalOf(state), 0)));

/** @param {Result} result */
function asSent({ over, people }) {
  const first = people.flatMap(([rank, name]) => (rank === 1 ? unturned(name) : []));
  const title =
    first.length > 0
      ? (over ? t.wins : t.leads)(grammar.listed(first), first.length)
      : t.notStarted;
  return html`<h2 class="heading">${wholeWords(title)}</h2>
    <ol class="standings" aria-label=${common.standings}>${people.map(
      ([rank, name, total]) => html`<li class="standing strip ${rank === 1 ? "first" : ""}">
        <span class="place">${rank ?? "–"}</span> <span class="name">${wholeName(unturned(name))}</span> <b>${figure(total)}</b>
      </li>`,
    )}</ol>`;
}

/** All results come before any deals. @param {Parcel} parcel @param {Map<string, View>} views */
export function evening({ results }, views) {
  const last = views.get(results[0]?.id);
  return {
    results: results.map((result) => {
      const view = views.get(result.id);
      if (!view) return asSent(result);
      return html`<h2 class="heading">${wholeWords(headline(view))}</h2>${standings(view, common.standings)}`;
    }),
    deals: last?.rows.length ? dealsTable(last) : nothing,
  };
}
