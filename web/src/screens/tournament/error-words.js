import { errorWords, listed } from "../../i18n/language.js";
import "../past/past-words.js";

errorWords(
  {
    not_a_tournament: () => "This is not a Rommé tournament.",
    tournament_name: (f) => `A tournament needs a name of at most ${f.most} characters.`,
    tournament_end: () => "A tournament’s matches must end after a number of deals.",
    tournament_closed: () => "This tournament was deleted in another tab.",
    tournament_changed: () =>
      "The tournament was changed in the meantime, so that was not done. Check it, and try again.",
    too_few_entrants: (f) => `That takes at least ${f.least} players. So far there are ${f.count}.`,
    too_many_entrants: (f) => `A tournament takes at most ${f.most} players.`,
    entrant_gone: () => "That player is no longer in the tournament.",
    entrant_seated: (f) => `${f.name} has had a seat, and so can only drop out.`,
    series_seated: (f) => `${f.count} series are drawn already, so there cannot be fewer.`,
    series_gone: (f) => `Series ${f.series} is no longer the one to draw.`,
    neither_seated: (f) => `Neither of them has a seat in series ${f.series}.`,
    no_free_seat: (f) => `No table of series ${f.series} has room any more.`,
    table_gone: () => "That table is no longer part of the tournament.",
    table_begun: (f) => `Table ${f.table} has begun to play, so its seats stay as they are.`,
    two_results: () => "A table in it has two results.",
    result_missing: (f) =>
      `Seating by ranking needs every result, and table ${f.table} of series ${f.series} has none yet.`,
    no_tournament: () =>
      "This is an ordinary match, not one that the tournament handed out. If a table played it, type its totals at that table.",
    other_tournament: (f) => `This result belongs to another tournament, “${f.name}”.`,
    old_draw: (f) =>
      `This is table ${f.table} of an earlier seating of series ${f.series}, with ${listed(f.names)}. The tables have changed since. If they played as they sat, bring that seating back with Undo or by swapping them back, or type their totals.`,
    nothing_played: (f) =>
      `This code starts the match of table ${f.table} in series ${f.series}, and has no deal in it. Scan the one that the table’s phone shows at the end.`,
  },
  {
    not_a_tournament: () => "Das ist kein Rommé-Turnier.",
    tournament_name: (f) => `Ein Turnier braucht einen Namen mit höchstens ${f.most} Zeichen.`,
    tournament_end: () => "Die Partien eines Turniers müssen nach einer festen Rundenzahl enden.",
    tournament_closed: () => "Dieses Turnier wurde in einem anderen Tab gelöscht.",
    tournament_changed: () =>
      "Das Turnier wurde inzwischen geändert, darum ist nichts passiert. Bitte prüfen und noch einmal versuchen.",
    too_few_entrants: (f) =>
      `Dazu braucht es mindestens ${f.least} Personen. Bisher sind es ${f.count}.`,
    too_many_entrants: (f) => `An einem Turnier können höchstens ${f.most} Personen teilnehmen.`,
    entrant_gone: () => "Diese Person ist nicht mehr im Turnier.",
    entrant_seated: (f) => `${f.name} hatte schon einen Platz und kann darum nur aussteigen.`,
    series_seated: (f) => `Es sind schon ${f.count} Serien ausgelost. Weniger geht darum nicht.`,
    series_gone: (f) => `Serie ${f.series} ist nicht mehr an der Reihe.`,
    neither_seated: (f) => `Keiner von beiden hat in Serie ${f.series} einen Platz.`,
    no_free_seat: (f) => `In Serie ${f.series} hat kein Tisch mehr Platz.`,
    table_gone: () => "Diesen Tisch gibt es im Turnier nicht mehr.",
    table_begun: (f) =>
      `Tisch ${f.table} hat schon begonnen. Seine Plätze bleiben darum, wie sie sind.`,
    two_results: () => "Ein Tisch darin hat zwei Ergebnisse.",
    result_missing: (f) =>
      `Nach Rangliste geht es erst mit allen Ergebnissen. Tisch ${f.table} der Serie ${f.series} fehlt noch.`,
    no_tournament: () =>
      "Das ist eine gewöhnliche Partie und keine, die das Turnier ausgegeben hat. Falls ein Tisch sie gespielt hat, bitte dort die Summen eintippen.",
    other_tournament: (f) => `Dieses Ergebnis gehört zu einem anderen Turnier: „${f.name}“.`,
    old_draw: (f) =>
      `Das ist Tisch ${f.table} einer früheren Auslosung der Serie ${f.series}, mit ${listed(f.names)}. Die Tische wurden seitdem geändert. Falls so gespielt wurde: die alten Plätze mit „Rückgängig“ oder durch Tauschen zurückholen, oder die Summen eintippen.`,
    nothing_played: (f) =>
      `Mit diesem Code beginnt Tisch ${f.table} die Serie ${f.series}. Er enthält noch keine Runde. Bitte den Code scannen, den das Handy des Tisches am Ende zeigt.`,
  },
);
