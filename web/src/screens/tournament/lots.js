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
import { byName, ties } from "./describe.js";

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

/** A card for each tie whose lots are still to be drawn, or else for each that has them. @param {TournamentView} view @param {boolean} areOpen */
export const lotCards = (view, areOpen) =>
  ties(view)
    .filter(({ isOpen }) => isOpen === areOpen)
    .map(({ level, tied }) =>
      linkCard((areOpen ? t.enter : t.change)(level), whoPlayed(tied), () => openLots(tied)),
    );
