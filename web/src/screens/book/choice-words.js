// What can be chosen in a reading, as it stands in a list and on the answer to a question.

import { words } from "../../i18n/language.js";

export const choiceWords = words(
  /** @type {Record<string, Record<string, string>>} */ ({
    rows: {
      deals: "One deal",
      running: "The totals so far",
      subtotals: "A deal or its subtotal",
      matches: "A whole match",
      players: "One player’s deal",
      player_running: "One player’s total so far",
      player_totals: "One player’s match",
      winners: "A winner and the points",
    },
    split: {
      number: "With each number",
      date: "With each date",
      block: "With each block",
      gap: "After an empty row",
      none: "Never: one match",
    },
    direction: { down: "Top to bottom", across: "Left to right" },
    wins: { lowest: "The lowest total", highest: "The highest total" },
    doubled: { yes: "Already doubled", no: "Not yet doubled" },
    dates: { "day-first": "The day first", "month-first": "The month first" },
    zeros: { absent: "Did not play", points: "0 points" },
    column: {
      player: "Player",
      date: "Date",
      match: "Match no.",
      deal: "Deal no.",
      name: "Name",
      loser: "Loser",
      points: "Points",
      hand: "Hand-Rommé",
      skip: "Skip",
    },
    row: {
      scores: "Scores",
      first: "A match’s start",
      totals: "Totals",
      names: "Names",
      skip: "To be left out",
    },
    word: { out: "Went out", absent: "Sat out" },
  }),
  {
    rows: {
      deals: "Eine Runde",
      running: "Ein Zwischenstand",
      subtotals: "Runde oder Summe",
      matches: "Eine ganze Partie",
      players: "Runde einer Person",
      player_running: "Stand einer Person",
      player_totals: "Partie einer Person",
      winners: "Sieger und Punkte",
    },
    split: {
      number: "Mit jeder Nummer",
      date: "Mit jedem Datum",
      block: "Mit jedem Block",
      gap: "Nach einer Leerzeile",
      none: "Nie: eine Partie",
    },
    direction: { down: "Nach unten", across: "Nach rechts" },
    wins: { lowest: "Kleinste Summe", highest: "Größte Summe" },
    doubled: { yes: "Schon verdoppelt", no: "Nicht verdoppelt" },
    dates: { "day-first": "Der Tag zuerst", "month-first": "Der Monat zuerst" },
    zeros: { absent: "Nicht mitgespielt", points: "0 Punkte" },
    column: {
      player: "Person",
      date: "Datum",
      match: "Partie-Nr.",
      deal: "Runden-Nr.",
      name: "Name",
      loser: "Verlierer",
      points: "Punkte",
      hand: "Hand-Rommé",
      skip: "Weglassen",
    },
    row: {
      scores: "Punkte",
      first: "Partiebeginn",
      totals: "Summen",
      names: "Namen",
      skip: "Wegzulassen",
    },
    word: { out: "Ausgemacht", absent: "Ausgesetzt" },
  },
);

/** For questions that have one answer, by their code. */
export const answerWords = words(
  /** @type {Record<string, ((fields: any) => string) | undefined>} */ ({
    sheet_wrong_total: () => "Go by the deals",
    sheet_numbers_as_names: () => "Those are the names",
    sheet_unclear_out: (f) => `${f.name} went out`,
  }),
  {
    sheet_wrong_total: () => "Die Runden gelten",
    sheet_numbers_as_names: () => "Das sind die Namen",
    sheet_unclear_out: (f) => `${f.name} hat ausgemacht`,
  },
);
