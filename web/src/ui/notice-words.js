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
    readyOffline: "Ready offline",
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
    readyOffline: "Offline bereit",
  },
);
