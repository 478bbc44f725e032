// How much room the window has, in rem, so that it follows the text size.

import { redraw } from "../../session/redraw.js";

/** The widest that a screen's content gets, and the sheet's. */
export const READABLE = 44;
export const WIDEST_SHEET = 56;

/** `pane` is the width of the dock where it stands beside the body, and otherwise 0. @type {{width: number, height: number, isWide: boolean, pane: number} | null} */
let measured = null;

export function forgetRoom() {
  measured = null;
}

addEventListener("resize", () => {
  forgetRoom();
  redraw();
});

export function room() {
  if (measured) return measured;
  // The window's own size would shrink with a pinch on an iPhone.
  const page = document.documentElement;
  const { fontSize, scrollMarginLeft: insets } = getComputedStyle(page);
  const rem = Number.parseFloat(fontSize);
  const [width, height] = [
    (page.clientWidth - Number.parseFloat(insets)) / rem,
    page.clientHeight / rem,
  ];
  const isWide = width >= 48 && height >= 32;
  const onItsSide = width >= 34 && height < 32 && width > 1.3 * height;
  // On a small phone it leaves the sheet room for six columns.
  const pane = isWide
    ? Math.max(22, Math.min(0.34 * width, 30))
    : Math.min(20, 0.46 * width, width - 19.75);
  measured = { width, height, isWide, pane: isWide || onItsSide ? pane : 0 };
  return measured;
}
