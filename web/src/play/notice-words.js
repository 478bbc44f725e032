import { words } from "../words/language.js";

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
    export: "Export",
    unsaved: "Storage is full or blocked. You can play on, but export before closing this page.",
    failing: "Part of the storage is full or blocked. Export your matches to be safe.",
    newer:
      "Some stored data is from a newer Rommé and is left untouched. Update the app to open it.",
    rescued: "Some stored data could not be read. It has been kept.",
    download: "Download",
    updateWaiting: "A new version is ready.",
    update: "Update",
    readyOffline: "Ready offline",
  },
  {
    downloading: (percent) => `Der Rechner wird einmalig geladen: ${percent} %`,
    failures: {
      unsupported:
        "Dieser Browser kann nicht rechnen: Er ist zu alt, oder WebAssembly ist aus (etwa im Blockierungsmodus).",
      download: "Der Rechner konnte nicht geladen werden. Bitte die Verbindung prüfen.",
      timeout: "Der Start des Rechners dauert zu lange.",
      crashed: "Der Rechner wurde mit einem Fehler beendet.",
    },
    stillKept: "Eingetragene Runden bleiben erhalten und werden später gerechnet.",
    retry: "Erneut versuchen",
    export: "Exportieren",
    unsaved:
      "Der Speicher ist voll oder gesperrt. Weiterspielen geht, aber bitte vor dem Schließen exportieren.",
    failing:
      "Ein Teil des Speichers ist voll oder gesperrt. Bitte die Partien zur Sicherheit exportieren.",
    newer:
      "Einige Daten stammen von einer neueren Version und bleiben unberührt. Zum Öffnen bitte die App aktualisieren.",
    rescued: "Einige gespeicherte Daten sind nicht lesbar. Sie wurden aufbewahrt.",
    download: "Herunterladen",
    updateWaiting: "Eine neue Version ist bereit.",
    update: "Aktualisieren",
    readyOffline: "Offline bereit",
  },
);
