import { counted, words } from "../i18n/language.js";

/** @import { Highlight } from "#bridge" */

export const t = words(
  {
    played: (/** @type {number} */ deals) => `${counted(deals, "deal", "deals")} played`,
    nothingPlayed: "No deals played",
    notStarted: "Ready for the first deal",
    outInDeal: (/** @type {number} */ deal) =>
      deal ? `out in deal\u00a0${deal}` : "out from the start",
    wins: (/** @type {string} */ names, /** @type {number} */ count) =>
      `${names} ${count > 1 ? "win" : "wins"}`,
    level: (/** @type {number} */ count) => `${count} players are level`,
    shareWin: (/** @type {number} */ count) => `${count} players share the win`,
    leads: (/** @type {string} */ names, /** @type {number} */ count) =>
      `${names} ${count > 1 ? "lead" : "leads"}`,
    /** @type {Record<Highlight["kind"], (name: string, deal: number, figure: number) => string>} */
    highlights: {
      turned: (name, deal, rank) =>
        `A Hand-Rommé in deal ${deal} turned it: it took ${name} from place ${rank} into the lead, for good.`,
      comeback: (name, deal, points) =>
        `What a comeback: after deal ${deal}, ${name} was last and ${points} points behind.`,
      close: (name, _, points) =>
        `A close finish: ${name} won by just ${counted(points, "point", "points")}.`,
      tie_break: (name, _, points) =>
        `Level on points: ${name} won by holding ${counted(points, "card point", "card points")} fewer.`,
      rich_hand_romme: (name, deal, points) =>
        `The Hand-Rommé in deal ${deal} earned ${name} ${counted(points, "point", "points")}.`,
      hand_romme: (name, deal, points) =>
        `The Hand-Rommé by ${name} in deal ${deal} cost the others ${points} points.`,
    },
  },
  {
    played: (deals) => `${counted(deals, "Runde", "Runden")} gespielt`,
    nothingPlayed: "Keine Runde gespielt",
    notStarted: "Bereit für die erste Runde",
    outInDeal: (deal) => (deal ? `raus in Runde\u00a0${deal}` : "von Anfang an raus"),
    wins: (names, count) => `${names} ${count > 1 ? "gewinnen" : "gewinnt"}`,
    level: (count) => `${count} liegen gleichauf`,
    shareWin: (count) => `${count} teilen sich den Sieg`,
    leads: (names, count) => `${names} ${count > 1 ? "führen" : "führt"}`,
    highlights: {
      turned: (name, deal, rank) =>
        `Ein Hand-Rommé in Runde ${deal} brachte die Wende: ${name} sprang von Platz ${rank} an die Spitze und blieb dort.`,
      comeback: (name, deal, points) =>
        `Was für eine Aufholjagd: Nach Runde ${deal} lag ${name} mit ${points} Punkten Rückstand ganz hinten.`,
      close: (name, _, points) =>
        `Das war knapp: ${name} gewinnt mit nur ${points === 1 ? "einem Punkt" : `${points} Punkten`} Vorsprung.`,
      tie_break: (name, _, points) =>
        `Punktgleich: ${name} gewinnt mit ${points === 1 ? "einem Auge" : `${points} Augen`} weniger auf der Hand.`,
      rich_hand_romme: (name, deal, points) =>
        `Das Hand-Rommé in Runde ${deal} brachte ${name} ${counted(points, "Punkt", "Punkte")}.`,
      hand_romme: (name, deal, points) =>
        `Das Hand-Rommé von ${name} in Runde ${deal} kostete die anderen ${points} Punkte.`,
    },
  },
);
