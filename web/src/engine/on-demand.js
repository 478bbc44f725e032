import { refusal } from "./refusal.js";

/** Every `import()` goes through this, for a plain message. @template T @param {Promise<T>} loading */
export const onDemand = (loading) =>
  loading.catch((cause) => {
    console.warn(cause);
    throw refusal("not_downloaded");
  });
