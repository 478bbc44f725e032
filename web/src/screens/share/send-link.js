// A link with its QR code. The data is in the fragment, which a browser never sends to a server.

import { html, nothing } from "lit-html";
import { shareWords as t } from "#words";
import { call } from "../../engine/engine.js";
import { qrCode } from "./qr.js";
import { canShare, copy, share } from "./sending.js";

/** @param {string} fragment */
export const linkTo = (fragment) => new URL(fragment, location.origin + location.pathname).href;

/** @param {string} fragment @param {() => string} about What the receiver gets. @param {string} [how] In place of the usual way to scan. */
export function linkOffer(fragment, about, how) {
  const url = linkTo(fragment);
  const code = qrCode(url);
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

/** On iOS a link opens in Safari, whose storage the installed app does not see. @param {string} file */
export function safariHint(file) {
  if (Reflect.get(navigator, "standalone") !== false) return nothing;
  const copyLink = () => copy(linkTo(call("formats.share_match", { file }).fragment), t.linkCopied);
  return html`<div class="stack"><div class="panel">
    <p>${t.forInstalledApp}</p><button @click=${copyLink}>${t.copyLink}</button>
  </div></div>`;
}
