import { counted } from "./grammar.js";

/** @import * as en from "../en/rules.js" */

/** @type {typeof en.rulesWords} */
export const rulesWords = {
  sets: "Welche Hausregeln",
  presets: {
    standard: "Standard",
    family: "Familie",
    club: "Verein",
    lowest: "Freie Wertung, niedrig gewinnt",
    highest: "Freie Wertung, hoch gewinnt",
  },
  unsaved: "Zuletzt geändert",
  saveAs: "Als unsere Regeln speichern",
  saveChanges: "Änderungen speichern",
  editSet: "Name und Notiz",
  groups: {
    ending: "Ende",
    points: "Punkte",
    cards: "Kartenwerte",
    play: "Auslegen und Spielen",
    dealing: "Geben",
    stakes: "Einsatz",
  },
  asUsual: "Wie üblich",
  noStakes: "Keiner",
  evenDeals: (deals) => `Bei ${deals} Runden geben alle gleich oft.`,
  outOfRange: (least, most) => `Bitte eine ganze Zahl von ${least} bis ${most} eingeben.`,
  clash: (value, needed, rule) =>
    `„${value}“ geht nur mit „${needed}“. Bitte zuerst „${rule}“ ändern.`,
  keep: "Nicht ändern",
  apply: "Übernehmen",
  atTable:
    "Dieser Tisch spielt nach den Regeln des Turniers. Die Turnierleitung ändert sie unter „Turnier einstellen“.",
  notApplied: "Die geänderten Regeln wurden nicht übernommen.",
  review: "Ansehen",
  nothingMoves: "Die Punkte bleiben gleich",
  changes: (deals) => `Das ändert ${deals}`,
  deals: (list, count) => `${count > 1 ? "die Runden" : "Runde"} ${list}`,
  manyDeals: (count) => `${count} Runden`,
  dealsNext: (name) => `Als Nächstes gibt ${name}.`,
  backIn: "wieder dabei",
  seeBelow: "Nicht alles wird umgerechnet: siehe unten.",
  noMoreStakes: "Die Partie geht dann nicht mehr um einen Einsatz.",
  quoted: (name) => `„${name}“`,
  asItStands: "Nach jetzigem Stand:",
  typedHands: (hands, rule) =>
    `${counted(hands, "Blatt wurde", "Blätter wurden")} als Zahl eingetragen. Nur angetippte Karten richten sich nach ${rule}.`,
  unmarked: (mark) =>
    `Noch ist nichts als „${mark}“ markiert, und Zahlen bleiben wie eingetragen. Zum Markieren die Runde antippen.`,
  ends: "Die Partie ist damit zu Ende.",
  reopens: "Die Partie geht damit weiter.",
  leads: (names, count) => `Dann ${count > 1 ? "führen" : "führt"} ${names}.`,
  stillLeads: (names, count) => `${names} ${count > 1 ? "führen" : "führt"} weiterhin.`,
  rank: (rank) => `Platz ${rank}`,
  cannotFollow: {
    joker: (hands) =>
      `${counted(hands, "Blatt wurde", "Blätter wurden")} als Zahl ohne Joker eingetragen. Mitgezählte Joker behalten ihren alten Wert.`,
    never_melded_flat: (hands) =>
      `${counted(hands, "Blatt ohne Auslage steht", "Blätter ohne Auslage stehen")} als Zahl da. Wo nicht gezählt wurde, ist das der feste Wert, und der bleibt.`,
  },
  tryOne: "Wird eine Regel geändert, steht hier vorab, was das für den Stand bedeutet.",
  ourRules: "Unsere Regeln",
  aboutName: "Archiv und Saisontabelle können die Partien nach diesem Namen getrennt zeigen.",
  aboutChanged:
    "Mit demselben Namen werden die gespeicherten Regeln ersetzt, mit einem neuen bleiben beide.",
  note: "Was sonst noch gilt",
  aboutNote: (most) =>
    `Für alles ohne eigene Einstellung, bis ${most} Zeichen. Es steht in den Spielregeln und auf Ausdrucken.`,
  replace: "Gespeicherte Regeln ersetzen",
  asNew: "Zusätzlich speichern",
  asCopy: "Die alten Regeln behalten und diese zusätzlich speichern",
  delete: "Diese Regeln löschen",
  taken: (name) => `„${name}“ gibt es schon. Bitte einen anderen Namen wählen.`,
  saved: (name) => `Als „${name}“ gespeichert.`,
  deleted: (name) => `„${name}“ wurde gelöscht. Die Partien dazu bleiben.`,
  finesTurn: (deals) =>
    `Strafen und Gutschriften wechseln das Vorzeichen (${deals}), damit eine Strafe weiter schadet.`,
  asksNext: (names) => `Danach fragt die App nach neuen Startpunkten für ${names}.`,
  newStarts: "Neue Startpunkte",
  newTotals: "Neue Endstände",
  soFar: (figures) =>
    `Was bisher dastand (${figures}), lässt sich nicht umrechnen. Bitte eintragen, was jetzt gelten soll.`,
  longNote: (over) => `Die Notiz ist ${over} Zeichen zu lang.`,
};

/** @type {typeof en.summaryWords} */
export const summaryWords = {
  named: {
    standard: "Standardregeln",
    family: "Familienregeln",
    club: "Vereinsregeln",
    lowest: "Freie Wertung, niedrig gewinnt",
    highest: "Freie Wertung, hoch gewinnt",
  },
  changed: (preset) => `${preset}, geändert`,
  ends: {
    limit: (limit) => `bis ${limit}`,
    deals: (count) => counted(count, "Runde", "Runden"),
    open: () => "offenes Ende",
    knockout: (limit) => `raus bei ${limit}`,
  },
  highestWins: "hoch\u00a0gewinnt",
  dealsLeft: (count) => `noch ${counted(count, "Runde", "Runden")}`,
  firstMeld: (points) => `Erstauslage\u00a0${points}`,
  joker: (points) => `Joker\u00a0${points}`,
  lowestWins: "niedrig\u00a0gewinnt",
};
