// Two copies of the open match on this device that could not be joined: the user decides.

import { copyWords as t } from "#words";
import { call } from "../../engine/engine.js";
import { store } from "../../session/device.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { home, open } from "../../ui/layout/navigation.js";
import { addRoutes } from "../../ui/layout/routes.js";
import { chooseCopy } from "./choose-copy.js";
import { judge, putFor, putOf, sayReplaced, storedById } from "./copies.js";

/** @import { Choice } from "./copies.js" */

async function openFork() {
  const stored = await storedById();
  const record = stored.get(store.record?.id ?? "");
  const rival = record?.rivals?.at(0);
  if (!record || !rival) return;
  const { id, file, revision } = record;
  const arrival = call("formats.unpack", {
    stored: { id, file: rival.file, waiting: rival.queue },
  });
  const judged = judge(arrival, stored, {});
  const mine = { id, file, revision, settles: rival };
  if (judged.verdict !== "different") {
    return store.put(judged.verdict === "new" ? [mine, putOf(judged.arrival)] : [mine]);
  }

  const choose = oneAtATime(async (/** @type {Choice} */ choice) => {
    // The copy that is not chosen is kept too: in the bin, or as a step to undo.
    const other = putFor(judged, choice === "there" ? "there" : "both", stored);
    if (!other) return;
    await store.put(
      choice === "there"
        ? [{ ...other, settles: rival }]
        : [mine, { ...other, binned: choice === "here" }],
    );
    home();
    sayReplaced(t.forkSettled[choice], choice === "there" ? [judged] : []);
  });

  open({
    name: "fork",
    stale: () => store.record?.id !== id || !store.record.rivals?.length,
    render: () => chooseCopy(judged, "fork", choose),
  });
}

addRoutes({ fork: openFork });
