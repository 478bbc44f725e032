import { redraw } from "../state/redraw.js";

const SLICE_MS = 40;

/** Let the browser paint and take input. @returns {Promise<void>} */
export const breathe = () =>
  new Promise((resolve) => {
    // A hidden page gets no frames.
    const timer = setTimeout(resolve, 100);
    requestAnimationFrame(() => {
      clearTimeout(timer);
      setTimeout(resolve);
    });
  });

/**
 * Work through a long list without freezing the page.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => void} work
 * @param {(share: number) => boolean} report Told the progress at each pause; false stops the work.
 */
export async function inSlices(items, work, report) {
  let pause = performance.now() + SLICE_MS;
  for (const [done, item] of items.entries()) {
    if (performance.now() > pause) {
      if (!report(done / items.length)) return;
      redraw();
      await breathe();
      pause = performance.now() + SLICE_MS;
    }
    work(item);
  }
}
