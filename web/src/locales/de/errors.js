import { nobodyOut } from "../phrases.js";
import { markWords } from "./house-rules.js";

/** @import * as en from "../en/errors.js" */
/** @import { ErrorText } from "../phrases.js" */

/** @type {Record<keyof typeof en.startErrors, ErrorText>} */
export const startErrors = {
  unexpected: (f) => `Das hat nicht geklappt: ${f.detail}`,
  match_closed: () => "Diese Partie wurde in einem anderen Fenster geschlossen oder gelöscht.",
  match_changed: () =>
    "Die Partie wurde inzwischen geändert, darum ist nichts passiert. Bitte prüfen und noch einmal versuchen.",
  not_downloaded: () =>
    "Dieser Teil der App ist noch nicht auf dem Handy. Bitte mit Internet neu laden.",
  not_stored: () =>
    "Der Speicher ist voll, gesperrt oder antwortet nicht. Es wurde nichts geändert.",
  stored_by_newer: () =>
    "Diese Partien stammen von einer neueren Version. Zum Ändern bitte die App aktualisieren.",
};

/** @type {Record<string, string>} */
const KINDS = {
  text: "Text",
  switch: "true oder false",
  number: "eine ganze Zahl",
  list: "eine Liste",
  object: "ein Objekt",
};

/** @type {Record<keyof typeof en.matchErrors, ErrorText>} */
export const matchErrors = {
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
  wrong_type: (f) => `${f.where} muss ${KINDS[f.expected]} sein, nicht ${f.value}.`,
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
  everyone_left: () => "Aus dieser Partie sind alle ausgestiegen.",
  deal_changed: (f) =>
    `Runde ${f.deal} wurde inzwischen geändert. Bitte erst auf den Zettel sehen.`,
  cannot_leave: (f) =>
    `Aussteigen geht nur in einer laufenden Partie mit mehr als ${f.least} Personen.`,
  table_full: (f) => `Der Tisch ist voll: Es gibt ${f.most} Plätze.`,
  player_gone: () => "Diese Person ist nicht mehr in der Partie.",
  free_scoring_fixed: () =>
    "Sind schon Runden eingetragen, geht kein Wechsel zwischen freier Wertung und den anderen, denn die Zahlen bedeuten Verschiedenes.",
  tally_fixed: () =>
    "Eine Dauerliste behält ihre Wertung und hat kein Ende. Für andere Regeln bitte eine neue Partie beginnen.",
  starts_needed: () => "Eine andere Wertung braucht neue Startpunkte. Bitte noch einmal versuchen.",
  totals_needed: () =>
    "Eine andere Wertung oder Zahl der Runden braucht neue Summen für jeden eingetippten Tisch. Bitte noch einmal versuchen.",
};

export const markErrors = /* @__PURE__ */ nobodyOut(
  markWords,
  (deal, mark) => `Runde ${deal} ist als „${mark}“ markiert, aber niemand hat ausgemacht.`,
);
