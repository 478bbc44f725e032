// Presses controls in turn, each given as an element or as the name of a button. It stops at the
// first that a pointer could not reach now, and returns how many it has pressed.
async (wanted) => {
  const nameOf = (one) => (one.ariaLabel ?? one.textContent).trim().replace(/\s+/g, " ");
  const HIDDEN = "[aria-hidden=true], [inert]";

  // The app holds a lock while it writes. It may draw another screen after that, or after a read.
  const isBusy = async () =>
    Object.values(await navigator.locks.query()).flat().length > 0 || window.openReads > 0;

  /** Names that take more than this to work out are left to Playwright. */
  function buttonNamed(name) {
    const found = [...document.querySelectorAll("button:not([role], [aria-labelledby])")].filter(
      (one) => one.checkVisibility() && !one.closest(HIDDEN) && nameOf(one) === name,
    );
    return found.length === 1 ? found[0] : null;
  }

  async function press(control) {
    if (!control || control.matches(":disabled, [aria-disabled=true]")) return false;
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
  }

  if (window.realClicks || (wanted[0] instanceof Element && wanted.length > 1)) return 0;
  for (const [at, one] of wanted.entries()) {
    for (let tries = 1000; tries && (await isBusy()); tries--)
      await new Promise((resolve) => setTimeout(resolve, 5));
    if (!(await press(one instanceof Element ? one : buttonNamed(one)))) return at;
  }
  return wanted.length;
};
