// Presses the one control found, if a pointer could reach it now, and says whether it did.
async ([control, another]) => {
  // The app holds a lock while it stores a change, and may show another screen after that.
  for (let tries = 1000; tries && (await navigator.locks.query()).held.length; tries--)
    await new Promise((resolve) => setTimeout(resolve, 5));
  if (!control || another || control.matches(":disabled, [aria-disabled=true]")) return false;
  // Leaving a text field can redraw the page in the middle of a click, so that click must be real.
  const FIELD = "textarea, input:not([type=radio], [type=checkbox])";
  if (document.activeElement.matches(FIELD) || window.realClicks) return false;

  control.scrollIntoViewIfNeeded();
  const { left, top, width, height } = control.getBoundingClientRect();
  if (!control.contains(document.elementFromPoint(left + width / 2, top + height / 2)))
    return false;
  control.focus({ preventScroll: true });
  control.click();
  return true;
};
