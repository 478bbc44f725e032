// How much room the browser has left for the matches, and whether it promises to keep them.

// "Well before": either bound leaves room for hundreds of matches.
const FULL_SHARE = 0.8;
const LEAST_FREE_BYTES = 5_000_000;
// About what browsers allow; other apps on the origin use up the same allowance.
const LOCAL_CHARACTERS = 5_000_000;

function localShare() {
  try {
    const sizes = Object.entries(localStorage).map(([key, text]) => key.length + text.length);
    return sizes.reduce((sum, size) => sum + size, 0) / LOCAL_CHARACTERS;
  } catch {
    return 0;
  }
}

/** `navigator.storage` is missing without HTTPS, and `estimate` before Safari 17. */
export async function measureSpace() {
  const { usage = 0, quota = 0 } = (await navigator.storage?.estimate?.().catch(() => {})) ?? {};
  const tight = quota > 0 && (usage > FULL_SHARE * quota || quota - usage < LEAST_FREE_BYTES);
  const kept = (await navigator.storage?.persisted?.().catch(() => {})) ?? false;
  return { usage, quota, kept, nearlyFull: tight || localShare() > FULL_SHARE };
}

/** Ask the browser not to clear our storage. It may say no. */
export const askToKeep = async () =>
  (await navigator.storage?.persist?.().catch(() => {})) ?? false;
