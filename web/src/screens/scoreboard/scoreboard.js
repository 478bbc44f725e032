// The totals, to be read across the table.

import { titles } from "../../i18n/title-words.js";
import { store } from "../../state/device.js";
import { engineNotice } from "../../ui/engine-notice.js";
import { frame } from "../../ui/frame.js";
import { fittedName, lettersAcross } from "../../ui/names.js";
import { standings } from "../../ui/standings.js";
import "./scoreboard.css";

// Of the width, in type that can be read across the table.
const NAME_SHARE = 0.3;

/** @type {import("../../ui/navigation.js").Screen} */
export const scoreboard = {
  name: "scoreboard",
  stale: () => !store.record,
  render() {
    const { view } = store;
    return frame({
      kind: "scoreboard",
      title: titles.scoreboard,
      body:
        view &&
        standings(view, titles.scoreboard, (name) =>
          fittedName(name, view.players, lettersAcross() * NAME_SHARE),
        ),
      notices: engineNotice(!view),
    });
  },
};
