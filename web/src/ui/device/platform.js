// What the app runs on, whether it is installed, and how it could be.

/** @typedef {Event & {prompt: () => Promise<unknown>}} InstallOffer */

// An iPad calls itself a Mac.
export const isIos =
  /iP(hone|ad|od)/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

const [, major = 0, minor = 0] = /(?:OS |Version\/)(\d+)[._](\d+)/.exec(navigator.userAgent) ?? [];
/** As 1804 for 18.4; 0 where it is not told. */
export const iosVersion = 100 * Number(major) + Number(minor);

export const device = {
  installed:
    Reflect.get(navigator, "standalone") === true ||
    matchMedia("(display-mode: standalone)").matches,
  /** Chromium's offer, held back for a calm moment. @type {InstallOffer | null} */
  offer: null,
};
