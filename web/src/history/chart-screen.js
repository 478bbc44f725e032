// The chart of the open match, during play.

import { html } from "lit-html";
import { table } from "../state/table.js";
import { engineNotice } from "../ui/engine-notice.js";
import { frame } from "../ui/frame.js";
import { open } from "../ui/navigation.js";
import { standings } from "../ui/standings.js";
import { chart } from "./chart.js";
import { chartWords } from "./chart-words.js";
import { titles } from "./title-words.js";

export function openChart() {
  open({
    name: "chart",
    stale: () => !table.record,
    render: () =>
      frame({
        title: titles.chart,
        body:
          table.view && html`${chart(table.view)}${standings(table.view, chartWords.standings)}`,
        notices: engineNotice(!table.view),
      }),
  });
}
