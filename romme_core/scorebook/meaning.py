"""What the figures mean: what a row is, and who wins. Whatever is not proven is asked."""

from collections.abc import Iterable

from romme_core.game.match import MIN_PLAYERS
from romme_core.history.people import person_key
from romme_core.scorebook import words
from romme_core.scorebook.doubts import Asker, Asking
from romme_core.scorebook.entries import Entry
from romme_core.scorebook.parts import Part, agrees, doubled, last_totals, to_the_winner, went_out
from romme_core.scorebook.pattern import (
    are_dated,
    are_deals,
    are_hands,
    differences,
    is_penalty,
    running_parts,
    steps_of,
    zero_marks_out,
)
from romme_core.scorebook.reading import Content, Form
from romme_core.scorebook.strangers import SMALL

# So many figures in a row that never fall, beside zeros for going out, may be running totals.
_CLIMB = 6
_GLANCE = 20
_WAYS = ("lowest", "highest")
# One content is proven. Several are a question, with the likeliest first.
_Contents = tuple[Content, ...]


def likely_content(parts: list[Part]) -> _Contents:
    rows, stated, fits_deals = (
        [one for part in parts for one in part.scores],
        _stated(parts),
        are_deals(parts),
    )
    if stated != "sum" and (
        running := _climbing(parts) if fits_deals and not stated else _running(parts, stated)
    ):
        return running
    # A heading such as "Spiel" may count deals or matches, unless their sum stands below.
    heads = " ".join(one.key for one in rows[0].table.columns.get("deal", ()))
    is_headed, is_sized = (
        words.mentions(heads, words.DEAL if stated else words.ROUND),
        are_hands(parts),
    )
    if is_headed or (fits_deals and is_sized):
        return ("deals",)
    return (
        ("deals", "matches")
        if is_sized and len(rows) > 1 and not are_dated(rows)
        else ("matches", "deals")
    )


def _climbing(parts: list[Part]) -> _Contents:
    """Rows that fit deals may still be running totals, as long as nobody's figure falls."""
    steps = steps_of(parts, zeros=False)
    # Where two players' figures cancel out, so do their totals.
    if steps and all(
        len(one.seats) == MIN_PLAYERS and not sum(one.totals.values()) for one in parts
    ):
        return ("deals", "running")
    falls = sum(one < 0 for one in steps)
    if not any(steps) or _CLIMB * falls > len(steps):
        return ()
    is_exact = min(steps_of(parts)) >= 0 and are_deals(list(differences(parts, zero_stays=False)))
    return ("running", "deals") if is_exact or len(steps) >= _CLIMB * (3 if falls else 1) else ()


def _running(parts: list[Part], stated: str | None) -> _Contents:
    zero_stays = zero_marks_out(parts)
    runs = list(running_parts(parts, zero_stays=zero_stays))
    steps = steps_of(runs, zeros=not zero_stays)
    if steps and are_deals(list(differences(runs, zero_stays=zero_stays))):
        no_deals = sum(went_out(one, part.seats) is None for part in parts for one in part.scores)
        return ("running",) if stated or no_deals > 1 else ("running", "deals")
    is_rising = 4 * sum(one >= 0 for one in steps) >= 3 * len(steps) > 0
    return ("running", "deals", "matches") if is_rising or stated else ()


def _stated(parts: list[Part]) -> str | None:
    """Whether the totals under the matches are the `sum` of their rows, or their `last` rows."""
    found = set()
    for part in parts:
        for entry in (one for one in (part.entries[0], part.entries[-1]) if one.kind == "totals"):
            is_sum, is_last = agrees(entry, part.totals), agrees(entry, last_totals(part))
            found |= {"sum" if is_sum else "last"} if is_sum != is_last else set()
    return found.pop() if len(found) == 1 else None


