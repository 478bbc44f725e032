// Entering how the lots fell among those who are level.

import { html, nothing } from "lit-html";
import { common, lotWords as t } from "#words";
import { redrawing } from "../../session/redraw.js";
import { linkCard } from "../../ui/controls/controls.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open } from "../../ui/layout/navigation.js";
import { wholeName } from "../../ui/text/names.js";
import { whoPlayed } from "../share/describe.js";
import { edit } from "./current.js";
import { byName } from "./describe.js";

/** @import { RankingLine, TournamentView } from "#bridge" */

/** @param {RankingLine[]} tied */
function openLots(tied) {
  const [first, chosen] = [tied[0].level ?? 1, redrawing(/** @type {string[]} */ ([]))];
  const rest = () => tied.map(({ id }) => id).filter((id) => !chosen.value.includes(id));
  const save = oneAtATime(() =>
    edit({ kind: "enter_lots", order: [...chosen.value, ...rest()] }, {}, back),
  );

  /** @param {RankingLine} line */
  function choice({ id, name }) {
    const at = chosen.value.indexOf(id);
    const toggle = () => chosen.set(at < 0 ? [...chosen.value, id] : chosen.value.slice(0, at));
    return html`<button aria-pressed=${at >= 0} @click=${toggle}>${at < 0 ? nothing : `${first + at}. `}${wholeName(name)}</button>`;
  }

  open({
    name: "lots",
    render: () =>
      frame({
        kind: "tournament",
        title: t.title(first),
        body: html`<div class="stack"><p>${t.about}</p><div class="known gap-6 wrap">${byName(tied).map(choice)}</div></div>`,
        dock: html`<button class="primary" ?disabled=${rest().length > 1} @click=${save}>${common.save}</button>`,
      }),
  });
}

/** A card for each tie in the final ranking. @param {TournamentView} view */
export function lotCards({ over, tieBreak, ranking, tandemRanking }) {
  if (!over || tieBreak !== "lots") return [];
  return [ranking, tandemRanking].flatMap((lines) =>
    [...new Set(lines.flatMap(({ level }) => level ?? []))].flatMap((level) => {
      const tied = lines.filter((one) => one.level === level);
      const label = tied.every(({ place }) => place === level) ? t.enter : t.change;
      return tied.length > 1 ? linkCard(label(level), whoPlayed(tied), () => openLots(tied)) : [];
    }),
  );
}
