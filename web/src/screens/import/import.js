// Where a link or cells are pasted, or a file is picked or dropped.

import { html, nothing } from "lit-html";
import { bookWords, common, scanWords, receiveWords as t, titles } from "#words";
import { redrawing } from "../../session/redraw.js";
import { actionPanel, withText } from "../../ui/controls/controls.js";
import { icon } from "../../ui/controls/icons.js";
import { pickFile } from "../../ui/device/files.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { addRoutes, go } from "../../ui/layout/routes.js";
import { lastAdded, takeBack } from "../book/adding.js";
import { mergePanel } from "../merging/news.js";
import { receiveFile, receiveText } from "./receive.js";
import { openScanner } from "./scan.js";

// A text field takes seconds to lay out more than this.
const MOST_SHOWN = 100_000;

const EXAMPLE = [
  ["Oma", "Lena", "Paul"],
  [0, 32, 17],
  [45, 0, 8],
];

function lastBook() {
  const added = lastAdded();
  if (!added) return nothing;
  const text = html`${added.name ? html`<bdi>${added.name}</bdi>: ` : nothing}${bookWords.added(added.fresh.length, added.changed.length)}`;
  return actionPanel(bookWords.lastAdded, text, bookWords.takeBack, takeBack);
}

function openImport() {
  const text = redrawing("");

  /** @param {ClipboardEvent} event */
  function pasted(event) {
    const content = event.clipboardData?.getData("text") ?? "";
    if (content.length <= MOST_SHOWN) return;
    event.preventDefault();
    receiveText(content);
  }

  /** @param {DragEvent} event */
  function dropped(event) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    receiveFile(file);
  }

  open({
    name: "import",
    render: () =>
      frame({
        title: titles.import,
        kind: "panels",
        body: html`<div class="stack" @drop=${dropped}
          @dragover=${(/** @type {DragEvent} */ event) => event.preventDefault()}>
          <button class="scan" @click=${() => go.scan()}>${icon("camera")} ${scanWords.title}</button>
          ${actionPanel(t.file, t.aboutFile, t.chooseFile, () => pickFile(receiveFile))}
          <section class="panel">
            <label for="pasted"><h2>${t.paste}</h2></label>
            <textarea id="pasted" rows="2" wrap="off" autocapitalize="off" autocomplete="off"
              spellcheck="false" @input=${withText(text.set)} @paste=${pasted}></textarea>
            <button class="primary" ?disabled=${!text.value.trim()} @click=${() => receiveText(text.value)}>
              ${common.preview}
            </button>
          </section>
          ${actionPanel(t.paper, t.aboutPaper, titles.pastMatch, go.pastMatch)}
          ${lastAdded() ? lastBook() : mergePanel()}
          <section class="panel plain">
            <h2>${t.spreadsheetShape}</h2>
            <p class="quiet">${t.aboutSpreadsheet}</p>
            <div class="cells"><table aria-hidden="true">
              ${EXAMPLE.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}
            </table></div>
          </section>
        </div>`,
      }),
  });
}

addRoutes({ import: openImport, scan: openScanner });
