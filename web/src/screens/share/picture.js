// The result as a picture for a chat, laid out like its screen.

import { common } from "#words";
import { figure } from "../../locales/phrases.js";
import { ranked } from "../../session/players.js";
import { DASHES } from "../../ui/chart/chart.js";
import { layOut } from "../../ui/chart/layout.js";
import { headline, highlightText, onPodium, standingNote } from "../../ui/layout/standings.js";
import { isStarred } from "../../ui/text/marks.js";
import { linesOf, longestWord, widthOf } from "../../ui/text/names.js";
import { COLOURS, headPart, MARGIN, pictureOf, WIDTH } from "./canvas.js";
import { heldAndMarks, overallText, resultSubtitle, settlement } from "./describe.js";

/** @import { PlayerView, SheetCell, SheetRow, View } from "#bridge" */
/** @import { Part } from "./canvas.js" */

const DEAL = 60;
const NOTE = 30;
const NUMBERS = 70;
// A word of a name that does not fit at this size is broken over lines.
const SMALLEST_NAME = 26;
// With more deals, a chat would shrink the picture until it could not be read.
const MOST_DEALS = 16;

/** A name's lines at this size. A long word shrinks before it breaks. @param {string} name @param {number} room @param {number} size */
const wrapped = (name, room, size) =>
  linesOf(name, Math.max(room / size, Math.min(longestWord(name), room / SMALLEST_NAME)));

/** The size at which the widest line fills the room. @param {string[]} lines @param {number} room @param {number} largest */
const sizeOf = (lines, room, largest) =>
  Math.min(largest, room / Math.max(...lines.map((text) => widthOf(text))));

/** @param {SheetCell | null} cell */
const notesOf = (cell) => (cell ? heldAndMarks(cell) : []);

/** A row grows for the notes under its figures. @param {SheetRow} row */
const depthOf = ({ cells }) => DEAL + NOTE * Math.max(...cells.map((cell) => notesOf(cell).length));

/** The deals at the foot of the picture. If they are too many, only the starting scores are shown. @param {View} view @returns {Part} */
function dealsPart({ players, rows: all }) {
  const rows = all.length <= MOST_DEALS ? all : [];
  const hasStarts = all.length > 0 && players.some(({ start }) => start);
  const column = (WIDTH - 2 * MARGIN - NUMBERS) / players.length;
  const centre = (/** @type {number} */ seat) => MARGIN + NUMBERS + column * (seat + 0.5);
  const room = column - 12;
  const small = { size: 28, colour: COLOURS.quiet };
  const depth = rows.reduce((sum, row) => sum + depthOf(row), hasStarts ? DEAL : 0);
  return {
    height: depth && depth + 2 * DEAL,
    draw({ band, write }, top) {
      let next = top + 1.5 * DEAL;
      for (const [seat, { name, start }] of players.entries()) {
        write(name, centre(seat), top + DEAL, { size: 34, bold: true, room, among: players });
        if (hasStarts) write(figure(start), centre(seat), next + DEAL / 2, { size: 36, room });
      }
      if (hasStarts) {
        band(COLOURS.line, next, 2);
        write(common.start, MARGIN + 20, next + DEAL / 2, small);
        next += DEAL;
      }
      for (const [index, row] of rows.entries()) {
        const middle = next + DEAL / 2;
        if (isStarred(row)) band(COLOURS.mark, next, depthOf(row));
        band(COLOURS.line, next, 2);
        write(`${index + 1}`, MARGIN + 20, middle, small);
        for (const [seat, cell] of row.cells.entries()) {
          const out = players[seat]?.id === row.out;
          const sign = out ? (isStarred(row) ? " ★" : " ✓") : "";
          const bold = out || Boolean(cell?.best);
          const colour = bold ? COLOURS.felt : COLOURS.ink;
          const style = { size: 36, room, bold, colour, struck: cell?.struck };
          write(cell ? figure(cell.value) + sign : "–", centre(seat), middle, style);
          for (const [line, note] of notesOf(cell).entries()) {
            const y = next + DEAL + (line + 0.2) * NOTE;
            write(note, centre(seat), y, { ...small, size: 26, least: 18, room });
          }
        }
        next += depthOf(row);
      }
    },
  };
}

const { felt, gold, white, quiet, line } = COLOURS;
const MIDDLE = WIDTH / 2;
const STEP = 300;
const STEP_HEIGHTS = [230, 180, 140];
/** By how many stand on it: how far each step is from the middle, in steps. */
const STEP_PLACES = [[], [0], [0.5, -0.5], [0, -1, 1]];
const PLACE = 100;
const NAME_ROOM = 620;
const PAYMENT = 56;
const INKS = ["#a32119", "#1f4f96", "#176844", "#7d3499", "#875100", COLOURS.ink];
const CHART_EM = 28;
const NAME_LINE = 46;

