// The ranking as a picture for a chat, and as CSV.

import { html, nothing } from "lit-html";
import { shareWords, tournamentWords as t } from "#words";
import { call } from "../../engine/engine.js";
import { figure } from "../../locales/phrases.js";
import { redraw } from "../../session/redraw.js";
import { called, csvFile, csvSeparator, fileName } from "../../ui/device/files.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { dayOf } from "../../ui/text/dates.js";
import { COLOURS, MARGIN, newCanvas, WIDTH } from "../share/canvas.js";
import { canShare, save, share } from "../share/sending.js";
import { waiting } from "../share/waiting.js";
import { given } from "./current.js";
import { progress } from "./describe.js";
import { missingNotes, rankingNotes, remarkOn } from "./ranking-table.js";

/** @import { TournamentView } from "#bridge" */

// 200 lines of this height stay within the largest canvas that an iPhone draws.
const [HEAD, LINE, NOTE] = [290, 72, 44];
const [TOTAL, SERIES, ALL_SERIES] = [150, 110, 420];
const RED = "#a32119";

/** @param {TournamentView} view */
function picture(view) {
  const { felt, gold, white, quiet, line, mark, paper } = COLOURS;
  const notes = [...missingNotes(view), ...rankingNotes(view)];
  const end = HEAD + (view.ranking.length + 1) * LINE;
  const { element, band, write, toPicture } = newCanvas(end + (notes.length + 1) * NOTE);
  const step = Math.min(SERIES, ALL_SERIES / view.series.length);
  const right = (/** @type {number} */ at) =>
    WIDTH - MARGIN - TOTAL - (view.series.length - 1 - at) * step;
  const small = /** @type {const} */ ({
    size: 32,
    least: 14,
    colour: quiet,
    align: "right",
    room: step - 6,
  });
  band(paper, 0, element.height);
  band(felt, 0, HEAD);
  write("Rommé", WIDTH / 2, 62, { size: 38, colour: gold, bold: true, serif: true });
  write(view.name, WIDTH / 2, 155, { size: 84, colour: white, bold: true, serif: true });
  write(`${dayOf(view.day)} · ${progress(view)}`, WIDTH / 2, 240, { size: 38, colour: white });
  for (const { number } of view.series)
    write(`${number}`, right(number - 1), HEAD + LINE / 2, small);
  write(t.total, WIDTH - MARGIN, HEAD + LINE / 2, { ...small, room: TOTAL });

  for (const [index, one] of view.ranking.entries()) {
    const top = HEAD + (index + 1) * LINE;
    const [y, remark] = [top + LINE / 2, remarkOn(one)];
    const name = /** @type {const} */ ({ align: "left", room: right(0) - step - MARGIN - 80 });
    if (one.place === 1) band(mark, top, LINE);
    band(line, top, 2);
    write(`${one.place ?? ""}`, MARGIN + 50, y, { size: 38, colour: quiet, align: "right" });
    write(one.name, MARGIN + 80, remark ? y - 11 : y, { ...name, size: 40, bold: one.place === 1 });
    write(remark, MARGIN + 80, y + 21, { ...name, size: 24, colour: one.lantern ? RED : quiet });
    for (const [at, score] of one.scores.entries()) {
      const text = score === null ? "–" : figure(score);
      write(at === one.dropped ? `(${text})` : text, right(at), y, small);
    }
    const total = one.place ? figure(one.total) : "";
    write(total, WIDTH - MARGIN, y, { size: 44, bold: true, align: "right", room: TOTAL - 10 });
  }
  for (const [at, text] of notes.entries())
    write(text, MARGIN, end + (at + 1) * NOTE, { size: 28, colour: quiet, align: "left" });
  return toPicture();
}

/** @param {TournamentView} view */
export async function openSharing(view) {
  /** @param {Blob} content @param {string} ending */
  const named = (content, ending) => called(content, fileName([view.day, view.name], ending));
  const csv = call("tournament.export", { ...given(), separator: csvSeparator(), words: t.csv });
  /** Drawn now, because the share sheet opens only straight after a tap. @type {File[]} */
  const files = [];
  let address = "";

  function render() {
    if (!address) return waiting(t.share);
    const [savePicture, sends] = [() => save(files[0]), canShare({ files })];
    return frame({
      kind: "panels split",
      title: t.share,
      subtitle: view.name,
      body: html`<div class="stack"><img class="picture" src=${address} alt=${t.tabs.ranking} /></div>`,
      dock: html`<div class="buttons">
          <button @click=${() => save(named(csvFile(csv), "csv"))}>${shareWords.saveCsv}</button>
          <button class=${sends ? "" : "primary"} @click=${savePicture}>${shareWords.savePicture}</button>
        </div>
        ${sends ? html`<button class="primary" @click=${() => share({ files }, savePicture)}>${shareWords.sendPicture}</button>` : nothing}`,
    });
  }

  open({ name: "share-ranking", render, leave: () => URL.revokeObjectURL(address) });
  files.push(named(await picture(view), "png"));
  address = URL.createObjectURL(files[0]);
  redraw();
}
