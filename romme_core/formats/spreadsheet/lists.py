"""Tables in which the names stand in a column: a row for each player, or for each winner."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import cast

from romme_core.errors import RommeError, excerpt, refusal
from romme_core.formats.spreadsheet import headings
from romme_core.formats.spreadsheet.deals import Figures
from romme_core.formats.spreadsheet.doubts import About, Doubts, row_refusal
from romme_core.formats.spreadsheet.grid import STRIDE, Line
from romme_core.formats.spreadsheet.header import is_name
from romme_core.formats.spreadsheet.headings import mentions, only
from romme_core.formats.spreadsheet.layout import Column, Layout, counts
from romme_core.formats.spreadsheet.reading import Form, Role
from romme_core.formats.spreadsheet.rows import Row, Stated, TableReader, kind_of
from romme_core.formats.spreadsheet.tables import ScoreTable
from romme_core.formats.spreadsheet.values import Values
from romme_core.game.match import MAX_PLAYERS_IN_MATCH, MIN_PLAYERS
from romme_core.history.people import person_key


def likely_form(layout: Layout) -> Form:
    words = [one for one in layout.columns if _holds_names(one)]
    figures = [one for one in layout.columns if one.numbers and not one.holds_dates]
    players = [
        one for one in figures if is_name(one.head) and not mentions(one.title, headings.POINTS)
    ]
    points = [one for one in figures if mentions(one.title, headings.POINTS | headings.TOTAL)]
    named = any(only(one.title, headings.PLAYER) for one in words)
    listed = {cell.text for one in words for cell in one.cells[:50]}
    mentioned = any(name in one.title for one in figures for name in listed)
    if not words or not figures or mentioned:
        return "columns"
    if len(players) >= MIN_PLAYERS and not (named and points):
        return "columns"
    wins = any(only(one.title, headings.WINNER | headings.LOSER) for one in words)
    return "winners" if wins and not named else "players"


def _holds_names(column: Column) -> bool:
    sample = column.cells[:50]
    answers = all(cell.text.casefold() in headings.YES | headings.NO for cell in sample)
    varied = len({cell.text for cell in sample if cell.is_text}) > 1 or not is_name(column.head)
    return 2 * sum(map(is_name, sample)) > len(sample) and varied and not answers


def assign_list(layout: Layout, form: Form, doubts: Doubts) -> None:
    open_ = []
    for column in layout.columns:
        chosen = doubts.chosen("column", column.key)
        column.role = cast(Role, chosen or "skip")
        if chosen is None:
            open_.append(column)

    def give(role: Role, likeliest_first: list[Column]) -> None:
        free = [one for one in likeliest_first if one in open_]
        if free and not layout.having(role):
            free[0].role = role
            open_.remove(free[0])

    give("date", [one for one in open_ if one.holds_dates or one.holds_written_dates])
    give("hand", [one for one in open_ if one.holds_hand_romme])
    words = [one for one in open_ if _holds_names(one)]
    heading = headings.PLAYER if form == "players" else headings.WINNER
    if form == "winners":
        _give_losers(layout, [one for one in words if mentions(one.title, headings.LOSER)], open_)
    give(
        "name",
        sorted(words, key=lambda one: (not mentions(one.title, heading), not is_name(one.head))),
    )
    figures = sorted((one for one in open_ if one.numbers), key=_unlike_points)
    give("points", figures)
    if not (layout.having("name") or layout.having("loser")) or not layout.having("points"):
        message = "a list of scores needs a column of names and a column of points"
        raise RommeError("sheet_list_columns", message)
    if len(layout.having("loser")) > 1:
        if len(layout.having("loser")) != len(layout.having("points")):
            raise RommeError("sheet_list_columns", "each column of losers needs one of points")
    else:
        _ask_about_rivals(layout, figures, open_, doubts)
    for column in open_:
        column.role = _numbering(layout, column, form)
        if column.role == "skip" and column.cells and is_name(column.head):
            doubts.note("column_skipped", name=column.title)
    for column in layout.having("deal")[:-1]:
        column.role = "match" if form == "players" else "skip"


def _give_losers(layout: Layout, losers: list[Column], open_: list[Column]) -> None:
    """Assign the losers' columns. If there are several, each has its points to its right."""
    for column in losers:
        column.role = "loser"
        open_.remove(column)
    losers = layout.having("loser")
    for loser in losers if len(losers) > 1 else ():
        right = (one for one in layout.columns if one.index > loser.index and one.numbers)
        if points := next((one for one in right if one in open_), None):
            points.role = "points"
            open_.remove(points)


