// Runs inline before any other script, and points "#first-words" at the language in use. The first
// screen thus gets its words together with its script. Fetching them later would cost a frame.

import { languageFor } from "./locales/phrases.js";

/** @type {Record<string, {first: string}>} */
// @ts-expect-error WORDS comes from the build.
const scripts = WORDS;

function storedChoice() {
  try {
    return `${JSON.parse(localStorage.getItem("romme:preferences") ?? "").value.language}`;
  } catch {
    return "";
  }
}

const language = languageFor(storedChoice(), Object.keys(scripts));
const href = `./${scripts[language].first}`;
const textContent = JSON.stringify({ imports: { "#first-words": href } });
document.documentElement.lang = language;
document.head.append(
  Object.assign(document.createElement("script"), { type: "importmap", textContent }),
);
document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
