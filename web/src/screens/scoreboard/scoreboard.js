// The totals, to be read across the table.

import { titles } from "../../i18n/title-words.js";
import { store } from "../../state/device.js";
import { engineNotice } from "../../ui/engine-notice.js";
import { frame } from "../../ui/frame.js";
import { fittedName } from "../../ui/names.js";
import { standings } from "../../ui/standings.js";
import "./scoreboard.css";

/** @type {import("../../ui/navigation.js").Screen} */
export const scoreboard = {
  name: "scoreboard",
  stale: () => !store.record,
  render() {
    const { view } = store;
    return frame({
      kind: "scoreboard",
      title: titles.scoreboard,
      body: view && standings(view, titles.scoreboard, (name) => fittedName(name, view.players)),
      notices: engineNotice(!view),
    });
  },
};