def _unlike_points(column: Column) -> tuple[bool, bool, bool, int]:
    title = column.title
    return (
        not only(title, headings.POINTS | headings.DEAL) or not mentions(title, headings.POINTS),
        only(title, headings.NO_NAME - headings.POINTS - headings.TOTAL),
        mentions(title, headings.TOTAL),
        -len(set(column.numbers)),
    )


def _ask_about_rivals(
    layout: Layout, figures: list[Column], open_: list[Column], doubts: Doubts
) -> None:
    """Ask which column holds the points if two are equally likely."""
    (points, *_), rivals = layout.having("points"), [one for one in figures if one in open_]
    if doubts.chosen("column", points.key) or not rivals:
        return
    if _unlike_points(points)[:3] == _unlike_points(rivals[0])[:3] and max(rivals[0].numbers) > 20:
        first = points.cells[0]
        message = f"it is unclear whether the points stand under {excerpt(points.title)}"
        fields = first.fields | {"name": points.title}
        about = About("column", points.key)
        doubts.ask(
            "sheet_unclear_column", message, ("points", "skip"), about, layout.body[0], **fields
        )


def _numbering(layout: Layout, column: Column, form: Form) -> Role:
    """Tell deal numbers from match numbers: a name occurs only once under one deal number."""
    known = only(column.title, headings.NUMBERING | headings.MATCH)
    values = _filled([line.at(column.index).text for line in layout.body])
    runs = [len(list(run)) for _, run in groupby(values)]
    numbers = [int(value) for value, _ in groupby(values) if value.isdecimal() and len(value) < 9]
    if not column.cells or not (known or (is_name(column.head) and counts(numbers))):
        return "skip"
    if form == "winners":
        return "match" if 3 * len(runs) <= 2 * len(values) else "deal"
    names = [line.at(layout.having("name")[0].index).text for line in layout.body]
    # A number that changes with every name is a seat or a place.
    if len(set(values)) == len(values) or len(runs) == len(values) == len(list(groupby(names))):
        return "skip"
    pairs = groupby(zip(values, names, strict=True), key=lambda pair: pair[0])
    repeats = sum(len(found := [name for _, name in run]) > len(set(found)) for _, run in pairs)
    return "match" if 2 * repeats >= len(runs) or mentions(column.title, headings.MATCH) else "deal"


def _filled(texts: list[str]) -> list[str]:
    for at in range(1, len(texts)):
        texts[at] = texts[at] or texts[at - 1]
    return texts


def _scored(
    reader: TableReader, table: ScoreTable, columns: list[int]
) -> Iterator[tuple[Line, str, str | None]]:
    """The lines that name someone and are no remark, with their kind and their chosen role."""
    points = reader.layout.having("points")[0].index
    for line in table.lines:
        role = reader.reach(line)
        labels = [
            cell.text for index, cell in line.cells.items() if index < points and cell.is_text
        ]
        kind = "totals" if role == "totals" else "scores" if role else kind_of(labels)
        names = [line.at(index) for index in columns]
        named = any(cell.text for cell in names) and (
            role or all(is_name(one) or not one.is_text for one in names)
        )
        if role == "skip":
            continue
        if kind == "scores" and not named and line.at(points).number is not None:
            message = "{place} has points, but no name"
            reader.doubts.refuse(row_refusal("sheet_no_name", line, message), line)
        elif not named or kind == "statistic" or (len(line.cells) == 1 and reader.opening):
            reader.remark(line)
        else:
            yield line, kind, role


