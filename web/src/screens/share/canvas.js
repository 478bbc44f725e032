// Writing and painting on a picture. It has light colours in either theme.

import { cutName } from "../../ui/text/cut-name.js";
import { families } from "../../ui/text/fonts.js";

export const COLOURS = {
  felt: "#14513b",
  tread: "#376b58",
  gold: "#f2c14e",
  paper: "#faf6ee",
  mark: "#f6e9c5",
  line: "#dfd7c5",
  ink: "#1d211f",
  quiet: "#545953",
  white: "#ffffff",
};
export const WIDTH = 1080;
export const MARGIN = 64;
const HEAD = 290;
const SMALLEST = 22;

/** @typedef {{size: number, least?: number, room?: number, among?: {name: string}[], bold?: boolean, struck?: boolean | undefined, colour?: string, align?: CanvasTextAlign, serif?: boolean}} Style */
/** @typedef {{height: number, draw: (canvas: ReturnType<typeof newCanvas>, top: number) => void}} Part */

/** @param {number} height */
function newCanvas(height) {
  const element = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (element.getContext("2d"));
  pen.textBaseline = "middle";

  /** @param {Style} style */
  function setFont({ size, bold, serif }) {
    pen.font = `${bold ? 700 : 400} ${size}px ${families[serif ? "heading" : "text"]}`;
  }

  return {
    pen,
    /** @param {string} colour @param {number} top @param {number} depth */
    band(colour, top, depth) {
      pen.fillStyle = colour;
      pen.fillRect(0, top, WIDTH, depth);
    },
    /** Text that is too wide for its room is set smaller, and then cut short. A name stays apart from those that it is `among`. @param {string} text @param {number} x @param {number} y @param {Style} style */
    write(text, x, y, style) {
      const { size, least = SMALLEST, room = WIDTH - 2 * MARGIN } = style;
      setFont(style);
      const fitting = (size * room) / (pen.measureText(text).width + 4);
      setFont({ ...style, size: Math.min(size, Math.max(least, fitting)) });
      // Browsers round the size of type, so text that was fitted may still be a hair too wide.
      const fits = (/** @type {string} */ one) => pen.measureText(one).width <= 1.02 * room;
      const shown = cutName(text, style.among ?? [], fits);
      Object.assign(pen, {
        fillStyle: style.colour ?? COLOURS.ink,
        textAlign: style.align ?? "center",
      });
      pen.fillText(shown, x, y, room);
      if (!style.struck) return;
      const { width } = pen.measureText(shown);
      pen.fillRect(x - width / 2 - 4, y - 1, width + 8, 3);
    },
  };
}

/** The green band at the top of every picture. @param {string} title @param {number} size @param {string} subtitle @returns {Part} */
export const headPart = (title, size, subtitle) => ({
  height: HEAD,
  draw({ band, write }) {
    const { felt, gold, white } = COLOURS;
    band(felt, 0, HEAD);
    write("Rommé", WIDTH / 2, 62, { size: 38, colour: gold, bold: true, serif: true });
    write(title, WIDTH / 2, 155, { size, colour: white, bold: true, serif: true });
    write(subtitle, WIDTH / 2, 240, { size: 38, colour: white });
  },
});

/** The parts, one under the other. @param {Part[]} parts @returns {Promise<Blob>} */
export function pictureOf(parts) {
  const total = parts.reduce((sum, { height }) => sum + height, 0);
  const canvas = newCanvas(total);
  canvas.band(COLOURS.paper, 0, total);
  let top = 0;
  for (const { height, draw } of parts) {
    if (height > 0) draw(canvas, top);
    top += height;
  }
  return new Promise((resolve) => canvas.pen.canvas.toBlob((blob) => resolve(blob ?? new Blob())));
}
