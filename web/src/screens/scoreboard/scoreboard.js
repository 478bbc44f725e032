// The totals, to be read across the table.

import { titles } from "../../i18n/title-words.js";
import { table } from "../../state/store.js";
import { engineNotice } from "../../ui/engine-notice.js";
import { frame } from "../../ui/frame.js";
import { fittedName } from "../../ui/names.js";
import { standings } from "../../ui/standings.js";
import "./scoreboard.css";

/** @type {import("../../ui/navigation.js").Screen} */
export const scoreboard = {
  name: "scoreboard",
  stale: () => !table.record,
  render() {
    const { view } = table;
    return frame({
      kind: "scoreboard",
      title: titles.scoreboard,
      body: view && standings(view, titles.scoreboard, (name) => fittedName(name, view.players)),
      notices: engineNotice(!view),
    });
  },
};
