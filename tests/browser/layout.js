// What is wrong with the text and the controls on screen. layout.py runs this in the page.
async ({ language, size }) => {
  document.documentElement.style.fontSize = `${size}%`;
  Object.defineProperty(navigator, "languages", { value: [language], configurable: true });
  if (document.documentElement.lang !== language) dispatchEvent(new Event("languagechange"));
  dispatchEvent(new Event("resize"));
  const isReady = () => document.fonts.size > 0 && document.documentElement.lang === language;
  while (!isReady()) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  const faults = [];
  const main = document.querySelector("main:not([aria-hidden=true])");
  const SLACK = 1;
  // These may scroll sideways, and the first line of a note stands for the whole.
  const SCROLLING =
    ".known, .figures, .cells, .book-cells, .chart .numbers, .career .numbers, .evenings";
  const UNSEEN = ".unseen, option, textarea, .match i";

  const isWithin = (box, { left, right }) => box.left >= left - SLACK && box.right <= right + SLACK;

  /** The boxes that must hold an element's text, from the innermost outwards. */
  function* boxesAround(element) {
    for (let around = element; around !== main.parentElement; around = around.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(around);
      const isBox = around.matches("button, td, li, main") && !element.closest(".chart-picture");
      if (overflowX === "visible" && !isBox) continue;
      const [mayScrollAcross, mayScrollDown] = [around.matches(SCROLLING), overflowY === "auto"];
      yield { room: around.getBoundingClientRect(), mayScrollAcross, mayScrollDown };
    }
  }

  /** Where the word lies, as far as it is not scrolled away; null if it is cut off. */
  function placed(box, boxes) {
    // A line's box is taller than its letters.
    let [top, bottom] = [box.top + 0.22 * box.height, box.bottom - 0.22 * box.height];
    let { left, right } = box;
    let [scrollsAcross, scrollsDown] = [false, false];
    for (const { room, mayScrollAcross, mayScrollDown } of boxes) {
      scrollsAcross ||= mayScrollAcross;
      scrollsDown ||= mayScrollDown;
      if (!scrollsAcross && !isWithin(box, room)) return null;
      if (!scrollsDown && (top < room.top - SLACK || bottom > room.bottom + SLACK)) return null;
      [left, right] = [Math.max(left, room.left), Math.min(right, room.right)];
      [top, bottom] = [Math.max(top, room.top), Math.min(bottom, room.bottom)];
    }
    return { left, right, top, bottom };
  }

  const words = [];
  // Each range would have to be kept up to date by every later change to the page.
  const range = new Range();
  const texts = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const element = text.parentElement;
    if (!text.data.trim()) continue;
    if (element.closest(UNSEEN) || !element.checkVisibility({ opacityProperty: true })) continue;
    let around;
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}\u00ad]+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const boxes = [...range.getClientRects()].filter(({ width }) => width > 0);
      if (boxes.length === 0) continue;
      around ??= [...boxesAround(element)];
      const place = placed(boxes[0], around);
      if (boxes.at(-1).top > boxes[0].top + SLACK) faults.push(`broken: ${word}`);
      else if (!place) faults.push(`clipped: ${word}`);
      else if (place.top < place.bottom) words.push({ word, text, element, ...place });
    }
  }

  for (const [at, one] of words.entries()) {
    for (const other of words.slice(at + 1)) {
      const shared = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (shared <= SLACK) continue;
      const [cell, otherCell] = [one, other].map(({ element }) => element.closest("th, td"));
      // The deals scroll under the totals.
      if (one.element.closest(".grid thead") && other.element.closest(".grid tbody")) continue;
      // Neighbours in a table must stand clear of each other, not merely apart.
      const least = cell && otherCell && cell !== otherCell ? 3 : -SLACK;
      const gap = Math.max(one.left - other.right, other.left - one.right);
      if (gap < least) faults.push(`overlap: ${one.word} and ${other.word}`);
    }
  }

  for (const control of main.querySelectorAll("button, input, select, summary, a")) {
    const box = control.getBoundingClientRect();
    const name = control.ariaLabel ?? control.textContent.trim();
    if (!control.checkVisibility()) continue;
    if (Math.min(box.width, box.height) < 43.9) faults.push(`small: ${name}`);
    const isOutside = !isWithin(box, main.getBoundingClientRect());
    if (isOutside && !control.closest(SCROLLING)) faults.push(`cut off: ${name}`);
  }
  for (const part of main.querySelectorAll(".screen, .body")) {
    const scrolls = part.scrollWidth > part.clientWidth;
    if (scrolls && !part.matches(SCROLLING)) faults.push(`scrolls sideways: ${part.className}`);
  }
  if (main.querySelector(".body").offsetHeight <= innerHeight / 5) faults.push("no room");
  if (document.getAnimations().length) faults.push("moves");
  return [...new Set(faults)];
};
