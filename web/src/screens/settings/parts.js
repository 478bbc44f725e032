// Downloading an optional part ahead of time, for use with no signal.

import { html } from "lit-html";
import { installWords as t } from "#words";
import { fetchPart, isKept, parts } from "../../engine/parts.js";
import { Refusal } from "../../engine/refusal.js";
import { offline } from "../../offline/offline.js";
import { redraw } from "../../session/redraw.js";
import { icon } from "../../ui/controls/icons.js";
import { complain } from "../../ui/notices/messages.js";

/** @type {Set<string>} */
const underway = new Set();

/** @param {string} name */
async function fetchAhead(name) {
  if (underway.has(name)) return;
  underway.add(name);
  redraw();
  try {
    await fetchPart(name, () => {});
  } catch (error) {
    complain(error instanceof Refusal ? t.noDownload : error);
  }
  underway.delete(name);
  redraw();
}

/** Only where the app itself works offline. @param {(bytes: number) => string} size */
export const optionalParts = (size) =>
  offline.ready
    ? html`<h2>${t.withoutSignal}</h2>
      ${Object.entries(parts).map(([name, file]) =>
        isKept(name)
          ? html`<p role="status">${icon("check")} ${t.parts[name].kept}</p>`
          : html`<p id="part-${name}">${t.parts[name].about}</p>
            <button aria-describedby="part-${name}" aria-disabled=${underway.has(name)} @click=${() => fetchAhead(name)}>
              ${underway.has(name) ? t.downloading : t.download(size(file.size))}
            </button>`,
      )}`
    : null;
