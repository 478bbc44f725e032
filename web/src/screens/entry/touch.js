// A key acts as the finger leaves it. A browser's own click comes a frame later, and not at all
// after a long press, a slight slip, or while another finger is down.

// How far beyond the key's edge a finger may have slipped.
const SLIP_PX = 8;

/** Where the key lay on which each finger came down. @type {Map<number, DOMRect | undefined>} */
const pressed = new Map();

/** @param {Touch} touch */
const keyOf = ({ target }) => /** @type {Element} */ (target).closest("button:enabled");

export const touchStart = {
  passive: true,
  /** @param {TouchEvent} event */
  handleEvent({ changedTouches }) {
    for (const touch of changedTouches) {
      pressed.set(touch.identifier, keyOf(touch)?.getBoundingClientRect());
    }
  },
};

/** @param {TouchEvent} event */
export function touchEnd(event) {
  // It was scrolling.
  if (!event.cancelable) return;
  event.preventDefault();
  for (const touch of event.changedTouches) {
    const { identifier, target, clientX, clientY } = touch;
    const box = pressed.get(identifier);
    // Two fingers that leave two keys at once make two events, each with both.
    if (!box || target !== event.target) continue;
    pressed.delete(identifier);
    const beyond = [
      box.left - clientX,
      clientX - box.right,
      box.top - clientY,
      clientY - box.bottom,
    ];
    if (Math.max(...beyond) > SLIP_PX) continue;
    const click = new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY });
    keyOf(touch)?.dispatchEvent(click);
  }
}
