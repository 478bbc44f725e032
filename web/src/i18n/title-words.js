// What the menu calls each screen.

import { words } from "./language.js";

export const titles = words(
  {
    scoreboard: "Large totals",
    referee: "Referee: can I open?",
    guide: "How to play",
    print: "Print or save as PDF",
    chart: "Chart",
    archive: "Archive",
    season: "Season table",
    shareMatch: "Share this match",
    import: "Open a link or file",
    backups: "Back up and restore",
    install: "Install and storage",
  },
  {
    scoreboard: "Großanzeige",
    referee: "Schiedsrichter: Darf ich auslegen?",
    guide: "Spiel\u00adanleitung",
    print: "Drucken oder als PDF speichern",
    chart: "Punkteverlauf",
    archive: "Archiv",
    season: "Saisontabelle",
    shareMatch: "Partie teilen",
    import: "Link oder Datei öffnen",
    backups: "Sichern und wiederherstellen",
    install: "Installation und Speicher",
  },
);
