// A key acts as the finger leaves it. A browser's own click comes a frame later, and not at all
// after a long press, a slight slip, or while another finger is down.

const SLIP_PX = 24;

/** Where each finger came down. @type {Map<number, Touch>} */
const starts = new Map();

export const touchStart = {
  passive: true,
  /** @param {TouchEvent} event */
  handleEvent({ changedTouches }) {
    for (const touch of changedTouches) starts.set(touch.identifier, touch);
  },
};

/** @param {TouchEvent} event */
export function touchEnd(event) {
  for (const { identifier, target, clientX, clientY } of event.changedTouches) {
    // Two fingers that leave two keys at once make two events, each with both.
    if (target !== event.target) continue;
    const start = starts.get(identifier);
    starts.delete(identifier);
    const key = /** @type {Element} */ (target).closest("button:enabled");
    if (!start || !key || !event.cancelable) continue;
    if (Math.hypot(clientX - start.clientX, clientY - start.clientY) > SLIP_PX) continue;
    key.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY }));
  }
  if (event.cancelable) event.preventDefault();
}
