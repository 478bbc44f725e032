import { counted, words } from "../../i18n/language.js";

export const t = words(
  {
    share: "Share",
    keep: "Keep old rules",
    apply: "Apply",
    notApplied: "The changed rules were not applied.",
    review: "Review",
    nothingMoves: "No score changes",
    changes: (/** @type {string} */ deals) => `This changes ${deals}`,
    deals: (/** @type {string} */ list, /** @type {number} */ count) =>
      `${count > 1 ? "deals" : "deal"} ${list}`,
    manyDeals: (/** @type {number} */ count) => `${count} deals`,
    dealsNext: (/** @type {string} */ name) => `${name} deals next.`,
    backIn: "back in",
    seeBelow: "Not everything can follow: see below.",
    noMoreStakes: "The match is then no longer played for stakes.",
    quoted: (/** @type {string} */ name) => `“${name}”`,
    asItStands: "As it stands:",
    finesIn: (/** @type {string} */ deals) => `the fines and credits of ${deals}`,
    startsOf: (/** @type {string} */ names) => `the starting score of ${names}`,
    asWritten: (/** @type {string} */ what) => `These stay as written: ${what}.`,
    reversed: (/** @type {string} */ what) =>
      `These stay as written, so they now count the other way round and need correcting: ${what}.`,
    typedHands: (/** @type {number} */ hands, /** @type {string} */ rule) =>
      `${counted(hands, "hand was", "hands were")} typed as one number. Only tapped cards follow ${rule}.`,
    unmarked: (/** @type {string} */ mark) =>
      `Nothing is marked “${mark}” yet, and numbers stay as they were typed. Tap a deal to mark it.`,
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
      never_melded_flat: (hands) =>
        `${counted(hands, "hand that never melded is", "hands that never melded are")} stored as one number. Where nobody counted, that is the flat figure, and it stays.`,
    },
    tryOne: "Change a rule, and see here what it does to the scores before you apply it.",
  },
  {
    share: "Teilen",
    keep: "Nicht ändern",
    apply: "Übernehmen",
    notApplied: "Die geänderten Regeln wurden nicht übernommen.",
    review: "Ansehen",
    nothingMoves: "Die Punkte bleiben gleich",
    changes: (deals) => `Das ändert ${deals}`,
    deals: (list, count) => `${count > 1 ? "die Runden" : "Runde"} ${list}`,
    manyDeals: (count) => `${count} Runden`,
    dealsNext: (name) => `Als Nächstes gibt ${name}.`,
    backIn: "wieder dabei",
    seeBelow: "Nicht alles wird umgerechnet: siehe unten.",
    noMoreStakes: "Die Partie geht dann nicht mehr um einen Einsatz.",
    quoted: (name) => `„${name}“`,
    asItStands: "Nach jetzigem Stand:",
    finesIn: (deals) => `Strafen und Gutschriften (${deals})`,
    startsOf: (names) => `die Startpunkte von ${names}`,
    asWritten: (what) => `Das bleibt, wie es dasteht: ${what}.`,
    reversed: (what) =>
      `Das bleibt, wie es dasteht, wirkt dann umgekehrt und sollte korrigiert werden: ${what}.`,
    typedHands: (hands, rule) =>
      `${counted(hands, "Blatt wurde", "Blätter wurden")} als Zahl eingetragen. Nur angetippte Karten richten sich nach ${rule}.`,
    unmarked: (mark) =>
      `Noch ist nichts als „${mark}“ markiert, und Zahlen bleiben wie eingetragen. Zum Markieren die Runde antippen.`,
    ends: "Die Partie ist damit zu Ende.",
    reopens: "Die Partie geht damit weiter.",
    leads: (names, count) => `Dann ${count > 1 ? "führen" : "führt"} ${names}.`,
    stillLeads: (names, count) => `${names} ${count > 1 ? "führen" : "führt"} weiterhin.`,
    rank: (rank) => `Platz ${rank}`,
    cannotFollow: {
      joker: (hands) =>
        `${counted(hands, "Blatt wurde", "Blätter wurden")} als Zahl ohne Joker eingetragen. Mitgezählte Joker behalten ihren alten Wert.`,
      never_melded_flat: (hands) =>
        `${counted(hands, "Blatt ohne Auslage steht", "Blätter ohne Auslage stehen")} als Zahl da. Wo nicht gezählt wurde, ist das der feste Wert, und der bleibt.`,
    },
    tryOne: "Wird eine Regel geändert, steht hier vorab, was das für den Stand bedeutet.",
  },
);
