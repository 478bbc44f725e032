import { counted, listed, words } from "../../i18n/language.js";

const MOST_TABS = 4;

/** @param {number} count */
const matches = (count) => counted(count, "match", "matches");
/** @param {number} count */
const partien = (count) => counted(count, "Partie", "Partien");
/** @param {(string | number | false)[]} parts */
const joined = (parts, by = " ") => parts.filter(Boolean).join(by);
/** @param {string[]} names */
const some = (names) =>
  names.length > MOST_TABS ? `${names[0]} … ${names.at(-1)}` : listed(names);
/** A sheet that is read across has letters for rows. @param {string | number} name */
export const isLetter = (name) => /^[A-Z]/.test(`${name}`);

export const t = words(
  {
    title: "From a spreadsheet",
    reading: "Reading the scores…",
    saving: "Saving…",
    found: (/** @type {number} */ count, /** @type {string} */ period) =>
      joined([matches(count), period], ", "),
    between: (/** @type {string} */ from, /** @type {string} */ to) => `${from} to ${to}`,
    settings: {
      rows: "Each row is",
      split: "A new match starts",
      direction: "The sheet runs",
      wins: "The winner has",
      doubled: "Hand-Rommé points are",
      dates: "Dates have",
      zeros: "No points means",
    },
    moreSettings: "More ways to read it",
    tabsRead: (/** @type {string[]} */ names) =>
      `${names.length > 1 ? `${names.length} tabs:` : "Tab"} ${some(names)}`,
    whichTabs: (/** @type {number} */ read, /** @type {number} */ all) =>
      `Tabs: ${read} of ${all} are read`,
    tab: "Tab",
    cells: "The cells",
    allCells: "See or correct all cells",
    aboutCells:
      "Tap a cell to correct it, or a row’s number to say what the row is. Your file is not changed.",
    roleOf: (/** @type {string} */ title) => `Role of ${title}`,
    row: (/** @type {string} */ name) => `${isLetter(name) ? "Column" : "Row"} ${name}`,
    rowIs: (/** @type {string} */ name) => `${isLetter(name) ? "Column" : "Row"} ${name} is`,
    cell: (/** @type {string} */ name) => `Cell ${name}`,
    change: "Change",
    earlier: "Earlier",
    later: "Later",
    done: "Done",
    look: "Look",
    correct: "Correct it",
    restored: "Your changes from last time are made again. Undo takes them back.",
    alike: "One person, spelt in two ways?",
    checkNames: "Check the spelling",
    leaveTabOut: "Leave the tab out",
    moreDoubts: (/** @type {number} */ count) => `${count} more to check`,
    laterDoubts: (/** @type {number} */ count) => `${count} more will show once these are settled.`,
    answerFirst: (/** @type {number} */ count) =>
      `Settle the question${count > 1 ? "s" : ""} first`,
    names: "Names",
    people: (/** @type {number} */ count) => `${count} people`,
    aboutNames: "The same name is the same person, in this book and in your archive.",
    known: "known here",
    unknown: "new here",
    samePerson: "Same as…",
    sameAs: (/** @type {string} */ name) => `${name} is the same as`,
    matches: (/** @type {number} */ count) => `The match${count > 1 ? "es" : ""}`,
    moreMatches: (/** @type {number} */ count) => `Show more (${count})`,
    noMatches: "Read like this, it holds no match.",
    notes: "Good to know",
    verdicts: {
      same: "Already in the archive",
      longer: "In the archive with fewer deals; the new ones are added",
      changed: "Differs from the archive’s copy, which stays. Tap to compare",
    },
    copies: {
      here: "The archive’s copy stays",
      there: "Replaces the archive’s copy",
      both: "Is added beside the archive’s copy",
    },
    inArchive: (
      /** @type {number} */ same,
      /** @type {number} */ changed,
      /** @type {number} */ all,
    ) =>
      same > 0 && same === all
        ? `Nothing new: ${all > 1 ? `all ${all} matches are` : "this match is"} already in the archive.`
        : joined([
            same && `${matches(same)} ${same > 1 ? "are" : "is"} already in the archive.`,
            changed &&
              `${matches(changed)} ${changed > 1 ? "differ" : "differs"} from the archive’s copy: see below.`,
          ]),
    add: (/** @type {number} */ fresh, /** @type {number} */ changed) =>
      fresh
        ? joined([`Add ${matches(fresh)}`, changed && `update ${changed}`], ", ")
        : `Update ${matches(changed)}`,
    addAndOpen: "Add and open",
    carryOn: "Carry on scoring",
    open: "Open",
    close: "Close",
    added: (/** @type {number} */ fresh, /** @type {number} */ changed) =>
      joined([fresh && `${matches(fresh)} added.`, changed && `${matches(changed)} updated.`]),
    lastAdded: "Added last",
    takeBack: "Take back",
    takenBack: (/** @type {number} */ binned, /** @type {number} */ left) =>
      joined([
        "The import is taken back.",
        binned && `${matches(binned)} that you had changed since went to the bin.`,
        left && `${matches(left)} that you had changed since stayed.`,
      ]),
    addAgain: "Add again",
  },
  {
    title: "Aus einer Tabelle",
    reading: "Die Punkte werden gelesen …",
    saving: "Wird gespeichert …",
    found: (count, period) => joined([partien(count), period], ", "),
    between: (from, to) => `${from} bis ${to}`,
    settings: {
      rows: "Jede Zeile ist",
      split: "Neue Partie",
      direction: "Die Tabelle läuft",
      wins: "Es gewinnt",
      doubled: "Hand-Rommé ist",
      dates: "Im Datum steht",
      zeros: "Keine Punkte heißt",
    },
    moreSettings: "Weitere Lesarten",
    tabsRead: (names) =>
      `${names.length > 1 ? `${names.length} Blätter:` : "Blatt"} ${some(names)}`,
    whichTabs: (read, all) => `Blätter: ${read} von ${all} gelesen`,
    tab: "Blatt",
    cells: "Die Zellen",
    allCells: "Alle Zellen ansehen oder ändern",
    aboutCells:
      "Zum Ändern auf eine Zelle oder eine Zeilennummer tippen. Die Datei selbst bleibt, wie sie ist.",
    roleOf: (title) => `Bedeutung von ${title}`,
    row: (name) => `${isLetter(name) ? "Spalte" : "Zeile"} ${name}`,
    rowIs: (name) => `${isLetter(name) ? "Spalte" : "Zeile"} ${name} ist`,
    cell: (name) => `Zelle ${name}`,
    change: "Ändern",
    earlier: "Davor",
    later: "Danach",
    done: "Fertig",
    look: "Ansehen",
    correct: "Berichtigen",
    restored: "Die Änderungen vom letzten Mal gelten wieder. „Rückgängig“ nimmt sie zurück.",
    alike: "Eine Person, verschieden geschrieben?",
    checkNames: "Schreibweise prüfen",
    leaveTabOut: "Blatt weglassen",
    moreDoubts: (count) => `Noch ${count} zu prüfen`,
    laterDoubts: (count) => `Weitere (${count}) folgen, sobald diese geklärt sind.`,
    answerFirst: (count) => (count > 1 ? "Erst die Fragen klären" : "Erst die Frage klären"),
    names: "Namen",
    people: (count) => `${count} Personen`,
    aboutNames: "Gleicher Name heißt gleiche Person, in dieser Tabelle und im Archiv.",
    known: "hier bekannt",
    unknown: "hier neu",
    samePerson: "Das ist …",
    sameAs: (name) => `${name} ist dieselbe Person wie`,
    matches: (count) => (count > 1 ? "Die Partien" : "Die Partie"),
    moreMatches: (count) => `Weitere zeigen (${count})`,
    noMatches: "So gelesen ergibt sich keine Partie.",
    notes: "Gut zu wissen",
    verdicts: {
      same: "Schon im Archiv",
      longer: "Mit weniger Runden im Archiv; die neuen kommen dazu",
      changed: "Weicht von der Fassung im Archiv ab, die bleibt. Zum Vergleichen tippen",
    },
    copies: {
      here: "Die Fassung im Archiv bleibt",
      there: "Ersetzt die Fassung im Archiv",
      both: "Kommt zusätzlich ins Archiv",
    },
    inArchive: (same, changed, all) =>
      same > 0 && same === all
        ? `Nichts Neues: ${all > 1 ? `Alle ${all} Partien sind` : "Diese Partie ist"} schon im Archiv.`
        : joined([
            same && `${partien(same)} ${same > 1 ? "sind" : "ist"} schon im Archiv.`,
            changed &&
              `${partien(changed)} ${changed > 1 ? "weichen" : "weicht"} vom Archiv ab, siehe unten.`,
          ]),
    add: (fresh, changed) =>
      fresh
        ? joined([`${partien(fresh)} übernehmen`, changed && `${changed} aktualisieren`], ", ")
        : `${partien(changed)} aktualisieren`,
    addAndOpen: "Übernehmen und öffnen",
    carryOn: "Weiterspielen",
    open: "Öffnen",
    close: "Schließen",
    added: (fresh, changed) =>
      joined([
        fresh && `${partien(fresh)} übernommen.`,
        changed && `${partien(changed)} aktualisiert.`,
      ]),
    lastAdded: "Zuletzt übernommen",
    takeBack: "Zurücknehmen",
    takenBack: (binned, left) =>
      joined([
        "Der Import ist zurückgenommen.",
        binned && `Inzwischen geändert, daher im Papierkorb: ${partien(binned)}.`,
        left && `Inzwischen geändert, daher geblieben: ${partien(left)}.`,
      ]),
    addAgain: "Doch übernehmen",
  },
);
