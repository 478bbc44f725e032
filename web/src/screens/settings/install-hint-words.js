// The few words of this part that the first screen needs.

import { words } from "../../i18n/language.js";

export const hintWords = words(
  {
    inTab:
      "Safari may clear your matches after a week without a visit. On the Home Screen they stay.",
    inApp: "Scored in Safari before? Those matches can be carried over.",
    how: "Show me how",
  },
  {
    inTab:
      "Safari kann die Partien nach einer Woche ohne Besuch löschen. Auf dem Home-Bildschirm bleiben sie erhalten.",
    inApp: "Schon in Safari mitgeschrieben? Die Partien lassen sich mitnehmen.",
    how: "So geht’s",
  },
);
