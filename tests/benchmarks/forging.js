// Prints what hand-made merge states cost, as JSON rows. refusing.py runs it with a capped heap.

import { FORGERIES, forged, hand, takeIn } from "../page/forged.js";

/** Each stays just within the limits. */
const deals = (count, contentOf, parentsOf) => () =>
  forged(({ set }) => {
    for (let at = 0; at < count; at++) {
      set(`deal/${at}`, hand(contentOf(at)));
      set(`deal/${at}/after`, parentsOf(at).map(String));
    }
  });
const before = (at, most) => Array.from({ length: Math.min(at, most) }, (_, back) => at - back - 1);
const COSTLY = {
  "4,900 different deals at one place": deals(
    4900,
    (at) => at,
    () => [],
  ),
  "4,900 twins": deals(
    4900,
    () => 5,
    () => [],
  ),
  "4,900 equal deals in a row, beside others": deals(
    4900,
    () => 5,
    (at) => before(at, 1),
  ),
  "4,900 deals that each follow 100": deals(
    4900,
    (at) => at,
    (at) => before(at, 100),
  ),
};
const REFUSED = ["nesting without end", "too many deals", "too many entries", "too many bytes"];

const rows = [...REFUSED.map((name) => [name, FORGERIES[name][1]]), ...Object.entries(COSTLY)].map(
  ([name, make]) => {
    const state = make();
    const start = performance.now();
    let outcome = "not refused";
    try {
      takeIn(state);
    } catch (error) {
      outcome = `\`${error.code}\``;
    }
    return [
      `Merge state: ${name}`,
      `${((0.75 * state.length) / 1e6).toFixed(2)} MB`,
      outcome,
      `${Math.round(performance.now() - start)} ms`,
    ];
  },
);
console.log(JSON.stringify(rows));
