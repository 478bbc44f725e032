// Every icon, drawn from one picture.
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { cached, read, readText } from "./files.js";

const CARDS = readText("icons/cards.svg");

/**
 * @param {number} corner radius of the green table; 0 where the system cuts its own shape
 * @param {number} scale of the cards
 */
function onTable(corner, scale) {
  const cards = CARDS.replace(/<\/?svg[^>]*>/g, "").replace(/\n\s*/g, "");
  return (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">' +
    `<rect width="512" height="512" rx="${corner}" fill="#14513b"/>` +
    `<g transform="translate(256 256) scale(${scale}) translate(-256 -256)">${cards}</g></svg>`
  );
}

/**
 * @param {string} svg
 * @param {number} width
 */
const png = (svg, width) =>
  new Resvg(svg, { fitTo: { mode: "width", value: width } }).render().asPng();

/** @returns {Promise<import("./files.js").Files>} */
export const icons = () =>
  cached("icons", [CARDS, read("build/icons.js")], async () => {
    await initWasm(read("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
    const rounded = onTable(112, 1);
    return new Map([
      ["icons/icon.svg", Buffer.from(rounded)],
      ["icons/icon-192.png", png(rounded, 192)],
      ["icons/icon-512.png", png(rounded, 512)],
      // A mask may cut everything outside the central circle of 80%.
      ["icons/maskable-512.png", png(onTable(0, 0.84), 512)],
      ["icons/apple-touch-icon.png", png(onTable(0, 0.96), 180)],
    ]);
  });
