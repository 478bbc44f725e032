// A key acts as the finger leaves it. A browser's own click comes a frame later, and not at all
// after a long press, a slight slip, or while another finger is down.

// How far beyond the key's edge a finger may have slipped.
const SLIP_PX = 8;

/** Where each finger came down, and where its key lay. @type {Map<number, {start: Touch, box: DOMRect}>} */
const pressed = new Map();

/** @param {Touch} touch */
const keyOf = ({ target }) => /** @type {Element} */ (target).closest("button:enabled");

// The browser has taken the fingers over, to scroll or zoom.
addEventListener("pointercancel", () => pressed.clear());

export const touchStart = {
  passive: true,
  /** @param {TouchEvent} event */
  handleEvent({ changedTouches }) {
    for (const start of changedTouches) {
      const box = keyOf(start)?.getBoundingClientRect();
      if (box) pressed.set(start.identifier, { start, box });
    }
  },
};

/** @param {TouchEvent} event */
export function touchEnd(event) {
  if (event.cancelable) event.preventDefault();
  for (const touch of event.changedTouches) {
    const { identifier, target, clientX: x, clientY: y } = touch;
    const press = pressed.get(identifier);
    // Two fingers that leave two keys at once make two events, each with both.
    if (!press || target !== event.target) continue;
    pressed.delete(identifier);
    const { start, box } = press;
    const browserClicks =
      !event.cancelable && Math.hypot(x - start.clientX, y - start.clientY) < SLIP_PX;
    const beyond = Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom);
    if (browserClicks || beyond > SLIP_PX) continue;
    const click = new MouseEvent("click", { bubbles: true, detail: 1, clientX: x, clientY: y });
    keyOf(touch)?.dispatchEvent(click);
  }
}
