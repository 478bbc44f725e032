// The chart of the open match, during play.

import { html } from "lit-html";
import { titles } from "../../i18n/title-words.js";
import { store } from "../../session/device.js";
import { chart } from "../../ui/chart/chart.js";
import { chartWords } from "../../ui/chart/chart-words.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { standings } from "../../ui/layout/standings.js";
import { engineNotice } from "../../ui/notices/engine-notice.js";

export function openChart() {
  open({
    name: "chart",
    stale: () => !store.record,
    render: () =>
      frame({
        title: titles.chart,
        body:
          store.view && html`${chart(store.view)}${standings(store.view, chartWords.standings)}`,
        notices: engineNotice(!store.view),
      }),
  });
}
