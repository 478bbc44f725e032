// The evening that a parcel is about. Until Python has scored its matches, it shows what the sender's phone made of them.

import { html, nothing } from "lit-html";
import { common, counts, exchangeWords, grammar, outcomeWords as t } from "#words";
import { arrivalOf, received } from "../../data/merge.js";
import { MOST_RESULTS } from "../../data/parcel.js";
import { call } from "../../engine/engine.js";
import { unlessRefused } from "../../engine/refusal.js";
import { dotted, figure, unturned } from "../../locales/phrases.js";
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
function asSent({ title: name, over, people: all }) {
  // In a tournament, nobody has a total before their first result.
  const people = all.filter(([rank]) => rank || !name);
  const first = people.flatMap(([rank, who]) => (rank === 1 ? unturned(who) : []));
  const title =
    first.length > 0
      ? (over ? t.wins : t.leads)(grammar.listed(first), first.length)
      : t.notStarted;
  return html`<h2 class="heading">${wholeWords(dotted(name && unturned(name), (first.length > 0 || !name) && title))}</h2>
    <ol class="standings" aria-label=${common.standings}>${people.map(
      ([rank, who, total]) => html`<li class="standing strip ${rank === 1 ? "first" : ""}">
        <span class="place">${rank ?? "–"}</span> <span class="name">${wholeName(unturned(who))}</span> <b>${figure(total)}</b>
      </li>`,
    )}</ol>`;
}

/** Of several matches, the deals are folded away. @param {Parcel} parcel @param {Map<string, View>} views */
export const evening = ({ results, note }, views) =>
  results.map((result, at) => {
    const view = views.get(result.id);
    // The sender's overall totals are out of date if this phone has other deals.
    const isAsSent = result.people.every(
      ([, , total]) => view?.players.some((one) => one.total === total) ?? true,
    );
    const more =
      at === 0 && note && isAsSent
        ? html`<p class="stack">${wholeWords(exchangeWords.whenSent(unturned(note)))}</p>`
        : nothing;
    if (!view) return html`${asSent(result)}${more}`;
    const deals = view.rows.length > 0 ? dealsTable(view) : nothing;
    return html`<h2 class="heading">${wholeWords(headline(view))}</h2>
      ${standings(view, common.standings)}${more}
      ${results.length > 1 && view.rows.length > 0 ? html`<details><summary>${counts.deals(view.rows.length)}</summary>${deals}</details>` : deals}`;
  });
