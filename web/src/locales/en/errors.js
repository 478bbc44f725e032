import { nobodyOut } from "../phrases.js";
import { markWords } from "./house-rules.js";

/** @import { ErrorTexts } from "../phrases.js" */

/** Texts for the errors that any screen can meet before Python has started. @satisfies {ErrorTexts} */
export const startErrors = {
  unexpected: (f) => `That did not work: ${f.detail}`,
  match_closed: () => "This match was closed or deleted in another window.",
  match_changed: () =>
    "The match was changed in the meantime, so that was not done. Check it, and try again.",
  not_downloaded: () =>
    "This part of the app is not on this phone yet. Connect to the internet, then reload.",
  not_stored: () => "Storage is full, blocked or not answering, so nothing was changed.",
  stored_by_newer: () => "A newer Rommé stored these matches. Update the app to change them.",
};

/** @type {Record<string, string>} */
const KINDS = {
  text: "text",
  switch: "true or false",
  number: "a whole number",
  list: "a list",
  object: "an object",
};

/** Texts for Python's refusals of matches and edits. @satisfies {ErrorTexts} */
export const matchErrors = {
  too_many_values: () => "That is too large: it holds far more than any match.",
  too_large: (f) => `That is too large: the limit is ${f.megabytes} MB.`,
  not_json: (f) => `The file is damaged at line ${f.line}, column ${f.column}.`,
  bad_number: () => "The file holds a number that is out of range.",
  too_deep: (f) => `The file is nested more than ${f.most} levels deep.`,
  repeated_key: (f) => `The file gives ${f.key} twice in one place.`,
  not_a_match: () => "This is not a Rommé match.",
  newer_version: (f) => `This comes from a newer Rommé (format ${f.version}). Update the app.`,
  missing: (f) => `The file lacks ${f.where}.`,
  wrong_type: (f) => `${f.where} must be ${KINDS[f.expected]}, not ${f.value}.`,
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
  deal_size: (f) => `A deal takes ${f.least} to ${f.most} players; deal ${f.deal} has ${f.count}.`,
  too_many_deals: (f) => `A match holds at most ${f.most} deals. Start a new one.`,
  out_with_hand: (f) => `In deal ${f.deal}, the player who went out also holds cards.`,
  everyone_left: () => "Every player has left this match.",
  deal_changed: (f) => `Deal ${f.deal} was changed in the meantime. Look at the sheet first.`,
  cannot_leave: (f) => `Leaving needs a running match with more than ${f.least} players.`,
  table_full: (f) => `The table is full: it seats ${f.most}.`,
  player_gone: () => "That player is no longer in the match.",
  free_scoring_fixed: () =>
    "Once deals are written down, they cannot change between free scoring and the other kinds, because the numbers mean different things.",
  tally_fixed: () =>
    "A running tally keeps its scoring and has no end. For other rules, start a new match.",
  starts_needed: () => "Another scoring needs new starting scores. Try again.",
  totals_needed: () =>
    "Another scoring or number of deals needs new totals for every table that was typed. Try again.",
};

/** These are apart, so that the first screen's words can do without them. @satisfies {ErrorTexts} */
export const markErrors = /* @__PURE__ */ nobodyOut(
  markWords,
  (deal, mark) => `Deal ${deal} is marked “${mark}”, but nobody went out.`,
);
