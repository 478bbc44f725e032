import { counted, words } from "../../i18n/language.js";

export const t = words(
  {
    dealsNext: "Deals next",
    seats: "Seats, clockwise",
    tapToChange: "Tap a name to change it, or when someone leaves.",
    total: (/** @type {string} */ total) => `total ${total}`,

    up: (/** @type {string} */ name) => `Move ${name} up`,
    down: (/** @type {string} */ name) => `Move ${name} down`,
    latecomer: "Add a latecomer",
    name: "Name",
    start: "Starting score",
    finalTotal: "Final total",
    suggested: "Suggested: the highest total still in play, since 0 would put them in the lead.",
    suggestedLowest: "Suggested: the lowest total, level with whoever is last.",
    negative: "Below zero",
    badStart: (/** @type {number} */ most) => `Enter a whole number from 0 to ${most}.`,
    outAtOnce: (/** @type {number} */ limit) =>
      `With ${limit} or more, they would be knocked out at once.`,
    join: "Join the match",
    leave: "Leave the match",
    leaveAbout: "The column stays on the sheet, without a rank.",
    comeBack: "Come back to the match",
    missed: (/** @type {string} */ name, /** @type {number} */ deals) =>
      `${name} has missed ${counted(deals, "deal", "deals")}. What is written down for that?`,
    withAverage: (/** @type {string} */ points) => `Come back with the average: ${points}`,
    withNothing: "Come back with nothing added",
  },
  {
    dealsNext: "Nächster Geber",
    seats: "Im Uhrzeigersinn",
    tapToChange: "Zum Umbenennen oder Aussteigen den Namen antippen.",
    total: (total) => `Stand ${total}`,

    up: (name) => `${name} nach oben`,
    down: (name) => `${name} nach unten`,
    latecomer: "Nachzügler aufnehmen",
    name: "Name",
    start: "Startpunkte",
    finalTotal: "Endstand",
    suggested: "Vorschlag: der höchste Stand im Spiel, denn mit 0 läge man sofort vorn.",
    suggestedLowest: "Vorschlag: der niedrigste Stand, gleichauf mit dem letzten Platz.",
    negative: "Unter null",
    badStart: (most) => `Bitte eine ganze Zahl von 0 bis ${most} eingeben.`,
    outAtOnce: (limit) => `Mit ${limit} oder mehr wäre man sofort ausgeschieden.`,
    join: "Einsteigen",
    leave: "Aussteigen",
    leaveAbout: "Die Spalte bleibt auf dem Zettel, aber ohne Platzierung.",
    comeBack: "Wieder einsteigen",
    missed: (name, deals) =>
      `${name} hat ${counted(deals, "Runde", "Runden")} verpasst. Was wird dafür angeschrieben?`,
    withAverage: (points) => `Mit dem Schnitt einsteigen: ${points}`,
    withNothing: "Ohne Aufschlag einsteigen",
  },
);
