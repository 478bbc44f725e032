"""A running tally: a match for each day, whose totals are added up beside them."""

from dataclasses import replace
from typing import TypedDict

from romme_core.errors import RommeError
from romme_core.game.match import Match
from romme_core.game.rules import Rules
from romme_core.values import number

# The tag changes no score, so it is an extra field of the file.
TALLY = "tally"
MAX_PAPER = 999_999_999


class TallyTag(TypedDict):
    """`paper` has the totals from before the first day, by player id. Every day repeats them."""

    id: str
    paper: dict[str, int]


def tally_tag(match: Match) -> TallyTag | None:
    match match.extra.get(TALLY):
        case {"id": str(key), "paper": dict(paper)} if key:
            sound = {
                one: total
                for one, total in paper.items()
                if type(total) is int and abs(total) <= MAX_PAPER
            }
            return {"id": key, "paper": sound}
    return None


def keep_tally(match: Match, tally: str, paper: dict[str, int]) -> Match:
    """Make the match a day of this tally, or change the totals that it took over from paper."""
    totals = {one: number(own, "total", -MAX_PAPER, MAX_PAPER) for one, own in paper.items() if own}
    extra = {**match.extra, TALLY: {"id": tally, "paper": totals}}
    return replace(match, rules=replace(match.rules, game_end="open"), finished=False, extra=extra)


def check_stays_tally(match: Match, rules: Rules) -> None:
    """Points of different scorings cannot be added up."""
    if tally_tag(match) and (rules.scoring != match.rules.scoring or rules.game_end != "open"):
        raise RommeError("tally_fixed", "a running tally keeps its scoring, and has no end")
