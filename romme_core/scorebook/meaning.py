"""What the figures mean: what a row is, and whether it is doubled."""

from romme_core.game.match import MIN_PLAYERS
from romme_core.scorebook import words
from romme_core.scorebook.doubts import Asker, Asking
from romme_core.scorebook.parts import (
    Part,
    agrees,
    doubled,
    last_totals,
    scores_in,
    went_out,
)
from romme_core.scorebook.pattern import (
    are_dated,
    are_deals,
    are_hands,
    differences,
    running_parts,
    steps_of,
    zero_marks_out,
)
from romme_core.scorebook.reading import Content

# So many figures in a row that never fall, beside zeros for going out, may be running totals.
_CLIMB = 6
# One content is proven. Several are a question, with the likeliest first.
_Contents = tuple[Content, ...]


def likely_content(parts: list[Part]) -> _Contents:
    rows, stated, fits_deals = scores_in(parts), _stated(parts), are_deals(parts)
    if stated != "sum":
        running = _climbing(parts) if fits_deals and not stated else _running(parts, stated)
        if running:
            return running
    # A heading such as "Spiel" may count deals or matches, unless their sum stands below.
    is_headed = words.mentions(rows[0].table.deals_heading, words.DEAL if stated else words.ROUND)
    is_sized = are_hands(parts)
    if is_headed or (fits_deals and is_sized):
        return ("deals",)
    is_likely = is_sized and len(rows) > 1 and not are_dated(rows)
    return ("deals", "matches") if is_likely else ("matches", "deals")


def _climbing(parts: list[Part]) -> _Contents:
    """Rows that fit deals may still be running totals, as long as nobody's figure falls."""
    steps = steps_of(parts, zeros=False)
    # Where two players' figures cancel out, so do their totals.
    cancel = (len(one.seats) == MIN_PLAYERS and not sum(one.totals.values()) for one in parts)
    if steps and all(cancel):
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
    choices = ("no", "yes") if is_odd else ("yes", "no")
    return (yield from asker.ask("sheet_doubled", "doubled", choices))


def _agreeing(part: Part) -> int:
    totals, last = part.totals, part.scores[-1]
    columns = (one for one in last.table.columns.get("total", ()) if one.name)
    beside = sum(last.line.at(one.at).number == totals.get(one.name) for one in columns)
    return beside + sum(agrees(one, totals) for one in part.entries if one.kind == "totals")
