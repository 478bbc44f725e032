// How to install the app on this device, and how safe the matches are on it.

import { html, nothing } from "lit-html";
import { linkWords } from "../travel/link-words.js";
import { backUp } from "../travel/links.js";
import { frame } from "../ui/frame.js";
import { say as confirm } from "../ui/messages.js";
import { open } from "../ui/navigation.js";
import { locale } from "../words/language.js";
import { device, isIos } from "./device.js";
import { firstWords } from "./first-words.js";
import { keepingWords as say } from "./keeping-words.js";
import { install, keep, room, roomNotice } from "./notices.js";
import "./keeping.css";

const shareSign = html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
  <path d="M12 15V3M8 6.5L12 3l4 3.5M8 10H5v11h14V10h-3" />
</svg>`;

/** @param {unknown[]} steps */
const numbered = (steps) =>
  html`<ol class="how-to">${steps.map((step) => html`<li>${step}</li>`)}</ol>`;

function installing() {
  if (device.installed) return html`<p>${say.installed}</p>`;
  if (isIos) {
    const [share, ...rest] = say.iosSteps;
    return html`<p>${firstWords.inTab}</p>${numbered([html`${share}\u00a0${shareSign}`, ...rest])}`;
  }
  return html`<p>${say.offer}</p>
    ${
      device.offer
        ? html`<button class="primary" @click=${install}>${say.install}</button>`
        : html`<p class="quiet">${say.byMenu}</p>`
    }`;
}

const carrying = () =>
  html`<h2>${say.carrying}</h2><p>${say.carryingAbout}</p>${numbered(say.carrySteps(linkWords.backUp, linkWords.bringIn))}`;

/** @param {number} bytes */
function size(bytes) {
  const [unit, per] = bytes < 1e9 ? ["megabyte", 1e6] : ["gigabyte", 1e9];
  return (bytes / per).toLocaleString(locale(), { style: "unit", unit, maximumFractionDigits: 1 });
}

function storage() {
  const { kept = false, usage = 0, quota = 0 } = room() ?? {};
  const ask = async () => confirm((await keep()) ? say.kept : say.refused);
  // A Safari tab is cleared after its week whatever it was promised.
  const inTab = isIos && !device.installed;
  return html`<p>${kept && !inTab ? say.kept : say.notKept} ${say.onlyHere}</p>
    ${quota > 0 ? html`<p class="quiet">${say.used(size(usage), size(quota))}</p>` : nothing}
    <div class="buttons">
      <button @click=${backUp}>${linkWords.backUp}</button>
      ${kept || inTab ? nothing : html`<button @click=${ask}>${say.askToKeep}</button>`}
    </div>`;
}

export function openScreen() {
  open({
    name: "keeping",
    render: () =>
      frame({
        title: firstWords.title,
        body: html`${roomNotice()}<div class="stack keeping">
          <h2>${say.installing}</h2>
          ${installing()}
          ${isIos ? carrying() : nothing}
          <h2>${say.storage}</h2>
          ${storage()}
        </div>`,
      }),
  });
}
