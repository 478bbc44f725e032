"""Statistics over many matches, derived afresh from their facts."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from romme_core.game.match import Match
from romme_core.game.rules import ScoringName
from romme_core.game.scoring import SCORINGS
from romme_core.history.people import person_key, usual_spelling
from romme_core.history.summary import PersonSummary, Summary, in_order, record_of, summarise

# A rate from fewer matches or deals than this would mislead.
SMALLEST_SAMPLE = 10


@dataclass(frozen=True, kw_only=True)
class ScoringStats:
    """One person's figures under one kind of scoring other than penalty points.

    `points` is from the deals played; `recorded` also has what was written down for deals sat out.
    """

    deals_played: int
    deals_won: int
    points: int
    recorded: int
    best_deal: int | None

    @property
    def average(self) -> float | None:
        """Per deal played, or None while the sample is small."""
        return _rate(self.points, self.deals_played)


@dataclass(frozen=True, kw_only=True)
class PlayerStats:
    """One person's record.

    `matches`, `wins` and `longest_streak` count the matches that are over and in which the
    person has a rank; a shared first place is a win for each. The rest counts every deal played,
    so a match that is known only by its final totals adds nothing to it.
    `recorded` also has what was written down for deals sat out. `lost_penalty` is the part of
    `penalty` from the deals lost, so it has neither the score for going out nor a winner's fine.

    Those three and `worst_deal` come from matches scored in penalty points. Each other kind of
    scoring has its own `ScoringStats`, or None if the person never played under it. `balance` is
    the cents won less those paid in the matches that are over, or None if they never had a stake.
    """

    name: str
    matches: int
    wins: int
    longest_streak: int
    deals_played: int
    deals_won: int
    hand_rommes: int
    longest_deal_streak: int
    penalty: int
    worst_deal: int | None
    recorded: int = 0
    lost_penalty: int = 0
    plus_minus: ScoringStats | None = None
    plus: ScoringStats | None = None
    club: ScoringStats | None = None
    lowest: ScoringStats | None = None
    highest: ScoringStats | None = None
    balance: int | None = None

    @property
    def key(self) -> str:
        """What all spellings of the name share."""
        return person_key(self.name)

    @property
    def other_scorings(self) -> dict[ScoringName, ScoringStats]:
        """The kinds of scoring, other than penalty points, that the person has played under."""
        others = (kind for kind in SCORINGS if kind != "penalty")
        return {kind: points for kind in others if (points := getattr(self, kind))}

    @property
    def deals_lost(self) -> int:
        """Played without going out. A deal in which nobody went out is lost by all who played."""
        return self.deals_played - self.deals_won

    @property
    def penalty_deals(self) -> int:
        """The deals played for penalty points."""
        return self.deals_played - sum(one.deals_played for one in self.other_scorings.values())

    @property
    def penalty_deals_lost(self) -> int:
        others = self.other_scorings.values()
        return self.deals_lost - sum(one.deals_played - one.deals_won for one in others)

    @property
    def win_rate(self) -> float | None:
        """From 0 to 1, or None while the sample is small."""
        return _rate(self.wins, self.matches)

    @property
    def average_penalty(self) -> float | None:
        """Per deal played for penalty points, or None while the sample is small."""
        return _rate(self.penalty, self.penalty_deals)

    @property
    def average_lost_penalty(self) -> float | None:
        """Per such deal lost, or None while the sample is small."""
        return _rate(self.lost_penalty, self.penalty_deals_lost)


def player_stats(matches: Iterable[Match]) -> dict[str, PlayerStats]:
    """Each person's record by display name, the most wins first.

    Equal wins go by fewer matches, then by more deals won, then by name. Without a win, the number
    of matches plays no part. A record has:

      matches, wins, longest_streak
          From the matches that are over and in which the person has a rank. A shared first place is
          a win, and a day of a tally is over. Streaks follow `created`, with undated matches first.
      deals_played, deals_won, deals_lost, hand_rommes, longest_deal_streak
          From all matches, without deals sat out or struck. A streak lies within one match. Under
          free scoring, the single best figure wins the deal.
      penalty, worst_deal, penalty_deals
          The sum, the highest (or None) and the number of the figures played for penalty points,
          with doubling and fines. `recorded` adds what was written down for deals sat out.
      lost_penalty, penalty_deals_lost
          The same sum and number for the deals that were not won.
      win_rate, average_penalty, average_lost_penalty
          For each match, penalty deal and lost penalty deal. None below 10 of those.
      plus_minus, plus, club, lowest, highest
          None, or that scoring's `deals_played`, `deals_won`, `points`, `recorded`, `best_deal` and
          `average`. `other_scorings` maps the names to those that are not None.
      balance
          Cents won less cents paid, to a kitty too, in matches that are over. None without a stake.

    A match known only by its final totals adds to no figure of deals or points. Names that differ
    only in case, Unicode form or amount of white space are one person. Namesakes at one table are
    two, and the later seat becomes "Anna (2)".
    """
    records = careers(map(summarise, matches)).values()
    return {one.name: one for one in sorted(records, key=lambda one: (_merit(one), one.name))}


def scorings_in(summaries: Iterable[Summary]) -> tuple[ScoringName, ...]:
    """The kinds of scoring of the matches with deals, in the order of the rules."""
    present = {one.scoring for one in summaries if one.has_deals}
    return tuple(kind for kind in SCORINGS if kind in present)


def kitty(summaries: Iterable[Summary]) -> int:
    """The cents paid into the kitty, in the matches that are over."""
    return sum(one.kitty for one in summaries if one.decided)


def careers(summaries: Iterable[Summary], only: str | None = None) -> dict[str, PlayerStats]:
    """Each person's record by their key, or that of one key `only`."""
    found: dict[str, list[tuple[PersonSummary, Summary]]] = {}
    for summary in in_order(summaries):
        for person in summary.people if summary.counts else ():
            if only in (None, person.key):
                found.setdefault(person.key, []).append((person, summary))
    return {key: _record(career) for key, career in found.items()}


