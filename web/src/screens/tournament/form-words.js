import { words } from "../../i18n/language.js";

export const t = words(
  {
    newTitle: "New tournament",
    settings: "Tournament settings",
    name: "Name",
    usualName: "Rommé tournament",
    series: "Series",
    deals: "Deals in a series",
    tableSize: "Players at a table",
    dropWorst: "Drop the worst series",
    /** @type {(best: number, all: number) => string} */
    aboutDrop: (best, all) => `Then only the best ${best} of ${all} count, so one can be missed.`,
    create: "Next: the players",
    rescores:
      "Changed house rules rescore the tables that were kept deal by deal. Typed totals stay as they are.",
    otherScoring:
      "This changes the scoring. The typed totals will then be ranked as points of the new kind, so save only if that is what they are.",
    notSaved: "The changed settings are not saved.",
  },
  {
    newTitle: "Neues Turnier",
    settings: "Turnier einstellen",
    name: "Name",
    usualName: "Rommé-Turnier",
    series: "Serien",
    deals: "Runden je Serie",
    tableSize: "Personen je Tisch",
    dropWorst: "Schlechteste Serie streichen",
    aboutDrop: (best, all) =>
      `Gewertet werden dann nur ${best} von ${all}. Eine darf man also verpassen.`,
    create: "Weiter zu den Namen",
    rescores:
      "Geänderte Hausregeln gelten auch für Tische, die Runde für Runde gezählt wurden. Eingetippte Summen bleiben, wie sie sind.",
    otherScoring:
      "Das ändert die Wertung. Die eingetippten Summen zählen dann als Punkte der neuen Art. Bitte nur speichern, wenn sie das auch sind.",
    notSaved: "Die geänderten Einstellungen sind nicht gespeichert.",
  },
);
