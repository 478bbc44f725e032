import { errorWords, words } from "../../i18n/language.js";

export const t = words(
  {
    title: "Add a past match",
    whoPlayed: "Who played?",
    about:
      "Next come the date, if you know it, and the final totals. The match counts for matches and wins.",
    totals: "Final totals",
    lowestWins: "Lowest total wins",
    highestWins: "Highest total wins",
    changeNames: "Change names",
    minus: "Minus",
    absent: "did not play",
    didNotPlay: (/** @type {string} */ name) => `${name} did not play`,
    stillBlank: (/** @type {string} */ name) => `Enter the total for ${name} first.`,
    adding: "adding the match",
    /** @type {(day: string, outcome: string) => string} */
    added: (day, outcome) => `Added: ${outcome} · ${day}`,
    takenBack: "Taken back. What you typed is kept.",
    alreadyAdded: "The last match is already in the archive.",
    kept: "The past match is not added yet. What you typed is kept.",
  },
  {
    title: "Frühere Partie nachtragen",
    whoPlayed: "Wer hat mitgespielt?",
    about:
      "Danach kommen das Datum, falls bekannt, und der Endstand. Die Partie zählt bei Partien und Siegen mit.",
    totals: "Endstand",
    lowestWins: "Niedrigster Stand gewinnt",
    highestWins: "Höchster Stand gewinnt",
    changeNames: "Namen ändern",
    minus: "Minus",
    absent: "nicht gespielt",
    didNotPlay: (name) => `${name} hat nicht gespielt`,
    stillBlank: (name) => `Der Endstand von ${name} fehlt noch.`,
    adding: "Nachtragen der Partie",
    added: (day, outcome) => `Nachgetragen: ${outcome} · ${day}`,
    takenBack: "Zurückgenommen. Die Eingaben bleiben erhalten.",
    alreadyAdded: "Die letzte Partie ist schon im Archiv.",
    kept: "Die frühere Partie ist noch nicht nachgetragen. Die Eingaben bleiben erhalten.",
  },
);

errorWords(
  {
    name_twice: (f) => `${f.name} is named twice.`,
    no_totals: () => "Every total is 0, so the match would count for nothing.",
  },
  {
    name_twice: (f) => `${f.name} steht zweimal da.`,
    no_totals: () => "Alle stehen bei 0. So würde die Partie nicht zählen.",
  },
);
