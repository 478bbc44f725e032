"""Who wins. It is asked unless a heading or the pattern of the deals proves it."""

from collections.abc import Iterable

from romme_core.game.match import MIN_PLAYERS
from romme_core.history.people import person_key
from romme_core.scorebook import words
from romme_core.scorebook.doubts import Asker, Asking
from romme_core.scorebook.entries import Entry
from romme_core.scorebook.parts import Part, scores_in, to_the_winner
from romme_core.scorebook.pattern import are_hands, is_penalty
from romme_core.scorebook.reading import Section
from romme_core.scorebook.strangers import SMALL

_GLANCE = 20
_WAYS = ("lowest", "highest")


def who_wins(
    parts: list[Part], texts: Iterable[str], section: Section, asker: Asker
) -> Asking[str]:
    """`parts` hold deals or final totals. `texts` are the titles, headings and remarks."""
    figures = {value for one in scores_in(parts) for value in one.values.values()} or {0}
    ways = _in_words(texts, has_minus=min(figures) < 0) | _in_figures(parts, section)
    if len(ways) == 1:
        return asker.chosen("wins") or ways.pop()
    if section.content == "matches":
        is_low = min(figures) >= 0 and max(figures) >= 2 * SMALL
    else:
        zeros = [list(one.values.values()).count(0) == 1 for one in scores_in(parts)]
        is_low = 2 * sum(zeros) >= len(zeros) or is_penalty(parts)
    winners = [_winners(one, section) for one in parts[:_GLANCE]]
    shown = max(winners, key=lambda one: one["lowest"] != one["highest"])
    return (
        yield from asker.ask("sheet_which_way", "wins", _WAYS if is_low else _WAYS[::-1], **shown)
    )


def _in_words(texts: Iterable[str], *, has_minus: bool) -> set[str]:
    ways = set()
    for text in texts:
        ways |= {way for way, says in words.WAYS.items() if says.search(text)}
        if words.mentions(text, words.PENALTY) and len(words.words_of(text)) < 3 and not has_minus:
            ways.add("lowest")
    return ways


def _in_figures(parts: list[Part], section: Section) -> set[str]:
    ways = set()
    if section.form == "columns":
        ways = {way for way in _WAYS if all(_is_named_best(one, way) for one in scores_in(parts))}
    # Of two players, the one with the figure may as well have won it.
    has_three = any(len(part.seats) > MIN_PLAYERS for part in parts)
    are_deals = section.form != "winners" and section.content != "matches"
    return (
        ways | {"lowest"}
        if has_three and are_deals and is_penalty(parts) and are_hands(parts)
        else ways
    )


def _is_named_best(entry: Entry, way: str) -> bool:
    """Whether a column of winners names the player with the single best figure."""
    cell, values = entry.cell("name"), entry.values
    if cell is None or len(values) < MIN_PLAYERS:
        return False
    best, second, *_ = sorted(values, key=values.__getitem__, reverse=way == "highest")
    return values[best] != values[second] and person_key(best) == person_key(cell.text)


def _winners(part: Part, section: Section) -> dict[str, str]:
    """Who would win for each way, and its `totals`. A list leaves open whose they are."""
    found = {"points": "losers"} if section.form == "winners" else {}
    collected = to_the_winner(part) if found else part
    for way, best, sums in (("lowest", min, part.totals), ("highest", max, collected.totals)):
        totals = {name: sums.get(name, 0) for name in part.seats}
        found[way] = ", ".join(name for name in totals if totals[name] == best(totals.values()))
        found.setdefault("totals", ", ".join(f"{name} {total}" for name, total in totals.items()))
    return found
