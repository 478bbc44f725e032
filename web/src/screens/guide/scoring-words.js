// The guide on what a deal scores, and on stakes.

import { counted, figure, listed, words } from "../../i18n/language.js";
import { ruleWords } from "../../i18n/rule-words.js";
import { headings } from "./heading-words.js";
import { by, joined, SEATS } from "./wording.js";

/** @import { Passage } from "./wording.js" */
/** @import { Examples, Rules } from "#bridge" */

/** @param {Examples} x @param {"hand_romme" | "never_melded"} mark */
const doubles = (x, mark) => x.doubling.includes(`${mark}_doubles`);

/** For the marks that the passages do not name, their rules' own words. @param {Examples} x */
const otherDoublings = (x) =>
  x.doubling
    .filter((rule) => rule !== "hand_romme_doubles" && rule !== "never_melded_doubles")
    .map((rule) => ruleWords[rule].about);

/** "Jonas 46 and Lene 76": those of the example for whom it makes a difference. @param {Examples} x */
const withHandRomme = ({ deal }) =>
  listed(
    SEATS.filter((who) => deal[who].handRomme !== deal[who].value).map(
      (who) => `${headings.players[who]}\u00a0${figure(deal[who].handRomme)}`,
    ),
  );

/** @param {Rules} r @param {Examples} x */
const paysInFull = (r, x) => r.stake_to === "kitty" && !x.highestWins;

const points = (/** @type {number} */ count) => counted(count, "point", "points");
const punkte = (/** @type {number} */ count) => counted(count, "Punkt", "Punkte");

/** @param {Examples} x */
const stepsEn = ({ steps }) =>
  listed(
    steps.map(
      (step, at) => `*${points(step.points)}* ${at ? "" : "for a hand of "}up to\u00a0${step.most}`,
    ),
  );
/** @param {Examples} x */
const stepsDe = ({ steps }) =>
  listed(
    steps.map((step) => `*${punkte(step.points)}* bis\u00a0${counted(step.most, "Auge", "Augen")}`),
  );

/** @param {Rules} r @param {Examples} x */
const neverMeldedEn = ({ never_melded_flat: flat, scoring }, x) =>
  flat
    ? `A hand that never melded counts *a flat ${flat}*${scoring === "club" ? " if totals are tied" : ""}${doubles(x, "never_melded") ? ", and that is doubled" : ""}.`
    : doubles(x, "never_melded") && "A hand that never melded counts *double*.";
/** @param {Rules} r @param {Examples} x */
const neverMeldedDe = ({ never_melded_flat: flat, scoring }, x) =>
  flat
    ? `Ein Blatt ohne Auslage zählt ${scoring === "club" ? "bei Gleichstand " : ""}*pauschal ${flat}*${doubles(x, "never_melded") ? ", und das doppelt" : ""}.`
    : doubles(x, "never_melded") && "Ein Blatt ohne Auslage zählt *doppelt*.";

/** @satisfies {Record<string, Passage>} */
const english = {
  scoringInShort: (r, x) => [
    joined(
      by(r.scoring, {
        penalty: `*When someone goes out,* the others score the cards left in their hands as penalty points.${r.out_score ? ` Going out scores ${figure(r.out_score)}.` : ""}`,
        plus_minus:
          "*Whoever goes out* gains what the others have left in their hands, and each of them loses that much.",
        plus: "*Whoever goes out* gains what the others have left in their hands. Nobody else scores.",
        club: `*Whoever goes out* earns ${points(r.club_out)}, or ${r.club_hand_romme} if all in one turn (Hand-Rommé). The others count their hands, and earn ${stepsEn(x)}. Whoever never melded earns nothing.`,
      }),
      doubles(x, "hand_romme") && "Going out all in one turn (Hand-Rommé) doubles the other hands.",
      neverMeldedEn(r, x),
      ...otherDoublings(x),
    ),
  ],
  scoring: (r, x) => [
    joined(
      "When a deal ends, everyone counts the cards left in their hand. Cards on the table count nothing.",
      r.scoring === "club" && "This table plays for *club points*.",
    ),
    by(r.scoring, {
      penalty: `Each records their hand as *penalty points*. At this table, whoever went out records *${figure(r.out_score)}*.`,
      plus_minus:
        "Each records their hand as a *minus*. Whoever went out records all of them together as a *plus*.",
      plus: "*Only whoever went out scores*, and records all the other hands together. Everyone else records 0.",
      club: `Whoever went out earns *${points(r.club_out)}*, or *${r.club_hand_romme}* for a Hand-Rommé. The others earn ${stepsEn(x)}. A larger hand earns nothing, nor does one that never melded.`,
    }),
    doubles(x, "hand_romme") && "After a Hand-Rommé, the hands count *double*.",
    neverMeldedEn(r, x),
    ...otherDoublings(x),
    x.doubling.length > 1 && "Doublings multiply: two of them make four times as much.",
  ],
  afterCosts: (_, x) => [
    x.costsDiffer && "This holds for cards in hand only. In a meld they keep their usual value.",
  ],
  afterExample: (_, x) => [
    withHandRomme(x) && `Had it been a Hand-Rommé, the sheet would say ${withHandRomme(x)}.`,
  ],
  scoringOurs: (r, x) => [
    r.scoring === "penalty" &&
      r.out_score !== 0 &&
      x.doubling.length > 0 &&
      `The ${figure(r.out_score)} for going out is never doubled.`,
    x.highestWins &&
      `If nobody goes out, ${r.scoring === "plus" ? "nobody scores" : "everyone scores for their own hand"}.`,
    x.offersAverage &&
      "Someone who misses a deal can be given its average, so that a break is no advantage.",
  ],
  stakesInShort: (r, x, money) => [
    r.stake > 0 &&
      `At the end each pays the ${r.stake_to} *${money(r.stake)}* for every ${paysInFull(r, x) ? "penalty point of their own, the winner too" : "point behind first place"}.`,
  ],
  stakesExample: (_, x) => [
    `Had the match ended after the example deal${x.payments.length > 0 ? ":" : ", nobody would pay."}`,
  ],
  stakesOurs: (r, x) =>
    r.stake === 0
      ? []
      : [
          r.stake_to === "winner" &&
            "Joint winners share the money. An odd cent goes to the earlier seat.",
          paysInFull(r, x)
            ? "A total below 0 pays nothing."
            : "Whoever has a total as good as the winner’s pays nothing.",
          "Someone who leaves early pays nothing. The app only works it out, and moves no money.",
        ],
};