/** @param {View} view @returns {Part} */
function podiumPart(view) {
  const players = ranked(view).slice(0, onPodium(view));
  const names = players.map(({ name }) => wrapped(name, STEP, 32));
  const tops = players.map(
    ({ rank }, at) => STEP_HEIGHTS[Number(rank) - 1] + NAME_LINE * names[at].length + 28,
  );
  const height = Math.max(0, ...tops);
  return {
    height,
    draw({ band, write, pen }, top) {
      band(felt, top, height);
      for (const [at, player] of players.entries()) {
        const { rank, total } = player;
        const note = standingNote(player, view.players);
        const x = MIDDLE + STEP_PLACES[players.length][at] * (STEP + 16);
        const depth = STEP_HEIGHTS[Number(rank) - 1];
        const y = top + height - depth;
        const onStep = { room: STEP - 20, colour: rank === 1 ? COLOURS.ink : white };
        pen.fillStyle = rank === 1 ? gold : COLOURS.tread;
        pen.beginPath();
        pen.roundRect(x - STEP / 2, y, STEP, depth, [28, 28, 0, 0]);
        pen.fill();
        write(figure(total), x, y + 56, { ...onStep, size: 80, bold: true });
        write(note ? `${rank} (${note})` : `${rank}`, x, y + 116, { ...onStep, size: 32 });
        const size = sizeOf(names[at], STEP, 44);
        for (const [down, text] of names[at].entries()) {
          const up = names[at].length - 1 - down;
          write(text, x, y - 34 - NAME_LINE * up, { size, bold: true, colour: white, room: STEP });
        }
      }
    },
  };
}

/** A place below the podium. @param {PlayerView} player @param {View} view @returns {Part} */
function placePart(player, view) {
  const { rank, name, total } = player;
  const lines = wrapped(name, NAME_ROOM, 36);
  const note = standingNote(player, view.players);
  const height = PLACE + NAME_LINE * (lines.length - 1);
  return {
    height,
    draw({ band, write }, top) {
      const [x, y] = [MARGIN + 90, top + height / 2];
      const size = sizeOf(lines, NAME_ROOM, 48);
      band(line, top + height - 2, 2);
      write(`${rank ?? "–"}`, MARGIN + 20, y, { size: 44, colour: quiet });
      for (const [at, text] of lines.entries()) {
        const down = top + PLACE / 2 + NAME_LINE * at - (note ? 16 : 0);
        write(text, x, down, { size, align: "left", room: NAME_ROOM });
      }
      write(note, x, top + height - 24, { size: 30, align: "left", colour: quiet });
      write(figure(total), WIDTH - MARGIN, y, { size: 56, bold: true, align: "right", room: 220 });
    },
  };
}

/** @param {View} view @returns {Part} */
function stakesPart(view) {
  const owed = settlement(view);
  const lines = owed ? [owed.title, ...owed.lines] : [];
  const height = owed ? (lines.length + 1) * PAYMENT : 0;
  return {
    height,
    draw({ band, write }, top) {
      band(COLOURS.mark, top, height);
      for (const [at, text] of lines.entries()) {
        write(text, MARGIN, top + (at + 1) * PAYMENT, { size: 38, bold: at === 0, align: "left" });
      }
    },
  };
}

/** @param {string} text @returns {Part} */
function sentencePart(text) {
  const lines = linesOf(text, (WIDTH - 2 * MARGIN) / 40);
  return {
    height: lines.length && 46 + 52 * lines.length,
    draw({ write }, top) {
      for (const [at, text] of lines.entries()) {
        write(text, MIDDLE, top + 66 + 52 * at, { size: 40, bold: true });
      }
    },
  };
}

/** @param {View} view @returns {Part} */
function chartPart(view) {
  const { height, lines, levels, limit } = layOut(view, 1);
  const [left, width] = [MARGIN + 70, WIDTH - 2 * MARGIN - 290];
  return {
    height: view.rows.length > 1 ? (height + 3) * CHART_EM : 0,
    draw({ write, pen }, top) {
      const down = (/** @type {number} */ y) => top + (y + 2) * CHART_EM;
      for (const { value, y } of [...levels, ...(limit ? [limit] : [])]) {
        pen.fillStyle = value === limit?.value ? quiet : line;
        pen.fillRect(left, down(y) - 1, width, 2);
        write(figure(value), left - 12, down(y), { size: CHART_EM, colour: quiet, align: "right" });
      }
      for (const { player, seat, points, label } of lines) {
        const colour = INKS[seat % INKS.length];
        const dashes = DASHES[seat % DASHES.length]
          .split(" ")
          .map((length) => 2 * Number(length) || 0);
        Object.assign(pen, {
          strokeStyle: colour,
          lineWidth: 6,
          lineCap: "round",
          lineJoin: "round",
        });
        pen.setLineDash(dashes.length > 1 ? dashes : []);
        pen.beginPath();
        for (const { x, y } of points) pen.lineTo(left + (x * width) / 100, down(y));
        pen.stroke();
        const style = { size: 32, bold: true, colour, room: 200, among: view.players };
        write(player.name, left + width + 20, down(label), { ...style, align: "left" });
      }
    },
  };
}

/** @param {View} view @param {string} evening What the day's other matches add. @returns {Promise<Blob>} */
export function resultPicture(view, evening = "") {
  const sentence = sentencePart(overallText(view) || evening || highlightText(view));
  const parts = [stakesPart(view), sentence, chartPart(view), dealsPart(view)];
  const below = ranked(view).slice(onPodium(view));
  const head = headPart(headline(view), 92, resultSubtitle(view));
  return pictureOf([head, podiumPart(view), ...below.map((one) => placePart(one, view)), ...parts]);
}
