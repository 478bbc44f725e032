// On a table's own phone: its result as a code for the organiser to scan.

import { html } from "lit-html";
import { placeWords, tableWords as t } from "#words";
import { call } from "../../engine/engine.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { go } from "../../ui/layout/routes.js";
import { linkOffer } from "../share/send-link.js";

/** @param {string} file */
export function openHandIn(file) {
  const { table } = call("game.view", { file });
  const link = linkOffer(call("tournament.hand_in", { match: file }), () => t.aboutHandIn, "");
  open({
    name: "hand-in",
    render: () =>
      frame({
        kind: "panels split",
        title: table ? placeWords.inSeries(table.table, table.series) : "",
        subtitle: table?.name,
        body: html`<div class="stack">${link.body()}</div>`,
        dock: html`${link.buttons()}<button @click=${() => go.scan()}>${t.scanNext}</button>`,
      }),
  });
}
