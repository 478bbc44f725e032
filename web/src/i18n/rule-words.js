// The name, one-line explanation and choices of each house rule.

import { words } from "./language.js";

/** @typedef {Record<string, string>} ByValue */
/** @typedef {{name: string, about: string, choices?: ByValue, each?: ByValue}} RuleText */

/** `choices` name its values, and `each` explains the chosen one in place of `about`. @type {(name: string, about: string, choices?: ByValue, each?: ByValue) => RuleText} */
const rule = (name, about, choices, each) => ({
  name,
  about,
  ...(choices && { choices }),
  ...(each && { each }),
});

export const ruleWords = words(
  /** @satisfies {Record<import("#bridge").RuleKey, RuleText>} */ ({
    game_end: rule(
      "Game ends",
      "The first total to reach the limit ends the match.",
      {
        limit: "At a limit",
        deals: "After deals",
        open: "Open end",
        knockout: "Knock-out",
      },
      {
        deals: "The match ends after a set number of deals.",
        open: "The match goes on until you finish it.",
        knockout: "Whoever reaches the limit is out. The last one in wins.",
      },
    ),
    limit: rule("Points limit", "Reaching it exactly counts."),
    deals: rule("Number of deals", "With a multiple of the players, all deal equally often."),
    first_meld: rule("First meld minimum", "What a player’s first melds must be worth together."),
    joker: rule("Joker penalty", "What a joker left in hand costs."),
    hand_romme_doubles: rule(
      "Hand-Rommé doubles",
      "Going out in one turn doubles all other hands.",
    ),
    never_melded_doubles: rule(
      "Never melded doubles",
      "The hand of whoever laid down nothing counts double.",
    ),
    out_score: rule("Going out scores", "What the player who went out records; never doubled."),
    low_ace_in_hand: rule("Low ace costs 1", "An ace held with its 2 and 3 costs only 1."),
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
    opening: rule("The extra card", "Whoever gets it discards first; or it is turned up.", {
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
    scoring: rule(
      "Scoring",
      "You always enter who went out and what the others hold.",
      {
        penalty: "Penalty points",
        plus_minus: "Plus and minus",
        plus: "Plus points",
        club: "Club points",
      },
      {
        penalty: "Everyone records what they hold. The lowest total wins.",
        plus_minus: "Whoever went out gains what the others lose. The highest total wins.",
        plus: "Only whoever went out scores, with all that the others hold. The highest total wins.",
        club: "Fixed points for going out and for small hands, best over a set number of deals. The highest total wins; on a tie, whoever held less.",
      },
    ),
    ace: rule("Ace penalty", "What an ace left in hand costs. In a meld it stays 11."),
    low_cards: rule("2 to 9", "What they cost in hand. In a meld they keep their number.", {
      face: "Their number",
      five: "5 each",
    }),
    club_out: rule("Points for going out", "What the player who went out earns."),
    club_hand_romme: rule("Points for a Hand-Rommé", "In place of the points for going out."),
    club_three: rule("3 points up to", "The largest hand that earns 3 points."),
    club_two: rule("2 points up to", "Counts only for hands too large for 3 points."),
    club_one: rule("1 point up to", "A larger hand earns nothing, nor does one that never melded."),
    never_melded_flat: rule(
      "Never melded counts",
      "A flat figure for whoever laid down nothing, so that they need not count.",
      { 0: "Off" },
    ),
    stake: rule("Cents a point", "The app works out who pays whom. It moves no money.", {
      0: "Off",
    }),
    stake_to: rule(
      "Paid to",
      "Each pays for their gap to the winner.",
      { winner: "The winner", kitty: "The kitty" },
      {
        kitty:
          "Each pays for all their penalty points, or under another scoring for their gap to the winner.",
      },
    ),
    deal_passes: rule("The deal passes", "With nobody out, it always passes clockwise.", {
      clockwise: "Clockwise",
      to_winner: "To who went out",
    }),
    hand_size: rule("Cards dealt", "For the guide, the referee and spotting impossible hands."),
    knocking: rule("Klopfen", "A discard may be claimed out of turn, with a penalty card."),
    robbing: rule("Räuberrommé", "Melds on the table may be rearranged, if all end up valid."),
  }),
  {
    game_end: rule(
      "Ende der Partie",
      "Wer zuerst die Punktgrenze erreicht, beendet die Partie.",
      {
        limit: "Nach Punkten",
        deals: "Nach Runden",
        open: "Offenes Ende",
        knockout: "Ausscheiden",
      },
      {
        deals: "Die Partie endet nach einer festen Zahl von Runden.",
        open: "Die Partie läuft, bis der Tisch sie beendet.",
        knockout: "Wer die Punktgrenze erreicht, scheidet aus. Wer übrig bleibt, gewinnt.",
      },
    ),
    limit: rule("Punktgrenze", "Auch wer sie genau trifft, hat sie erreicht."),
    deals: rule("Zahl der Runden", "Bei einem Vielfachen der Spielerzahl geben alle gleich oft."),
    first_meld: rule("Erstauslage", "So viele Augen braucht man zum ersten Auslegen."),
    joker: rule("Joker auf der Hand", "So viel kostet ein übriger Joker."),
    hand_romme_doubles: rule(
      "Hand-Rommé zählt doppelt",
      "Macht jemand in einem Zug aus, zählen die Augen der anderen doppelt.",
    ),
    never_melded_doubles: rule(
      "Nicht ausgelegt zählt doppelt",
      "Die Augen eines Blatts ohne Auslage zählen doppelt.",
    ),
    out_score: rule("Ausmachen zählt", "Das bekommt, wer ausmacht; es wird nie verdoppelt."),
    low_ace_in_hand: rule("Kleines Ass zählt 1", "Ein Ass mit passender 2 und 3 kostet nur 1."),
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
    opening: rule("Die Extrakarte", "Wer sie bekommt, legt zuerst ab; oder sie wird aufgedeckt.", {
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
      "Legt jemand als letzte Karte einen Joker ab, zählen die Augen der anderen doppelt.",
    ),
    scoring: rule(
      "Wertung",
      "Eingetragen wird immer, wer ausgemacht hat und was die anderen halten.",
      {
        penalty: "Minuspunkte",
        plus_minus: "Plus und Minus",
        plus: "Pluspunkte",
        club: "Wertungspunkte",
      },
      {
        penalty: "Alle schreiben ihre Augen an. Der niedrigste Stand gewinnt.",
        plus_minus: "Wer ausmacht, gewinnt, was die anderen verlieren. Der höchste Stand gewinnt.",
        plus: "Nur wer ausmacht, punktet: mit den Augen der anderen. Der höchste Stand gewinnt.",
        club: "Feste Punkte fürs Ausmachen und für kleine Blätter, am besten nach Runden. Der höchste Stand gewinnt, bei Gleichstand die kleinere Augensumme.",
      },
    ),
    ace: rule(
      "Ass auf der Hand",
      "So viel kostet ein übriges Ass. Beim Auslegen zählt es weiter 11.",
    ),
    low_cards: rule("2 bis 9", "So viel kosten sie auf der Hand. Beim Auslegen zählt ihre Zahl.", {
      face: "Ihre Zahl",
      five: "Je 5",
    }),
    club_out: rule("Punkte fürs Ausmachen", "Das bekommt, wer ausmacht."),
    club_hand_romme: rule("Punkte für Hand-Rommé", "Anstelle der Punkte fürs Ausmachen."),
    club_three: rule("3 Punkte bis", "So viele Augen darf ein Blatt für 3 Punkte haben."),
    club_two: rule("2 Punkte bis", "Gilt nur für Blätter, die für 3 Punkte zu groß sind."),
    club_one: rule("1 Punkt bis", "Mit mehr Augen oder ohne Auslage gibt es nichts."),
    never_melded_flat: rule(
      "Nicht ausgelegt zählt",
      "Ein fester Wert für alle ohne Auslage; sie müssen dann nicht zählen.",
      { 0: "Aus" },
    ),
    stake: rule("Cent je Punkt", "Die App rechnet nur aus, wer an wen zahlt.", { 0: "Aus" }),
    stake_to: rule(
      "Gezahlt wird",
      "Alle zahlen für ihren Rückstand auf Platz 1.",
      { winner: "An den Sieger", kitty: "In die Kasse" },
      {
        kitty:
          "Alle zahlen für ihre Minuspunkte, bei anderer Wertung für ihren Rückstand auf Platz 1.",
      },
    ),
    deal_passes: rule("Als Nächstes gibt", "Macht niemand aus, geht es immer reihum.", {
      clockwise: "Reihum",
      to_winner: "Wer ausgemacht hat",
    }),
    hand_size: rule(
      "Karten je Person",
      "Für Anleitung, Schiedsrichter und Hinweise auf unmögliche Blätter.",
    ),
    knocking: rule(
      "Klopfen",
      "Eine abgelegte Karte darf man außer der Reihe nehmen, mit Strafkarte.",
    ),
    robbing: rule(
      "Räuberrommé",
      "Ausgelegtes darf umgebaut werden, wenn am Ende alles gültig ist.",
    ),
  },
);
