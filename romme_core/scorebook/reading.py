"""A reading says what every cell of a book means. Choices change it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, get_args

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
# A `label` says something that changes no score. A `total` is checked, a `note` is kept as the
# match's note, and what has the role `skip` is left out.
Role = Literal[
    "player",
    "date",
    "match",
    "deal",
    "name",
    "loser",
    "points",
    "hand",
    "total",
    "label",
    "note",
    "skip",
]
RowRole = Literal[
    "scores", "first", "fine", "totals", "start", "names", "title", "label", "note", "skip"
]
SCORES: tuple[RowRole, ...] = ("scores", "first")

# How a table is built: a column for each player, a row for each, or a row for each winner.
Form = Literal["columns", "players", "winners"]
# What the figures are, whichever way the table is built.
Content = Literal["deals", "running", "subtotals", "matches"]

ROW_KINDS: dict[str, tuple[Form, Content]] = {
    "deals": ("columns", "deals"),
    "running": ("columns", "running"),
    "subtotals": ("columns", "subtotals"),
    "matches": ("columns", "matches"),
    "players": ("players", "deals"),
    "player_running": ("players", "running"),
    "player_totals": ("players", "matches"),
    "winners": ("winners", "deals"),
}
_ANY_FORM: tuple[Role, ...] = ("date", "match", "deal", "hand", "total", "label", "note", "skip")
ROLES: dict[Form, tuple[Role, ...]] = {
    "columns": ("player", "points", "name", *_ANY_FORM),
    "players": ("name", "points", *_ANY_FORM),
    "winners": ("name", "loser", "points", *_ANY_FORM),
}

# These hold for all tabs that are alike.
Setting = Literal["direction", "rows", "split", "wins", "doubled", "dates", "zeros"]
SETTINGS: dict[Setting, tuple[str, ...]] = {
    "direction": ("down", "across"),
    "rows": get_args(RowKind),
    "split": get_args(Split),
    "wins": ("lowest", "highest"),
    "doubled": ("yes", "no"),
    "dates": ("day-first", "month-first"),
    "zeros": ("absent", "points"),
}
# These are about one thing each. Those without values take any text.
Detail = Literal["tab", "column", "row", "word", "cell", "name", "date"]
DETAILS: dict[Detail, tuple[str, ...]] = {
    "tab": ("read", "skip"),
    "column": get_args(Role),
    "row": get_args(RowRole),
    "word": ("out", "absent"),
    "cell": (),
    "name": (),
    "date": (),
}

# Choices have keys such as `rows`, `column:Diff` or `cell:2019!B4`.
Choices = Mapping[str, str]


def choice_key(topic: Setting | Detail, thing: str = "", tab: str = "") -> str:
    """Without a tab, a choice holds for every tab."""
    place = f"{tab}!{thing}" if tab else thing
    return f"{topic}:{place}" if place else topic


class Column(NamedTuple):
    """`key` names it in a choice. `name` is the player whose figures it holds, if any."""

    at: int
    key: str
    role: Role
    name: str = ""


class Table(NamedTuple):
    """The rows from one row of names to the next, with their roles, and the columns by role."""

    rows: Mapping[int, RowRole]
    columns: Mapping[Role, tuple[Column, ...]]

    def at(self, *roles: Role) -> list[int]:
        """Where the columns with these roles stand."""
        return [one.at for role in roles for one in self.columns.get(role, ())]

    @property
    def deals_heading(self) -> str:
        return " ".join(one.key for one in self.columns.get("deal", ()))


class Sitting(NamedTuple):
    """The rows of one match, and who was there.

    Running totals that `carry_on` begin from those of the match before.
    """

    rows: range
    seats: tuple[str, ...]
    day: str | None = None
    carries_on: bool = False


class TabReading(NamedTuple):
    """In a tab that is read across, a block begins at each of `blocks`, and is turned by itself."""

    name: str
    blocks: tuple[int, ...] = ()
    tables: tuple[Table, ...] = ()
    sittings: tuple[Sitting, ...] = ()

    @property
    def roles(self) -> dict[int, RowRole]:
        return {row: role for table in self.tables for row, role in table.rows.items()}

    def with_rows(self, roles: Mapping[int, RowRole]) -> "TabReading":
        """With other roles for these rows."""
        rows = ({row: roles.get(row, own) for row, own in one.rows.items()} for one in self.tables)
        tables = (Table(own, one.columns) for own, one in zip(rows, self.tables, strict=True))
        return self._replace(tables=tuple(tables))


class Spelling(NamedTuple):
    """What is meant by a word in place of a figure, and by a mistyped name in a list."""

    words: Mapping[str, str]
    names: Mapping[str, str]


class Section(NamedTuple):
    """Tabs that are read alike. The keys of its choices go by `name`.

    With `zero_stays`, a zero among running totals marks who went out.
    """

    name: str
    tabs: tuple[TabReading, ...]
    settings: Mapping[str, str]
    spelling: Spelling = Spelling({}, {})
    zero_stays: bool = False
    exported: bool = False

    @property
    def form(self) -> Form:
        return ROW_KINDS[self.settings.get("rows", "deals")][0]

    @property
    def content(self) -> Content:
        return ROW_KINDS[self.settings.get("rows", "deals")][1]

    def with_settings(self, **settings: str | None) -> "Section":
        given = {key: value for key, value in settings.items() if value}
        return self._replace(settings={**self.settings, **given})


# A question must be answered. A doubt may be accepted as proposed, and a note only informs.
Weight = Literal["question", "doubt", "note"]


class Doubt(NamedTuple):
    """A choice under the key `question` settles it. The first of `choices` is the proposal.

    `place` is the row and column of a cell to look at.
    """

    weight: Weight
    code: str
    message: str
    fields: dict[str, object]
    tab: str
    place: tuple[int, int] | None = None
    question: str | None = None
    choices: tuple[str, ...] = ()


class Reading(NamedTuple):
    """`choices` has the corrected cells and names. `left_out` has the tabs that are not read."""

    sections: tuple[Section, ...] = ()
    left_out: tuple[str, ...] = ()
    choices: Choices = {}  # noqa: RUF012
    doubts: tuple[Doubt, ...] = ()
