import { refusal } from "./refusal.js";

/** @type {Promise<unknown> | undefined} */
let styles;

/** All that the first screen does without. The build names the file in the page. */
function laterStyles() {
  styles ??= new Promise((onload, onerror) => {
    const href = document.querySelector("meta[name=later-styles]")?.getAttribute("content");
    const link = { rel: "stylesheet", href, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
  return styles;
}

/** Every `import()` goes through this, for its styles and a plain message. @template T @param {Promise<T>} loading */
export const onDemand = (loading) =>
  Promise.all([loading, laterStyles()]).then(
    ([module]) => module,
    (cause) => {
      console.warn(cause);
      throw refusal("not_downloaded");
    },
  );
