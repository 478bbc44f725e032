import { breathe } from "../../data/browser.js";
import { redraw } from "../../session/redraw.js";

const SLICE_MS = 40;

/**
 * Do a long piece of work without freezing the page.
 * @param {() => number | null} step Returns the share that is done, and null once all is.
 * @param {(share: number) => boolean} report Told the progress at each pause; false stops the work.
 */
export async function inSteps(step, report) {
  let pause = performance.now() + SLICE_MS;
  for (let share = step(); share !== null; share = step()) {
    if (performance.now() < pause) continue;
    if (!report(share)) return;
    redraw();
    await breathe();
    if (!report(share)) return;
    pause = performance.now() + SLICE_MS;
  }
}

/**
 * Work through a list in the same way.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => void} work
 * @param {(share: number) => boolean} report
 */
export function inSlices(items, work, report) {
  let done = 0;
  return inSteps(() => {
    if (done < items.length) work(items[done++]);
    return done < items.length ? done / items.length : null;
  }, report);
}
