"""Who was there. Whoever has no figure in a match was not, unless that leaves nobody to go out."""

from romme_core.game.match import MIN_PLAYERS
from romme_core.scorebook.doubts import Asker, Asking
from romme_core.scorebook.parts import Part, everyone_in, part_of, scores_in, went_out
from romme_core.scorebook.strangers import SMALL


def blanks_go_out(parts: list[Part], asker: Asker) -> bool:
    """Whether a blank or a dash may be how this book marks going out."""
    way = asker.chosen("wins")
    outs = ((one, went_out(one, part.seats)) for part in parts for one in part.scores)
    is_habit = any(out and out not in one.values for one, out in outs)
    is_lone = len(parts) == 1 and (not way or asker.chosen("rows") == "running")
    return bool(asker.chosen("zeros")) or (way != "highest" and (is_habit or is_lone))


def seated(part: Part, asker: Asker, *, by_blanks: bool) -> Asking[Part]:
    everyone = everyone_in(part.scores)
    blank = _without_figures(part, everyone)
    if blank and len(part.seats) < MIN_PLAYERS:
        is_there = yield from _is_the_other(part, blank[0], asker)
    elif (
        len(blank) == 1 and by_blanks and not any(went_out(one, part.seats) for one in part.scores)
    ):
        is_there = yield from _has_points(blank[0], asker, likely=True)
    else:
        return (yield from _without_zeros(part, asker))
    there = {*part.seats, blank[0]} if is_there else set(part.seats)
    return part._replace(seats=tuple(one for one in everyone if one in there))


def _without_figures(part: Part, everyone: list[str]) -> list[str]:
    """If some of them have a dash, only those may have gone out."""
    blank, cells = [name for name in everyone if name not in part.seats], part.scores[0].cells
    return [name for name in blank if name in cells and cells[name].is_dash] or blank


def _is_the_other(part: Part, name: str, asker: Asker) -> Asking[bool]:
    """Nobody plays alone. A dash shows who else did, and a blank must be confirmed."""
    first = part.scores[0]
    for column in first.table.columns.get("player", ()):
        if column.name == name and not (cell := first.line.at(column.at)).text:
            yield from asker.ask("sheet_unclear_out", ("cell", cell.name), ("0",), cell, name=name)
    return "player" in first.table.columns or name in first.cells


def _has_points(name: str, asker: Asker, *, likely: bool) -> Asking[bool]:
    choices = ("points", "absent") if likely else ("absent", "points")
    return (yield from asker.ask("sheet_zeros", "zeros", choices, name=name)) == "points"


def _without_zeros(part: Part, asker: Asker) -> Asking[Part]:
    """Somebody with nothing but zeros may have been away, if the others make a game."""
    rows = part.scores
    rest = tuple(name for name in part.seats if any(one.values.get(name) for one in rows))
    zeros = [name for name in part.seats if name not in rest]
    if (
        not zeros
        or len(rest) < MIN_PLAYERS
        or (asker.chosen("wins") == "highest" and not asker.chosen("zeros"))
    ):
        return part
    is_game = 2 * sum(went_out(one, rest) is not None for one in rows) > len(rows)
    is_there = not is_game or (yield from _has_points(zeros[0], asker, likely=False))
    return part if is_there else part._replace(seats=rest)


def row_by_row(parts: list[Part], asker: Asker) -> Asking[list[Part]]:
    """Each row as a match of its own, with those who have a total in it."""
    rows = scores_in(parts)
    totals = [pair for one in rows for pair in one.values.items()]
    name = next((name for name, total in totals if not total), None)
    is_count = all(total < 2 * SMALL for _, total in totals)
    has_points = not name or (yield from _has_points(name, asker, likely=is_count))
    return [
        part_of([one], tuple(one.values if has_points else filter(one.values.get, one.values)))
        for one in rows
    ]
