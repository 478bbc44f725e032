"""A reading: what the cells of a book mean. The reader proposes one, and choices change it."""

from collections.abc import Generator, Mapping
from typing import Literal, TypeVar, get_args

Direction = Literal["down", "across"]
RowKind = Literal[
    "deals",
    "running",
    "subtotals",
    "matches",
    "players",
    "player_running",
    "player_totals",
    "winners",
]
Split = Literal["number", "date", "block", "gap", "none"]
Role = Literal["player", "date", "match", "deal", "name", "loser", "points", "hand", "skip"]
RowRole = Literal["scores", "first", "totals", "names", "skip"]

# How a table is built: a column for each player, a row for each, or a row for each winner.
Form = Literal["columns", "players", "winners"]
# What the figures are, whichever way the table is built.
Content = Literal["deals", "running", "subtotals", "matches"]

ROW_KINDS: dict[RowKind, tuple[Form, Content]] = {
    "deals": ("columns", "deals"),
    "running": ("columns", "running"),
    "subtotals": ("columns", "subtotals"),
    "matches": ("columns", "matches"),
    "players": ("players", "deals"),
    "player_running": ("players", "running"),
    "player_totals": ("players", "matches"),
    "winners": ("winners", "deals"),
}
ROLES: dict[Form, tuple[Role, ...]] = {
    "columns": ("player", "date", "match", "deal", "hand", "name", "skip"),
    "players": ("name", "points", "date", "match", "deal", "hand", "skip"),
    "winners": ("name", "loser", "points", "date", "match", "deal", "hand", "skip"),
}

# These hold for all tabs that are alike.
Setting = Literal["direction", "rows", "split", "wins", "doubled", "dates", "zeros"]
SETTINGS: dict[Setting, tuple[str, ...]] = {
    "direction": get_args(Direction),
    "rows": get_args(RowKind),
    "split": get_args(Split),
    "wins": ("lowest", "highest"),
    "doubled": ("yes", "no"),
    "dates": ("day-first", "month-first"),
    "zeros": ("absent", "points"),
}
# These are about one thing each. A cell and a name take any text.
Detail = Literal["tab", "column", "row", "word", "cell", "name"]
DETAILS: dict[Detail, tuple[str, ...]] = {
    "tab": ("read", "skip"),
    "column": get_args(Role),
    "row": get_args(RowRole),
    "word": ("out", "absent"),
    "cell": (),
    "name": (),
}

# Choices have keys such as `rows`, `column:Diff` or `cell:2019!B4`.
Choices = Mapping[str, str]


def choice_key(topic: Setting | Detail, thing: str = "", tab: str = "") -> str:
    """Without a tab, a choice holds for every tab."""
    place = f"{tab}!{thing}" if tab else thing
    return f"{topic}:{place}" if place else topic


_Result = TypeVar("_Result")
# Work that pauses now and then, so that a page can stay responsive. It yields the share done.
Steps = Generator[float, None, _Result]


def finish(steps: Steps[_Result]) -> _Result:
    try:
        while True:
            next(steps)
    except StopIteration as done:
        result: _Result = done.value
        return result


def within(steps: Steps[_Result], start: float, end: float) -> Steps[_Result]:
    """Run the steps as part of a longer job, with their progress scaled from `start` to `end`."""
    try:
        while True:
            yield start + (end - start) * next(steps)
    except StopIteration as done:
        result: _Result = done.value
        return result