def read_players(reader: TableReader, table: ScoreTable, values: Values) -> Iterator[int]:
    """One row of scores is made of a line for each player."""
    layout, doubts = reader.layout, reader.doubts
    (name_at, *_), (points_at, *_) = (
        [one.index for one in layout.having(role)] for role in ("name", "points")
    )
    keyed = reader.dates + reader.matches + reader.deals
    listed = [line.at(name_at).text for line in table.lines]
    by_player = (
        2 * sum(one == other for one, other in pairwise(listed)) > len(listed) and reader.deals
    )
    open_: dict[object, Row | Stated] = {}
    key = [""] * len(keyed)
    for count, (line, kind, role) in enumerate(_scored(reader, table, [name_at]), 1):
        if count % STRIDE == 0:
            yield STRIDE
        name, cell = line.at(name_at).text, line.at(points_at)
        # A player who is listed without points went out.
        cell = cell if cell.text else cell._replace(text="-")
        figures = values.read(line, [cell], (name,), doubts, totals=kind != "scores")
        if cell.is_text and figures.values == [None]:
            continue
        key = [line.at(index).text or was for index, was in zip(keyed, key, strict=True)]
        row = open_.get((kind, *key))
        anew = role == "first" or reader.opening == "title"
        if (
            row is None
            or anew
            or person_key(name) in map(person_key, row.names)
            or len(row.names) > MAX_PLAYERS_IN_MATCH
        ):
            if not by_player:
                open_.clear()
            if kind == "scores":
                reader.add(line, row := Row((name,), figures, doubts, role=role))
                row.winner = ""
            else:
                reader.state(
                    row := Stated((name,), figures, "start" if kind == "start" else "totals"), line
                )
            open_[kind, *key] = row
        else:
            row.names += (name,)
            row.figures.values.extend(figures.values)
            row.figures.cells.append(cell)
            if isinstance(row, Row):
                row.lines.append(line.row)
                row.hand_romme = row.hand_romme or reader.says_hand_romme(line)
    yield len(table.lines) % STRIDE


def everyone_in(layouts: list[Layout]) -> list[str]:
    """The names in a list of winners. If there are two, it may leave out who lost."""
    columns = [
        one for layout in layouts for role in ("name", "loser") for one in layout.having(role)
    ]
    written = Counter(cell.text for one in columns for cell in one.cells if is_name(cell))
    names = list({person_key(name): name for name in reversed(written)}.values())[::-1]
    if len(names) != MIN_PLAYERS and len(columns) < 2 * len(layouts):
        listed = excerpt(", ".join(names))
        message = "the list has the names {names}, and does not say who played against whom"
        raise refusal("sheet_no_loser", message, names=listed)
    return names


def read_winners(
    reader: TableReader, table: ScoreTable, values: Values, everyone: list[str], *, collects: bool
) -> Iterator[int]:
    """Each loser pays their points, or with `collects` the winner gets them."""
    layout, doubts = reader.layout, reader.doubts
    winner_at = next((one.index for one in layout.having("name")), 0)
    losers_at = [one.index for one in layout.having("loser")] or [0]
    points_at = [one.index for one in layout.having("points")]
    seats = {person_key(name): seat for seat, name in enumerate(everyone)}
    columns = [index for index in (winner_at, *losers_at) if index]
    for count, (line, kind, role) in enumerate(_scored(reader, table, columns), 1):
        if count % STRIDE == 0:
            yield STRIDE
        debts = [
            (loser, line.at(points))
            for loser, points in zip(losers_at, points_at, strict=False)
            if line.at(points).text
        ]
        who = [
            seats.get(person_key(line.at(index).text)) if index else None
            for index in (winner_at, *(loser for loser, _ in debts))
        ]
        if len(everyone) == len(who) == MIN_PLAYERS and who.count(None) == 1:
            who = [1 - sum(filter(None, who)) if seat is None else seat for seat in who]
        known = [seat for seat in who if seat is not None]
        if kind != "scores" or not debts:
            doubts.note("row_skipped", line)
        elif len(set(known)) < len(who):
            message = "{place} has points, but lacks a name"
            doubts.refuse(row_refusal("sheet_no_name", line, message), line)
        else:
            names = tuple(everyone[seat] for seat in known)
            written = values.read(
                line, [cell for _, cell in debts], names[1:], doubts, totals=False
            )
            paid = [abs(one or 0) for one in written.values]
            due = [sum(paid), *[0] * len(paid)] if collects else [0, *paid]
            scores = sorted(zip(known, due, strict=True))
            cells = [debts[0][1]._replace(text=str(one), number=one) for _, one in scores]
            figures = Figures(line.row, [one for _, one in scores], cells, line.across)
            seated = tuple(everyone[seat] for seat, _ in scores)
            reader.add(line, Row(seated, figures, doubts, role=role))
    yield len(table.lines) % STRIDE
