import { counted } from "./grammar.js";

/** @import * as en from "../en/exchange.js" */
/** @import { ErrorText } from "../phrases.js" */

/** @type {Record<keyof typeof en.exchangeErrors, ErrorText>} */
export const exchangeErrors = {
  cut_link: (f) =>
    `Der Link ist abgeschnitten: Von ${f.length} Zeichen sind nur ${f.found} da. Bitte die ganze Nachricht kopieren und unter „Link oder Datei öffnen“ einfügen. Oder um den Link ohne Bild oder um das ganze Buch bitten.`,
  one_frame: () => "Das ist ein Bild aus einem bewegten Code. Der Scanner in Rommé liest ihn ganz.",
  too_many_matches: (f) => `Dieses Buch ist zu groß: Es darf ${f.most} Partien enthalten.`,
};

/** @type {typeof en.exchangeWords} */
export const exchangeWords = {
  sendTitle: "Senden",
  forTheOthers: "Für die anderen",
  neverSent: "Ein Bild und ein Link",
  lastSent: (when) => `Zuletzt gesendet: ${when}`,
  whatGoes: "Was gesendet wird",
  inLink: (evening, others) =>
    `Das Ergebnis als Bild. Der Link enthält ${evening} dieses Tages${others ? ` und ${others} weitere` : ""}, mit Runden, Regeln und Notizen.`,
  inBook: (what) => `Das Buch, das sind alle Ergebnisse: ${what}, mit Runden, Regeln und Notizen.`,
  names: (people, group) => `Namen: ${people}${group ? `, dazu „${group}“ für die Gruppe` : ""}.`,
  whoeverHasLink: "Wer den Link hat, sieht die Ergebnisse und kann mitschreiben.",
  whoeverHasBook: "Wer das Buch hat, sieht die Ergebnisse und kann mitschreiben.",
  sendBoth: "Bild und Link senden",
  copied: "Kopiert. Jetzt im Chat einfügen.",
  sent: "Gesendet.",
  sentWithPicture: "Gesendet. Fehlt der Link im Chat?",
  linkAlone: "Link senden",
  tooLong: "Dieser Spieltag passt nicht ganz in einen Link. Bitte auch das ganze Buch senden.",
  wholeBook: "Das ganze Buch",
  aboutOnlyMatch: "Als Text, QR-Code oder Tabelle",
  aboutWholeBook: "Für ein Handy, dem Spieltage fehlen",
  nothingYet: "Noch gibt es nichts zu senden. Was ein anderes Handy hat, lässt sich hier öffnen.",
  packing: "Das Buch wird gepackt …",
  sendBook: "Das ganze Buch senden",
  showCode: "QR-Code zeigen",
  fileName: "Buch",
  inFile: (address) =>
    `Das ist ein Punktebuch für Rommé.\nDiese Datei speichern und in der Rommé-App auswählen: „Menü“, „Link oder Datei öffnen“.\nDie App gibt es unter ${address}`,
  savedBook: (name) => `Als ${name} gespeichert. Diese Datei an die anderen senden.`,
  codes: {
    book: {
      title: "Das Buch als QR-Code",
      about: "Auf dem anderen Handy: „Menü“, „Link oder Datei öffnen“, „QR-Code scannen“.",
    },
    reply: {
      title: "Was dem anderen Handy fehlt",
      about: "Mit dem anderen Handy scannen. Danach haben beide dasselbe Buch.",
    },
    tournament: {
      title: "Das Turnier als QR-Code",
      about: "Auf dem anderen Handy: „Menü“, „Link oder Datei öffnen“, „QR-Code scannen“.",
    },
  },
  movingCode: "Bewegter QR-Code",
  takes: (seconds) =>
    `Das dauert etwa ${seconds < 90 ? counted(seconds, "Sekunde", "Sekunden") : `${Math.round(seconds / 60)} Minuten`}.`,
  isPaused: "Der Code muss laufen, damit er gelesen werden kann.",
  pause: "Anhalten",
  play: "Starten",
  scanBack: "Jetzt selbst scannen",
  tooLongForCode: "Dieses Buch ist zu lang für einen Code. Bitte als Datei senden.",
  eveningTitle: "Ein Rommé-Spieltag",
  bookTitle: "Ein Rommé-Buch",
  whenSent: (totals) => `Stand auf dem anderen Handy: ${totals}`,
  lastEvening: (day) => `Zuletzt gespielt${day && ` am ${day}`}:`,
  whereToKeep: "Wohin damit",
  apart: "Als eigene Gruppe",
  togetherWith: (name) => (name ? `Zusammen mit „${name}“` : "Zusammen mit meinen Partien"),
  aboutApart: "Die eigenen Partien bleiben getrennt und gehen nicht an diese Leute.",
  aboutJoining:
    "Gleicher Name heißt gleiche Person. Beim Senden bekommen sie auch die Partien von hier.",
  keep: "Auf diesem Handy behalten",
  join: "Zusammenlegen",
  added: (what) => `Neu auf diesem Handy: ${what}.`,
  same: "Beide Handys haben jetzt dasselbe Buch.",
  moreHere:
    "Dieses Handy hat etwas, das dem anderen fehlt. Bitte den Code zeigen oder das ganze Buch zurücksenden.",
  notSame: "Die beiden Bücher sind noch verschieden. Bitte das ganze Buch noch einmal austauschen.",
  showBack: "Zeigen, was dort fehlt",
  elsewhere: (count) =>
    `Unverändert, weil hier in einer anderen Gruppe: ${counted(count, "Partie", "Partien")}.`,
  nothingNew: "Nichts Neues für dieses Handy.",
  scoredTwice: "Eine Partie, die beide Handys mitgeschrieben haben, zählt nur einmal.",
  aboutKeeping: "Das speichert die Partien auf diesem Handy. Spätere Links kommen dazu.",
  bookHolds: (count, people) =>
    `Dieses Buch enthält ${counted(count, "Partie", "Partien")}, mit ${people}.`,
  alsoWith: (people, more) => `Auch die mit ${people}${more ? " und anderen" : ""}.`,
  strangers: (people) =>
    `Neu seit dem letzten Senden: ${people}. Sind das andere Leute, bitte zuerst ihre Partien abtrennen.`,
  done: {
    new: "Außerdem neu",
    changed: "Auf den neuen Stand gebracht",
    back: "Zurück aus dem Papierkorb",
    deleted: "Jetzt im Papierkorb",
  },
  wouldBe: { changed: "Würde umgeschrieben", deleted: "Käme in den Papierkorb" },
  drastic: "Das würde löschen oder umschreiben, was unten steht.",
  deletesSheet: "Jemand hat die Partie gelöscht, die hier auf dem Zettel steht.",
  aboutBin: "Was aus dem Papierkorb zurückgeholt wird, kommt auch auf den anderen Handys wieder.",
  takeAll: "Alles übernehmen",
  onlyNew: "Nur das Neue",
  deletesThere: "Im Papierkorb, nach dem Senden auch bei den anderen.",
  takeOver: "Hier weiterspielen",
  toQuestions: "Zu den Fragen",
  missing: (count) =>
    `Auf diesem Handy ${count > 1 ? `fehlen ${count} Spieltage` : "fehlt 1 Spieltag"}.`,
  behind: (count) =>
    `Zu ${counted(count, "Spieltag", "Spieltagen")} gibt es Änderungen, die hier fehlen.`,
  howToGet: "Nachholen",
  askForBook:
    "Bitte das ganze Buch senden lassen. Auf dem anderen Handy: „Senden“, „Das ganze Buch“.",
  doWithout: "Darauf verzichten",
  leave: "Alle diese Partien vom Handy entfernen",
  aboutLeaving: (what) =>
    `Das entfernt ${what} von diesem Handy. Was andere Handys bekommen haben, behalten sie und können es wieder senden.`,
  unsent: (what) =>
    `Hier geändert und seitdem nicht gesendet: ${what}. Das hat vielleicht kein anderes Handy.`,
  leaveNow: "Von diesem Handy entfernen",
  left: "Die Partien sind von diesem Handy entfernt.",
};

/** @type {typeof en.carryWords} */
export const carryWords = {
  about: "Liegt Rommé auf dem Home-Bildschirm? Die App sieht diese Seite nicht.",
  copy: "Für die App kopieren",
  copied: "Kopiert. Jetzt Rommé vom Home-Bildschirm öffnen und auf „Link einfügen“ tippen.",
  paste: "Link einfügen",
  noLink: "Es wurde kein Link kopiert. Bitte zuerst im Chat oder in Safari kopieren.",
  notAllowed: "Das Einfügen wurde nicht erlaubt. Bitte ins Feld tippen und den Link dort einfügen.",
};
