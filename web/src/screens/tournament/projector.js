// The ranking or a series' seating, to be read across a hall. A long list is shown a page at a time.

import { html, nothing } from "lit-html";
import { tournamentWords as t, tableWords } from "#words";
import { figure, joined } from "../../locales/phrases.js";
import { redrawing } from "../../session/redraw.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { room } from "../../ui/layout/room.js";
import { widthOf } from "../../ui/text/names.js";
import { current } from "./current.js";
import { isComingIn, missingNotes, progress, seatedByName } from "./describe.js";
import { scoreText } from "./rankings.js";
import "./projector.css";

/** @import { TournamentView } from "#bridge" */

/** @typedef {{before: string, name: string, after: string, kind: string, remark?: string}} ProjectedRow */

const TURN_MS = 12_000;
// In em: a line's height, the most that a name gets before it shrinks, and all that is around it.
const [LINE, LONGEST_NAME, AROUND_NAME] = [1.55, 10, 6];
// As shares of the window's height.
const [BAR, SMALLEST_TYPE] = [0.16, 0.032];

/** @param {TournamentView} view @param {number | null} number @returns {ProjectedRow[]} */
function linesOf(view, number) {
  const series = view.series[(number ?? 0) - 1];
  if (series)
    return seatedByName(series).map(({ name, table }) => ({
      before: "",
      name,
      after: `${table}`,
      kind: "",
    }));
  return view.ranking.map((line) => {
    const { place, name, total, lantern, counted, scores } = line;
    const coming = view.series.filter((one) => isComingIn(one) && scores[one.number - 1] !== null);
    return {
      remark: joined(
        lantern && t.lantern,
        place && counted < view.ranking[0].counted && t.someSeries(counted),
        ...coming.map((one) => scoreText(line, one)),
      ),
      before: `${place ?? ""}`,
      name,
      after: place ? figure(total) : "–",
      kind: place === 1 ? "first" : lantern ? "lantern" : "",
    };
  });
}

/** The fewest pages that can be read, and on them the columns that make the type largest. @param {ProjectedRow[]} lines */
function paging(lines) {
  const { width, height } = room();
  const name = Math.min(LONGEST_NAME, Math.max(3, ...lines.map((one) => widthOf(one.name))));
  for (let pages = 1; ; pages++) {
    const each = Math.max(1, Math.ceil(lines.length / pages));
    const choices = [1, 2, 3, 4, 5].map((columns) => {
      const rows = Math.ceil(each / columns);
      const [byHeight, byWidth] = [
        ((1 - BAR) * height) / rows / LINE,
        width / columns / (name + AROUND_NAME),
      ];
      return { pages, each, columns, rows, name, size: Math.min(byHeight, byWidth) };
    });
    const best = choices.reduce((one, other) => (other.size > one.size ? other : one));
    const least = Math.min(SMALLEST_TYPE * height, width / (name + AROUND_NAME));
    if (best.size >= least || each === 1) return best;
  }
}

/** @param {number | null} series Whose seating to show, or null for the ranking. */
export function openProjector(series) {
  const turn = redrawing(0);

  const turnPage = () => turn.set(turn.value + 1);
  const timer = setInterval(turnPage, TURN_MS);

  /** Turning a page by hand stops the automatic turning. */
  function turnByHand() {
    clearInterval(timer);
    turnPage();
  }

  /** @param {ProjectedRow} line @param {number} room In em. */
  const item = ({ before, name, after, kind, remark }, room) =>
    html`<li class=${kind}>
      ${series ? nothing : html`<span>${before}</span>`}
      <div><bdi .style=${`font-size:${Math.min(1, room / widthOf(name))}em`}>${name}</bdi>${remark ? html` <small>${remark}</small>` : nothing}</div>
      <b>${after}</b>
    </li>`;

  function render() {
    const { view } = current;
    if (!view) return nothing;
    const lines = linesOf(view, series);
    const { pages, each, columns, rows, name } = paging(lines);
    const page = turn.value % pages;
    return frame({
      kind: "scoreboard projector pinned",
      title: view.name,
      subtitle: series
        ? tableWords.whoWhere(series)
        : missingNotes(view).join(" ") || progress(view),
      actions: pages > 1 && html`<button @click=${turnByHand}>${t.page(page + 1, pages)}</button>`,
      body: html`<ol aria-label=${series ? tableWords.byName : t.tabs.ranking}
        .style=${`--columns:${columns};--rows:${rows};--ems:${name + AROUND_NAME};--line:${LINE}`}>
        ${lines.slice(page * each, (page + 1) * each).map((line) => item(line, name))}
      </ol>`,
    });
  }

  open({
    name: "projector",
    render,
    stale: () => series !== null && !current.view?.series[series - 1],
    leave: () => clearInterval(timer),
  });
}
