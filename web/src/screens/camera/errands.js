// What the camera is opened for.

import { common, cameraWords as t } from "#words";
import { dealNumber, moveTo, nextBlank, withActive } from "../../session/deal-form.js";
import { shortName } from "../../ui/text/cut-name.js";

/** @import { Form } from "../../session/deal-form.js" */
/** @import { Errand } from "./camera.js" */

// A longer title would take its room from the picture.
const TITLE_LETTERS = 13;

/** The hand that was counted last. It may still lie on the table when the camera next opens. */
let last = { draft: "", player: "", cards: "" };

/** Counts the active hand of a deal, and then each one that is still blank. @param {() => Form} current @param {(draft: Form["draft"]) => void} update @returns {Errand} */
export function countHands(current, update) {
  const hasMore = () => current().blanks.some(({ id }) => id !== current().active?.id);
  return {
    isInPlay: false,
    about() {
      const { draft, match, fields, active } = current();
      const hands = fields.filter(({ adjust }) => !adjust).map(({ id }) => id);
      const deal = common.deal(dealNumber(current()));
      const place = t.oneOf(hands.indexOf(active?.id ?? "") + 1, hands.length);
      return {
        title: t.handOf(shortName(active?.place.name ?? "", match.players, TITLE_LETTERS)),
        subtitle: `${deal} · ${active?.place.filled ? t.replaces : place}`,
        lastHand: last.draft === draft.id && last.player !== active?.id ? last.cards : "",
        accept: hasMore() ? t.nextHand : common.done,
        rules: match.rules,
      };
    },
    accept(suited, cards) {
      const { draft, active } = current();
      last = { draft: draft.id, player: active?.id ?? "", cards: suited.join(" ") };
      update(withActive(current(), () => ({ tapped: true, cards })));
      const blank = nextBlank(current());
      if (blank) update(moveTo(current().draft, blank));
      return blank !== undefined;
    },
  };
}

/** @param {() => import("#bridge").Rules} rules @param {(cards: string[]) => void} take @returns {Errand} */
export const askReferee = (rules, take) => ({
  isInPlay: true,
  about: () => ({
    title: t.yourHand,
    subtitle: t.forReferee,
    lastHand: "",
    accept: common.done,
    rules: rules(),
  }),
  accept(cards) {
    take(cards);
    return false;
  },
});
