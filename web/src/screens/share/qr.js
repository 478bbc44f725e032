import { html } from "lit-html";
import { encode } from "uqr";

// Beyond version 30 the squares get too fine for a camera to tell apart on a phone's screen.
const OPTIONS = /** @type {const} */ ({ ecc: "L", boostEcc: true, maxVersion: 30, border: 4 });

/** A function that draws the code under a label, or null if the text is too long. @param {string} text */
export function qrCode(text) {
  try {
    const { size, data } = encode(text, OPTIONS);
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    const path = squares.join("");
    return (/** @type {string} */ label) =>
      html`<svg class="qr" role="img" aria-label=${label} viewBox="0 0 ${size} ${size}">
        <rect width=${size} height=${size} fill="#fff" /><path d=${path} fill="#000" />
      </svg>`;
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}
