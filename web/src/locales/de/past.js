/** @import * as en from "../en/past.js" */
/** @import { ErrorText } from "../phrases.js" */

/** @type {typeof en.pastWords} */
export const pastWords = {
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
};

/** @type {Record<keyof typeof en.pastErrors, ErrorText>} */
export const pastErrors = {
  name_twice: (f) => `${f.name} steht zweimal da.`,
  no_totals: () => "Alle stehen bei 0. So würde die Partie nicht zählen.",
};
