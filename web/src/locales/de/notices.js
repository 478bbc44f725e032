/** @import * as en from "../en/notices.js" */

/** @type {typeof en.changeWords} */
export const changeWords = {
  undone: (what) => `Rückgängig gemacht: ${what}.`,
  redone: (what) => `Wiederholt: ${what}.`,
  saved: (what) => `Gespeichert: ${what}.`,
  dealSaved: (deal) => `Runde ${deal} gespeichert.`,
  finished: "Partie beendet.",
  notSaved: (what) => `Eingetragen, aber nicht gespeichert: ${what}.`,
  someChange: "die letzte Änderung",
  outdated: (what) => `Inzwischen anderswo geändert, bleibt darum so: ${what}.`,
  changes: {
    add_deal: ({ deal }) => `Runde ${deal}`,
    replace_deal: ({ deal }) => `Korrektur von Runde ${deal}`,
    delete_deal: ({ deal }) => `Löschen von Runde ${deal}`,
    change_rules: () => "Änderung der Hausregeln",
    play_on: () => "Weiterspielen",
    finish: () => "Beenden der Partie",
    set_note: () => "die Notiz",
    set_date: () => "Änderung des Datums",
    set_dealer: ({ name }) => `${name} gibt`,
    join: ({ name }) => `${name} steigt ein`,
    leave: ({ name }) => `${name} steigt aus`,
    come_back: ({ name }) => `${name} ist wieder dabei`,
    change_player: ({ name }) => `Änderung bei ${name}`,
    move_seat: ({ name }) => `Umsetzen von ${name}`,
    keep_tally: () => "Änderung der Dauerliste",
    answer: () => "die Antwort",
    replace_match: () => "Ersetzen der Partie durch eine andere Fassung",
  },
  notSafe: (what) => `Eingetragen, aber noch nicht sicher gespeichert: ${what}.`,
  alreadyThere: (deal) => `Das ist schon als Runde ${deal} gespeichert.`,
  binned: (days) => `Partie gelöscht. Sie bleibt ${days} Tage im Papierkorb.`,
  restored: "Die Partie ist wieder da.",
};

/** @type {typeof en.noticeWords} */
export const noticeWords = {
  export: "Jetzt sichern",
  unsaved:
    "Der Speicher ist voll oder gesperrt. Weiterspielen geht, aber bitte vor dem Schließen sichern.",
  failing:
    "Ein Teil des Speichers ist voll oder gesperrt. Bitte die Partien vorsichtshalber sichern.",
  newer:
    "Einige Daten stammen von einer neueren Version und bleiben unberührt. Zum Öffnen bitte die App aktualisieren.",
  rescued: "Einige gespeicherte Daten sind nicht lesbar. Sie wurden aufbewahrt.",
  download: "Herunterladen",
  updateWaiting: "Eine neue Version ist bereit.",
  update: "Aktualisieren",
  unsafe: "Der Speicher antwortet nicht. Es können Runden fehlen.",
  questions: (count) =>
    count > 1 ? `Vorläufig: ${count} Fragen sind offen.` : "Vorläufig: 1 Frage ist offen.",
  show: "Zeigen",
  unsavedCorrection: (deal) => `Die Korrektur von Runde ${deal} ist noch nicht gespeichert.`,
  halfEntered: (deal) => `Runde ${deal} ist erst halb eingetragen und zählt noch nicht mit.`,
  savedHere: "Unter „Downloads“ gespeichert.",
  passedOn: "Die Datei wurde weitergegeben.",
  notSaved: "Es wurde nichts gespeichert.",
  fileReady: "Die Datei ist bereit.",
  cannotSave: "Die Datei ließ sich nicht speichern: Das Handy hat nicht gefragt, wohin damit.",
  redo: "Wiederholen",
  totals: "Stand",
  changedElsewhere: "In einem anderen Fenster wurde etwas geändert.",
  recovered: "Der Speicher ist wieder da, der Zettel ist aktuell.",
  waiting: (what) => `Kommt, sobald die App gestartet ist: ${what}.`,
  callOff: "Doch nicht",
  notDone: (what) => `Nicht ausgeführt: ${what}.`,
  downloading: (percent) => `Die App wird einmalig fertig geladen: ${percent} %`,
  failures: {
    unsupported:
      "In diesem Browser kann die App nicht rechnen: Er ist zu alt, oder der Blockierungsmodus ist an.",
    download: "Die App konnte nicht fertig geladen werden. Bitte die Verbindung prüfen.",
    timeout: "Die App braucht zu lange zum Starten.",
    crashed: "Die App kann wegen eines Fehlers nicht rechnen.",
  },
  stillKept: "Eingetragene Runden bleiben erhalten und werden später gerechnet.",
};

/** @type {typeof en.consequenceWords} */
export const consequenceWords = {
  title: "Wirklich?",
  outEarlier: (name, deal) =>
    `${name} ist dann ${deal ? `nach Runde ${deal}` : "von Anfang an"} ausgeschieden, und die späteren Zahlen von ${name} zählen nicht mehr.`,
  decidedEarlier: (first, last) =>
    `Die Partie ist dann früher entschieden, und ${first === last ? `Runde ${first} zählt` : `die Runden ${first} ${last - first > 1 ? "bis" : "und"} ${last} zählen`} nicht mehr.`,
  ends: "Die Partie ist dann sofort zu Ende.",
  nothingDeleted:
    "Gelöscht wird nichts. Die Zahlen bleiben durchgestrichen auf dem Zettel und zählen wieder, wenn das zurückgenommen wird.",
  canUndo: "„Rückgängig“ nimmt das zurück.",
  accept: "Ja, speichern",
};
