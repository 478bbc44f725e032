// The chart of the open match, during play.

import { html } from "lit-html";
import { common, titles } from "#words";
import { store } from "../../session/device.js";
import { chart } from "../../ui/chart/chart.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { addRoutes } from "../../ui/layout/routes.js";
import { standings } from "../../ui/layout/standings.js";
import { engineNotice } from "../../ui/notices/notice.js";

function openChart() {
  open({
    name: "chart",
    stale: () => !store.record,
    render: () =>
      frame({
        title: titles.chart,
        body: store.view && html`${chart(store.view)}${standings(store.view, common.standings)}`,
        notices: engineNotice(!store.view),
      }),
  });
}

addRoutes({ chart: openChart, chartPicture: chart });
