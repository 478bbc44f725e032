import { html, nothing } from "lit-html";
import { grammar, groupWords, exchangeWords as t } from "#words";
import { notesOf } from "../../session/group-notes.js";
import { go } from "../../ui/layout/routes.js";
import { wholeWords } from "../../ui/text/names.js";
import { namesOn, strangers } from "./cover.js";

/** What a link or a book holds, and who can read it. @param {string} group @param {string} matches @param {import("../../data/parcel.js").Cover} cover */
export function whatGoes(group, matches, cover, warning = t.whoeverHasLink) {
  const names = namesOn(cover);
  const fresh = notesOf(group).people ? strangers(group, names) : [];
  return html`<section class="panel marked">
      <h2>${t.whatGoes}</h2>
      <p>${matches}</p>
      <p><b>${warning}</b></p>
      ${names.length > 0 ? html`<small>${wholeWords(t.names(grammar.listed(names), cover.name))}</small>` : nothing}
    </section>
    ${
      fresh.length > 0
        ? html`<section class="panel">
            <p>${wholeWords(t.strangers(grammar.listed(fresh)))}</p>
            <button @click=${go.keepApart}>${groupWords.keepApart}</button>
          </section>`
        : nothing
    }`;
}
