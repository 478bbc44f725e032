const DOUBLE_TAP_MS = 500;

/**
 * Cover a button's place for a moment, so that a double tap does not hit the next screen.
 * @param {Event} event The tap on that button.
 */
export function shield({ currentTarget }) {
  if (!(currentTarget instanceof Element)) return;
  const { top, left, width, height } = currentTarget.getBoundingClientRect();
  const cover = document.createElement("div");
  cover.style.cssText = `position:fixed;z-index:9;top:${top}px;left:${left}px;width:${width}px;height:${height}px`;
  // The second tap must not take the focus away either.
  cover.addEventListener("mousedown", (tap) => tap.preventDefault());
  document.body.append(cover);
  setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
}