export const scoringWords = words(/** @type {Record<keyof typeof english, Passage>} */ (english), {
  scoringInShort: (r, x) => [
    joined(
      by(r.scoring, {
        penalty: `*Macht jemand aus,* zählen die anderen ihre Handkarten als Minuspunkte.${r.out_score ? ` Ausmachen zählt ${figure(r.out_score)}.` : ""}`,
        plus_minus:
          "*Wer ausmacht,* bekommt die Augen gutgeschrieben, die die anderen noch halten; ihnen werden sie abgezogen.",
        plus: "*Wer ausmacht,* bekommt die Augen gutgeschrieben, die die anderen noch halten; sie gehen leer aus.",
        club: `*Wer ausmacht,* bekommt ${punkte(r.club_out)}; gelingt es in einem Zug (Hand-Rommé), gibt es ${r.club_hand_romme}. Die anderen zählen ihre Handkarten und bekommen ${stepsDe(x)}. Ohne Auslage gibt es nichts.`,
      }),
      doubles(x, "hand_romme") &&
        "Ausmachen in einem einzigen Zug (Hand-Rommé) verdoppelt die Augen.",
      neverMeldedDe(r, x),
      ...otherDoublings(x),
    ),
  ],
  scoring: (r, x) => [
    joined(
      "Am Ende einer Runde zählen alle die Augen, die sie noch auf der Hand haben. Was auf dem Tisch liegt, zählt nicht.",
      r.scoring === "club" && "An diesem Tisch geht es um *Wertungspunkte*.",
    ),
    by(r.scoring, {
      penalty: `Die Augen werden als *Minuspunkte* angeschrieben. Wer ausgemacht hat, bekommt an diesem Tisch *${figure(r.out_score)}*.`,
      plus_minus:
        "Jedem werden die eigenen Augen *abgezogen*. Wer ausgemacht hat, bekommt sie alle zusammen *gutgeschrieben*.",
      plus: "*Nur wer ausgemacht hat, punktet*, und zwar mit den Augen aller anderen. Für die anderen wird 0 angeschrieben.",
      club: `Wer ausgemacht hat, bekommt *${punkte(r.club_out)}*, für ein Hand-Rommé *${r.club_hand_romme}*. Die anderen bekommen ${stepsDe(x)}. Mit mehr Augen oder ohne Auslage gibt es nichts.`,
    }),
    doubles(x, "hand_romme") && "Nach einem Hand-Rommé zählen die Augen *doppelt*.",
    neverMeldedDe(r, x),
    ...otherDoublings(x),
    x.doubling.length > 1 && "Treffen zwei Verdopplungen zusammen, zählen die Augen vierfach.",
  ],
  afterCosts: (_, x) => [
    x.costsDiffer &&
      "Das gilt nur auf der Hand. Beim Auslegen behalten die Karten ihren üblichen Wert.",
  ],
  afterExample: (_, x) => [
    withHandRomme(x) && `Bei einem Hand-Rommé stünde auf dem Zettel: ${withHandRomme(x)}.`,
  ],
  scoringOurs: (r, x) => [
    r.scoring === "penalty" &&
      r.out_score !== 0 &&
      x.doubling.length > 0 &&
      `Die ${figure(r.out_score)} fürs Ausmachen werden nie verdoppelt.`,
    x.highestWins &&
      `Macht niemand aus, ${r.scoring === "plus" ? "punktet auch niemand" : "zählt für alle das eigene Blatt"}.`,
    x.offersAverage &&
      "Wer eine Runde verpasst, kann deren Durchschnitt angeschrieben bekommen, damit die Pause kein Vorteil ist.",
  ],
  stakesInShort: (r, x, money) => [
    r.stake > 0 &&
      `Am Ende zahlt jeder *${money(r.stake)}* je ${paysInFull(r, x) ? "Minuspunkt in die Kasse, auch der Sieger" : `Punkt Rückstand ${by(r.stake_to, { winner: "an den Sieger", kitty: "in die Kasse" })}`}.`,
  ],
  stakesExample: (_, x) => [
    `Wäre die Partie nach der Beispielrunde zu Ende${x.payments.length > 0 ? ":" : ", müsste niemand zahlen."}`,
  ],
  stakesOurs: (r, x) =>
    r.stake === 0
      ? []
      : [
          r.stake_to === "winner" &&
            "Mehrere Sieger teilen sich das Geld. Ein übriger Cent geht an den, der weiter vorn sitzt.",
          paysInFull(r, x)
            ? "Wer unter 0 steht, zahlt nichts."
            : "Es zahlt nur, wer einen schlechteren Stand hat als der Sieger.",
          "Wer früher aussteigt, zahlt nichts. Die App rechnet nur; sie bewegt kein Geld.",
        ],
});
