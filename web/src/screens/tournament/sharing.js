// The ranking as a picture for a chat, and as CSV.

import { html } from "lit-html";
import { common, shareWords, tournamentWords as t } from "#words";
import { call } from "../../engine/engine.js";
import { figure } from "../../locales/phrases.js";
import { redrawing } from "../../session/redraw.js";
import { called, csvFile, csvSeparator, fileName } from "../../ui/device/files.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { waitingFrame } from "../../ui/notices/progress.js";
import { dayOf } from "../../ui/text/dates.js";
import { COLOURS, headPart, MARGIN, pictureOf, WIDTH } from "../share/canvas.js";
import { pictureOffer, save } from "../share/sending.js";
import { given } from "./current.js";
import { missingNotes, progress, rankingNotes, remarkOn } from "./describe.js";

/** @import { TournamentView } from "#bridge" */
/** @import { Part } from "../share/canvas.js" */

// 200 lines of this height stay within the largest canvas that an iPhone draws.
const [LINE, NOTE] = [72, 44];
const [TOTAL, SERIES, ALL_SERIES] = [150, 110, 420];
const RED = "#a32119";

/** @param {TournamentView} view @returns {Part} */
function rankingPart(view) {
  const { quiet, line, mark } = COLOURS;
  const pitch = Math.min(SERIES, ALL_SERIES / view.series.length);
  const right = (/** @type {number} */ at) =>
    WIDTH - MARGIN - TOTAL - (view.series.length - 1 - at) * pitch;
  const small = /** @type {const} */ ({
    size: 32,
    least: 14,
    colour: quiet,
    align: "right",
    room: pitch - 6,
  });
  /** @type {Part["draw"]} */
  function draw({ band, write }, head) {
    for (const { number } of view.series)
      write(`${number}`, right(number - 1), head + LINE / 2, small);
    write(common.total, WIDTH - MARGIN, head + LINE / 2, { ...small, room: TOTAL });

    for (const [index, one] of view.ranking.entries()) {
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
      for (const [at, score] of one.scores.entries()) {
        const text = score === null ? "–" : figure(score);
        write(at === one.dropped ? `(${text})` : text, right(at), y, small);
      }
      const total = one.place ? figure(one.total) : "";
      write(total, WIDTH - MARGIN, y, { size: 44, bold: true, align: "right", room: TOTAL - 10 });
    }
  }
  return { height: (view.ranking.length + 1) * LINE, draw };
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
export const rankingPicture = (view) =>
  pictureOf([
    headPart(view.name, 84, `${dayOf(view.day)} · ${progress(view)}`),
    rankingPart(view),
    notesPart([...missingNotes(view), ...rankingNotes(view)]),
  ]);

/** @param {TournamentView} view */
export async function shareRanking(view) {
  /** @param {Blob} content @param {string} ending */
  const asFile = (content, ending) => called(content, fileName([view.day, view.name], ending));
  const csv = call("tournament.export", { ...given(), separator: csvSeparator(), words: t.csv });
  const picture = redrawing(/** @type {ReturnType<typeof pictureOffer> | null} */ (null));

  function render() {
    if (!picture.value) return waitingFrame(common.share);
    const { image, saveButton, sendButton } = picture.value;
    return frame({
      kind: "panels split",
      title: common.share,
      subtitle: view.name,
      body: html`<div class="stack">${image(t.tabs.ranking)}</div>`,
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
