// Asking for a total for each name, on a screen of its own.

import { html } from "lit-html";
import { redrawing } from "../../session/redraw.js";
import { frame } from "../layout/frame.js";
import { back, open } from "../layout/navigation.js";
import { wholeWords } from "../text/names.js";
import { totalsPad } from "./totals-pad.js";

/**
 * Resolves with the figures as typed, or with null if the user goes back.
 * @param {{title: string, subtitle: string, about: string, names: string[], totals: string[], most?: number}} asked
 * @returns {Promise<string[] | null>}
 */
export const askTotals = ({ title, subtitle, about, names, totals, most }) =>
  new Promise((resolve) => {
    const typed = redrawing(totals);
    const pad = totalsPad(
      () => ({ names, totals: typed.value }),
      typed.set,
      () => {
        resolve(typed.value);
        back();
      },
      { most },
    );
    open({
      name: "new-totals",
      key: pad.key,
      leave: () => resolve(null),
      render: () =>
        frame({
          kind: "past split pinned",
          title,
          subtitle,
          body: html`<p class="stack">${wholeWords(about)}</p>${pad.rows()}`,
          dock: pad.keys(),
        }),
    });
  });
