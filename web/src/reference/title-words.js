import { words } from "../words/language.js";

export const titles = words(
  {
    refereeLink: "Referee: can I open?",
    guide: "How to play",
    paperLink: "Print or save as PDF",
  },
  {
    refereeLink: "Schiedsrichter: Darf ich auslegen?",
    guide: "Spiel\u00adanleitung",
    paperLink: "Drucken oder als PDF speichern",
  },
);
