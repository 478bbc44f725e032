import { words } from "../../i18n/language.js";

export const t = words(
  {
    thisMatch: "This match",
    runningTotals: "Running totals",
    runningTotalsAbout: "Show the total under each figure.",
    players: "Players and seats",
    finish: "Finish now",
    newMatch: "New match",
    reference: "Look it up",
    matches: "Your matches",
    settings: "Settings",
    language: "Language",
    theme: "Colours",
    auto: "Auto",
    light: "Light",
    dark: "Dark",
    awake: "Keep the screen on",
    awakeAbout: "While a match is running.",
    wakeTrouble: {
      unsupported:
        "This browser cannot do that. Set a longer screen timeout on the device instead.",
      oldIos:
        "An installed app cannot do that before iOS 18.4. Set a longer Auto-Lock in the device’s settings instead.",
      refused: "The device refuses just now, perhaps to save the battery.",
    },
    discard: "Discard match",
    rescued: "Download unreadable data",
    licences: "Licences",
  },
  {
    thisMatch: "Diese Partie",
    runningTotals: "Zwischenstände",
    runningTotalsAbout: "Zeigt unter jeder Runde den Stand.",
    players: "Spieler und Sitzordnung",
    finish: "Jetzt beenden",
    newMatch: "Neue Partie",
    reference: "Nachschlagen",
    matches: "Meine Partien",
    settings: "Einstellungen",
    language: "Sprache",
    theme: "Farben",
    auto: "Auto",
    light: "Hell",
    dark: "Dunkel",
    awake: "Bildschirm anlassen",
    awakeAbout: "Solange eine Partie läuft.",
    wakeTrouble: {
      unsupported:
        "Dieser Browser kann das nicht. Stattdessen am Gerät eine längere Sperrzeit einstellen.",
      oldIos:
        "Installierte Apps können das erst ab iOS 18.4. Stattdessen in den Einstellungen die „Automatische Sperre“ verlängern.",
      refused: "Das Gerät lehnt das gerade ab, vielleicht um Akku zu sparen.",
    },
    discard: "Partie verwerfen",
    rescued: "Unlesbare Daten herunterladen",
    licences: "Lizenzen",
  },
);
