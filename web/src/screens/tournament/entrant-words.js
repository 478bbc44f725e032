import { counted, words } from "../../i18n/language.js";

export const t = words(
  {
    add: "Add players",
    atLeast: (/** @type {number} */ least) => `A tournament takes at least ${least} players.`,
    playing: (/** @type {number} */ count) => `${count} playing`,
    /** @type {(tables: number, size: number) => string} */
    tablesOf: (tables, size) => `${counted(tables, "table", "tables")} of ${size}`,
    names: "Names",
    aboutNames: "One to a line. A list from a message or a spreadsheet can be pasted.",
    toAdd: "To be added",
    addCount: (/** @type {number} */ count) =>
      count ? `Add ${counted(count, "player", "players")}` : "Add",
    /** @type {Record<NonNullable<import("#bridge").ListedName["problem"]>, (name: string) => string>} */
    problems: {
      entered: (name) => `${name} has entered already. For a namesake, add an initial.`,
      twice: (name) => `${name} is here twice. For a namesake, add an initial.`,
      long: (name) => `“${[...name].slice(0, 30).join("")}…” is too long for a name.`,
      full: (name) => `The tournament has no room for ${name}.`,
    },
    moreProblems: (/** @type {number} */ count) => `And ${count} more.`,
    /** @type {(count: number, left: number) => string} */
    addedSome: (count, left) => `${count} added, and ${left} left out.`,
    notAdded: "The names are not added yet. What you typed is kept.",
    name: "Name",
    nameNotSaved: (/** @type {string} */ name) => `The name ${name} is not saved.`,
    droppedOut: "dropped out",
    dropOut: "Drop out",
    aboutDropOut: "Keeps the results so far, and gets no further seat",
    playAgain: "Play again",
    aboutPlayAgain: "Gets a seat when the next series is drawn",
    remove: "Remove from the list",
  },
  {
    add: "Namen eintragen",
    atLeast: (least) => `Zu einem Turnier gehören mindestens ${least} Personen.`,
    playing: (count) => `${count} spielen mit`,
    tablesOf: (tables, size) => `${counted(tables, "Tisch", "Tische")} zu ${size}`,
    names: "Namen",
    aboutNames: "Einer je Zeile. Eine Liste aus einer Nachricht oder Tabelle lässt sich einfügen.",
    toAdd: "Wird eingetragen",
    addCount: (count) =>
      count ? `${counted(count, "Person", "Personen")} eintragen` : "Eintragen",
    problems: {
      entered: (name) =>
        `${name} ist schon eingetragen. Bei gleichen Namen bitte einen Buchstaben ergänzen.`,
      twice: (name) =>
        `${name} steht zweimal da. Bei gleichen Namen bitte einen Buchstaben ergänzen.`,
      long: (name) => `„${[...name].slice(0, 30).join("")} …“ ist zu lang für einen Namen.`,
      full: (name) => `Für ${name} ist im Turnier kein Platz mehr.`,
    },
    moreProblems: (count) => `Und ${count} weitere.`,
    addedSome: (count, left) => `${count} eingetragen, ${left} ausgelassen.`,
    notAdded: "Die Namen sind noch nicht eingetragen. Die Eingabe bleibt erhalten.",
    name: "Name",
    nameNotSaved: (name) => `Der Name ${name} ist nicht gespeichert.`,
    droppedOut: "ausgestiegen",
    dropOut: "Steigt aus",
    aboutDropOut: "Behält die bisherigen Ergebnisse und wird nicht mehr ausgelost",
    playAgain: "Spielt wieder mit",
    aboutPlayAgain: "Bekommt bei der nächsten Auslosung einen Platz",
    remove: "Von der Liste streichen",
  },
);
