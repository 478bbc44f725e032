// What the app runs on, whether it is installed, and how it could be.

import { redraw } from "../../session/redraw.js";

/** @typedef {Event & {prompt: () => Promise<unknown>}} InstallOffer */

// An iPad calls itself a Mac.
export const isIos =
  /iP(hone|ad|od)/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

const [, major = 0, minor = 0] = /(?:OS |Version\/)(\d+)[._](\d+)/.exec(navigator.userAgent) ?? [];
/** 1804 stands for 18.4, and 0 for a browser that does not say. */
export const iosVersion = 100 * Number(major) + Number(minor);

export const device = {
  installed:
    Reflect.get(navigator, "standalone") === true ||
    matchMedia("(display-mode: standalone)").matches,
  /** Chromium's offer to install, kept until the user asks for it. @type {InstallOffer | null} */
  offer: null,
};

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  device.offer = /** @type {InstallOffer} */ (event);
  redraw();
});

/** Calls `listener` within each tap or key press, which WebKit demands for some things. @param {() => void} listener */
export function onTap(listener) {
  for (const type of ["touchend", "click", "keydown"]) addEventListener(type, listener, true);
}
