// What a change of rules would do to the open match, in words.

import { html, nothing } from "lit-html";
import { common, grammar, markWords, moneyWords, ruleWords, rulesWords as t } from "#words";
import { figure, joined, signed } from "../../locales/phrases.js";
import { isKnockedOut } from "../../session/players.js";
import { lostFigures } from "../../ui/notices/consequences.js";
import { paymentText } from "../../ui/text/money.js";
import { briefName, wholeName, wholeWords } from "../../ui/text/names.js";

/** @import { RuleKey, Rules, RulesPreview, Standing } from "#bridge" */
/** @import { Seat } from "../../data/match-file.js" */

/** @typedef {[Standing, Standing]} Move Before and after. */

const MOST_DEALS_NAMED = 5;

/** @param {number[]} deals */
const dealsNamed = (deals) =>
  deals.length > MOST_DEALS_NAMED
    ? t.manyDeals(deals.length)
    : t.deals(grammar.listed(deals.map(String)), deals.length);

/** @param {Move} move */
const hasMoved = ([was, now]) =>
  was.total !== now.total || was.rank !== now.rank || isKnockedOut(was) !== isKnockedOut(now);

/** @param {RulesPreview} preview @param {Seat[]} players */
function outcome({ moves, wasOver, over, dealer }, players) {
  const first = moves.filter(([, now]) => now.rank === 1).map(([{ id }]) => briefName(players, id));
  const same = moves.every(([was, now]) => (was.rank === 1) === (now.rank === 1));
  const text = joined(
    moves.some(hasMoved) && (same ? t.stillLeads : t.leads)(grammar.listed(first), first.length),
    dealer !== null && t.dealsNext(briefName(players, dealer)),
  );
  return html`${wholeWords(text)} ${wasOver === over ? nothing : html`<b>${over ? t.ends : t.reopens}</b>`}`;
}

/** Warnings about recorded figures that the change cannot rescore. @param {RulesPreview} preview */
function caveats({ cannotFollow }) {
  const blind = /** @type {[RuleKey, number][]} */ (Object.entries(cannotFollow));
  const ofCards = blind.filter(([rule]) => !t.cannotFollow[rule]);
  const cardRules = grammar.listed(ofCards.map(([rule]) => t.quoted(ruleWords[rule].name)));
  return [
    ...ofCards.slice(0, 1).map(([, hands]) => t.typedHands(hands, cardRules)),
    ...blind.flatMap(([rule, hands]) => t.cannotFollow[rule]?.(hands) ?? []),
  ];
}

/** @param {Move} move @param {Seat[]} players @param {boolean} over */
function moveLine([was, now], players, over) {
  const [from, to, knockedOut] = [was.total, now.total, isKnockedOut(now)];
  const notes = [
    knockedOut !== isKnockedOut(was) && (knockedOut ? common.knockedOut : !over && t.backIn),
    now.rank && now.rank !== was.rank && t.rank(now.rank),
  ];
  return html`<li class="item">
    ${wholeName(briefName(players, now.id))}
    ${notes.map((note) => (note ? html`<small>${note}</small>` : nothing))}
    ${from === to ? figure(to) : html`<span>${figure(from)} → <b>${figure(to)}</b> <small>(${signed(to - from)})</small></span>`}
  </li>`;
}

/** @param {RulesPreview} preview @param {Seat[]} players @param {Rules} rules As they would be. */
function owed({ payments }, players, rules) {
  if (!payments) return "";
  if (!rules.stake) return t.noMoreStakes;
  const lines = payments.map((one) => `${paymentText(one, players)}.`);
  return `${t.asItStands} ${lines.join(" ") || moneyWords.nobodyPays}`;
}

/** @param {RulesPreview} preview @param {Seat[]} players @param {Rules} rules As they would be. */
export function previewText(preview, players, rules) {
  const { deals, over, unmarked, turned, starts, consequences } = preview;
  const warnings = caveats(preview);
  const asked = Object.keys(starts).map((id) => briefName(players, id));
  const first = joined(
    ...lostFigures(consequences, players),
    asked.length > 0 && t.asksNext(grammar.listed(asked)),
  );
  const notes = [
    ...(turned.length ? [t.finesTurn(dealsNamed(turned))] : []),
    ...warnings,
    ...unmarked.map((mark) => t.unmarked(markWords[mark].name)),
  ];
  return html`<h2 class="minor">${deals.length ? t.changes(dealsNamed(deals)) : t.nothingMoves}</h2>
    ${first ? html`<p><b>${wholeWords(first)}</b></p>` : nothing}
    <p>${outcome(preview, players)} ${warnings.length ? html`<b>${t.seeBelow}</b>` : nothing}</p>
    <ul>${preview.moves.filter(hasMoved).map((move) => moveLine(move, players, over))}</ul>
    <p>${wholeWords(owed(preview, players, rules))}</p>
    ${notes.map((note) => html`<small>${wholeWords(note)}</small>`)}`;
}
