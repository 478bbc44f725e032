"""From a tab's lines and their roles to its entries: a deal, a match's totals, and the like."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from itertools import pairwise
from typing import Literal, NamedTuple

from romme_core.formats.spreadsheet.cells import Cell
from romme_core.formats.spreadsheet.grid import Line
from romme_core.formats.spreadsheet.steps import STRIDE, Steps
from romme_core.game.match import MAX_PLAYERS_IN_MATCH, MIN_PLAYERS
from romme_core.history.people import person_key
from romme_core.scorebook import words
from romme_core.scorebook.dates import When, when_in
from romme_core.scorebook.reading import SCORES, Form, Role, Spelling, Table
from romme_core.scorebook.words import only

Kind = Literal["scores", "totals", "start"]
_Rows = list[tuple[Line, Kind]]
_Naming = Callable[[str], str]
_KINDS: dict[str, Kind] = {**dict.fromkeys(SCORES, "scores"), "totals": "totals", "start": "start"}
# A table without a column of each of these kinds gives no entries.
_NEEDED: dict[Form, tuple[tuple[Role, ...], ...]] = {
    "columns": (("player",),),
    "players": (("name",), ("points",)),
    "winners": (("name", "loser"), ("points",)),
}
_ROMME = frozenset({"rommé", "romme"})


class Entry(NamedTuple):
    """The figures of one row, or in a list those of a line for each player.

    `cells` has the players' filled cells, and `values` those that hold a figure. `order` has all
    who could have one, by seat. `fines` come from further columns or rows. In a list, `key` has
    the match and the deal that its lines share.
    """

    kind: Kind
    table: Table
    lines: tuple[Line, ...]
    order: tuple[str, ...]
    cells: Mapping[str, Cell]
    values: Mapping[str, int]
    fines: Mapping[str, int] = {}
    key: tuple[str, ...] = ()

    @property
    def line(self) -> Line:
        return self.lines[0]

    @property
    def row(self) -> int:
        return self.lines[0].row

    def cell(self, role: Role) -> Cell | None:
        """Its first filled cell in a column with this role."""
        for column in self.table.columns.get(role, ()):
            for line in self.lines:
                if cell := line.cells.get(column.at):
                    return cell
        return None

    @property
    def deal(self) -> int | None:
        cell = self.cell("deal")
        return cell.number if cell else None

    @property
    def when(self) -> When | None:
        cell = self.cell("date")
        return when_in(cell.text, in_column=True) if cell else None

    @property
    def evening(self) -> When | str | None:
        """Its date, or whatever else is written in that place."""
        cell = self.cell("date")
        return (cell and cell.text not in words.DITTO and (self.when or cell.text)) or None

    def follows(self, before: "Entry") -> bool:
        """Whether it has the next deal's number."""
        return self.deal is not None and self.deal - 1 == before.deal

    @property
    def hand_romme(self) -> bool:
        marks = (line.at(at) for at in self.table.at("hand") for line in self.lines)
        if any(one.text.casefold() not in ("", *words.NO) and not one.is_dash for one in marks):
            return True
        # "Rommé" alone only means that the player went out.
        texts = (cell.text for cell in self.cells.values() if cell.number is None)
        return any(only(one, words.HAND_ROMME) and not only(one, _ROMME) for one in texts)


class _Listed(NamedTuple):
    """A line of a list. `names` has the player, or the winner and the losers."""

    line: Line
    kind: Kind
    names: list[str]
    key: tuple[str, ...]


def entries_of(
    lines: Mapping[int, Line], tables: tuple[Table, ...], form: Form, spelling: Spelling
) -> Steps[list[Entry]]:
    """All spellings of a name become the first one."""
    spelt: dict[str, str] = {}

    @cache
    def named(text: str) -> str:
        name = spelt.setdefault(person_key(text), text)
        return spelling.names.get(name, name)

    entries = []
    for table in tables:
        rows = [(lines[row], _KINDS[role]) for row, role in table.rows.items() if role in _KINDS]
        if form == "columns":
            found = _of_columns(table, rows, lines, named, spelling)
        else:
            listed = _listed(table, rows, named)
            found = (
                _of_players(table, listed, spelling) if form == "players" else _won(table, listed)
            )
        for entry in found if all(table.at(*roles) for roles in _NEEDED[form]) else ():
            entries.append(entry)
            if len(entries) % (5 * STRIDE) == 0:
                yield min(1, len(entries) / len(lines))
    return entries


