// Saying that other phones have evenings which this one lacks.

import { html, nothing } from "lit-html";
import { exchangeWords as t } from "#words";
import { joined } from "../../locales/phrases.js";
import { currentGroup, groupIdOf } from "../../session/current-group.js";
import { noteGroup, notesOf } from "../../session/group-notes.js";
import { lacking } from "../../session/missing.js";
import { go } from "../../ui/layout/routes.js";
import { notice } from "../../ui/notices/notice.js";
import { dayOfItem, itemsIn } from "./evenings.js";
import { shelf } from "./shelf.js";
import { summaries } from "./summaries.js";

/** @import { Contents } from "../../data/parcel.js" */

/** @param {string} group @param {Contents} [more] */
function lackOf(group, more) {
  const records = [...shelf.entries.values()].flatMap(({ record }) =>
    record.isBlank ? [] : record,
  );
  // What was moved to another group here is no longer kept up to date from this one.
  const held = records.map((one) => (groupIdOf(one) === group ? one : { ...one, deleted: true }));
  return lacking([notesOf(group).missing, more], { held, days: itemsIn(group).map(dayOfItem) });
}

/** Keep what a parcel has told of. The summaries must be settled. @param {string} group @param {Contents} contents @param {boolean} isSame Whether the sender's book is the same as this one. */
export function noteMissing(group, contents, isSame) {
  const { rest, missing, behind } = lackOf(group, contents);
  noteGroup(group, { missing: missing + (isSame ? 0 : behind) > 0 ? rest : undefined });
}

/** @type {{from: unknown[], text: string} | null} */
let last = null;

/** Empty if nothing is known to be missing. */
export function missingText(group = currentGroup().id) {
  const from = [summaries.all, notesOf(group).missing, t];
  if (!from[0] || !from[1]) return "";
  if (!last?.from.every((one, at) => one === from[at])) {
    const { missing, behind } = lackOf(group);
    last = {
      from,
      text: joined(missing > 0 && t.missing(missing), behind > 0 && t.behind(behind)),
    };
  }
  return last.text;
}

export const missingNotice = () =>
  missingText() ? notice("plain", missingText(), { label: t.howToGet, run: go.phones }) : nothing;

/** @param {string} group @param {boolean} canForget */
export const missingPanel = (group, canForget) =>
  missingText(group)
    ? html`<section class="panel">
        <p><b>${missingText(group)}</b> ${t.askForBook}</p>
        ${canForget ? html`<button @click=${() => noteGroup(group, { missing: undefined })}>${t.doWithout}</button>` : nothing}
      </section>`
    : nothing;
