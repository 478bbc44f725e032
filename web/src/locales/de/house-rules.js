/** @import * as en from "../en/house-rules.js" */

/** @type {typeof en.markWords} */
export const markWords = {
  hand_romme: { name: "Hand-Rommé", note: "Hand-Rommé", key: "h" },
  never_melded: { name: "Nicht ausgelegt", note: "ohne Auslage", key: "n" },
  joker_out: { name: "Joker abgelegt", note: "mit Joker", key: "x" },
};

/** @type {typeof en.ruleWords} */
export const ruleWords = {
  game_end: {
    name: "Ende der Partie",
    about: "Wer zuerst die Punktgrenze erreicht, beendet die Partie.",
    choices: {
      limit: "Nach Punkten",
      deals: "Nach Runden",
      open: "Offenes Ende",
      knockout: "Ausscheiden",
    },
    each: {
      deals: "Die Partie endet nach einer festen Zahl von Runden.",
      open: "Die Partie läuft, bis der Tisch sie beendet.",
      knockout: "Wer die Punktgrenze erreicht, scheidet aus. Wer übrig bleibt, gewinnt.",
    },
  },
  limit: { name: "Punktgrenze", about: "Auch wer sie genau trifft, hat sie erreicht." },
  deals: {
    name: "Zahl der Runden",
    about: "Geht sie durch die Zahl der Personen auf, geben alle gleich oft.",
  },
  first_meld: { name: "Erstauslage", about: "So viele Augen braucht man zum ersten Auslegen." },
  joker: { name: "Joker auf der Hand", about: "So viel kostet ein übriger Joker." },
  hand_romme_doubles: {
    name: "Hand-Rommé zählt doppelt",
    about: "Macht jemand in einem Zug aus, zählen die Augen der anderen doppelt.",
  },
  never_melded_doubles: {
    name: "Nicht ausgelegt zählt doppelt",
    about: "Die Augen eines Blatts ohne Auslage zählen doppelt.",
  },
  out_score: {
    name: "Wer ausmacht, bekommt",
    about: "Diese Zahl wird nie verdoppelt.",
  },
  low_ace_in_hand: {
    name: "Kleines Ass zählt 1",
    about: "Ein Ass mit passender 2 und 3 kostet nur 1.",
  },
  first_meld_jokers: {
    name: "Joker in der Erstauslage",
    about: "Was ein Joker zur Erstauslage beiträgt.",
    choices: { count: "Wie die Karte", zero: "Zählt 0", forbidden: "Verboten" },
  },
  first_meld_runs_only: {
    name: "Erstauslage nur mit Folgen",
    about: "Sätze zählen für die Erstauslage nicht.",
  },
  discard_to_finish: {
    name: "Letzte Karte ablegen",
    about: "Sonst darf sie auch aus- oder angelegt werden.",
  },
  jokers_in_meld: {
    name: "Joker in Sätzen und Folgen",
    about: "Streng: höchstens die Hälfte, in Folgen nie nebeneinander.",
    choices: { free: "Frei", strict: "Streng" },
  },
  round_the_corner: { name: "Folgen um die Ecke", about: "Eine Folge darf über K-A-2 gehen." },
  jokers_in_pack: {
    name: "Joker im Spiel",
    about: "Für die Spielregeln und den Hinweis auf unmögliche Blätter.",
  },
  opening: {
    name: "Die Karte zum Anfangen",
    about: "Wer sie bekommt, legt zuerst ab; oder sie wird aufgedeckt.",
    choices: { dealer: "Geber", left: "Links vom Geber", upcard: "Aufgedeckt" },
  },
  meld_in_first_round: {
    name: "Auslegen im ersten Zug",
    about: "Sonst wird erst ausgelegt, wenn alle einmal dran waren.",
  },
  dealer_sits_out: {
    name: "Geber setzt aus",
    about: "Ab vier Personen am Tisch; gilt ab der nächsten Runde.",
  },
  joker_out_doubles: {
    name: "Ausmachen mit Joker zählt doppelt",
    about: "Legt jemand als letzte Karte einen Joker ab, zählen die Augen der anderen doppelt.",
  },
  scoring: {
    name: "Wertung",
    about: "Was für eine Runde angeschrieben wird und wer gewinnt.",
    choices: {
      penalty: "Minuspunkte",
      plus_minus: "Plus und Minus",
      plus: "Pluspunkte",
      club: "Wertungspunkte",
      lowest: "Frei, niedrig gewinnt",
      highest: "Frei, hoch gewinnt",
    },
    each: {
      penalty: "Alle schreiben ihre Augen an. Der niedrigste Stand gewinnt.",
      plus_minus: "Wer ausmacht, gewinnt, was die anderen verlieren. Der höchste Stand gewinnt.",
      plus: "Nur wer ausmacht, punktet: mit den Augen der anderen. Der höchste Stand gewinnt.",
      club: "Feste Punkte fürs Ausmachen und für kleine Blätter, am besten nach Runden. Der höchste Stand gewinnt, bei Gleichstand die kleinere Augensumme.",
      lowest: "Selbst zählen und für alle eine Zahl eintragen. Der niedrigste Stand gewinnt.",
      highest: "Selbst zählen und für alle eine Zahl eintragen. Der höchste Stand gewinnt.",
    },
  },
  ace: {
    name: "Ass auf der Hand",
    about: "So viel kostet ein übriges Ass. Beim Auslegen zählt es weiter 11.",
  },
  low_cards: {
    name: "Die Karten 2 bis 9",
    about: "So viel kosten sie auf der Hand. Beim Auslegen zählt ihre Zahl.",
    choices: { face: "Ihre Zahl", five: "Je 5" },
  },
  club_out: { name: "Punkte fürs Ausmachen", about: "Das bekommt, wer ausmacht." },
  club_hand_romme: { name: "Punkte für Hand-Rommé", about: "Anstelle der Punkte fürs Ausmachen." },
  club_three: { name: "3 Punkte bis", about: "So viele Augen darf ein Blatt für 3 Punkte haben." },
  club_two: { name: "2 Punkte bis", about: "Gilt nur für Blätter, die für 3 Punkte zu groß sind." },
  club_one: { name: "1 Punkt bis", about: "Mit mehr Augen oder ohne Auslage gibt es nichts." },
  never_melded_flat: {
    name: "Feste Punkte ohne Auslage",
    about: "Wer nichts ausgelegt hat, bekommt diese Zahl und muss nicht zählen.",
    choices: { 0: "Keine" },
  },
  stake: {
    name: "Cent je Punkt",
    about: "Die App rechnet nur aus, wer an wen zahlt.",
    choices: { 0: "Keine" },
  },
  stake_to: {
    name: "Gezahlt wird",
    about: "Alle zahlen für ihren Rückstand auf Platz 1.",
    choices: { winner: "An den Sieger", kitty: "In die Kasse" },
    each: {
      kitty:
        "Alle zahlen für ihre Minuspunkte, bei anderer Wertung für ihren Rückstand auf Platz 1.",
    },
  },
  deal_passes: {
    name: "Als Nächstes gibt",
    about: "Macht niemand aus, geht es immer reihum.",
    choices: { clockwise: "Reihum", to_winner: "Wer ausgemacht hat" },
  },
  hand_size: {
    name: "Karten je Person",
    about: "Für Spielregeln, Schiedsrichter und Hinweise auf unmögliche Blätter.",
  },
  knocking: {
    name: "Klopfen",
    about: "Eine abgelegte Karte darf man außer der Reihe nehmen, mit Strafkarte.",
  },
  robbing: {
    name: "Räuberrommé",
    about: "Ausgelegtes darf umgebaut werden, wenn am Ende alles gültig ist.",
  },
};
