import { counted, words } from "../../i18n/language.js";

export const t = words(
  {
    backup: "Backup",
    aboutBackup:
      "Your matches are on this device only. A backup is one file: keep it somewhere else too. Choosing one adds its matches to those here.",
    choose: "Choose a backup",
    exportAll: "Export all matches as a spreadsheet",
    exporting: "Writing the spreadsheet",
    exportName: "matches",
    nothingToExport: "There is no match to export yet.",
    exported: (/** @type {number} */ count) => `${counted(count, "match", "matches")} exported.`,
    notExported: (/** @type {number} */ count) =>
      `${counted(count, "match", "matches")} could not be read and ${count === 1 ? "is" : "are"} left out.`,
    exportIncomplete: "The storage could not be read, so matches may be missing.",
    display: "Display",
    textSize: "Text size",
    sizes: { normal: "Normal", large: "Large", largest: "Largest" },
    theme: "Colours",
    themes: { auto: "Auto", light: "Light", dark: "Dark" },
    language: "Language",
    languages: { auto: "Auto", de: "Deutsch", en: "English" },
    atTheTable: "At the table",
    runningTotals: "Running totals",
    runningTotalsAbout: "Show the total under each figure.",
    awake: "Keep the screen on",
    awakeAbout: "While a match is running.",
    wakeTrouble: {
      unsupported:
        "This browser cannot do that. Set a longer screen timeout on the device instead.",
      oldIos:
        "An installed app cannot do that before iOS 18.4. Set a longer Auto-Lock in the device’s settings instead.",
      refused: "The device refuses just now, perhaps to save the battery.",
    },
    thisDevice: "This device",
    readyOffline: "Ready offline",
    notReadyOffline: "Needs a connection so far",
    rescued: "Download unreadable data",
    licences: "Licences",
  },
  {
    backup: "Sicherung",
    aboutBackup:
      "Die Partien liegen nur auf diesem Gerät. Eine Sicherung ist eine Datei, die am besten auch woanders liegt. Beim Einlesen kommen ihre Partien zu den vorhandenen dazu.",
    choose: "Sicherung einlesen",
    exportAll: "Alle Partien als Tabelle exportieren",
    exporting: "Die Tabelle wird geschrieben",
    exportName: "Partien",
    nothingToExport: "Es gibt noch keine Partie zum Exportieren.",
    exported: (count) => `${counted(count, "Partie", "Partien")} exportiert.`,
    notExported: (count) =>
      `${counted(count, "Partie ist", "Partien sind")} nicht lesbar und ${count === 1 ? "fehlt" : "fehlen"} deshalb.`,
    exportIncomplete: "Der Speicher ließ sich nicht lesen; es können Partien fehlen.",
    display: "Darstellung",
    textSize: "Schriftgröße",
    sizes: { normal: "Normal", large: "Groß", largest: "Sehr groß" },
    theme: "Farben",
    themes: { auto: "Auto", light: "Hell", dark: "Dunkel" },
    language: "Sprache",
    languages: { auto: "Auto", de: "Deutsch", en: "English" },
    atTheTable: "Am Tisch",
    runningTotals: "Zwischenstände",
    runningTotalsAbout: "Zeigt unter jeder Runde den Stand.",
    awake: "Bildschirm anlassen",
    awakeAbout: "Solange eine Partie läuft.",
    wakeTrouble: {
      unsupported:
        "Dieser Browser kann das nicht. Stattdessen am Gerät eine längere Sperrzeit einstellen.",
      oldIos:
        "Installierte Apps können das erst ab iOS 18.4. Stattdessen in den Einstellungen die „Automatische Sperre“ verlängern.",
      refused: "Das Gerät lehnt das gerade ab, vielleicht um Akku zu sparen.",
    },
    thisDevice: "Dieses Gerät",
    readyOffline: "Läuft auch ohne Netz",
    notReadyOffline: "Braucht bisher eine Verbindung",
    rescued: "Unlesbare Daten herunterladen",
    licences: "Lizenzen",
  },
);
