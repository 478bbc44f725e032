/** Now, in ISO 8601 with the local offset, so that an evening keeps its date anywhere. */
export function timestamp(now = new Date()) {
  const offset = -now.getTimezoneOffset();
  const clock = (/** @type {number} */ ms) => new Date(ms).toISOString();
  const zone = (offset < 0 ? "-" : "+") + clock(Math.abs(offset) * 60_000).slice(11, 16);
  return clock(now.getTime() + offset * 60_000).slice(0, 19) + zone;
}
