// A stack of screens over the base screen, tied to the browser's history so that Back closes the top.

import { render } from "lit-html";
import { store } from "../../session/device.js";
import { redraw } from "../../session/redraw.js";
import { guardDoubleTap } from "../controls/double-tap.js";
import { hush } from "../notices/messages.js";
import { room } from "./room.js";

/**
 * @typedef {object} Screen
 * @property {string} name Opening it does nothing if the top screen has the same name.
 * @property {string} [group] It takes the place of a screen of the same group.
 * @property {() => unknown} render
 * @property {(element: HTMLElement) => void} [drawn] After each render.
 * @property {(event: KeyboardEvent) => void} [key]
 * @property {() => void} [enter] When it is opened.
 * @property {() => unknown} [storeChanged] While it is open, even under other screens.
 * @property {() => void} [leave] When it is closed, in whatever way.
 * @property {() => boolean} [stale] True closes it, and those above it.
 * @property {boolean} [keepsLayout] As the base, it stays in the page, hidden, while it is covered.
 * @property {boolean} [beside] On a wide window it covers only the base's dock.
 *
 * @typedef {{element: HTMLElement, scroll: number, focus: Element | null}} Drawn
 */

/** @type {Screen[]} */
const stack = [];
/** Covered screens keep their elements, with their place and focus. @type {WeakMap<Screen, Drawn>} */
const drawings = new WeakMap();
/** @type {Screen | null} */
let showing = null;
/** The base, while it is in the page and cannot be seen. @type {Screen | null} */
let hidden = null;
let travelling = false;
/** @type {((element: HTMLElement) => void)[]} */
const afterNext = [];
const CAN_KEEP_LAYOUT = CSS.supports("content-visibility", "hidden");

/** @param {Screen} screen */
export function open(screen) {
  if (stack.at(-1)?.name === screen.name) return;
  if (screen.group && stack.at(-1)?.group === screen.group) back();
  stack.push(screen);
  screen.enter?.();
  hush();
  redraw();
}

/** @param {number} depth */
function closeDownTo(depth) {
  for (const screen of stack.splice(Math.max(0, depth)).reverse()) screen.leave?.();
  redraw();
}

export const back = () => closeDownTo(stack.length - 1);

/** Close every screen, back to the sheet. */
export const home = () => closeDownTo(0);

/** Close the top screen and open another in its place. @param {Screen} screen */
export function replace(screen) {
  back();
  open(screen);
}

/** Gives a way to ask later whether the screen that is on top now has been closed. */
export function watchTop() {
  const top = stack.at(-1);
  return () => top !== undefined && !stack.includes(top);
}

/** The name of the top screen; undefined while the base shows. */
export const topName = () => stack.at(-1)?.name;

/** Run once, with the top screen's element, after the next drawing. @param {(element: HTMLElement) => void} act */
export function afterDrawing(act) {
  afterNext.push(act);
  redraw();
}

/** Scroll to this part of the screen once it is drawn. @param {string} selector */
export const reveal = (selector) =>
  afterDrawing((element) => element.querySelector(selector)?.scrollIntoView({ block: "nearest" }));

store.watch(() => {
  for (const screen of stack) screen.storeChanged?.();
});

// The browser's history gets one step for each open screen. Going back is asynchronous, so nothing is changed meanwhile.
function alignHistory() {
  if (travelling) return;
  const depth = history.state?.depth ?? 0;
  travelling = depth > stack.length;
  if (travelling) history.go(stack.length - depth);
  for (let next = depth + 1; next <= stack.length; next++) history.pushState({ depth: next }, "");
}

// After a reload no screen is open, whatever the history says.
history.replaceState({ depth: 0 }, "");

addEventListener("popstate", () => {
  const depth = history.state?.depth ?? 0;
  if (!travelling) closeDownTo(depth);
  travelling = false;
  alignHistory();
});

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.key === "Escape") back();
  else showing?.key?.(event);
});

/**
 * Draw the top screen into `root`.
 * @param {HTMLElement} root
 * @param {Screen} base
 * @param {() => void} openDue May open a screen, once the stale ones have closed.
 * @param {(error: unknown) => unknown} broken Stands in for a screen that cannot be drawn.
 */
export function drawScreens(root, base, openDue, broken) {
  const stale = stack.findIndex((screen) => screen.stale?.());
  if (stale >= 0) closeDownTo(stale);
  openDue();
  alignHistory();

  const screen = stack.at(-1) ?? base;
  const drawing = drawn(screen, broken);
  const { element } = drawing;
  const isBeside = Boolean(screen.beside && room().isWide);
  const under = isBeside ? drawn(base, broken).element : drawings.get(base)?.element;
  element.classList.toggle("beside", isBeside);
  if (under) under.inert = isBeside;
  const isNewScreen = screen !== showing;
  if (isNewScreen) {
    const covered = showing && [base, ...stack].includes(showing) && drawings.get(showing);
    if (covered) {
      covered.scroll = covered.element.querySelector(".body")?.scrollTop ?? 0;
      covered.focus = document.activeElement;
    }
    const kept = base.keepsLayout && CAN_KEEP_LAYOUT && under;
    for (const other of root.querySelectorAll("main")) {
      if (other === kept) other.setAttribute("aria-hidden", "true");
      else other.remove();
    }
    element.removeAttribute("aria-hidden");
    if (!element.isConnected) {
      root.prepend(element);
      if (drawing.scroll) element.querySelector(".body")?.scrollTo(0, drawing.scroll);
    }
    if (showing) focusWithin(element, drawing.focus);
    showing = screen;
  } else if (document.activeElement === document.body && drawing.focus?.isConnected === false) {
    // The control that had the focus is gone.
    focusWithin(element, null);
  }
  if (isBeside && under) {
    under.setAttribute("aria-hidden", "true");
    if (!under.isConnected) root.append(under);
    base.drawn?.(under);
  }
  hidden = screen !== base && !isBeside && under?.isConnected ? base : null;
  drawing.focus = document.activeElement;
  screen.drawn?.(element);
  for (const act of afterNext.splice(0)) act(element);
  guardDoubleTap(isNewScreen);
}

/** Draw the hidden base and lay it out, so that uncovering it is quick. It is drawn again then. */
export function drawCovered() {
  const element = hidden && drawings.get(hidden)?.element;
  if (!hidden || !element) return;
  render(hidden.render(), element);
  element.firstElementChild?.getBoundingClientRect();
}

/** @param {Screen} screen @param {(error: unknown) => unknown} broken */
function drawn(screen, broken) {
  const drawing = drawings.get(screen) ?? {
    element: document.createElement("main"),
    scroll: 0,
    focus: null,
  };
  drawings.set(screen, drawing);
  try {
    render(screen.render(), drawing.element);
  } catch (error) {
    console.error(error);
    render(broken(error), drawing.element);
  }
  return drawing;
}

/** @param {HTMLElement} element @param {Element | null} wanted */
function focusWithin(element, wanted) {
  const usable = wanted instanceof HTMLElement && element.contains(wanted);
  const target = usable && !wanted.matches(":disabled") ? wanted : element.querySelector("h1");
  target?.focus({ preventScroll: true });
}
