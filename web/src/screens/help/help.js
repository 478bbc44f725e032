// A page of help on the app itself, in the order of an evening.

import { html } from "lit-html";
import { helpWords, titles } from "#words";
import { linkCard } from "../../ui/controls/controls.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { addRoutes, go } from "../../ui/layout/routes.js";
import { wholeWords } from "../../ui/text/names.js";

/** @param {{title: string, lines: string[]}} topic */
const panel = ({ title, lines }) =>
  html`<section class="panel"><h2>${wholeWords(title)}</h2>${lines.map((line) => html`<p>${wholeWords(line)}</p>`)}</section>`;

const render = () =>
  frame({
    title: titles.help,
    kind: "panels",
    body: html`<div class="stack">
      ${Object.values(helpWords.topics).map(panel)}
      ${linkCard(titles.install, helpWords.aboutInstall, go.install)}
      ${linkCard(titles.guide, helpWords.aboutGuide, () => go.guide("summary"))}
    </div>`,
  });

const openHelp = () => open({ name: "help", render });

addRoutes({ help: openHelp });
