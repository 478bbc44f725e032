"""A running tally: a match for each day, whose totals are added up beside them."""

from dataclasses import replace
from typing import TypedDict, TypeGuard

from romme_core.errors import RommeError
from romme_core.game.match import Match
from romme_core.game.rules import Rules
from romme_core.values import number

# These change no score, so they are extra fields of the file.
TALLY, FOLLOWS = "tally", "follows"
MAX_PAPER = 999_999_999


class TallyTag(TypedDict):
    """`paper` has the totals from before the first day, by player id. Every day repeats them.

    Whoever is not in it came later. `edition` rises with each correction, and the highest holds.
    """

    id: str
    paper: dict[str, int]
    edition: int


def tally_tag(match: Match) -> TallyTag | None:
    match match.extra.get(TALLY):
        case {"id": str(key), "paper": dict(paper), **more} if key:
            sound = {one: total for one, total in paper.items() if _is_figure(total)}
            edition = more.get("edition")
            return {"id": key, "paper": sound, "edition": edition if _is_figure(edition) else 0}
    return None


def _is_figure(value: object) -> TypeGuard[int]:
    return type(value) is int and abs(value) <= MAX_PAPER


def days_before(match: Match) -> list[str]:
    """The ids of the days that this one follows. They show whether a phone has the whole tally."""
    given = match.extra.get(FOLLOWS)
    return [one for one in given if isinstance(one, str)] if isinstance(given, list) else []


def keep_tally(match: Match, tally: str, paper: dict[str, int], edition: int = 0) -> Match:
    """Make the match a day of this tally, or change the totals that it took over from paper."""
    totals = {one: number(own, "total", -MAX_PAPER, MAX_PAPER) for one, own in paper.items()}
    extra = {**match.extra, TALLY: {"id": tally, "paper": totals, "edition": edition}}
    return replace(match, rules=replace(match.rules, game_end="open"), finished=False, extra=extra)


def check_stays_tally(match: Match, rules: Rules) -> None:
    """Points of different scorings cannot be added up."""
    if tally_tag(match) and (rules.scoring != match.rules.scoring or rules.game_end != "open"):
        raise RommeError("tally_fixed", "a running tally keeps its scoring, and has no end")
