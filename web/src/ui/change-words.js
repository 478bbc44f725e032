import { words } from "../i18n/language.js";

/** @import { ChangeKind, Label } from "../storage/record.js" */
/** @typedef {(label: Label) => string} Told */

export const t = words(
  {
    undone: (/** @type {string} */ what) => `Undone: ${what}.`,
    redone: (/** @type {string} */ what) => `Redone: ${what}.`,
    saved: (/** @type {string} */ what) => `Saved: ${what}.`,
    dealSaved: (/** @type {number} */ deal) => `Deal ${deal} saved.`,
    finished: "Match finished.",
    notSaved: (/** @type {string} */ what) => `On the sheet, but not stored: ${what}.`,
    someChange: "the last change",
    /** @type {Partial<Record<Label["kind"], Told>> & Record<ChangeKind, Told>} */
    changes: {
      add_deal: ({ deal }) => `deal ${deal}`,
      replace_deal: ({ deal }) => `correction of deal ${deal}`,
      delete_deal: ({ deal }) => `deletion of deal ${deal}`,
      change_rules: () => "change of house rules",
      play_on: () => "playing on",
      finish: () => "finishing the match",
      set_note: () => "the note",
      set_date: () => "change of date",
      set_dealer: ({ name }) => `${name} deals`,
      join: ({ name }) => `${name} joins`,
      leave: ({ name }) => `${name} leaves`,
      come_back: ({ name }) => `${name} is back`,
      change_player: ({ name }) => `change to ${name}`,
      move_seat: ({ name }) => `new seat for ${name}`,
      rename: ({ name }) => `new name ${name}`,
      replace_match: () => "replacing the match with another copy",
    },
    notSafe: (/** @type {string} */ what) => `On the sheet, but not safely stored yet: ${what}.`,
    alreadyThere: (/** @type {number} */ deal) => `That was already saved, as deal ${deal}.`,
    nameStays: (/** @type {string} */ name) =>
      `The name ${name} stays, as it was changed in every match. Change it under Names in the archive.`,
    binned: (/** @type {number} */ days) => `Match deleted. It stays in the bin for ${days} days.`,
    restored: "The match is back.",
  },
  {
    undone: (what) => `Rückgängig gemacht: ${what}.`,
    redone: (what) => `Wiederhergestellt: ${what}.`,
    saved: (what) => `Gespeichert: ${what}.`,
    dealSaved: (deal) => `Runde ${deal} gespeichert.`,
    finished: "Partie beendet.",
    notSaved: (what) => `Eingetragen, aber nicht gespeichert: ${what}.`,
    someChange: "die letzte Änderung",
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
      rename: ({ name }) => `neuer Name ${name}`,
      replace_match: () => "Ersetzen der Partie durch eine andere Fassung",
    },
    notSafe: (what) => `Eingetragen, aber noch nicht sicher gespeichert: ${what}.`,
    alreadyThere: (deal) => `Das ist schon als Runde ${deal} gespeichert.`,
    nameStays: (name) =>
      `Der Name ${name} bleibt, denn er wurde in allen Partien geändert. Im Archiv lässt er sich unter „Namen“ ändern.`,
    binned: (days) => `Partie gelöscht. Sie bleibt ${days} Tage im Papierkorb.`,
    restored: "Die Partie ist wieder da.",
  },
);
