import { counted, listed } from "./grammar.js";

/** @import * as en from "../en/home.js" */

/** @type {typeof en.homeWords} */
export const homeWords = {
  lastTime: "Letztes Mal",
  won: (names) => `${listed(names)} ${names.length > 1 ? "haben" : "hat"} gewonnen`,
  led: (names) => `${listed(names)} ${names.length > 1 ? "lagen" : "lag"} vorn`,
  unfinished: "Diese Partie wurde nicht beendet.",
  elsewhere: "Diese Partie lief noch auf einem anderen Handy.",
  halfEntered: "Diese Partie wurde nicht beendet, und eine Runde ist halb eingetragen.",
  playOn: "Weiterspielen",
  wasOver: "Sie war zu Ende",
  asTally: "Als Dauerliste weiterführen",
  onWithTally: "Dauerliste fortsetzen",
  singleMatch: "Einzelne Partie",
  whoIsHere: "Wer ist da?",
  someoneElse: "Noch jemand",
  start: "Heutige Partie beginnen",
  tickSome: (least, most) => `Bitte ${least} bis ${most} Personen ankreuzen.`,
};

/** @type {typeof en.homeNewsWords} */
export const homeNewsWords = {
  winsThatDay: (wins) => `Siege an dem Tag: ${wins}`,
  counted: "Die Partie ist beendet und zählt.",
  aboutGuests:
    "Ein Gast spielt heute mit und bekommt in der Saisontabelle keinen Platz. Wer fest dabei ist, steht auch nächstes Mal auf der Liste.",
  withoutHalfEntered: "Die halb eingetragene Runde entfällt.",
  asGuest: "Als Gast",
  forGood: "Fest dabei",
  add: "Hinzufügen",
};

/** @type {typeof en.tallyWords} */
export const tallyWords = {
  title: "Dauerliste",
  leads: (names, gap) =>
    `Insgesamt ${names.length > 1 ? "führen" : "führt"} ${listed(names)} mit\u00a0${gap} ${gap === 1 ? "Punkt" : "Punkten"}`,
  level: "Insgesamt gleichauf",
  overall: "insgesamt",
  inShort: "ges.",
  keep: "Als Dauerliste führen",
  instead: "Oder eine Dauerliste führen, Tag für Tag",
  gaps: "Es fehlen Spieltage",
  newDay: "Ein neuer Tag. Die großen Zahlen sind die von heute und kommen zum Gesamtstand dazu.",
  onToToday: "Weiter zu heute",
};

/** @type {typeof en.tallyScreenWords} */
export const tallyScreenWords = {
  overall: "Gesamtstand",
  gaps: "Auf diesem Handy fehlen frühere Spieltage, deshalb gibt es keinen Gesamtstand.",
  aboutGaps:
    "Einige Spieltage dieser Liste fehlen auf diesem Handy. Bitte das ganze Buch senden lassen: Auf dem anderen Handy: „Senden“, „Das ganze Buch“.",
  doWithout: "Ohne die fehlenden Tage zählen",
  asks: (day) => `Zum ${day} ist eine Frage offen. Sie kann den Gesamtstand ändern.`,
  haveOne: (names) => `${names} führen schon eine Dauerliste.`,
  twin: "Für dieselben Personen gibt es eine zweite Dauerliste.",
  aboutCombining:
    "Zusammengezählt kommen die Tage beider Listen zum Stand vom Papier dieser Liste dazu.",
  combine: "Zusammenzählen",
  keepApart: "Getrennt lassen",
  combined: "Die beiden Dauerlisten sind jetzt eine.",
  goOn: "Diese fortsetzen",
  beginAnother: "Eine neue beginnen",
  paper: "Stand vom Papier",
  aboutPaper: "Die Punkte jedes Tages kommen dazu. Wer neu anfängt, tippt 0.",
  days: (days, deals) =>
    `${counted(days, "Spieltag", "Spieltage")}, ${counted(deals, "Runde", "Runden")}`,
  earlier: (count) => `Frühere Tage anzeigen (${count})`,
};

/** @type {typeof en.groupWords} */
export const groupWords = {
  title: "Gruppen",
  group: "Gruppe",
  myMatches: "Meine Partien",
  ofTally: "Gruppe der ganzen Dauerliste",
  otherPeople: "Wird auch mit anderen Leuten gespielt?",
  keepApart: "Partien einiger Personen getrennt führen",
  newGroup: "Neue Gruppe",
  about: "Jede Gruppe hat ihre eigenen Namen, Partien und ihre eigene Saisontabelle.",
  nameOfNew: "Name der neuen Gruppe",
  nameHint: "Donnerstag, Familie, wir zwei",
  nameOfFirst: "Name für die bisherigen Partien",
  taken: (name) => `Eine Gruppe „${name}“ gibt es schon.`,
  whose: "Partien mitnehmen?",
  aboutWhose: "Personen ankreuzen: Die Partien, in denen nur sie gespielt haben, ziehen um.",
  willMove: (what) => `${what} in die andere Gruppe.`,
  noneWillMove: "In keiner Partie saßen nur diese Personen am Tisch.",
  create: "Gruppe anlegen",
  made: (name) => `Jetzt ist „${name}“ geöffnet.`,
  moveMatches: "Partien in eine andere Gruppe verschieben",
  outOf: (name) => `Aus „${name}“`,
  to: "Verschieben nach",
  move: "Verschieben",
  moving: "Die Partien werden verschoben …",
  moved: (what, name) => `Nach „${name}“ verschoben: ${what}.`,
  movedBack: "Zurückverschoben.",
  rename: "Umbenennen",
  renameOrRemove: "Umbenennen oder auflösen",
  remove: "Diese Gruppe auflösen",
  aboutRemoving: (first) => `Keine Partie wird gelöscht: Alle kommen zu „${first}“.`,
  removed: (name) => `„${name}“ ist aufgelöst.`,
  arrived: (name) => `Die Gruppe „${name}“ ist hier neu.`,
};
