"""The season table: one table, ranked by one measure."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from romme_core.errors import excerpt, refusal
from romme_core.game.match import Match
from romme_core.game.rules import ScoringName
from romme_core.game.scoring import SCORINGS
from romme_core.history.people import usual_spelling
from romme_core.history.summary import PersonSummary, Summary, summarise
from romme_core.values import number

By = Literal["wins", "win_share", "sum", "average"]
MEASURES: tuple[By, ...] = get_args(By)
_IN_POINTS = ("sum", "average")
_BEST_OFFERED = (3, 5, 10)
_MOST = 1_000_000


@dataclass(frozen=True, kw_only=True)
class SeasonRow:
    """`matches` counts those that are over and in which the person has a rank.

    `key` is what all spellings of the name share.
    """

    name: str
    rank: int | None
    value: int | float
    matches: int
    wins: int
    key: str


class Measure(NamedTuple):
    """A choice that the app offers. One in points covers only the matches of its `scoring`."""

    by: By
    scoring: ScoringName | None = None
    best: int | None = None


def season_table(
    matches: Iterable[Match], *, by: By = "wins", best: int | None = None, at_least: int = 1
) -> list[SeasonRow]:
    """Rank everybody by one measure. Those without a rank come last.

    Each row has `name`, `rank`, `value` and `matches`, from the matches that are over and in which
    that person has a rank. A day of a tally always counts as over. `by` is one of:

      wins, win_share  First places, shared ones included, or their share of the matches.
      sum, average     Of the final totals, or of only the `best` so many, ranked as the scoring is.

    Equal values share a rank (1, 1, 3) and stand by name. The rank is None with fewer than
    `at_least` matches, and also, in a `sum` where the lowest total wins, with fewer matches counted
    than somebody else. Totals of different scorings raise `mixed_scorings`, and an unknown `by`
    raises `bad_measure`.
    """
    if by not in MEASURES:
        message = "by must be one of {known}, not {value}"
        raise refusal("bad_measure", message, known=", ".join(MEASURES), value=excerpt(by))
    if best is not None:
        number(best, "best", 1, _MOST)
    return ranking(map(summarise, matches), by, best, number(at_least, "at_least", 0, _MOST))


def ranking(
    summaries: Iterable[Summary],
    by: By = "wins",
    best: int | None = None,
    at_least: int = 1,
    guests: Collection[str] = (),
) -> list[SeasonRow]:
    """`guests` has the keys of those who are listed, and never ranked."""
    decided = [one for one in summaries if one.decided]
    sign = _sign(decided) if by in _IN_POINTS else -1
    results = results_of(decided)
    values = {key: _value(own, by, best, sign) for key, own in results.items()}
    counted = {key: min(len(own), best or len(own)) for key, own in results.items()}
    most = max((counted[key] for key in results if key not in guests), default=0)

    def tier(key: str) -> int:
        # Where the lowest total wins, staying away must not pay.
        stayed_away = by == "sum" and sign > 0 and counted[key] < most
        return 3 if key in guests else 2 if len(results[key]) < at_least else int(stayed_away)

    rows: list[SeasonRow] = []
    for key in sorted(results, key=lambda key: (tier(key), sign * values[key], key)):
        own = results[key]
        rank = rows[-1].rank if rows and rows[-1].value == values[key] else len(rows) + 1
        rows.append(
            SeasonRow(
                name=usual_spelling(Counter([one.name for one in own])),
                rank=None if tier(key) else rank,
                value=values[key],
                matches=len(own),
                wins=_wins(own),
                key=key,
            )
        )
    return rows


def results_of(decided: Iterable[Summary]) -> dict[str, list[PersonSummary]]:
    """For each person's key, how they did in the matches in which they have a rank."""
    results: dict[str, list[PersonSummary]] = {}
    for summary in decided:
        for person in summary.people:
            if person.rank:
                results.setdefault(person.key, []).append(person)
    return results


def _sign(decided: Sequence[Summary]) -> int:
    """The factor that makes the better total the smaller."""
    kinds = sorted({one.scoring for one in decided})
    if len(kinds) > 1:
        message = "points of different scorings cannot be added up: {scorings}"
        raise refusal("mixed_scorings", message, scorings=", ".join(kinds))
    return SCORINGS[kinds[0]].merit(1) if kinds else 1


def _wins(results: Sequence[PersonSummary]) -> int:
    return [one.rank for one in results].count(1)


def _value(results: Sequence[PersonSummary], by: By, best: int | None, sign: int) -> int | float:
    if by not in _IN_POINTS:
        return _wins(results) if by == "wins" else _wins(results) / len(results)
    totals = sorted([one.total for one in results], reverse=sign < 0)[:best]
    return sum(totals) if by == "sum" else sum(totals) / len(totals)


def measures_for(decided: Sequence[Summary], chosen_best: int | None = None) -> list[Measure]:
    """Where the lowest total wins, a sum comes only with the number of totals in it.

    A club chooses that number itself, and may do so under any scoring.
    """
    measures = [Measure("wins"), Measure("win_share")]
    for kind, scoring in SCORINGS.items():
        if most := most_played([one for one in decided if one.scoring == kind]):
            fewer = [best for best in _BEST_OFFERED if best < most]
            usual = [] if scoring.highest_wins or most == 1 else [*fewer, most]
            bests = [min(chosen_best, most)] if chosen_best else usual
            measures.append(Measure("average", kind))
            if scoring.highest_wins:
                measures.append(Measure("sum", kind))
            measures += [Measure("sum", kind, one) for one in bests]
    return measures


def plays_tournaments(summaries: Sequence[Summary]) -> bool:
    """Whether most of these matches are tournaments' tables, as in a club."""
    return 2 * sum(one.in_tournament for one in summaries) > len(summaries)


def usual_measure(decided: Sequence[Summary]) -> Measure:
    """A club goes by the points of its latest tournament, and a family by wins."""
    if not plays_tournaments(decided):
        return Measure("wins")
    scoring = [one for one in decided if one.in_tournament][-1].scoring
    return Measure("sum" if SCORINGS[scoring].highest_wins else "average", scoring)


def attendance(summaries: Iterable[Summary]) -> Counter[str]:
    """For each person's key, the number of days on which they played, to the end or not."""
    present = {
        (person.key, one.last_day)
        for one in summaries
        for person in one.people
        if one.last_day and (person.rank or person.deals_played)
    }
    return Counter([key for key, _ in present])


def most_played(decided: Iterable[Summary]) -> int:
    return max(map(len, results_of(decided).values()), default=0)


def suggested_minimum(decided: Iterable[Summary]) -> int:
    """A third of the most matches that anybody played."""
    return -(-most_played(decided) // 3)
