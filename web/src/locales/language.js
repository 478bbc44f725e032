// The language in use. Each folder beside this file is one language. The catalogues that screens
// import from "#words" start empty, and are filled with its words once they have loaded.

import * as firstWords from "#first-words";
import * as catalogues from "#words";
import { importScript, named } from "../engine/download.js";
import { isolated, languageFor, localeOf } from "./phrases.js";

/** @import { ErrorTexts } from "./phrases.js" */
/** @typedef {"first" | "rest"} Script */

/** The addresses of each language's words, which come in step with the page's own scripts. */
const scripts = named("words");
export const LANGUAGES = Object.keys(scripts);

export let language = document.documentElement.lang;
/** The texts of all catalogues whose names end in "Errors". @type {ErrorTexts} */
export const errorTexts = {};

let wanted = language;
/** @type {Script[]} */
const needed = ["first"];
/** Loads run one at a time, so that a slow one cannot overwrite a later choice. @type {Promise<unknown>} */
let queue = Promise.resolve();

/** A text that takes names must keep its own direction. @param {unknown} entry */
function worded(entry) {
  if (typeof entry !== "function") return entry;
  return (/** @type {unknown[]} */ ...parts) => {
    const text = entry(...parts);
    return typeof text === "string" ? isolated(text) : text;
  };
}

/** @param {object[]} modules */
function fill(modules) {
  for (const [name, entries] of modules.flatMap(Object.entries)) {
    const catalogue = Reflect.get(catalogues, name);
    for (const key in entries) catalogue[key] = worded(entries[key]);
    if (name.endsWith("Errors")) Object.assign(errorTexts, catalogue);
  }
}

fill([firstWords]);

function load() {
  const loading = queue.then(async () => {
    const code = wanted;
    fill(await Promise.all(needed.map((script) => importScript(scripts[code][script]))));
    language = code;
  });
  queue = loading.catch(() => {});
  return loading;
}

/** Returns a promise only if the language changes. @param {string} choice A language, or anything else for the browser's. */
export function useLanguage(choice) {
  const code = languageFor(choice, LANGUAGES);
  if (code === wanted) return undefined;
  wanted = code;
  return load();
}

export function loadRestOfWords() {
  needed.push("rest");
  return load();
}

/** For dates and numbers. */
export const locale = () => localeOf(language);

/** What a language calls itself. @param {string} code */
export const languageName = (code) =>
  (new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code).replace(/^./, (initial) =>
    initial.toUpperCase(),
  );
