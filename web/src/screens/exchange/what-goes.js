import { html, nothing } from "lit-html";
import { grammar, exchangeWords as t } from "#words";
import { wholeWords } from "../../ui/text/names.js";

/** What a link or a book holds, and who can read it. @param {string} matches @param {import("../../data/parcel.js").Cover} cover */
export const whatGoes = (matches, { people, name }, warning = t.whoeverHasLink) =>
  html`<section class="panel marked">
    <h2>${t.whatGoes}</h2>
    <p>${matches}</p>
    <p><b>${warning}</b></p>
    ${people.length > 0 ? html`<small>${wholeWords(t.names(grammar.listed(people), name))}</small>` : nothing}
  </section>`;
