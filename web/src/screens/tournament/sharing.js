// The ranking as a picture for a chat, as text for the press, and as CSV.

import { html, nothing } from "lit-html";
import { common, shareWords, tournamentWords as t } from "#words";
import { call } from "../../engine/engine.js";
import { figure } from "../../locales/phrases.js";
import { redrawing } from "../../session/redraw.js";
import { linkCard } from "../../ui/controls/controls.js";
import { called, csvFile, csvSeparator, fileName } from "../../ui/device/files.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { waitingFrame } from "../../ui/notices/progress.js";
import { dayOf } from "../../ui/text/dates.js";
import { wholeWords } from "../../ui/text/names.js";
import { COLOURS, headPart, MARGIN, pictureOf, WIDTH } from "../share/canvas.js";
import { canShare, copy, pictureOffer, printButton, save, share } from "../share/sending.js";
import { missingNotes, progress } from "./describe.js";
import { openPaper } from "./paper.js";
import {
  bestLines,
  pressText,
  published,
  rankingCells,
  rankingNotes,
  remarkOn,
  scoreText,
  seriesShown,
} from "./rankings.js";

/** @import { RankingLine, TournamentView } from "#bridge" */
/** @import { Part } from "../share/canvas.js" */

// So many lines of this height stay within the largest canvas that an iPhone draws.
const MOST_LINES = 200;
const [LINE, NOTE] = [72, 44];
const [TOTAL, SERIES, ALL_SERIES] = [150, 110, 420];
const RED = "#a32119";

/** @param {TournamentView} view @param {RankingLine[]} lines @returns {Part} */
function rankingPart(view, lines, title = "") {
  const series = seriesShown(view);
  const { quiet, line, mark } = COLOURS;
  const pitch = Math.min(SERIES, ALL_SERIES / series.length);
  const right = (/** @type {number} */ at) =>
    WIDTH - MARGIN - TOTAL - (series.length - 1 - at) * pitch;
  const small = /** @type {const} */ ({
    size: 32,
    least: 14,
    colour: quiet,
    align: "right",
    room: pitch - 6,
  });
  /** @type {Part["draw"]} */
  function draw({ band, write }, head) {
    write(title, MARGIN + 80, head + LINE / 2, { size: 32, colour: quiet, align: "left" });
    for (const [at, { number }] of series.entries())
      write(`${number}`, right(at), head + LINE / 2, small);
    write(common.total, WIDTH - MARGIN, head + LINE / 2, { ...small, room: TOTAL });

    for (const [index, one] of lines.entries()) {
      const top = head + (index + 1) * LINE;
      const [y, remark] = [top + LINE / 2, remarkOn(one)];
      const name = /** @type {const} */ ({ align: "left", room: right(0) - pitch - MARGIN - 80 });
      if (one.place === 1) band(mark, top, LINE);
      band(line, top, 2);
      write(`${one.place ?? ""}`, MARGIN + 50, y, { size: 38, colour: quiet, align: "right" });
      write(one.name, MARGIN + 80, remark ? y - 11 : y, {
        ...name,
        size: 40,
        bold: one.place === 1,
      });
      write(remark, MARGIN + 80, y + 21, { ...name, size: 24, colour: one.lantern ? RED : quiet });
      for (const [at, each] of series.entries()) write(scoreText(one, each), right(at), y, small);
      const total = one.place ? figure(one.total) : "";
      write(total, WIDTH - MARGIN, y, { size: 44, bold: true, align: "right", room: TOTAL - 10 });
    }
  }
  return { height: (lines.length + 1) * LINE, draw };
}

/** @param {string[]} notes @returns {Part} */
const notesPart = (notes) => ({
  height: (notes.length + 1) * NOTE,
  draw({ write }, top) {
    const style = /** @type {const} */ ({ size: 28, colour: COLOURS.quiet, align: "left" });
    for (const [at, text] of notes.entries()) write(text, MARGIN, top + (at + 1) * NOTE, style);
  },
});

/** @param {TournamentView} view */
export function rankingPicture(view) {
  const best = bestLines(view);
  return pictureOf([
    headPart(view.name, 84, `${dayOf(view.day)} · ${progress(view)}`),
    rankingPart(view, published(view).ranking),
    ...(view.tandemRanking.length > 0 &&
    view.ranking.length + view.tandemRanking.length < MOST_LINES
      ? [rankingPart(view, view.tandemRanking, t.tandems)]
      : []),
    notesPart([
      ...missingNotes(view),
      ...(best.length > 0 ? [`${t.bestOfSeries}:`, ...best] : []),
      ...rankingNotes(view),
    ]),
  ]);
}

/** @param {TournamentView} view */
function openPressText(view) {
  const text = pressText(published(view));
  const copyText = () => copy(text, t.pressCopied);
  const sends = canShare({ text });
  open({
    name: "press-text",
    render: () =>
      frame({
        kind: "panels split",
        title: t.press,
        subtitle: view.name,
        body: html`<div class="stack"><p class="panel press-text"><span>${wholeWords(text)}</span></p></div>`,
        dock: html`<div class="buttons">
          <button class=${sends ? "" : "primary"} @click=${copyText}>${t.copyText}</button>
          ${sends ? html`<button class="primary" @click=${() => share({ text }, copyText)}>${common.send}</button>` : nothing}
        </div>`,
      }),
  });
}

/** @param {TournamentView} view */
export async function shareRanking(view) {
  /** @param {Blob} content @param {string} ending */
  const asFile = (content, ending) => called(content, fileName([view.day, view.name], ending));
  const csv = call("formats.spreadsheet", {
    rows: rankingCells(published(view)),
    separator: csvSeparator(),
  });
  const picture = redrawing(/** @type {ReturnType<typeof pictureOffer> | null} */ (null));

  function render() {
    if (!picture.value) return waitingFrame(common.send);
    const { image, saveButton, sendButton } = picture.value;
    return frame({
      kind: "panels split",
      title: common.send,
      subtitle: view.name,
      actions: printButton(() => openPaper("ranking")),
      body: html`<div class="stack">${linkCard(t.press, t.aboutPress, () => openPressText(view))}${image(t.tabs.ranking)}</div>`,
      dock: html`<div class="buttons">
          <button @click=${() => save(asFile(csvFile(csv), "csv"))}>${shareWords.saveCsv}</button>${saveButton()}
        </div>
        ${sendButton()}`,
    });
  }

  open({ name: "share-ranking", render, leave: () => picture.value?.release() });
  // The picture is drawn now, because sharing must follow a tap at once.
  picture.set(pictureOffer(asFile(await rankingPicture(view), "png")));
}
