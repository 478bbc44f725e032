import { longDay } from "../phrases.js";
import { counted, listed } from "./grammar.js";

/** @import * as en from "../en/common.js" */
/** @import { ErrorText } from "../phrases.js" */

/** @type {typeof en.common} */
export const common = {
  back: "Zurück",
  cancel: "Abbrechen",
  done: "Fertig",
  save: "Speichern",
  saved: "Gespeichert",
  change: "Ändern",
  undo: "Rückgängig",
  dismiss: "Ausblenden",
  on: "Ja",
  off: "Nein",
  less: (what) => `${what}: weniger`,
  more: (what) => `${what}: mehr`,
  deal: (number) => `Runde ${number}`,
  joker: "Joker",
  hasLeft: "ausgestiegen",
  knockedOut: "ausgeschieden",
  starting: "Die App startet noch …",
  courts: { J: "B", Q: "D", K: "K" },
  menu: "Menü",
  houseRules: "Hausregeln",
  backUp: "Jetzt sichern",
  reload: "Neu laden",
  resume: "Fortsetzen",
  oneMoreDeal: "Noch eine Runde",
  sheet: "Zettel",
  average: "Schnitt",
  inHand: (points) => counted(points, "Auge", "Augen"),
  totalsOnly: "Nur Endstand",
  send: "Senden",
  print: "Drucken",
  result: "Ergebnis",
  dealHeading: "Runde",
  start: "Start",
  total: "Summe",
  satOut: "ausgesetzt",
  wentOut: "ausgemacht",
  name: "Name",
  nobody: "Niemand",
  leads: "führt",
  newMatch: "Neue Partie",
  retry: "Noch einmal versuchen",
  close: "Schließen",
  open: "Öffnen",
  remove: "Entfernen",
  saving: "Wird gespeichert …",
  carryOn: "Weiterspielen",
  today: "Heute",
  guest: "Gast",
  groups: "Gruppen",
  names: "Namen",
  standings: "Spielstand",
  lastDeal: "Letzte Runde",
  place: "Platz",
  takeBack: (card) => `${card} zurücknehmen`,
  andMore: (count) => `Und ${count} weitere.`,
  toTournament: "Zum Turnier",
  nextEvening: "Nächster Spieltag",
  didNotPlay: "nicht gespielt",
  preview: "Vorschau",
  tooLate: "erst nach dem Ende dabei",
  struck: "zählt nicht",
  aboutStruck:
    "Durchgestrichene Zahlen zählen nicht: Die Person war schon ausgeschieden oder die Partie entschieden.",
  best: "beste Zahl der Runde",
};

/** @type {typeof en.counts} */
export const counts = {
  stored: (matches, tournaments) =>
    listed([
      ...(matches || !tournaments ? [counted(matches, "Partie", "Partien")] : []),
      ...(tournaments ? [counted(tournaments, "Turnier", "Turniere")] : []),
    ]),
  cards: (count) => counted(count, "Karte", "Karten"),
  deals: (count) => counted(count, "Runde", "Runden"),
  players: (count) => counted(count, "Person", "Personen"),
};

/** @type {typeof en.titles} */
export const titles = {
  scoreboard: "Anzeigetafel",
  players: "Namen und Plätze",
  guide: "Spielregeln",
  help: "Hilfe",
  print: "Drucken oder als PDF speichern",
  chart: "Verlauf",
  tournament: "Turnier",
  history: "Chronik",
  tabs: { archive: "Archiv", season: "Saison" },
  archive: "Archiv",
  season: "Saisontabelle",
  import: "Link oder Datei öffnen",
  settings: "Einstellungen und Sicherung",
  install: "Installation und Speicher",
  pastMatch: "Frühere Partie nachtragen",
  newTournament: "Neues Turnier",
  scanResult: "Ergebnis scannen",
  checkMeld: "Auslage prüfen",
  canIOpen: "Darf ich auslegen?",
  camera: "Kamera",
};

/** @type {typeof en.dateWords} */
export const dateWords = { undated: "Ohne Datum", date: "Datum" };

/** @type {Record<keyof typeof en.dateErrors, ErrorText>} */
export const dateErrors = {
  date_incomplete: () => "Das Datum ist unvollständig, oder es gibt diesen Tag nicht.",
  date_too_early: (f) => `Das Jahr ${f.year} liegt vor ${f.least}. Bitte vierstellig eingeben.`,
  date_in_future: (f) => `Der ${longDay(f.day, "de")} liegt in der Zukunft.`,
};

/** @type {typeof en.moneyWords} */
export const moneyWords = {
  currency: "Währung",
  aboutCurrency: "Gilt sofort für alle Partien auf diesem Handy. Umgerechnet wird nichts.",
  stakes: "Abrechnung",
  pays: (payer, receiver) => `${payer} zahlt an ${receiver}`,
  paysKitty: (payer) => `${payer} zahlt in die Kasse`,
  intoKitty: "Zusammen in die Kasse",
  spared: (name) => `${name} zahlt nichts: Der Stand ist nicht höher als auf Platz 1.`,
  nobodyPays: "Niemand zahlt etwas.",
};

/** @type {typeof en.menuWords} */
export const menuWords = {
  thisMatch: "Diese Partie",
  more: "Weiteres",
  share: "Senden oder drucken",
  end: "Partie beenden",
  reference: "Spielregeln und Schiedsrichter",
  about: {
    players: "Wer gibt, wer kommt oder geht",
    share: "Ergebnis, alle Partien",
    end: "Aufhören oder löschen",
    tally: "Spieltage, Stand vom Papier",
    discard: "In den Papierkorb",
    reference: "Rommé lernen, Auslage prüfen",
    guide: "Rommé lernen, leerer Zettel",
    history: "Frühere Partien, Saisontabelle",
    import: "QR-Code, Sicherung, alte Ergebnisse",
    tournament: "Mehrere Tische, eine Rangliste",
    settings: "Schriftgröße, Farben, Sprache",
  },
  finish: "Jetzt beenden",
  aboutFinish: "Der jetzige Stand ist das Ergebnis.",
  discard: "Partie löschen",
  aboutDiscard: (days) => `Sie zählt nicht und bleibt ${days} Tage im Papierkorb.`,
  inTournament: (place) =>
    `Das ist ${place}. Mit der Partie wird auf diesem Handy auch das Ergebnis des Tisches gelöscht.`,
  summary: "In einer Minute",
  aboutSummary: "Für alle, die neu am Tisch sind",
  full: "Alle Regeln",
  aboutFull: "Mit den Hausregeln dieses Tisches",
  aboutMeld: "Ist sie gültig, und was zählt sie?",
  aboutHand: "Die beste Erstauslage eines Blatts",
  blank: "Leerer Zettel",
  aboutBlank: "Zum Ausdrucken",
};
