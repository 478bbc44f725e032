// A link with its QR code. The data is in the fragment, which a browser never sends to a server.

import { html, nothing } from "lit-html";
import { encode } from "uqr";
import { shareWords as t } from "#words";
import { frame } from "../../ui/layout/frame.js";
import { canShare, copy, share } from "./sending.js";

// Beyond version 30 the squares get too fine for a camera to tell apart on a phone's screen.
const OPTIONS = /** @type {const} */ ({ ecc: "L", boostEcc: true, maxVersion: 30, border: 4 });

/** A function that draws the code under a label, or null if the text is too long. @param {string} text */
export function qrCode(text, minVersion = 1) {
  try {
    const { size, data } = encode(text, { ...OPTIONS, minVersion });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    const path = squares.join("");
    return (/** @type {string} */ label) =>
      html`<svg class="qr" shape-rendering="crispEdges" role="img" aria-label=${label} viewBox="0 0 ${size} ${size}">
        <rect width=${size} height=${size} fill="#fff" /><path d=${path} fill="#000" />
      </svg>`;
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

/** @param {string} fragment */
export const linkTo = (fragment) => new URL(fragment, location.origin + location.pathname).href;

/**
 * @param {string} fragment @param {() => string} about What the receiver gets.
 * @param {string} [how] In place of the usual way to scan.
 * @param {() => string} [shorter] Another fragment for the code, if the first is too long for one.
 */
export function linkOffer(fragment, about, how, shorter) {
  const url = linkTo(fragment);
  const code = qrCode(url) ?? (shorter ? qrCode(linkTo(shorter())) : null);
  const copyLink = () => copy(url, t.linkCopied);
  const shareable = canShare({ url });
  return {
    fits: code !== null,
    body: () => html`
      ${code ? html`${code(t.qrCode)}<p>${how ?? t.scan} ${about()}</p>` : html`<p class="panel marked">${t.tooLongForCode}</p>`}
      <input readonly aria-label=${t.link} .value=${url}
        @focus=${(/** @type {{target: HTMLInputElement}} */ { target }) => target.select()} />
      <small>${t.noServer}</small>`,
    buttons: () => html`<div class="buttons">
      <button class=${shareable ? "" : "primary"} @click=${copyLink}>${t.copyLink}</button>
      ${shareable ? html`<button class="primary" @click=${() => share({ url }, copyLink)}>${t.sendLink}</button>` : nothing}
    </div>`,
  };
}

/** The screen that shows a link. What is in `more` follows the link's own body and buttons. @param {ReturnType<typeof linkOffer>} link @param {string} title @param {unknown} subtitle @param {{body?: unknown, below?: unknown, dock?: unknown}} [more] */
export const linkFrame = (link, title, subtitle, { body, below, dock } = {}) =>
  frame({
    kind: "panels split",
    title,
    subtitle,
    body: html`<div class="stack">${link.body()}${body}</div>${below}`,
    dock: html`${link.buttons()}${dock}`,
  });
