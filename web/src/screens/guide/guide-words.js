// The guide on the match as a whole: its end, tips and variants.

import { counted, words } from "../../i18n/language.js";
import { by, joined } from "./wording.js";

/** @import { Passage } from "./wording.js" */
/** @import { Examples } from "#bridge" */

/** @param {Examples} x */
const bestEn = (x) => (x.highestWins ? "highest" : "lowest");
/** @param {Examples} x */
const bestDe = (x) => (x.highestWins ? "die meisten Punkte" : "die wenigsten Minuspunkte");

/** @param {Examples} x */
const handRommePays = ({ deal }) =>
  deal.out.handRomme > deal.out.value || deal.plain.handRomme > deal.plain.value;

/** @satisfies {Record<string, Passage>} */
const english = {
  endingInShort: (r, x) => [
    joined(
      by(r.game_end, {
        limit: `*The ${bestEn(x)} total wins* once someone reaches ${r.limit}.`,
        deals: `*The ${bestEn(x)} total wins* after ${counted(r.deals, "deal", "deals")}.`,
        open: `*The ${bestEn(x)} total wins* when the table decides to stop.`,
        knockout: `Whoever reaches ${r.limit} is knocked out. *The last one left wins.*`,
      }),
      r.scoring === "club" && "On a tie, whoever held less in all is ahead.",
    ),
  ],
  ending: (r, x) => [
    joined(
      by(r.game_end, {
        limit: `The match is over as soon as a total *reaches ${r.limit}*. Exactly ${r.limit} is enough${r.scoring === "plus_minus" ? "; a minus total never ends it" : ""}.`,
        deals: `The match is over after *${counted(r.deals, "deal", "deals")}*.`,
        open: "The match has an *open end*: it goes on until the table finishes it.",
        knockout: `Whoever *reaches ${r.limit}* is knocked out, and is no longer dealt in. Exactly ${r.limit} is enough.`,
      }),
      r.game_end === "knockout" ? "*The last one left wins.*" : `*The ${bestEn(x)} total wins.*`,
    ),
  ],
  endingOurs: (r) => [
    r.game_end === "knockout"
      ? "Those still in rank first, by total. Of the others, whoever lasted longer is ahead, and then the lower total; so someone wins even if the last ones fall together. Equals share a place."
      : r.scoring === "club"
        ? "Of equal totals, the one whose hands add up to less over all deals is ahead. If that is equal too, they share the place."
        : "Equal totals share a place, and the win.",
    r.game_end !== "open" &&
      `The table may stop early or ${r.game_end === "knockout" ? "raise the limit" : "play on"}. Every recorded deal counts.`,
    "A latecomer is offered the worst total still in play to start from. Someone who leaves early gets no place.",
  ],
  tips: (r, x) => [
    "Keep cards that can grow in two ways: a 7 and 8 of one suit are completed by the 6 or the 9.",
    "Watch what the player after you picks up, and do not discard its neighbours.",
    `When someone is down to a few cards, get rid of ${r.ace < x.costs.K ? "tens" : "aces"} and court cards first.`,
    r.joker > x.costs.K && `Do not hoard jokers: each one left in your hand counts ${r.joker}.`,
    handRommePays(x) &&
      "Waiting for a Hand-Rommé can pay, but you are caught with a full hand if another player is quicker.",
  ],
  variants: () => [
    "*First meld:* 40 points in many rule books, 30 or 31 in many families. Some allow no joker in it, or ask for runs.",
    "*Jokers:* two, four or six in the pack, with a higher or lower penalty. Strict tables limit how many a meld may hold.",
    "*Aces:* some count 10, 15 or 25 for an ace left in hand, and some let runs go round the corner.",
    "*Scoring:* penalty points, plus points for whoever went out, or club points. Some double a hand that never melded, or play for small stakes.",
    "*Length:* up to a points limit, a set number of deals, an open end or a knock-out. In clubs the dealer often sits out.",
  ],
  afterVariants: () => [
    "Each of these is a setting under “House rules”, and this guide changes with it.",
  ],
  names: () => [
    "In English the game is called *German Rummy*. In German it is also written *Rommee*, and known as *Deutsches Rommé* or *Jokerrommé*.",
  ],
};

