// How to install the app on this device, and how safe the matches are on it.

import { html, nothing } from "lit-html";
import { common, installHintWords, settingsWords, installWords as t, titles } from "#words";
import { isKept, keepPart, parts } from "../../engine/parts.js";
import { Refusal } from "../../engine/refusal.js";
import { locale } from "../../locales/language.js";
import { offline } from "../../offline/offline.js";
import { redraw } from "../../session/redraw.js";
import { icon } from "../../ui/controls/icons.js";
import { device, isIos } from "../../ui/device/platform.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { addRoutes, go } from "../../ui/layout/routes.js";
import { complain, say } from "../../ui/notices/messages.js";
import { install, keep, measure, space } from "./storage-advice.js";
import "./install.css";

/** @type {Set<string>} */
const underway = new Set();

/** @param {string} name */
async function fetchAhead(name) {
  if (underway.has(name)) return;
  underway.add(name);
  redraw();
  try {
    await keepPart(name, () => {});
  } catch (error) {
    complain(error instanceof Refusal ? t.noDownload : error);
  }
  underway.delete(name);
  redraw();
}

/** Parts can be downloaded ahead only where the app itself works offline. @param {(bytes: number) => string} size */
const optionalParts = (size) =>
  offline.ready
    ? html`<h2>${t.withoutSignal}</h2>
      ${Object.entries(parts).map(([name, file]) =>
        isKept(name)
          ? html`<p role="status">${icon("check")} ${t.parts[name].kept}</p>`
          : html`<p id="part-${name}">${t.parts[name].about}</p>
            <button aria-describedby="part-${name}" aria-disabled=${underway.has(name)} @click=${() => fetchAhead(name)}>
              ${underway.has(name) ? t.downloading : t.download(size(file.packed ?? file.size))}
            </button>`,
      )}`
    : null;

const shareSign = html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
  <path d="M12 15V3M8 6.5L12 3l4 3.5M8 10H5v11h14V10h-3" />
</svg>`;

/** @param {unknown[]} steps */
const numbered = (steps) =>
  html`<ol class="how-to">${steps.map((step) => html`<li>${step}</li>`)}</ol>`;

function installing() {
  if (device.installed) return html`<p>${t.installed}</p>`;
  if (isIos) {
    const [share, ...rest] = t.iosSteps;
    return html`<p>${installHintWords.inTab}</p>${numbered([html`${share}\u00a0${shareSign}`, ...rest])}`;
  }
  return html`<p>${t.offer}</p>
    ${
      device.offer
        ? html`<button class="primary" @click=${install}>${t.install}</button>`
        : html`<p class="quiet">${t.byMenu}</p>`
    }`;
}

const carrying = () =>
  html`<h2>${t.carrying}</h2><p>${t.carryingAbout}</p>${numbered(t.carrySteps(common.backUp, settingsWords.choose))}`;

/** @param {number} bytes */
function size(bytes) {
  const [unit, per] = bytes < 1e9 ? ["megabyte", 1e6] : ["gigabyte", 1e9];
  return (bytes / per).toLocaleString(locale(), { style: "unit", unit, maximumFractionDigits: 1 });
}

function storage() {
  const { kept = false, usage = 0 } = space.value ?? {};
  const ask = async () => say((await keep()) ? t.kept : t.refused);
  // Safari clears a tab's storage after a week without use, even if it agreed to keep it.
  const inTab = isIos && !device.installed;
  return html`<p>${kept && !inTab ? t.kept : t.notKept} ${t.onlyHere}</p>
    ${usage > 0 ? html`<p class="quiet">${t.used(size(usage))}</p>` : nothing}
    <div class="buttons">
      <button @click=${go.backUp}>${common.backUp}</button>
      ${kept || inTab ? nothing : html`<button @click=${ask}>${t.askToKeep}</button>`}
    </div>`;
}

function openInstall() {
  open({
    name: "install",
    enter: measure,
    render: () =>
      frame({
        title: titles.install,
        body: html`<div class="stack install">
          <h2>${t.installing}</h2>
          ${installing()}
          ${isIos ? carrying() : nothing}
          <h2>${t.storage}</h2>
          ${storage()}
          ${optionalParts(size)}
        </div>`,
      }),
  });
}

addRoutes({ install: openInstall });
