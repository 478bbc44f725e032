// Whether the app is installed, and how it could be.

/** @typedef {Event & {prompt: () => Promise<unknown>}} InstallOffer */

// An iPad calls itself a Mac.
export const isIos =
  /iP(hone|ad|od)/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

export const device = {
  installed:
    Reflect.get(navigator, "standalone") === true ||
    matchMedia("(display-mode: standalone)").matches,
  /** Chromium's offer, held back for a calm moment. @type {InstallOffer | null} */
  offer: null,
};
