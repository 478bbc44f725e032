// The result as a picture for a chat. It is always light, like a photographed score pad.

import { common } from "../../i18n/common-words.js";
import { figure } from "../../i18n/language.js";
import { ranked } from "../../state/view.js";
import { isStarred, notedMarks } from "../../ui/marks.js";
import { shortName } from "../../ui/names.js";
import { headline, whenAndHowLong } from "./describe.js";

/** @import { Row, View } from "#bridge" */

const [FELT, PAPER, MARK, LINE, INK, QUIET] = [
  "#14513b",
  "#faf6ee",
  "#f6e9c5",
  "#dfd7c5",
  "#1d211f",
  "#545953",
];
const SANS = "system-ui, sans-serif";
const WIDTH = 1080;
const MARGIN = 64;
const HEAD = 330;
const PLACE = 124;
const DEAL = 60;
const NOTE = 30;
const NUMBERS = 70;
const SMALLEST = 22;
// A longer sheet would shrink to nothing in a chat.
const MOST_DEALS = 16;

/** @param {number} height */
function newPad(height) {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.textBaseline = "middle";
  return {
    canvas,
    /** @param {string} colour @param {number} top @param {number} depth */
    band(colour, top, depth) {
      pen.fillStyle = colour;
      pen.fillRect(0, top, WIDTH, depth);
    },
    /**
     * Text that is too wide for its room is set smaller, and then cut short.
     * @param {string} text
     * @param {number} x
     * @param {number} y
     * @param {{size: number, least?: number, room?: number, bold?: boolean, colour?: string, align?: CanvasTextAlign, family?: string}} style
     */
    write(
      text,
      x,
      y,
      {
        size,
        least = SMALLEST,
        room = WIDTH - 2 * MARGIN,
        bold,
        colour = INK,
        align = "center",
        family = SANS,
      },
    ) {
      const setSize = (/** @type {number} */ px) => {
        pen.font = `${bold ? 700 : 400} ${px}px ${family}`;
      };
      setSize(size);
      setSize(size * Math.min(1, Math.max(least / size, room / (pen.measureText(text).width + 4))));
      const letters = [...text];
      let shown = text;
      while (pen.measureText(shown).width > room && letters.pop()) shown = `${letters.join("")}…`;
      Object.assign(pen, { fillStyle: colour, textAlign: align });
      pen.fillText(shown, x, y);
    },
  };
}

/** @param {ReturnType<typeof newPad>} pad @param {View} view */
function drawPlaces({ band, write }, view) {
  for (const [index, { rank, name, total }] of ranked(view).entries()) {
    const top = HEAD + index * PLACE;
    const middle = top + PLACE / 2;
    const bold = rank === 1;
    if (bold) band(MARK, top, PLACE);
    band(LINE, top + PLACE - 2, 2);
    write(`${rank ?? "–"}`, MARGIN + 20, middle, { size: 52, bold });
    write(rank ? name : `${name} (${common.hasLeft})`, MARGIN + 90, middle, {
      size: 56,
      bold,
      align: "left",
      room: 620,
    });
    write(figure(total), WIDTH - MARGIN, middle, {
      size: 64,
      bold: true,
      align: "right",
      room: 220,
    });
  }
}

// The width of a letter over a column, once its name has shrunk to fit.
const LETTER = 13;

/** A row grows for the marks under its figures. @param {Row} row */
const depthOf = ({ cells }) =>
  DEAL + NOTE * Math.max(...cells.map((cell) => notedMarks(cell ?? {}).length));

/** @param {ReturnType<typeof newPad>} pad @param {View} view @param {number} top */
function drawDeals({ band, write }, { players, rows }, top) {
  const column = (WIDTH - 2 * MARGIN - NUMBERS) / players.length;
  const centre = (/** @type {number} */ seat) => MARGIN + NUMBERS + column * (seat + 0.5);
  const room = column - 12;
  for (const [seat, { name }] of players.entries()) {
    write(shortName(name, players, room / LETTER), centre(seat), top + DEAL / 2, {
      size: 34,
      bold: true,
      room,
    });
  }
  let next = top + DEAL;
  for (const [index, row] of rows.entries()) {
    const middle = next + DEAL / 2;
    if (isStarred(row)) band(MARK, next, depthOf(row));
    band(LINE, next, 2);
    write(`${index + 1}`, MARGIN + 20, middle, { size: 28, colour: QUIET });
    for (const [seat, cell] of row.cells.entries()) {
      const out = players[seat]?.id === row.out;
      const sign = out ? (isStarred(row) ? " ★" : " ✓") : "";
      const style = { size: 36, room, bold: out, colour: out ? FELT : INK };
      write(cell ? figure(cell.value) + sign : "–", centre(seat), middle, style);
      for (const [line, note] of notedMarks(cell ?? {}).entries()) {
        write(note, centre(seat), next + DEAL + (line + 0.2) * NOTE, {
          size: 26,
          least: 18,
          room,
          colour: QUIET,
        });
      }
    }
    next += depthOf(row);
  }
}

/** @param {View} view @returns {Promise<Blob>} */
export function resultPicture(view) {
  const { players, rows } = view;
  const withDeals = rows.length > 0 && rows.length <= MOST_DEALS;
  const placesEnd = HEAD + players.length * PLACE;
  const height =
    placesEnd + (withDeals ? rows.reduce((sum, row) => sum + depthOf(row), 2 * DEAL) : 0);
  const pad = newPad(height);
  const family = getComputedStyle(document.documentElement).getPropertyValue("--serif");
  pad.band(PAPER, 0, height);
  pad.band(FELT, 0, HEAD);
  pad.write("R O M M É", WIDTH / 2, 70, { size: 32, colour: MARK, bold: true });
  pad.write(headline(view), WIDTH / 2, 165, { size: 96, colour: "#fff", bold: true, family });
  pad.write(whenAndHowLong(view), WIDTH / 2, 260, { size: 38, colour: "#fff" });
  drawPlaces(pad, view);
  if (withDeals) drawDeals(pad, view, placesEnd + DEAL / 2);
  return new Promise((resolve) => pad.canvas.toBlob((blob) => resolve(blob ?? new Blob())));
}
