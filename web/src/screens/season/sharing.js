// A season table or a year's review as a picture for a chat, on paper, and as CSV.

import { html } from "lit-html";
import { common, seasonWords as t } from "#words";
import { call } from "../../engine/engine.js";
import { dotted } from "../../locales/phrases.js";
import { redrawing } from "../../session/redraw.js";
import { called, csvFile, csvSeparator } from "../../ui/device/files.js";
import { saveFiles } from "../../ui/device/save-files.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { linesOf } from "../../ui/text/names.js";
import { setName } from "../history/rule-sets.js";
import { COLOURS, headPart, MARGIN, pictureOf, WIDTH } from "../share/canvas.js";
import { pictureOffer, printButton } from "../share/sending.js";
import { GROUPS, longHead } from "./figures.js";
import { askAbout, choicesFor } from "./sums.js";

/** @import { Part } from "../share/canvas.js" */
/** @import { Fact, Report, Sums } from "./report.js" */

const [LINE, COLUMN, TEXT_LINE] = [88, 190, 54];
// More would be too small to read in a chat.
const MOST_ROWS = 40;

/** Spreadsheets rely on these positions, so a new column goes last. @type {import("./figures.js").Head[]} */
const COLUMNS = [
  "name",
  ...GROUPS.matches,
  ...GROUPS.deals,
  "recorded",
  "averagePenalty",
  "worstDeal",
  "averageLostPenalty",
  "place",
];

/** @param {Report} report @returns {Part} */
function tablePart({ heads, main, rows: all }) {
  const { quiet, line, mark, ink } = COLOURS;
  const rows = all.slice(0, MOST_ROWS);
  const right = (/** @type {number} */ at) => WIDTH - MARGIN - (heads.length - 1 - at) * COLUMN;
  const cell = /** @type {const} */ ({ align: "right", room: COLUMN - 16 });
  return {
    height: (rows.length + 1.3 + Number(all.length > MOST_ROWS)) * LINE,
    draw({ band, write }, head) {
      for (const [at, text] of heads.entries())
        write(text, right(at), head + LINE * 0.6, { ...cell, size: 32, colour: quiet });
      for (const [index, { rank, name, isGuest, cells, leads }] of rows.entries()) {
        const top = head + (index + 1) * LINE;
        const [y, colour] = [top + LINE / 2, rank ? ink : quiet];
        if (leads) band(mark, top, LINE);
        band(line, top, 2);
        write(`${rank ?? "–"}`, MARGIN + 50, y, { size: 42, colour: quiet, align: "right" });
        const room = right(0) - COLUMN / 2 - MARGIN - 90;
        write(isGuest ? `${name} (${common.guest})` : name, MARGIN + 80, y, {
          size: 46,
          colour,
          bold: leads,
          align: "left",
          room,
          among: rows,
        });
        for (const [at, text] of cells.entries())
          write(text, right(at), y, {
            ...cell,
            size: at === main ? 50 : 40,
            bold: at === main,
            colour,
          });
      }
      if (all.length > MOST_ROWS)
        write(common.andMore(all.length - MOST_ROWS), WIDTH / 2, head + (MOST_ROWS + 1.5) * LINE, {
          size: 36,
          colour: quiet,
        });
    },
  };
}

/** @param {Fact} fact @returns {Part} */
function factPart({ label, text, note }) {
  const lines = linesOf(text, (WIDTH - 2 * MARGIN) / 44);
  return {
    height: (lines.length + 1.6) * TEXT_LINE,
    draw({ write }, top) {
      write(dotted(label, note), MARGIN, top + TEXT_LINE / 2, {
        size: 32,
        colour: COLOURS.quiet,
        align: "left",
      });
      for (const [at, one] of lines.entries())
        write(one, MARGIN, top + (at + 1.4) * TEXT_LINE, { size: 44, bold: true, align: "left" });
    },
  };
}

/** @param {Sums} sums @param {string} ending */
export function fileNameOf({ period, set }, ending, start = t.fileName) {
  const words = (set ? setName(set) : "").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${[start, ...words, period.replace("/", "_")].filter(Boolean).join("-")}.${ending}`;
}

/** @param {Report} report @param {Sums} sums @param {string} note */
async function sharePicture(report, sums, note) {
  const picture = redrawing(/** @type {ReturnType<typeof pictureOffer> | null} */ (null));
  open({
    name: "share-season",
    leave: () => picture.value?.release(),
    render: () =>
      frame({
        kind: "panels split",
        title: common.send,
        subtitle: report.title,
        body: html`<div class="stack">${picture.value?.image(report.title)}</div>`,
        dock:
          picture.value &&
          html`<div class="buttons">${picture.value.saveButton()}${picture.value.sendButton()}</div>`,
      }),
  });
  /** @type {Part} */
  const notePart = {
    height: note ? LINE : 0,
    draw: ({ write }, top) =>
      write(note, MARGIN, top + 16, { size: 32, colour: COLOURS.quiet, align: "left" }),
  };
  // The picture is drawn now, because sharing must follow a tap at once.
  const drawn = await pictureOf([
    headPart(report.title, 84, report.subtitle),
    tablePart(report),
    notePart,
    ...report.facts.map(factPart),
  ]);
  picture.set(pictureOffer(called(drawn, fileNameOf(sums, "png"))));
}

/** @param {Report} report @param {Sums} sums @param {string} note What the places go by. */
export const shareAndPrint = (report, sums, note) =>
  html`<div class="buttons">
    ${printButton(() => print())}
    <button @click=${() => sharePicture(report, sums, note)}>${common.send}</button>
  </div>`;

/** @param {Sums} sums */
export async function exportSeason(sums) {
  const { items, period, set, season } = sums;
  const hasStakes = season.kitty > 0 || season.rows.some(({ balance }) => balance !== 0);
  const columns = new Set([
    ...COLUMNS,
    ...season.scorings.flatMap((kind) => GROUPS[kind]),
    ...(hasStakes ? GROUPS.stakes : []),
  ]);
  const heads = Object.fromEntries([...columns].map((one) => [one, longHead(one)]));
  const text = await askAbout(items, set, () =>
    call("season.export", {
      choices: choicesFor(period),
      heads: set ? { ...heads, rules: common.houseRules } : heads,
      separator: csvSeparator(),
      kittyName: t.kitty,
      rulesName: set ? setName(set) : "",
    }),
  );
  saveFiles([called(csvFile(text), fileNameOf(sums, "csv"))]);
}
