// Cutting a name that is too long, so that it can still be told from the others at the table.

/** @typedef {(text: string) => boolean} Fits */

// A part of a name that is shorter than this says nothing.
const FEWEST_LETTERS = 3;

/** The longest start of a text that fits, without cutting through a letter or emoji. @param {string} text @param {Fits} fits */
export function startOf(text, fits) {
  const ends = [...new Intl.Segmenter().segment(text)].map(
    ({ index, segment }) => index + segment.length,
  );
  // A longer start may fit where a shorter one does not, because it can wrap.
  return text.slice(0, ends.findLast((end) => fits(text.slice(0, end))) ?? ends[0]).trimEnd();
}

/**
 * The name, cut at its end if it does not fit. If it could then be another player's, a later part
 * of it follows the cut, or else its seat.
 * @param {string} name @param {{name: string}[]} players @param {Fits} fits
 */
export function cutName(name, players, fits) {
  if (fits(name)) return name;
  const others = players.map((one) => one.name).filter((other) => other !== name);
  const words = name.split(/[ -]/).slice(1);
  const stubs = words.map((word) => startOf(word, (text) => text.length <= FEWEST_LETTERS));
  const end = [...name].slice(-FEWEST_LETTERS).join("");
  for (const part of ["", ...words, ...stubs, end]) {
    const tail = name.endsWith(part) ? `…${part}` : `…${part}…`;
    const head = startOf(name.slice(0, name.lastIndexOf(part)), (text) => fits(text + tail));
    const isAlike = (/** @type {string} */ other) =>
      other.startsWith(head) && other.includes(part, head.length);
    if (part && (head.length < FEWEST_LETTERS || !fits(head + tail))) continue;
    if (!others.some(isAlike)) return head + tail;
  }
  const seat = `…(${players.findIndex((one) => one.name === name) + 1})`;
  return startOf(name, (text) => fits(text + seat)) + seat;
}

/** @param {string} name @param {{name: string}[]} players @param {number} letters */
export const shortName = (name, players, letters) =>
  cutName(name, players, (text) => text.length <= letters);
