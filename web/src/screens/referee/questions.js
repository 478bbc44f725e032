// The referee's two questions. Each keeps its own tapped cards, which are never stored.

import { html, nothing } from "lit-html";
import { cardWords, common, counts, refereeWords as t } from "#words";
import { rankAndSuit } from "../../locales/phrases.js";
import { redraw, redrawing } from "../../session/redraw.js";
import { cardRow, meldName, rankLetter, ruling } from "../../ui/cards/cards.js";
import { icon } from "../../ui/controls/icons.js";
import { explain } from "../../ui/text/explain.js";
import { openCamera } from "../camera/open.js";
import { asker, tableRules } from "./answers.js";

/** @import { MeldsVerdict } from "#bridge" */
/** @import { Laid } from "../../ui/cards/cards.js" */

/**
 * @typedef {object} Question
 * @property {() => number} count
 * @property {(card: string) => void} add
 * @property {() => void} erase
 * @property {() => Partial<Omit<MeldsVerdict, "melds">>} answer
 * @property {() => unknown} table The cards with their rulings.
 * @property {() => unknown} beside What stands beside the verdict.
 * @property {() => string} spoken The ruling that the last card changed.
 */

/** @param {Laid} meld */
function reasons(meld) {
  if (meld.fault) return [t.noMeld, explain(meld.fault)];
  if (meld.objection) return [meldName(meld), t[meld.objection]];
  const counted = meld.counts ?? meld.value;
  return [meldName(meld), counted === meld.value ? "" : t.counts(counted ?? 0)];
}

/** What else the jokers could make of it. @param {Laid} meld */
function otherReadings({ also = [], objection: barred }) {
  const readings = also.map(({ kind, standsFor, value, objection }) => {
    const ranks = standsFor.map((card) => rankLetter(rankAndSuit(card).rank)).join("-");
    const caveat = objection && !barred ? `, ${t.mayNotOpen}` : "";
    return `${kind === "set" ? t.asSet : t.asRun(ranks)} (${cardWords.points(value)}${caveat})`;
  });
  return readings.length > 0 ? t.also(readings) : "";
}

/** @param {Laid} meld */
function meldRuling(meld) {
  if (!meld.fault && !meld.kind) return nothing;
  // A meld that is still being tapped in is not wrong yet.
  if (meld.fault?.code === "meld_too_short")
    return html`<p class="quiet">${explain(meld.fault)}</p>`;
  const [verdict, reason] = reasons(meld);
  const also = otherReadings(meld);
  return ruling(!meld.fault, [
    html`<b>${verdict}</b>`,
    reason ? html`<br />${reason}` : nothing,
    also ? html`<small>${also}</small>` : nothing,
  ]);
}

/** "Check a meld": cards in the order laid, meld by meld. @returns {Question} */
export function meldQuestion() {
  const ask = asker("referee.check_melds");
  /** @type {string[]} */
  let active = [];
  let melds = [active];
  const answer = () => ask({ melds: melds.map((cards) => cards.join(" ")) });

  /** Make a meld the one that takes cards, and drop the empty ones. @param {string[]} cards */
  function turnTo(cards) {
    active = cards;
    melds = [...new Set([...melds.filter((one) => one.length > 0), cards])];
    redraw();
  }

  /** @param {string[]} cards @param {number} index */
  function panel(cards, index) {
    /** @type {Laid} */
    const meld = answer().melds?.[index] ?? { cards };
    /** @param {number} from @param {number} count @param {string[]} [put] */
    const change = (from, count, put = []) => {
      cards.splice(from, count, ...put);
      turnTo(cards);
    };
    const slot = html`<button class="bare slot" aria-label=${t.addTo(index + 1)}
      aria-pressed=${cards === active} @click=${() => turnTo(cards)}>
      <span class="face">${icon("plus")}</span>
    </button>`;
    return html`<section class="laid card strip ${cards === active ? "laid-active" : ""}" aria-label=${t.meld(index + 1)}>
      ${cardRow(meld, { label: common.takeBack, tap: (at) => change(at, 1) }, slot)}
      ${cards.length > 0 ? meldRuling(meld) : html`<p class="quiet">${t.meldHelp}</p>`}
      ${
        meld.order
          ? html`<button @click=${() => change(0, cards.length, meld.order ?? [])}>${t.putInOrder}</button>`
          : nothing
      }
    </section>`;
  }

  return {
    answer,
    count: () => melds.flat().length,
    add(card) {
      active.push(card);
      redraw();
    },
    erase() {
      if (active.length === 0) turnTo(melds.findLast((cards) => cards.length > 0) ?? active);
      active.pop();
      redraw();
    },
    table: () => melds.map(panel),
    beside() {
      const blocked = active.length === 0 || Boolean(answer().full);
      return html`<button aria-disabled=${blocked} @click=${() => blocked || turnTo([])}>${t.nextMeld}</button>`;
    },
    spoken() {
      const meld = answer().melds?.[melds.indexOf(active)];
      return meld && active.length > 0 ? [...reasons(meld), otherReadings(meld)].join(" ") : "";
    },
  };
}

/** "Can I open?": a hand in any order, which Python lays out. @returns {Question} */
export function handQuestion() {
  const ask = asker("referee.open_hand");
  const hand = redrawing(/** @type {string[]} */ ([]));
  const answer = () => ask({ cards: hand.value.join(" ") });

  /** @param {string} card */
  function takeOut(card) {
    const last = hand.value.lastIndexOf(card);
    hand.set(hand.value.filter((_, at) => at !== last));
  }

  /** @param {Laid} laid */
  const row = (laid) =>
    cardRow(laid, { label: common.takeBack, tap: (index) => takeOut(laid.cards[index]) });

  /** @param {string[]} cards */
  const take = (cards) => hand.set([...hand.value, ...cards]);
  const byCamera = () => openCamera((part) => part.askReferee(tableRules, take));

  /** Marks where the card tapped last has gone. @param {string[]} cards */
  const latest = (cards) => (cards.includes(hand.value.at(-1) ?? "") ? "laid-latest" : "");

  return {
    answer,
    count: () => hand.value.length,
    add: (card) => take([card]),
    erase: () => hand.set(hand.value.slice(0, -1)),
    table() {
      if (hand.value.length === 0) {
        return html`<button @click=${byCamera}>${icon("camera")} ${t.byCamera}</button>
          <p class="empty">${t.handHelp}</p>`;
      }
      const { opening, rest = hand.value, keepsDiscard } = answer();
      return html`${opening?.melds.map(
        (meld, index) =>
          html`<section class="laid card strip ${latest(meld.cards)}" aria-label=${t.meld(index + 1)}>${row(meld)}${meldRuling(meld)}</section>`,
      )}
      ${
        rest.length > 0
          ? html`<section class="laid card strip laid-rest ${latest(rest)}" aria-label=${t.inHand}>
              <p><b>${t.inHand}</b></p>
              ${row({ cards: rest })}
              ${keepsDiscard ? html`<small>${t.keepsDiscard}</small>` : nothing}
            </section>`
          : nothing
      }`;
    },
    beside: () => html`<small>${counts.cards(hand.value.length)}</small>`,
    spoken: () => counts.cards(hand.value.length),
  };
}
