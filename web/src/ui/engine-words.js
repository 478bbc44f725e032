import { words } from "../i18n/language.js";

export const t = words(
  {
    downloading: (/** @type {number} */ percent) =>
      `Downloading the scorer, once only: ${percent}%`,
    failures: {
      unsupported:
        "This browser cannot run the scorer: it is too old, or WebAssembly is off (as in Lockdown Mode).",
      download: "The scorer could not be downloaded. Check the connection.",
      timeout: "The scorer is taking too long to start.",
      crashed: "The scorer has stopped with an error.",
    },
    stillKept: "Deals that you enter are kept, and scored later.",
    retry: "Try again",
  },
  {
    downloading: (percent) => `Das Rechenprogramm wird einmalig geladen: ${percent} %`,
    failures: {
      unsupported:
        "Dieser Browser kann das Rechenprogramm nicht ausführen: Er ist zu alt, oder WebAssembly ist aus (etwa im Blockierungsmodus).",
      download: "Das Rechenprogramm konnte nicht geladen werden. Bitte die Verbindung prüfen.",
      timeout: "Das Rechenprogramm braucht zu lange zum Starten.",
      crashed: "Das Rechenprogramm wurde mit einem Fehler beendet.",
    },
    stillKept: "Eingetragene Runden bleiben erhalten und werden später gerechnet.",
    retry: "Erneut versuchen",
  },
);
