import { words } from "../i18n/language.js";

export const t = words(
  {
    export: "Export",
    unsaved: "Storage is full or blocked. You can play on, but export before closing this page.",
    failing: "Part of the storage is full or blocked. Export your matches to be safe.",
    newer:
      "Some stored data is from a newer Rommé and is left untouched. Update the app to open it.",
    rescued: "Some stored data could not be read. It has been kept.",
    download: "Download",
    updateWaiting: "A new version is ready.",
    update: "Update",
    unsafe: "The storage is not answering, so deals may be missing.",
    twoCopies: "This device holds two different copies of this match.",
    compare: "Compare",
    unsavedCorrection: (/** @type {number} */ deal) =>
      `The correction of deal ${deal} is not saved yet.`,
    halfEntered: (/** @type {number} */ deal) => `Deal ${deal} is half entered, and not included.`,
    savedHere: "Saved to your downloads.",
    passedOn: "The file was passed on.",
    notSaved: "Nothing was saved.",
    fileReady: "The file is ready.",
    cannotSave: "The file could not be saved: this device did not open its share sheet.",
  },
  {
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
    unsafe: "Der Speicher antwortet nicht. Es können Runden fehlen.",
    twoCopies: "Auf diesem Gerät gibt es zwei verschiedene Fassungen dieser Partie.",
    compare: "Vergleichen",
    unsavedCorrection: (deal) => `Die Korrektur von Runde ${deal} ist noch nicht gespeichert.`,
    halfEntered: (deal) => `Runde ${deal} ist erst halb eingetragen und zählt noch nicht mit.`,
    savedHere: "Unter „Downloads“ gespeichert.",
    passedOn: "Die Datei wurde weitergegeben.",
    notSaved: "Es wurde nichts gespeichert.",
    fileReady: "Die Datei ist bereit.",
    cannotSave:
      "Die Datei ließ sich nicht speichern: Das Gerät hat das Teilen-Menü nicht geöffnet.",
  },
);