export const guideWords = words(/** @type {Record<keyof typeof english, Passage>} */ (english), {
  endingInShort: (r, x) => [
    joined(
      by(r.game_end, {
        limit: `*Es gewinnt,* wer ${bestDe(x)} hat, sobald jemand ${r.limit} erreicht.`,
        deals: `*Es gewinnt,* wer nach ${counted(r.deals, "Runde", "Runden")} ${bestDe(x)} hat.`,
        open: `*Es gewinnt,* wer ${bestDe(x)} hat, wenn der Tisch aufhört.`,
        knockout: `Wer ${r.limit} erreicht, scheidet aus. *Es gewinnt, wer übrig bleibt.*`,
      }),
      r.scoring === "club" && "Bei Gleichstand liegt vorn, wer insgesamt weniger Augen hatte.",
    ),
  ],
  ending: (r, x) => [
    joined(
      by(r.game_end, {
        limit: `Die Partie endet, sobald jemand *${r.limit} ${x.highestWins ? "Punkte" : "Minuspunkte"}* erreicht; genau ${r.limit} genügen.${r.scoring === "plus_minus" ? " Ein Stand im Minus beendet sie nie." : ""}`,
        deals: `Die Partie endet nach *${counted(r.deals, "Runde", "Runden")}*.`,
        open: "Die Partie hat ein *offenes Ende*: Sie läuft, bis der Tisch sie beendet.",
        knockout: `Wer *${r.limit} Minuspunkte* erreicht, scheidet aus und bekommt keine Karten mehr; genau ${r.limit} genügen.`,
      }),
      `*Es gewinnt, wer ${r.game_end === "knockout" ? "übrig bleibt" : `${bestDe(x)} hat`}.*`,
    ),
  ],
  endingOurs: (r) => [
    r.game_end === "knockout"
      ? "Wer noch dabei ist, steht vorn, nach Punkten. Bei den anderen zählt, wer länger dabei war, dann der niedrigere Stand; so gewinnt auch jemand, wenn die Letzten zugleich ausscheiden. Ist alles gleich, teilt man sich den Platz."
      : r.scoring === "club"
        ? "Bei Gleichstand liegt vorn, wer über alle Runden weniger Augen auf der Hand hatte. Ist auch das gleich, teilt man sich den Platz."
        : "Bei Gleichstand teilt man sich den Platz, auch den Sieg.",
    r.game_end !== "open" &&
      `Man darf früher aufhören oder ${r.game_end === "knockout" ? "die Grenze erhöhen" : "weiterspielen"}. Jede eingetragene Runde zählt.`,
    "Wer später einsteigt, dem schlägt die App den schlechtesten Stand im Spiel als Startwert vor. Wer früher aussteigt, kommt nicht in die Wertung.",
  ],
  tips: (r, x) => [
    "Karten behalten, die nach beiden Seiten offen sind: Zu 7 und 8 einer Farbe passt die 6 ebenso wie die 9.",
    "Darauf achten, was der linke Nachbar aufnimmt, und ihm nichts Passendes hinlegen.",
    `Hat jemand nur noch wenige Karten, zuerst ${r.ace < x.costs.K ? "Zehnen" : "Asse"} und Bilder abwerfen.`,
    r.joker > x.costs.K &&
      `Joker nicht horten: Jeder, der auf der Hand bleibt, zählt ${r.joker} Augen.`,
    handRommePays(x) &&
      "Auf ein Hand-Rommé zu warten, kann sich lohnen. Ist aber jemand schneller, bleibt man auf allen Karten sitzen.",
  ],
  variants: () => [
    "*Erstauslage:* 40 Augen in vielen Regelheften, 30 oder 31 in vielen Familien. Manche verbieten dabei Joker oder verlangen Folgen.",
    "*Joker:* zwei, vier oder sechs im Spiel, mit mehr oder weniger Minuspunkten. Strenge Tische begrenzen ihre Zahl in Sätzen und Folgen.",
    "*Asse:* Bei manchen zählt ein Ass auf der Hand 10, 15 oder 25, bei anderen dürfen Folgen um die Ecke gehen.",
    "*Wertung:* Minuspunkte, Pluspunkte fürs Ausmachen oder Wertungspunkte. Manche verdoppeln ein Blatt ohne Auslage oder spielen um kleine Einsätze.",
    "*Dauer:* bis zu einer Punktgrenze, über eine feste Zahl von Runden, mit offenem Ende oder mit Ausscheiden. Im Verein setzt der Geber oft aus.",
  ],
  afterVariants: () => [
    "All das lässt sich unter „Hausregeln“ einstellen; diese Anleitung passt sich dann an.",
  ],
  names: () => [
    "Das Spiel wird auch *Rommee* geschrieben und heißt ebenso *Deutsches Rommé* oder *Jokerrommé*, auf Englisch *German Rummy*.",
  ],
});
