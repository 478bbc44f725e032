// A long parcel as an endless row of QR codes. It is a fountain code, so any frames will do, in any
// order, as long as there are enough of them.
//
// A frame is a link that ends in `#frame3=` and URL-safe Base64 of: a checksum, the parcel's length,
// the number of slices, a bit for each slice that is mixed in, and the mixture.
//
// The reader is `qr`, which the scanner has anyway, and frames are as large as it reads reliably.
// These are the frames read out of 60, in Node, from drawn pictures of 1280 × 720 pixels with a code
// of 480 to 600 pixels, tilted, noisy, and blurred by 0.8, 1.2 and 1.6 pixels:
//   Characters        780  1,000  1,270  1,700  Time for a frame
//   qr 0.7.2           60     60     49     37  3–14 ms
//   zxing-wasm 3.1.9   60     60     60     57  6–10 ms, but 416 kB more to download, gzipped
//   jsQR 1.4.0          5      0      2      0  about 300 ms

import { createDecoder, createEncoder } from "luby-transform";
import { formats } from "../engine/declared.js";
import { base64ForLinks, bytesOf } from "./base64.js";
import { checkVersion } from "./parcel.js";

/** The characters of a QR code of version 22. Finer ones are read less often when they are blurred. */
export const FRAME_LENGTH = 1003;
const MOST_SLICES = 1000;
// The decoder needs memory in the square of a frame's slices. Leaving out the few that mix more costs little.
const MOST_MIXED = 100;
// The checksum, the length and the number of slices. A bit for each slice follows.
const HEAD = 10;
// So many frames for each slice are usually enough.
const USUAL_NEED = 1.35;
const START = /#frame(\d{1,9})=([\w-]*)/;

/** @param {string} text */
export const isFrame = (text) => START.test(text);

/**
 * Null if it is too long. Each frame is a link, so that a phone's own camera leads to the app.
 * @param {Uint8Array} packed @param {string} address
 */
export function framesOf(packed, address) {
  const start = `${address}#frame${formats.matchVersion}=`;
  const room = Math.floor(((FRAME_LENGTH - start.length) * 3) / 4) - HEAD;
  // The first byte keeps the library from taking it for a stream that it should unpack.
  const data = new Uint8Array(packed.length + 1);
  data.set(packed, 1);
  let bits = 1;
  while (8 * bits <= MOST_SLICES && 8 * bits * (room - bits) < data.length) bits++;
  if (8 * bits > MOST_SLICES) return null;
  const encoder = createEncoder(data, room - bits, false);
  const blocks = encoder.fountain();

  function next() {
    let block = blocks.next().value;
    while (block.indices.length > MOST_MIXED) block = blocks.next().value;
    const frame = new Uint8Array(HEAD + Math.ceil(block.k / 8) + block.data.length);
    const view = new DataView(frame.buffer);
    view.setUint32(0, block.checksum);
    view.setUint32(4, block.bytes);
    view.setUint16(8, block.k);
    for (const index of block.indices) frame[HEAD + (index >> 3)] |= 1 << (index % 8);
    frame.set(block.data, frame.length - block.data.length);
    return start + base64ForLinks(frame);
  }
  return { next, needed: Math.ceil(USUAL_NEED * encoder.k) };
}

/** Null unless `framesOf` could have made it. @param {string} letters */
function blockIn(letters) {
  if (letters.length % 4 === 1 || letters.length < 2 * HEAD) return null;
  const frame = bytesOf(letters);
  const view = new DataView(frame.buffer);
  const [checksum, bytes, k] = [view.getUint32(0), view.getUint32(4), view.getUint16(8)];
  const data = frame.slice(HEAD + Math.ceil(k / 8));
  if (k > MOST_SLICES || Math.ceil(bytes / data.length) !== k) return null;
  const indices = [...Array(k).keys()].filter((at) => (frame[HEAD + (at >> 3)] >> (at % 8)) & 1);
  const isSound = indices.length > 0 && indices.length <= MOST_MIXED;
  return isSound ? { checksum, bytes, k, indices, data } : null;
}

/** Gathers frames. One of another parcel makes it begin again. */
export class Gatherer {
  #decoder = createDecoder();
  #parcel = "";
  #slices = 0;
  #seen = new Set();

  /** A guess, since nobody knows how many frames it will take. It never reaches 1. */
  get share() {
    const { size } = this.#seen;
    return size / Math.max(USUAL_NEED * this.#slices, size + this.#slices / 10, 1);
  }

  /** Returns the packed parcel once it is whole. @param {string} text */
  add(text) {
    const [, version, letters = ""] = START.exec(text) ?? [];
    checkVersion(Number(version));
    const block = blockIn(letters);
    if (!block) return null;
    const parcel = `${block.checksum} ${block.bytes} ${block.data.length}`;
    if (parcel !== this.#parcel) {
      [this.#decoder, this.#parcel, this.#slices] = [createDecoder(), parcel, block.k];
      this.#seen.clear();
    }
    // The camera sees each frame several times.
    const { size } = this.#seen;
    if (this.#seen.add(block.indices.join()).size === size || !this.#decoder.addBlock(block))
      return null;
    this.#parcel = "";
    try {
      return this.#decoder.getDecoded()?.slice(1) ?? null;
    } catch {
      return null; // A frame was misread, and the next one begins afresh.
    }
  }
}
