// How much the app stores, and whether the browser promises to keep it. No browser says how much
// room is really left.

/** `navigator.storage` is missing without HTTPS, and `estimate` before Safari 17. */
export async function measureSpace() {
  const { usage = 0 } = (await navigator.storage?.estimate?.().catch(() => {})) ?? {};
  const kept = (await navigator.storage?.persisted?.().catch(() => {})) ?? false;
  return { usage, kept };
}

/** Ask the browser not to clear our storage. It may say no. */
export const askToKeep = async () =>
  (await navigator.storage?.persist?.().catch(() => {})) ?? false;
