// The totals, to be read across the table.

import { table } from "../state/table.js";
import { engineNotice } from "../ui/engine-notice.js";
import { frame } from "../ui/frame.js";
import { standings } from "../ui/standings.js";
import { t } from "./menu-words.js";
import { fittedName } from "./names.js";
import "./large.css";

/** @type {import("../ui/navigation.js").Screen} */
export const largeTotals = {
  name: "large",
  stale: () => !table.record,
  render() {
    const { view } = table;
    return frame({
      kind: "large",
      title: t.largeTotals,
      body: view && standings(view, t.largeTotals, (name) => fittedName(name, view.players)),
      notices: engineNotice(!view),
    });
  },
};