def _record(career: list[tuple[PersonSummary, Summary]]) -> PlayerStats:
    summaries = [own for own, _ in career]
    won = [own.rank == 1 for own, match in career if match.over and own.rank]
    stakes = [(one.balance, match.over) for one, match in career if one.balance is not None]
    under: dict[ScoringName, list[PersonSummary]] = {kind: [] for kind in SCORINGS}
    for own, match in career:
        if match.has_deals:
            under[match.scoring].append(own)
    return PlayerStats(
        name=usual_spelling(Counter(one.name for one in summaries)),
        matches=len(won),
        wins=sum(won),
        longest_streak=max((len(list(run)) for win, run in groupby(won) if win), default=0),
        deals_played=sum(one.deals_played for one in summaries),
        deals_won=sum(one.deals_won for one in summaries),
        hand_rommes=sum(one.hand_rommes for one in summaries),
        longest_deal_streak=max(one.deal_streak for one in summaries),
        penalty=sum(one.points for one in under["penalty"]),
        recorded=sum(one.recorded for one in under["penalty"]),
        lost_penalty=sum(one.lost_points for one in under["penalty"]),
        worst_deal=_record_deal(under["penalty"], "penalty"),
        **{kind: _points(own, kind) for kind, own in under.items() if kind != "penalty"},
        balance=sum(cents for cents, over in stakes if over) if stakes else None,
    )


def _points(summaries: list[PersonSummary], kind: ScoringName) -> ScoringStats | None:
    if not summaries:
        return None
    return ScoringStats(
        deals_played=sum(one.deals_played for one in summaries),
        deals_won=sum(one.deals_won for one in summaries),
        points=sum(one.points for one in summaries),
        recorded=sum(one.recorded for one in summaries),
        best_deal=_record_deal(summaries, kind),
    )


def _record_deal(people: list[PersonSummary], kind: ScoringName) -> int | None:
    return record_of((one.record_deal for one in people if one.record_deal is not None), kind)


def _merit(record: PlayerStats) -> tuple[int, int, int]:
    # With equal wins, fewer matches rank higher. Without a win, only the deals won count.
    return -record.wins, record.matches if record.wins else 0, -record.deals_won


def _rate(amount: int, sample: int) -> float | None:
    return amount / sample if sample >= SMALLEST_SAMPLE else None