def _values(cells: Mapping[str, Cell], spelling: Spelling) -> dict[str, int]:
    return {
        name: cell.number or 0
        for name, cell in cells.items()
        if cell.number is not None or spelling.words.get(cell.text) == "out"
    }


def _of_columns(
    table: Table, rows: _Rows, lines: Mapping[int, Line], named: _Naming, spelling: Spelling
) -> Iterator[Entry]:
    seats = {one.at: named(one.name) for one in table.columns.get("player", ())}
    order = tuple(seats.values())
    more = {one.at: named(one.name) for one in table.columns.get("points", ()) if one.name}
    for line, kind in rows:
        cells = {seats[at]: cell for at, cell in line.cells.items() if at in seats}
        extra = [(name, line.at(at)) for at, name in more.items()]
        row = line.row + 1
        while kind == "scores" and table.rows.get(row) == "fine":
            extra += [(seats[at], cell) for at, cell in lines[row].cells.items() if at in seats]
            row += 1
        yield Entry(kind, table, (line,), order, cells, _values(cells, spelling), _fines(extra))


def _fines(cells: Iterable[tuple[str, Cell]]) -> dict[str, int]:
    fines: dict[str, int] = {}
    for name, cell in cells:
        if cell.number:
            fines[name] = fines.get(name, 0) + cell.number
    return fines


def _listed(table: Table, rows: _Rows, named: _Naming) -> list[_Listed]:
    """A blank in a match's or a deal's number means "as above", or at the top "as below"."""
    is_numbered = table.at("match") and table.at("deal")
    keyed = [*([] if is_numbered else table.at("date")), *table.at("match"), *table.at("deal")]
    key = [next(filter(None, (line.at(at).plain for line, _ in rows)), "") for at in keyed]
    listed, names = [], table.at("name", "loser")
    for line, kind in rows:
        key = [line.at(at).plain or above for at, above in zip(keyed, key, strict=True)]
        listed.append(_Listed(line, kind, [named(line.at(at).text) for at in names], tuple(key)))
    return listed


def _of_players(table: Table, listed: list[_Listed], spelling: Spelling) -> Iterator[Entry]:
    points, *more = table.at("points")
    for (_, kind, _, key), group in _grouped(table, listed):
        # A player who is listed without points went out.
        cells = {
            name: line.cells.get(points) or line.at(points)._replace(text="-")
            for name, line in group.items()
        }
        fines = _fines((name, line.at(at)) for name, line in group.items() for at in more)
        values = _values(cells, spelling)
        yield Entry(kind, table, tuple(group.values()), tuple(group), cells, values, fines, key)


def _grouped(table: Table, listed: list[_Listed]) -> list[tuple[_Listed, dict[str, Line]]]:
    """The first line of each deal, and all of its lines by name."""
    # A list may have all the deals of one player, and then those of the next.
    repeats = sum(one.names == other.names for one, other in pairwise(listed))
    by_player = 2 * repeats > len(listed) and "deal" in table.columns
    groups = []
    open_: dict[object, dict[str, Line]] = {}
    for one in listed:
        line, kind, (name, *_), key = one
        group = open_.get((kind, key), {name: line})
        is_first = table.rows[line.row] == "first" or table.rows.get(line.row - 1) == "title"
        if is_first or name in group or len(group) > MAX_PLAYERS_IN_MATCH:
            open_ = open_ if by_player else {}
            group = open_[kind, key] = {}
            groups.append((one, group))
        group[name] = line
    return groups


def _won(table: Table, listed: list[_Listed]) -> Iterator[Entry]:
    """The winner records 0, and each loser their points. Of two players, one may go unnamed."""
    everyone = tuple(dict.fromkeys(name for one in listed for name in one.names if name))
    points = table.at("points")
    for line, kind, names, key in listed:
        winner, *losers = names if "name" in table.columns else ["", *names]
        if len(everyone) == MIN_PLAYERS:
            winner = winner or everyone[everyone[0] in losers]
            losers = [everyone[everyone[0] == winner]]
        # Several losers have a column of points each. A single one pays all the columns.
        debts = zip(losers * len(points), points, strict=False)
        values = {winner: 0} if winner else {}
        for name, at in debts:
            if name and line.at(at).text:
                values[name] = values.get(name, 0) + abs(line.at(at).number or 0)
        if kind == "scores":
            cells = dict.fromkeys(values, line.at(points[0]))
            yield Entry(kind, table, (line,), everyone, cells, values, key=key)