def is_doubled(parts: list[Part], asker: Asker) -> Asking[str]:
    """Whether a Hand-Rommé's figures are written already doubled, as stated totals may show."""
    as_written, twice = sum(map(_agreeing, parts)), sum(map(_agreeing, map(doubled, parts)))
    if as_written != twice:
        return asker.chosen("doubled") or ("yes" if as_written > twice else "no")
    marked = (one for part in parts for one in part.scores if one.hand_romme)
    is_odd = any(value % 2 for one in marked for value in one.values.values())
    return (yield from asker.ask("sheet_doubled", "doubled", ("yes", "no")[:: -1 if is_odd else 1]))


def _agreeing(part: Part) -> int:
    totals, last = part.totals, part.scores[-1]
    columns = (one for one in last.table.columns.get("total", ()) if one.name)
    beside = sum(last.line.at(one.at).number == totals.get(one.name) for one in columns)
    return beside + sum(agrees(one, totals) for one in part.entries if one.kind == "totals")


def who_wins(
    parts: list[Part], texts: Iterable[str], kind: tuple[Form, Content], asker: Asker
) -> Asking[str]:
    """`parts` hold deals or final totals. `texts` are the titles, headings and remarks."""
    form, content = kind
    rows = [one for part in parts for one in part.scores]
    figures = {value for one in rows for value in one.values.values()} or {0}
    has_outs = content != "matches" and is_penalty(parts)
    ways = _ways_in(texts, has_minus=min(figures) < 0)
    if form == "columns":
        ways |= {way for way in _WAYS if all(_is_named_best(one, way) for one in rows)}
    if has_outs and form != "winners" and _has_three(parts) and are_hands(parts):
        ways.add("lowest")
    if len(ways) == 1:
        return asker.chosen("wins") or ways.pop()
    is_low = 2 * sum(map(_has_one_zero, rows)) >= len(rows) or has_outs
    is_low = min(figures) >= 0 and max(figures) >= 2 * SMALL if content == "matches" else is_low
    winners = [_winners(one, form) for one in parts[:_GLANCE]]
    shown = max(winners, key=lambda one: one["lowest"] != one["highest"])
    shown |= {"points": "losers"} if form == "winners" else {}
    return (yield from asker.ask("sheet_which_way", "wins", _WAYS[:: 1 if is_low else -1], **shown))


def _has_one_zero(entry: Entry) -> bool:
    return [one for one in entry.values.values() if one <= 0] == [0]


def _has_three(parts: list[Part]) -> bool:
    """With two players, the one with the figure may as well have won it."""
    return any(len(part.seats) > MIN_PLAYERS for part in parts)


def _ways_in(texts: Iterable[str], *, has_minus: bool) -> set[str]:
    ways = set()
    for text in texts:
        ways |= {way for way, says in words.WAYS.items() if says.search(text)}
        is_penalties = words.mentions(text, words.PENALTY) and len(words.words_of(text)) < 3
        ways |= {"lowest"} if is_penalties and not has_minus else set()
    return ways


def _is_named_best(entry: Entry, way: str) -> bool:
    """Whether a column of winners names the player with the single best figure."""
    cell, values = entry.cell("name"), entry.values
    if cell is None or len(values) < MIN_PLAYERS:
        return False
    best, second, *_ = sorted(values, key=values.__getitem__, reverse=way == "highest")
    return values[best] != values[second] and person_key(best) == person_key(cell.text)


def _winners(part: Part, form: Form) -> dict[str, str]:
    """Who would win the match for each way, and its `totals`."""
    found: dict[str, str] = {}
    for way, best in zip(_WAYS, (min, max), strict=True):
        sums = (to_the_winner(part) if (form, way) == ("winners", "highest") else part).totals
        totals = {name: sums.get(name, 0) for name in part.seats[:_GLANCE]}
        found[way] = ", ".join(name for name in totals if totals[name] == best(totals.values()))
        found.setdefault("totals", ", ".join(f"{name} {total}" for name, total in totals.items()))
    return found
