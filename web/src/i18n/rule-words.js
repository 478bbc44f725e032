// The name, one-line explanation and choices of each house rule.

import { words } from "./language.js";

/** @typedef {{name: string, about: string, choices?: Record<string, string>}} RuleText */
/** @type {(name: string, about: string, choices?: Record<string, string>) => RuleText} */
const rule = (name, about, choices) => ({ name, about, ...(choices && { choices }) });

export const ruleWords = words(
  /** @satisfies {Record<import("#bridge").RuleKey, RuleText>} */ ({
    game_end: rule("Game ends", "At a points limit, or after a set number of deals.", {
      limit: "At a limit",
      deals: "After deals",
    }),
    limit: rule("Points limit", "The match is over once a total reaches it."),
    deals: rule("Number of deals", "With a multiple of the players, all deal equally often."),
    first_meld: rule("First meld minimum", "What a player’s first melds must be worth together."),
    joker: rule("Joker penalty", "What a joker left in hand costs."),
    hand_romme_doubles: rule(
      "Hand-Rommé doubles",
      "Going out in one turn doubles all other hands.",
    ),
    never_melded_doubles: rule("Never melded doubles", "Whoever laid down nothing pays double."),
    out_score: rule("Going out scores", "What the player who went out records; never doubled."),
    low_ace_in_hand: rule("Low ace costs 1", "An ace held with its 2 and 3 costs 1, not 11."),
    first_meld_jokers: rule("Jokers in the first meld", "What a joker adds to the minimum.", {
      count: "As their card",
      zero: "Count 0",
      forbidden: "Not allowed",
    }),
    first_meld_runs_only: rule("Open with runs only", "Sets do not count as a first meld."),
    discard_to_finish: rule("Discard to go out", "Off, the last card may be melded instead."),
    jokers_in_meld: rule(
      "Jokers in a meld",
      "Strict: half at most, and never side by side in a run.",
      {
        free: "Free",
        strict: "Strict",
      },
    ),
    round_the_corner: rule("Round the corner", "A run may pass through K-A-2."),
    jokers_in_pack: rule("Jokers in the pack", "For the guide, and for spotting impossible hands."),
    opening: rule("The 14th card", "Whoever gets it discards first; or it is turned up.", {
      dealer: "Dealer",
      left: "Left of dealer",
      upcard: "Turned up",
    }),
    meld_in_first_round: rule(
      "Meld on the first turn",
      "Off, all have one turn before anyone melds.",
    ),
    dealer_sits_out: rule(
      "Dealer sits out",
      "With four or more at the table, from the next deal on.",
    ),
    joker_out_doubles: rule(
      "Joker discard doubles",
      "Going out by discarding a joker doubles all other hands.",
    ),
  }),
  {
    game_end: rule(
      "Ende der Partie",
      "Bei einer Punktgrenze oder nach einer festen Zahl von Runden.",
      {
        limit: "Nach Punkten",
        deals: "Nach Runden",
      },
    ),
    limit: rule("Punktgrenze", "Wer sie erreicht, beendet die Partie."),
    deals: rule("Zahl der Runden", "Bei einem Vielfachen der Spielerzahl geben alle gleich oft."),
    first_meld: rule("Erstauslage", "So viele Augen braucht man zum ersten Auslegen."),
    joker: rule("Joker auf der Hand", "So viele Minuspunkte kostet ein übriger Joker."),
    hand_romme_doubles: rule(
      "Hand-Rommé zählt doppelt",
      "Macht jemand in einem Zug aus, zahlen die anderen doppelt.",
    ),
    never_melded_doubles: rule(
      "Nicht ausgelegt zählt doppelt",
      "Wer nichts ausgelegt hat, zahlt doppelt.",
    ),
    out_score: rule("Ausmachen zählt", "Das bekommt, wer ausmacht; es wird nie verdoppelt."),
    low_ace_in_hand: rule(
      "Kleines Ass zählt 1",
      "Ein Ass mit passender 2 und 3 kostet 1 statt 11.",
    ),
    first_meld_jokers: rule("Joker in der Erstauslage", "Was ein Joker zur Erstauslage beiträgt.", {
      count: "Wie die Karte",
      zero: "Zählt 0",
      forbidden: "Verboten",
    }),
    first_meld_runs_only: rule(
      "Erstauslage nur mit Folgen",
      "Sätze zählen für die Erstauslage nicht.",
    ),
    discard_to_finish: rule(
      "Letzte Karte ablegen",
      "Ist das aus, darf sie auch aus- oder angelegt werden.",
    ),
    jokers_in_meld: rule(
      "Joker in Sätzen und Folgen",
      "Streng: höchstens die Hälfte, in Folgen nie nebeneinander.",
      {
        free: "Frei",
        strict: "Streng",
      },
    ),
    round_the_corner: rule("Um die Ecke", "Eine Folge darf über K-A-2 gehen."),
    jokers_in_pack: rule(
      "Joker im Spiel",
      "Für die Anleitung und den Hinweis auf unmögliche Blätter.",
    ),
    opening: rule("Die 14. Karte", "Wer sie bekommt, legt zuerst ab; oder sie wird aufgedeckt.", {
      dealer: "Geber",
      left: "Links vom Geber",
      upcard: "Aufgedeckt",
    }),
    meld_in_first_round: rule(
      "Auslegen im ersten Zug",
      "Ist das aus, wird erst ausgelegt, wenn alle einmal dran waren.",
    ),
    dealer_sits_out: rule(
      "Geber setzt aus",
      "Ab vier Personen am Tisch; gilt ab der nächsten Runde.",
    ),
    joker_out_doubles: rule(
      "Ausmachen mit Joker zählt doppelt",
      "Legt jemand als letzte Karte einen Joker ab, zahlen die anderen doppelt.",
    ),
  },
);
