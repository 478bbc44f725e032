// Merge states that no phone would write, each with the refusal that it must meet.

import { createRequire } from "node:module";
import { app } from "./app.js";
import { begun } from "./phones.js";

const entry = createRequire(new URL("../../web/", import.meta.url)).resolve("yjs");
export const Y = await import(entry.replace(/cjs$/, "mjs"));

export const stateOf = (doc, since) =>
  Buffer.from(Y.encodeStateAsUpdate(doc, since)).toString("base64");
export const victim = begun(1, 2);

/** The victim's state, changed by hand. */
export function forged(change) {
  const doc = new Y.Doc();
  Y.applyUpdate(doc, Buffer.from(victim.state, "base64"));
  const map = doc.getMap("");
  const set = (key, value) => map.set(`${key}@${doc.clientID.toString(36)}`, JSON.stringify(value));
  const clear = (start) =>
    [...map.keys()].filter((name) => name.startsWith(start)).map((name) => map.delete(name));
  const before = Y.encodeStateVector(doc);
  const isPart = doc.transact(() => change({ doc, map, set, clear })) === "part";
  return stateOf(doc, isPart ? before : undefined);
}

const times = (count, act) => Array.from({ length: count }, (_, at) => act(at));
export const hand = (points) => ({ out: "a", hands: { b: { points } } });

export const FORGERIES = {
  "no Base64": ["damaged_state", () => "not base64!"],
  "cut short": ["damaged_state", () => victim.state.slice(0, 400)],
  "an update with a gap": [
    "damaged_state",
    () => forged(({ set, clear }) => clear("created") && set("created", "2020-01-01") && "part"),
  ],
  "a deletion with no new value": ["damaged_state", () => forged(({ clear }) => clear("deal/"))],
  "another writer's name": [
    "damaged_state",
    () => forged(({ map }) => map.set("note@other", '"x"')),
  ],
  "a value that is no JSON": [
    "damaged_state",
    () => forged(({ map, doc }) => map.set(`note@${doc.clientID.toString(36)}`, "{")),
  ],
  "a nested type": [
    "damaged_state",
    () => forged(({ map, doc }) => map.set(`note@${doc.clientID.toString(36)}`, new Y.Map())),
  ],
  "another root": ["damaged_state", () => forged(({ doc }) => doc.getText("other").insert(0, "x"))],
  "a second kind": ["damaged_state", () => forged(({ set }) => set("kind", "group"))],
  "a second id": ["damaged_state", () => forged(({ set }) => set("id", "other"))],
  "the group's id": [
    "damaged_state",
    () => forged(({ set, clear }) => clear("id") && set("id", "group")),
  ],
  "a deal without hands": ["damaged_state", () => forged(({ set }) => set("deal/x", "text"))],
  "a place that is no list": [
    "damaged_state",
    () => forged(({ set }) => set("deal/x", hand(1)) && set("deal/x/after", 5)),
  ],
  "nesting without end": [
    "damaged_state",
    () =>
      forged(({ map, doc }) =>
        map.set(`note@${doc.clientID.toString(36)}`, "[".repeat(1e6) + "]".repeat(1e6)),
      ),
  ],
  "no players left": [
    "player_count",
    () => forged(({ set, clear }) => clear("player/") && clear("deal/") && wipe(set)),
  ],
  "a rule from a newer release": ["unknown_rule", () => forged(({ set }) => set("rule/trumps", 1))],
  "too many deals": [
    "too_many_facts",
    () => forged(({ set }) => times(5001, (at) => set(`deal/${at}`, hand(at)))),
  ],
  "too many entries": [
    "too_many_facts",
    () => forged(({ set }) => times(50_001, (at) => set(`replaced/${at}`, 1))),
  ],
  "too many bytes": ["too_large", () => "A".repeat(7e6)],
};

/** A removal for every fact of the victim's players and deals, so that no gap shows. */
function wipe(set) {
  const names = [...atob(victim.state).matchAll(/((?:player|deal)\/[\w/-]+)[@~]/g)].map(
    ([, key]) => key,
  );
  for (const key of names) set(key, key.endsWith("after") ? [] : null);
}

/** Take a state in as the screens do. */
export function takeIn(state) {
  const plan = new app.Plan([victim], app.call, 0);
  plan.add(app.arrivalOf(state, "match"));
  return plan.after("m");
}
