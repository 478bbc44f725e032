// What each screen is called where another leads to it.

import { words } from "./language.js";

export const titles = words(
  {
    scoreboard: "Scoreboard",
    players: "Players and seats",
    guide: "How to play",
    print: "Print or save as PDF",
    chart: "Chart",
    tournament: "Tournament",
    history: "History",
    tabs: { archive: "Archive", season: "Season", import: "Import" },
    archive: "Archive",
    season: "Season table",
    import: "Open a link or file",
    settings: "Settings and backup",
    install: "Install and storage",
  },
  {
    scoreboard: "Anzeigetafel",
    players: "Spieler und Plätze",
    guide: "Anleitung",
    print: "Drucken oder als PDF speichern",
    chart: "Verlauf",
    tournament: "Turnier",
    history: "Chronik",
    tabs: { archive: "Archiv", season: "Saison", import: "Import" },
    archive: "Archiv",
    season: "Saisontabelle",
    import: "Link oder Datei öffnen",
    settings: "Einstellungen und Sicherung",
    install: "Installation und Speicher",
  },
);
