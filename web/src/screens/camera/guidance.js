// The line under the cards: what to do next, or what is in doubt.

import { lensWords, cameraWords as t } from "#words";
import { cards } from "../../engine/declared.js";
import { isAskedAbout } from "./known-jokers.js";

/** @import { Counting } from "./counting.js" */

/** Advice is given only after this many frames without a settled hand. */
const PATIENT_FRAMES = 6;

/** @param {Counting} counting */
function whileWatching({ seen, frames }) {
  if (frames === 0) return t.starting;
  if (seen.isLastHand) return `${t.lastHand} ${t.pointAtNext}`;
  if (frames >= PATIENT_FRAMES) return t.advice[seen.advice];
  return seen.cards.length > 0 ? t.holdStill : t.point;
}

/** @param {Counting} counting @param {boolean[]} doubts For each card. @param {import("#bridge").Counted} counted @param {boolean} isInPlay Then the cards' costs do not matter. */
export function guidance(counting, doubts, { hand, costs, mostCards, isTooMany }, isInPlay) {
  const { phase, seen } = counting;
  const plain = (/** @type {string} */ text) => ({ text, isWorry: false });
  const worry = (/** @type {string} */ text) => ({ text, isWorry: true });
  if (counting.isWrongFile) return worry(lensWords.noPicture);
  if (phase === "reading") return plain(t.reading);
  if (phase === "watching") return plain(whileWatching(counting));
  if (hand.length === 0) return worry(`${t.noCards} ${t.advice[seen.advice]}`);
  if (isTooMany) return worry(t.tooMany(mostCards));
  if (seen.isLastHand) return worry(t.lastHand);
  const marked = doubts.filter(Boolean).length;
  const areJokers = seen.cards.every((card, at) => isAskedAbout(card) || !doubts[at]);
  const mayLack = seen.mayLackCards;
  if (marked > 0 && areJokers && !mayLack) return worry(t.areTheyJokers(marked));
  const doubted = [marked > 0 && t.checkMarked(marked), mayLack && t.mayLack].filter(Boolean);
  if (doubted.length > 0) return worry([...doubted, t.orAgain[seen.advice]].join(" "));
  const lowAce = costs[hand.indexOf(cards.lowAce)];
  return plain(lowAce === 1 && !isInPlay ? t.lowAce : t.tapToChange);
}
