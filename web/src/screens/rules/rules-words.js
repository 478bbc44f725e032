import { counted, words } from "../../i18n/language.js";

export const t = words(
  {
    share: "Share",
    keep: "Keep old rules",
    apply: "Apply",
    notApplied: "The changed rules were not applied.",
    review: "Review",
    nothingMoves: "No score changes",
    changesDeals: (/** @type {string} */ list, /** @type {number} */ count) =>
      `This changes ${count > 1 ? "deals" : "deal"} ${list}`,
    changesMany: (/** @type {number} */ count) => `This changes ${count} deals`,
    ends: "The match is then over.",
    reopens: "The match reopens.",
    leads: (/** @type {string} */ names, /** @type {number} */ count) =>
      `${names} then ${count > 1 ? "lead" : "leads"}.`,
    stillLeads: (/** @type {string} */ names, /** @type {number} */ count) =>
      `${names} still ${count > 1 ? "lead" : "leads"}.`,
    rank: (/** @type {number} */ rank) => `rank ${rank}`,
    /** @type {Record<string, (hands: number) => string>} */
    cannotFollow: {
      joker: (hands) =>
        `${counted(hands, "hand was", "hands were")} typed as one number with no joker noted. Jokers counted into a number keep their old value.`,
      low_ace_in_hand: (hands) =>
        `${counted(hands, "hand was", "hands were")} typed as one number. Low aces counted into a number keep their old value.`,
    },
    tryOne: "Change a rule, and see here what it does to the scores before you apply it.",
  },
  {
    share: "Teilen",
    keep: "Nicht ändern",
    apply: "Übernehmen",
    notApplied: "Die geänderten Regeln wurden nicht übernommen.",
    review: "Ansehen",
    nothingMoves: "Am Stand ändert sich nichts",
    changesDeals: (list, count) => `Das ändert ${count > 1 ? "die Runden" : "Runde"} ${list}`,
    changesMany: (count) => `Das ändert ${count} Runden`,
    ends: "Die Partie ist damit zu Ende.",
    reopens: "Die Partie geht damit weiter.",
    leads: (names, count) => `Dann ${count > 1 ? "führen" : "führt"} ${names}.`,
    stillLeads: (names, count) => `${names} ${count > 1 ? "führen" : "führt"} weiterhin.`,
    rank: (rank) => `Platz ${rank}`,
    cannotFollow: {
      joker: (hands) =>
        `${counted(hands, "Blatt wurde", "Blätter wurden")} als Zahl ohne Joker eingetragen. Mitgezählte Joker behalten ihren alten Wert.`,
      low_ace_in_hand: (hands) =>
        `${counted(hands, "Blatt wurde", "Blätter wurden")} als Zahl eingetragen. Mitgezählte kleine Asse behalten ihren alten Wert.`,
    },
    tryOne: "Wird eine Regel geändert, steht hier vorab, was das für den Stand bedeutet.",
  },
);
