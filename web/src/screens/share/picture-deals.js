// The deals at the foot of the result's picture.

import { common, shareWords as t } from "#words";
import { figure } from "../../locales/phrases.js";
import { isStarred, notedMarks } from "../../ui/text/marks.js";
import { shortName } from "../../ui/text/names.js";
import { COLOURS, MARGIN, WIDTH } from "./canvas.js";

/** @import { SheetCell, SheetRow, View } from "#bridge" */

const DEAL = 60;
const NOTE = 30;
const NUMBERS = 70;
// The width of a letter over a column, once its name has shrunk to fit.
const LETTER = 13;
// A longer sheet would shrink to nothing in a chat.
const MOST_DEALS = 16;

/** @param {SheetCell | null} cell */
const notesOf = (cell) => [
  ...(cell?.held === undefined ? [] : [common.inHand(cell.held)]),
  ...notedMarks(cell ?? {}),
];

/** A row grows for the notes under its figures. @param {SheetRow} row */
const depthOf = ({ cells }) => DEAL + NOTE * Math.max(...cells.map((cell) => notesOf(cell).length));

/** The starting scores are there even where the deals are too many. @param {View} view @returns {import("./picture.js").Part} */
export function dealsPart({ players, rows: all }) {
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
        const shown = shortName(name, players, room / LETTER);
        write(shown, centre(seat), top + DEAL, { size: 34, least: 18, bold: true, room });
        if (hasStarts) write(figure(start), centre(seat), next + DEAL / 2, { size: 36, room });
      }
      if (hasStarts) {
        band(COLOURS.line, next, 2);
        write(t.start, MARGIN + 20, next + DEAL / 2, small);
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
          const style = { size: 36, room, bold: out, colour: out ? COLOURS.felt : COLOURS.ink };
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
