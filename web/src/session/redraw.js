// The one signal from state to screen.

let draw = () => {};
let waiting = false;

/** @param {() => void} listener */
export function onRedraw(listener) {
  draw = listener;
}

/** Draw again, once, when the running code has finished. */
export function redraw() {
  if (waiting) return;
  waiting = true;
  queueMicrotask(() => {
    waiting = false;
    draw();
  });
}

/** A value that is on screen, so that setting it draws again. @template T @param {T} value */
export const redrawing = (value) => ({
  get value() {
    return value;
  },
  /** @param {T} next */
  set(next) {
    value = next;
    redraw();
  },
});

/** False during the first frame, which leaves out what is slow to prepare. */
export const hasPainted = redrawing(false);
