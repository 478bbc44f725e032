// Texts for Python's refusals of matches and edits. They load beside it.

import { declared } from "#declared";
import { errorWords } from "./language.js";
import { markWords } from "./mark-words.js";

/** @type {Record<string, [string, string]>} */
const KINDS = {
  text: ["text", "Text"],
  switch: ["true or false", "true oder false"],
  number: ["a whole number", "eine ganze Zahl"],
  list: ["a list", "eine Liste"],
  object: ["an object", "ein Objekt"],
};

/** Each mark that needs somebody out has a code of its own. @param {(deal: number, mark: string) => string} text */
const nobodyOut = (text) =>
  Object.fromEntries(
    [...declared.dealMarks, ...declared.handMarks].map(({ key }) => [
      `${key}_nobody_out`,
      (/** @type {{deal: number}} */ { deal }) => text(deal, markWords[key].name),
    ]),
  );

errorWords(
  {
    too_many_values: () => "That is too large: it holds far more than any match.",
    too_large: (f) => `That is too large: the limit is ${f.megabytes} MB.`,
    not_json: (f) => `The file is damaged at line ${f.line}, column ${f.column}.`,
    bad_number: () => "The file holds a number that is out of range.",
    too_deep: (f) => `The file is nested more than ${f.most} levels deep.`,
    repeated_key: (f) => `The file gives ${f.key} twice in one place.`,
    not_a_match: () => "This is not a Rommé match.",
    newer_version: (f) => `This comes from a newer Rommé (format ${f.version}). Update the app.`,
    missing: (f) => `The file lacks ${f.where}.`,
    wrong_type: (f) => `${f.where} must be ${KINDS[f.expected]?.[0]}, not ${f.value}.`,
    out_of_range: (f) => `${f.where} must be from ${f.least} to ${f.most}, not ${f.value}.`,
    bad_date: (f) => `${f.value} is not a date.`,
    unknown_rule: (f) => `The house rule ${f.rule} is unknown. It may be from a newer Rommé.`,
    bad_rule: (f) => `The house rule ${f.rule} cannot be ${f.value}. It takes ${f.allowed}.`,
    rules_clash: (f) =>
      `The house rule ${f.rule} cannot be ${f.value} while ${f.other} is ${f.found}.`,
    long_rules_text: (f) =>
      `House rules take a name of at most ${f.name} characters and a note of at most ${f.note}.`,
    unknown_card: (f) => `${f.card} is not a card.`,
    unclear_hand: (f) => `${f.where} must hold either cards or points.`,
    repeated_id: (f) => `The id ${f.id} is used twice.`,
    unknown_player: (f) => `Deal ${f.deal} names a player who is not in the match (${f.id}).`,
    empty_name: () => "A name is missing.",
    long_name: (f) => `A name can have at most ${f.most} characters.`,
    player_count: (f) => `A match takes ${f.least} to ${f.most} players, not ${f.count}.`,
    deal_size: (f) =>
      `A deal takes ${f.least} to ${f.most} players; deal ${f.deal} has ${f.count}.`,
    too_many_deals: (f) => `A match holds at most ${f.most} deals. Start a new one.`,
    out_with_hand: (f) => `In deal ${f.deal}, the player who went out also holds cards.`,
    ...nobodyOut((deal, mark) => `Deal ${deal} is marked “${mark}”, but nobody went out.`),
    everyone_left: () => "Every player has left this match.",
    deal_changed: (f) => `Deal ${f.deal} was changed in the meantime. Look at the sheet first.`,
    cannot_leave: (f) => `Leaving needs a running match with more than ${f.least} players.`,
    table_full: (f) => `The table is full: it seats ${f.most}.`,
    player_gone: () => "That player is no longer in the match.",
  },
  {
    too_many_values: () => "Das ist zu groß: Es enthält weit mehr als jede Partie.",
    too_large: (f) => `Das ist zu groß: Erlaubt sind höchstens ${f.megabytes} MB.`,
    not_json: (f) => `Die Datei ist beschädigt (Zeile ${f.line}, Spalte ${f.column}).`,
    bad_number: () => "Die Datei enthält eine unzulässige Zahl.",
    too_deep: (f) => `Die Datei ist tiefer als ${f.most} Ebenen verschachtelt.`,
    repeated_key: (f) => `In der Datei steht ${f.key} an einer Stelle doppelt.`,
    not_a_match: () => "Das ist keine Rommé-Partie.",
    newer_version: (f) =>
      `Das stammt von einer neueren Version (Format ${f.version}). Bitte die App aktualisieren.`,
    missing: (f) => `In der Datei fehlt ${f.where}.`,
    wrong_type: (f) => `${f.where} muss ${KINDS[f.expected]?.[1]} sein, nicht ${f.value}.`,
    out_of_range: (f) =>
      `${f.where} muss zwischen ${f.least} und ${f.most} liegen, ist aber ${f.value}.`,
    bad_date: (f) => `${f.value} ist kein Datum.`,
    unknown_rule: (f) =>
      `Die Hausregel ${f.rule} ist unbekannt. Sie stammt vielleicht von einer neueren Version.`,
    bad_rule: (f) => `Für die Hausregel ${f.rule} ist ${f.value} nicht erlaubt, nur ${f.allowed}.`,
    rules_clash: (f) =>
      `Die Hausregel ${f.rule} kann nicht ${f.value} sein, solange ${f.other} auf ${f.found} steht.`,
    long_rules_text: (f) =>
      `Der Name von Hausregeln darf höchstens ${f.name} Zeichen haben, die Notiz ${f.note}.`,
    unknown_card: (f) => `${f.card} ist keine Karte.`,
    unclear_hand: (f) => `${f.where} muss entweder Karten oder Augen enthalten.`,
    repeated_id: (f) => `Die Kennung ${f.id} kommt doppelt vor.`,
    unknown_player: (f) => `Runde ${f.deal} nennt jemanden, der nicht mitspielt (${f.id}).`,
    empty_name: () => "Ein Name fehlt.",
    long_name: (f) => `Ein Name darf höchstens ${f.most} Zeichen haben.`,
    player_count: (f) =>
      `Zu einer Partie gehören ${f.least} bis ${f.most} Personen, nicht ${f.count}.`,
    deal_size: (f) =>
      `Zu einer Runde gehören ${f.least} bis ${f.most} Personen, in Runde ${f.deal} sind es ${f.count}.`,
    too_many_deals: (f) => `Eine Partie hat höchstens ${f.most} Runden. Bitte eine neue beginnen.`,
    out_with_hand: (f) => `In Runde ${f.deal} hat jemand ausgemacht und trotzdem noch Karten.`,
    ...nobodyOut(
      (deal, mark) => `Runde ${deal} ist als „${mark}“ markiert, aber niemand hat ausgemacht.`,
    ),
    everyone_left: () => "Aus dieser Partie sind alle ausgestiegen.",
    deal_changed: (f) =>
      `Runde ${f.deal} wurde inzwischen geändert. Bitte erst auf den Zettel sehen.`,
    cannot_leave: (f) =>
      `Aussteigen geht nur in einer laufenden Partie mit mehr als ${f.least} Personen.`,
    table_full: (f) => `Der Tisch ist voll: Es gibt ${f.most} Plätze.`,
    player_gone: () => "Diese Person ist nicht mehr in der Partie.",
  },
);
