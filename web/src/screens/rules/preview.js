// What a change of rules would do to the open match, in words.

import { html, nothing } from "lit-html";
import { common } from "../../i18n/common-words.js";
import { figure, listed, signed } from "../../i18n/language.js";
import { markWords } from "../../i18n/mark-words.js";
import { ruleWords } from "../../i18n/rule-words.js";
import { paymentText } from "../../ui/money.js";
import { t as moneyWords } from "../../ui/money-words.js";
import { briefName, wholeName } from "../../ui/names.js";
import { wholeWords } from "../../ui/text-width.js";
import { t } from "./rules-words.js";

/** @import { Move, RuleKey, RulesPreview } from "#bridge" */
/** @import { Seat } from "../../state/match-file.js" */

const MOST_DEALS_NAMED = 5;

/** @param {number[]} deals */
const dealsNamed = (deals) =>
  deals.length > MOST_DEALS_NAMED
    ? t.manyDeals(deals.length)
    : t.deals(listed(deals.map(String)), deals.length);

/** @param {Move} move */
const hasMoved = (move) =>
  move.from !== move.to || move.rankFrom !== move.rankTo || move.wasKnockedOut !== move.knockedOut;

/** @param {RulesPreview} preview @param {Seat[]} players */
function outcome({ players: moves, wasOver, over, dealer }, players) {
  const first = moves.filter(({ rankTo }) => rankTo === 1).map(({ id }) => briefName(players, id));
  const same = moves.every(({ rankFrom, rankTo }) => (rankFrom === 1) === (rankTo === 1));
  const sentences = [
    moves.some(hasMoved) && (same ? t.stillLeads : t.leads)(listed(first), first.length),
    dealer !== null && t.dealsNext(briefName(players, dealer)),
  ];
  return html`${wholeWords(sentences.filter(Boolean).join(" "))} ${wasOver === over ? nothing : html`<b>${over ? t.ends : t.reopens}</b>`}`;
}

/** What cannot follow the change. @param {RulesPreview} preview @param {Seat[]} players */
function caveats({ asWritten, cannotFollow }, players) {
  const fixed = asWritten && [
    ...(asWritten.deals.length ? [t.finesIn(dealsNamed(asWritten.deals))] : []),
    ...(asWritten.players.length
      ? [t.startsOf(listed(asWritten.players.map((id) => briefName(players, id))))]
      : []),
  ];
  const blind = /** @type {[RuleKey, number][]} */ (Object.entries(cannotFollow));
  return [
    ...(fixed ? [(asWritten.reversed ? t.reversed : t.asWritten)(fixed.join("; "))] : []),
    ...blind.map(
      ([rule, hands]) => t.cannotFollow[rule]?.(hands) ?? t.typedHands(hands, ruleWords[rule].name),
    ),
  ];
}

/** @param {Move} move @param {Seat[]} players */
function moveLine({ id, from, to, rankFrom, rankTo, wasKnockedOut, knockedOut }, players) {
  const notes = [
    knockedOut !== wasKnockedOut && (knockedOut ? common.knockedOut : t.backIn),
    rankTo && rankTo !== rankFrom && t.rank(rankTo),
  ];
  return html`<li>
    ${wholeName(briefName(players, id))}
    ${notes.map((note) => (note ? html`<small>${note}</small>` : nothing))}
    ${from === to ? figure(to) : html`<span>${figure(from)} → <b>${figure(to)}</b> <small>(${signed(to - from)})</small></span>`}
  </li>`;
}

/** @param {RulesPreview} preview @param {Seat[]} players */
export function previewText(preview, players) {
  const { deals, payments } = preview;
  const owed =
    payments?.map((one) => `${paymentText(one, players)}.`).join(" ") || moneyWords.nobodyPays;
  return html`<h2>${deals.length ? t.changes(dealsNamed(deals)) : t.nothingMoves}</h2>
    <p>${outcome(preview, players)}</p>
    ${caveats(preview, players).map((caveat) => html`<small>${wholeWords(caveat)}</small>`)}
    <ul>${preview.players.filter(hasMoved).map((move) => moveLine(move, players))}</ul>
    ${payments ? html`<p>${wholeWords(`${t.asItStands} ${owed}`)}</p>` : nothing}
    ${preview.unmarked.map((mark) => html`<small>${t.unmarked(markWords[mark].name)}</small>`)}`;
}
