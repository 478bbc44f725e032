// One of the core's edits, made to any stored match, whether it is open or not.

import { ask } from "../../engine/engine.js";
import { store } from "../../session/device.js";
import { refresh } from "./summaries.js";

/** Resolves with the way to take it back, or null if nothing changed. @param {string} id @param {import("#bridge").Edit} change */
export async function editStored(id, change) {
  const stored = async () => (await refresh()).find((one) => one.id === id);
  const label = { kind: change.kind };
  const before = await stored();
  if (!before) return null;
  const { file } = await ask("game.edit", { file: before.file, change });
  if (file === before.file) return null;
  await store.put([{ id, file, revision: before.revision }], label);
  const revision = (await stored())?.revision ?? 0;
  return () => store.put([{ id, file: before.file, revision }], label).finally(refresh);
}
