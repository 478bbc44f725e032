// Where a pointer can reach the one control found, or null if it cannot now. scorer.py runs this.
([control, another]) => {
  if (!control || another || control.matches(":disabled, [aria-disabled=true]")) return null;
  const { left, top, width, height } = control.getBoundingClientRect();
  // The app covers the place of the last tap for half a second, but the rest of a control is free.
  const point = [0.5, 0.1, 0.9]
    .map((share) => [left + share * width, top + height / 2])
    .find(([x, y]) => control.contains(document.elementFromPoint(x, y)));
  if (!point) return null;

  // The page may be drawn again before the pointer arrives. A click that misses is then held back.
  const aiming = new AbortController();
  let hit = false;
  const check = (event) => {
    if (control.contains(event.target)) hit = event.type === "click";
    else {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    if (hit) aiming.abort();
  };
  for (const type of ["mousedown", "click"])
    addEventListener(type, check, { capture: true, signal: aiming.signal });
  window.clickMissed = () => {
    aiming.abort();
    return !hit;
  };
  return point;
};
