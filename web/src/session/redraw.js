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
