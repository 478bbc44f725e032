// The ways into the guide and the referee, each to the tab that it names.

import { html } from "lit-html";
import { menuWords as t } from "#words";
import { linkCard } from "../../ui/controls/controls.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { go } from "../../ui/layout/routes.js";

const render = () =>
  frame({
    title: t.reference,
    kind: "menu",
    body: html`<div class="stack">
      ${linkCard(t.hand, t.aboutHand, () => go.referee("hand"))}
      ${linkCard(t.meld, t.aboutMeld, () => go.referee("meld"))}
      ${linkCard(t.summary, t.aboutSummary, () => go.guide("summary"))}
      ${linkCard(t.full, t.aboutFull, () => go.guide("full"))}
      ${linkCard(t.blank, t.aboutBlank, () => go.print("blank"))}
    </div>`,
  });

export const openReference = () => open({ name: "reference", render });
