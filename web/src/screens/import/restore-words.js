import { counts } from "../../i18n/count-words.js";
import { counted, words } from "../../i18n/language.js";

export const t = words(
  {
    restore: "Restore",
    restoreTitle: "Restore a backup",
    from: (/** @type {string} */ date) => `Made on ${date}`,
    checking: "Checking the matches…",
    /** @type {(count: number, tournaments: number) => string} */
    holds: (count, tournaments) => `This backup holds ${counts.stored(count, tournaments)}`,
    fresh: "New on this device",
    same: "Already here",
    different: "Here as a different copy",
    damaged: "Cannot be read",
    youChoose: "You will see what differs and choose which to keep.",
    nothingNew: "Everything in it is already here.",
    damagedMatch: (/** @type {number} */ number, /** @type {string} */ cause) =>
      `Match ${number}: ${cause}`,
    /** @type {(number: number, cause: string) => string} */
    damagedTournament: (number, cause) => `Tournament ${number}: ${cause}`,
    aboutDamaged:
      "The backup cannot be restored whole, and nothing has been changed. Keep the file.",
    withoutDamaged: "Restore the readable matches only",
    compare: "Compare the copies",
    done: "Done",
    newMatches: "What is new",
    latestNew: "The latest of the new ones",
    /** @type {(count: number, tournaments: number) => string} */
    restored: (count, tournaments) =>
      count + tournaments
        ? `${counts.stored(count, tournaments)} restored.`
        : "Your matches stay as they are.",
    ruleSets: "Saved sets of rules",
    setsLeftOut: (/** @type {number} */ count) =>
      `${counted(count, "set of rules", "sets of rules")} could not be read, and will be left out.`,
    namesLeftOut: (/** @type {number} */ count) =>
      `Left out of the list of known players: ${counted(count, "entry", "entries")} (no usable name, or too many).`,
  },
  {
    restore: "Wiederherstellen",
    restoreTitle: "Wiederherstellen",
    from: (date) => `Sicherung vom ${date}`,
    checking: "Die Partien werden geprüft …",
    holds: (count, tournaments) => `Diese Sicherung enthält ${counts.stored(count, tournaments)}`,
    fresh: "Neu auf diesem Gerät",
    same: "Schon vorhanden",
    different: "In anderer Fassung vorhanden",
    damaged: "Nicht lesbar",
    youChoose: "Der nächste Schritt zeigt die Unterschiede und fragt, welche Fassung gelten soll.",
    nothingNew: "Alles aus dieser Sicherung ist schon vorhanden.",
    damagedMatch: (number, cause) => `Partie ${number}: ${cause}`,
    damagedTournament: (number, cause) => `Turnier ${number}: ${cause}`,
    aboutDamaged:
      "Die Sicherung lässt sich nicht vollständig wiederherstellen. Es wurde nichts geändert. Bitte die Datei nicht löschen.",
    withoutDamaged: "Nur die lesbaren Partien übernehmen",
    compare: "Fassungen vergleichen",
    done: "Fertig",
    newMatches: "Das kommt dazu",
    latestNew: "Das kommt dazu (nur die neuesten)",
    restored: (count, tournaments) =>
      count + tournaments
        ? `${counts.stored(count, tournaments)} wiederhergestellt.`
        : "Die Partien bleiben, wie sie sind.",
    ruleSets: "Gespeicherte Regelsätze",
    setsLeftOut: (count) =>
      `Nicht lesbar und darum ausgelassen: ${counted(count, "Regelsatz", "Regelsätze")}.`,
    namesLeftOut: (count) =>
      `Nicht in die Namensliste übernommen: ${counted(count, "Eintrag", "Einträge")} (kein gültiger Name oder zu viele).`,
  },
);
