import { words } from "../../i18n/language.js";

export const t = words(
  { knockout: "knock-out", highestWins: "highest total wins", ifItEnds: "Stakes, if it ends now" },
  {
    knockout: "mit Ausscheiden",
    highestWins: "höchster Stand gewinnt",
    ifItEnds: "Abrechnung, wenn jetzt Schluss ist",
  },
);
