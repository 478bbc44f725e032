"""The summary of a match, with only what the archive and the statistics need."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from romme_core.game.dates import sortable_time
from romme_core.game.days import deal_days, match_day
from romme_core.game.highlight import best_hand_romme
from romme_core.game.match import COPY_OF, Deal, Match
from romme_core.game.replay import Result, Standing, score
from romme_core.game.rules import ScoringName
from romme_core.game.scoring import deal_winner, scoring_of
from romme_core.game.stakes import Payment, payments
from romme_core.game.table_tag import table_tag
from romme_core.game.tally import tally_tag
from romme_core.history.people import person_key, seat_names, usual_spelling


class PersonSummary(NamedTuple):
    """How one person did in one match, in its kind of points. Not everybody has a rank.

    `record_deal` is the worst figure under penalty points, and the best under any other scoring.
    `balance` is in cents, as the match stands, and None without a stake.
    """

    key: str
    name: str
    total: int
    rank: int | None
    deals_played: int
    deals_won: int
    hand_rommes: int
    points: int
    record_deal: int | None
    deal_streak: int
    recorded: int
    lost_points: int
    knocked_out_after: int | None
    balance: int | None
    seat: str


class Summary(NamedTuple):
    """`started` is ISO 8601 in a form that sorts by time. People stand in the order of rank.

    `hand_romme` has the name and the worth of the best one. `gap` is the winner's lead, where
    points decided the match. A day of a `tally` is always `over`, since the core has no clock.
    """

    started: str | None
    day: str | None
    last_day: str | None
    tally: str | None
    in_tournament: bool
    deals: int
    hand_romme: tuple[str, int] | None
    gap: int | None
    over: bool
    counts: bool
    scoring: ScoringName
    kitty: int
    people: tuple[PersonSummary, ...]

    @property
    def decided(self) -> bool:
        return self.over and self.counts

    @property
    def has_deals(self) -> bool:
        """A match without deals adds nothing to the figures of its kind of scoring."""
        return any(one.deals_played for one in self.people)


def in_order(summaries: Iterable[Summary]) -> list[Summary]:
    """By day and then by time. Undated matches come first, and otherwise the given order holds."""
    return sorted(summaries, key=lambda one: (one.day or "", one.started or ""))


def summarise(match: Match) -> Summary:
    result = score(match)
    names = seat_names(match)
    seats: dict[str, list[Standing]] = {}
    for standing in result.standings:
        seats.setdefault(person_key(names[standing.id]), []).append(standing)
    owed = payments(match, result) if match.rules.stake else []
    day, tally, best = match_day(match), tally_tag(match), best_hand_romme(match, result)
    first_two = [] if result.goal.knockout else [one.total for one in result.ranked[:2]]
    return Summary(
        started=sortable_time(match.created),
        day=day,
        last_day=[day, *deal_days(match)][-1],
        tally=tally["id"] if tally else None,
        in_tournament=table_tag(match) is not None,
        deals=len(match.deals),
        hand_romme=(names[best["player"]], best["figure"]) if best else None,
        gap=abs(first_two[0] - first_two[1]) if len(first_two) == 2 else None,
        over=result.over or tally is not None,
        counts=match.counts,
        scoring=match.rules.scoring,
        kitty=sum(one["cents"] for one in owed if one["receiver"] is None),
        people=tuple(_person(key, names, held, match, result, owed) for key, held in seats.items()),
    )


def origin_of(match: Match) -> str | None:
    """The id that a match shares with the copies that were kept beside it."""
    origin = match.extra.get(COPY_OF)
    return origin if isinstance(origin, str) else match.id


def summarise_copies(copies: Sequence[Match]) -> list[Summary]:
    """Count copies of one match once: the furthest copy in full, the others by their extra deals.

    The summaries are in the order of the copies.
    """
    summaries: dict[int, Summary] = {}
    counted: list[Deal] = []
    furthest = sorted(
        enumerate(copies), key=lambda one: (not score(one[1]).over, -len(one[1].deals))
    )
    for at, match in furthest:
        own = _beyond(match.deals, counted)
        summary = summarise(
            replace(match, deals=own, finished=match.finished and own == match.deals)
        )
        # Two matches with no deal in common are no copies. They only happen to share an id.
        is_apart = not summaries or (own and own == match.deals)
        summaries[at] = summary if is_apart else summary._replace(over=False)
        counted += own
    return [summaries[at] for at in range(len(copies))]


def _beyond(deals: Sequence[Deal], counted: list[Deal]) -> tuple[Deal, ...]:
    """The deals after the last one that is counted already, as known by its id or its facts.

    An earlier deal that differs was corrected or deleted in the other copy.
    """
    ids = {one.id for one in deals} & {one.id for one in counted} - {None}
    left = [_facts(one) for one in counted if one.id not in ids]
    shared = 0
    for number, deal in enumerate(deals, 1):
        if deal.id in ids:
            shared = number
        elif (facts := _facts(deal)) in left:
            left.remove(facts)
            shared = number
    return tuple(deals[shared:])


def _facts(deal: Deal) -> Deal:
    return replace(deal, id=None, dealer=None, played=None)


def _person(
    key: str,
    names: dict[str, str],
    seats: list[Standing],
    match: Match,
    result: Result,
    owed: list[Payment],
) -> PersonSummary:
    figures, scoring = [], scoring_of(match.rules)
    won = hand_rommes = streak = longest = lost_points = recorded = 0
    for deal, row in zip(match.deals, result.rows, strict=True):
        for seat in seats:
            if figure := row.counting.get(seat.id):
                recorded += figure.value
            if not (figure and deal.played_by(seat.id)):
                continue
            figures.append(figure.value)
            hand_rommes += deal.hand_romme and deal.out == seat.id
            if deal_winner(deal, row.figures, scoring) == seat.id:
                won += 1
                streak += 1
                longest = max(longest, streak)
            else:
                lost_points += figure.value
                streak = 0
    # Standings put those without a rank last, so the first seat is the one still held, if any is.
    return PersonSummary(
        key=key,
        name=usual_spelling(Counter(names[one.id] for one in seats)),
        total=seats[0].total,
        rank=seats[0].rank,
        deals_played=len(figures),
        deals_won=won,
        hand_rommes=hand_rommes,
        points=sum(figures),
        record_deal=record_of(figures, match.rules.scoring),
        deal_streak=longest,
        recorded=recorded,
        lost_points=lost_points,
        knocked_out_after=seats[0].knocked_out_after,
        balance=sum(_balance(one.id, owed) for one in seats) if match.rules.stake else None,
        seat=seats[0].id,
    )


def record_of(figures: Iterable[int], scoring: ScoringName) -> int | None:
    return (min if scoring == "lowest" else max)(figures, default=None)


def _balance(player: str, owed: list[Payment]) -> int:
    received = sum(one["cents"] for one in owed if one["receiver"] == player)
    return received - sum(one["cents"] for one in owed if one["payer"] == player)
