// Texts for the errors that any screen can meet before Python has started.

import { errorTexts, errorWords, isolated, language } from "./language.js";

/** The cause of any error, in the user's language. @param {unknown} error */
export function explain(error) {
  const { code, fields, message } = /** @type {any} */ (error) ?? {};
  const texts = errorTexts[language];
  const text = Object.hasOwn(texts, code) ? texts[code]?.(fields) : undefined;
  // The last line of a Python traceback names the error.
  const detail = String(message ?? error)
    .trim()
    .split("\n")
    .at(-1);
  return isolated(text ?? texts.unexpected?.({ detail }) ?? "");
}

errorWords(
  {
    unexpected: (f) => `That did not work: ${f.detail}`,
    match_closed: () => "This match was closed or deleted in another tab.",
    match_changed: () =>
      "The match was changed in the meantime, so that was not done. Check it, and try again.",
    not_downloaded: () =>
      "This part of the app is not on this device yet. Connect to the internet, then reload.",
    not_stored: () => "Storage is full, blocked or not answering, so nothing was changed.",
    stored_by_newer: () => "A newer Rommé stored these matches. Update the app to change them.",
  },
  {
    unexpected: (f) => `Das hat nicht geklappt: ${f.detail}`,
    match_closed: () => "Diese Partie wurde in einem anderen Tab geschlossen oder gelöscht.",
    match_changed: () =>
      "Die Partie wurde inzwischen geändert, darum ist nichts passiert. Bitte prüfen und noch einmal versuchen.",
    not_downloaded: () =>
      "Dieser Teil der App ist noch nicht auf dem Gerät. Bitte mit Internet neu laden.",
    not_stored: () =>
      "Der Speicher ist voll, gesperrt oder antwortet nicht. Es wurde nichts geändert.",
    stored_by_newer: () =>
      "Diese Partien stammen von einer neueren Version. Zum Ändern bitte die App aktualisieren.",
  },
);
