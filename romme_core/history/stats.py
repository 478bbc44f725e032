"""Statistics over many matches, derived afresh from their facts."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from romme_core.game.match import Match
from romme_core.history.people import person_key, usual_spelling
from romme_core.history.summary import Showing, Summary, summarise

# Fewer matches or deals than this say too little to be put as a rate.
SMALLEST_SAMPLE = 10


@dataclass(frozen=True, kw_only=True)
class PlayerStats:
    """One person's record.

    `matches`, `wins` and `longest_streak` count the matches that are over and that the person
    did not leave; a shared first place is a win for each. The rest counts every deal played.
    `recorded` also has what was written down for deals sat out. `lost_penalty` is the part of
    `penalty` from the deals lost, so it has neither the score for going out nor a winner's fine.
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

    @property
    def deals_lost(self) -> int:
        """Played without going out. A deal in which nobody went out is lost by all who played."""
        return self.deals_played - self.deals_won

    @property
    def win_rate(self) -> float | None:
        """From 0 to 1, or None while the sample is small."""
        return _rate(self.wins, self.matches)

    @property
    def average_penalty(self) -> float | None:
        """Per deal played, or None while the sample is small."""
        return _rate(self.penalty, self.deals_played)

    @property
    def average_lost_penalty(self) -> float | None:
        """Per deal lost, or None while the sample is small."""
        return _rate(self.lost_penalty, self.deals_lost)


@dataclass(frozen=True, kw_only=True)
class HeadToHead:
    """Two people in the matches that both finished. `ahead` counts who was placed higher."""

    ahead: tuple[int, int]
    level: int
    records: tuple[PlayerStats, PlayerStats]


def player_stats(matches: Iterable[Match]) -> dict[str, PlayerStats]:
    """Each person's record by display name, the most wins first.

    Streaks follow the matches' `created`. Undated matches come first, in the order given.
    """
    return {one.name: one for one in season_table(map(summarise, matches))}


def season_table(summaries: Iterable[Summary]) -> list[PlayerStats]:
    return sorted(_records(summaries).values(), key=lambda one: (_merit(one), one.name))


def places(records: Sequence[PlayerStats]) -> list[int]:
    """Each record's place. Equal ones share a place, and the next is left out: 1, 2, 2, 4."""
    merits = sorted(map(_merit, records))
    return [bisect_left(merits, _merit(record)) + 1 for record in records]


def head_to_head(summaries: Iterable[Summary], one: str, other: str) -> HeadToHead | None:
    """Compare two people, given by name. None if they never finished a match together."""
    first, second = person_key(one), person_key(other)
    shared = []
    leads = []
    for summary in summaries:
        ranks = {person.key: person.rank for person in summary.people}
        own, theirs = ranks.get(first), ranks.get(second)
        if summary.over and summary.counts and own and theirs:
            shared.append(summary)
            leads.append(theirs - own)
    if not shared:
        return None
    records = _records(shared)
    return HeadToHead(
        ahead=(sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)),
        level=leads.count(0),
        records=(records[first], records[second]),
    )


def _records(summaries: Iterable[Summary]) -> dict[str, PlayerStats]:
    careers: dict[str, list[tuple[Showing, bool]]] = {}
    for summary in sorted(summaries, key=lambda summary: summary.started or ""):
        for person in summary.people if summary.counts else ():
            careers.setdefault(person.key, []).append((person, summary.over))
    return {key: _record(career) for key, career in careers.items()}


def _record(career: list[tuple[Showing, bool]]) -> PlayerStats:
    showings = [showing for showing, _ in career]
    won = [showing.rank == 1 for showing, over in career if over and showing.rank]
    streak = longest = 0
    for win in won:
        streak = streak + 1 if win else 0
        longest = max(longest, streak)
    return PlayerStats(
        name=usual_spelling(Counter(one.name for one in showings)),
        matches=len(won),
        wins=sum(won),
        longest_streak=longest,
        deals_played=sum(one.deals_played for one in showings),
        deals_won=sum(one.deals_won for one in showings),
        hand_rommes=sum(one.hand_rommes for one in showings),
        longest_deal_streak=max(one.deal_streak for one in showings),
        penalty=sum(one.penalty for one in showings),
        recorded=sum(one.recorded for one in showings),
        lost_penalty=sum(one.lost_penalty for one in showings),
        worst_deal=max(
            (one.worst_deal for one in showings if one.worst_deal is not None), default=None
        ),
    )


def _merit(record: PlayerStats) -> tuple[int, int, int]:
    # Equal wins weigh more from fewer matches; without a win, the deals won decide.
    return -record.wins, record.matches if record.wins else 0, -record.deals_won


def _rate(amount: int, sample: int) -> float | None:
    return amount / sample if sample >= SMALLEST_SAMPLE else None
