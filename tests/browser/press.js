// Presses the one control found, if a pointer could reach it now, and says whether it did.
async ([control, another]) => {
  if (window.realClicks) return false;
  // The app holds a lock while it stores a change, and may show another screen after that.
  for (let tries = 1000; tries && (await navigator.locks.query()).held.length; tries--)
    await new Promise((resolve) => setTimeout(resolve, 5));
  if (!control || another || control.matches(":disabled, [aria-disabled=true]")) return false;

  control.scrollIntoViewIfNeeded();
  const { left, top, width, height } = control.getBoundingClientRect();
  const isHit = () =>
    control.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  if (!isHit()) return false;
  control.focus({ preventScroll: true });
  // Leaving a text field can redraw the page, and a real click is lost if its control has moved.
  await null;
  if (!isHit()) throw new Error("The control moved away between pressing and letting go.");
  control.click();
  return true;
};
