import { blankRecord } from "../data/record.js";
import { rematchRules, startMatch } from "./commands.js";
import { store } from "./device.js";
import { lastTable } from "./next-table.js";
import { seated } from "./players.js";

/** Start a match with the same table. Whoever would have dealt next deals first. Returns a function that takes it back. @param {import("#bridge").View} view @param {() => void} shown */
export async function startRematch(view, shown) {
  const [last, table] = [store.record?.id ?? "", lastTable.value];
  const players = seated(view.players);
  const dealer = players.findIndex(({ id }) => id === view.turns[0].dealer);
  await startMatch(
    players.map(({ name }) => name),
    rematchRules(view),
    shown,
    dealer,
  );
  const parent = store.record;
  return async () => {
    await store.open(last);
    lastTable.set(table);
    // This is refused, and the rematch stays, if anything has happened in it.
    if (parent)
      await store
        .rewrite([{ parent, record: blankRecord(parent.id, "match"), replaces: true }])
        .catch(() => {});
  };
}
