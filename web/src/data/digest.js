// Short digests, and the form in which values are compared. They detect a change, and are not meant
// to resist forgery. Digests are stored, so none of this may change.

/** FNV-1a. @param {string} text */
function hash(text) {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return sum >>> 0;
}

/** @param {string} text */
export const digestOf = (text) => `${hash(text).toString(36)}.${text.length.toString(36)}`;

/** Six letters and digits. @param {string} text */
export const shortDigest = (text) => (hash(text) % 36 ** 6).toString(36).padStart(6, "0");

/** @param {unknown} value @param {string} [key] @returns {unknown} */
function sorted(value, key) {
  if (Array.isArray(value))
    return key === "cards" ? [...value].sort() : value.map((one) => sorted(one));
  if (!(value instanceof Object)) return value;
  const fields = Object.entries(value)
    .map(([name, inner]) => /** @type {const} */ ([name, sorted(inner, name)]))
    .filter(([, inner]) => inner)
    .sort(([one], [other]) => (one < other ? -1 : 1));
  return key === "adjust" && fields.length === 0 ? null : fields;
}

/** The same text for values that differ only in the order of keys or cards, or in fields that are empty. @param {unknown} value */
export const canonical = (value) => JSON.stringify(sorted(value ?? null));
