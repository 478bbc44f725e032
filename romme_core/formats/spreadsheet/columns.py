"""Finding each column's role in a table that has a column for each player."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import cast

from romme_core.errors import RommeError, excerpt
from romme_core.formats.spreadsheet import headings
from romme_core.formats.spreadsheet.derived import is_derived, is_missed, is_stranger, summed_column
from romme_core.formats.spreadsheet.doubts import About, Doubts
from romme_core.formats.spreadsheet.header import is_name, no_names
from romme_core.formats.spreadsheet.headings import mentions, only, words_of
from romme_core.formats.spreadsheet.layout import Column, Layout, counts, steps
from romme_core.formats.spreadsheet.reading import Role
from romme_core.game.match import MAX_PLAYERS_IN_MATCH, MIN_PLAYERS
from romme_core.history.people import person_key

# So many consecutive numbers are surely a count. A shorter run could be a player's scores.
_SURE_COUNT = 5
_LONGEST_STREAK = 5
_HELPERS = headings.SUMMARY | {"joker", "jokers", "year", "jahr"}
_ABOUT_A_PLAYER = _HELPERS | headings.POINTS | headings.HAND_ROMME

# A role, or the likely role and its alternative if it is unclear.
_Verdict = Role | tuple[Role, Role]


def assign_columns(layout: Layout, doubts: Doubts) -> None:
    _name_units(layout.columns)
    open_ = [column for column in layout.columns if doubts.chosen("column", column.key) is None]
    for column in layout.columns:
        if chosen := doubts.chosen("column", column.key):
            column.role = cast(Role, chosen)
        else:
            column.role = _settle(layout, column, _verdict(layout, column), doubts)
    for column in reversed(open_):
        if column.role == "player" and is_stranger(column, layout.having("player"), layout.body):
            column.role = _settle(layout, column, ("skip", "player"), doubts)
    for column in open_:
        if column.role in ("skip", "hand") and is_missed(
            column, layout.having("player"), layout.body
        ):
            column.role = _settle(layout, column, ("player", "skip"), doubts)
    players = layout.having("player")
    for column in open_:
        if column.role == "skip":
            if not mentions(column.unit or column.title, headings.STATISTIC):
                column.sums = summed_column(column, players, layout.body)
            if column.cells and column.sums is None and is_name(column.head):
                doubts.note("column_skipped", name=column.title)
    _keep_one_numbering(layout)
    _name_players(players, doubts)
    if len(players) < MIN_PLAYERS and layout.body:
        raise no_names()


def _settle(layout: Layout, column: Column, verdict: _Verdict, doubts: Doubts) -> Role:
    if isinstance(verdict, str):
        return verdict
    first = column.cells[0] if column.cells else column.head
    at = next((line for line in layout.body if column.index in line.cells), layout.header)
    on_tab = next(
        (one.doubts for one in layout.tables if any(line is at for line in one.lines)), doubts
    )
    about, fields = About("column", column.key), first.fields | {"name": column.title}
    if not column.title:
        message = f"{first.place} holds {excerpt(first.text)}, but there is no name over it"
        answer = on_tab.ask("sheet_unnamed_column", message, verdict, about, at, **fields)
    else:
        holds = f"{first.place} holds {excerpt(first.text)}" if column.cells else "it is empty"
        message = f"it is unclear what stands under {excerpt(column.title)}: {holds}"
        answer = on_tab.ask("sheet_unclear_column", message, verdict, about, at, **fields)
    return cast(Role, answer)


def _name_units(columns: list[Column]) -> None:
    """With a second row of headings, a name also covers the unnamed columns to its right."""
    for left, column in pairwise(columns):
        if column.unit and left.unit and not column.title:
            column.name = left.name


def _verdict(layout: Layout, column: Column) -> _Verdict:
    title = column.title
    left = [one for one in layout.having("player") if one.index < column.index]
    if column.holds_dates and (column.holds_words or not left or only(title, headings.DATE)):
        return "skip" if layout.having("date") else "date"
    if column.holds_hand_romme:
        return "hand"
    if column.unit and (group := [one for one in layout.columns if one.name == column.name])[1:]:
        return _unit_verdict(layout, column, group, left)
    if not title:
        return _unnamed_verdict(layout, column, left)
    if only(title, headings.WINNER) and column.holds_words:
        return "name"
    if _is_helper(layout, column) or (
        mentions(title, headings.TOTAL) and is_derived(column, left, layout.body)
    ):
        return "skip"
    if not is_name(column.head) and not column.head.is_figure:
        return _keyword_verdict(layout, column, left)
    if not column.cells:
        return _empty_verdict(layout)
    if len(left) >= MIN_PLAYERS and _is_side_table(layout, column, left[-1]):
        return "skip"
    if not any(cell.is_figure or only(cell.text, headings.WENT_OUT) for cell in column.cells):
        return _text_verdict(layout, column, left)
    return _counting_verdict(layout, column, left)


def _is_side_table(layout: Layout, column: Column, last_player: Column) -> bool:
    """Whether the column belongs to a separate table on the right that lists the players."""
    players = {person_key(one.name) for one in layout.having("player")}
    between = [one for one in layout.columns if last_player.index < one.index < column.index]
    return len(between) < column.index - last_player.index - 1 and any(
        one.cells
        and {cell.row for cell in one.cells} >= {cell.row for cell in column.cells}
        and any(person_key(cell.text) in players for cell in one.cells[:MAX_PLAYERS_IN_MATCH])
        for one in between
    )


def _unit_verdict(
    layout: Layout, column: Column, group: list[Column], left: list[Column]
) -> _Verdict:
    own = next((one for one in group if not only(one.unit, _HELPERS | headings.HAND_ROMME)), None)
    if column is (own or group[0]):
        return "player"
    known = only(column.unit, _HELPERS | headings.HAND_ROMME) or not column.numbers
    return "skip" if known or is_derived(column, left, layout.body) else ("skip", "player")


def _is_helper(layout: Layout, column: Column) -> bool:
    """Whether the heading is like "Diff", or like "Anna total" beside a column for Anna."""
    words = words_of(column.title)
    if words.isdisjoint(_HELPERS | headings.HAND_ROMME):
        return False
    whose = words - _ABOUT_A_PLAYER
    if not whose:
        return not words.isdisjoint(_HELPERS)
    others = [words_of(one.title) - headings.POINTS for one in layout.columns if one is not column]
    return whose in others


def _keyword_verdict(layout: Layout, column: Column, left: list[Column]) -> _Verdict:
    title, numbers = column.title, column.numbers
    if column.holds_written_dates:
        return "skip" if layout.having("date") else "date"
    if mentions(title, headings.COUNTED) and mentions(title, headings.DEAL):
        return "skip"
    numbering = only(title, headings.NUMBERING | headings.MATCH | headings.DATE | headings.PLAYER)
    if numbering and _groups(layout, column):
        begins_blank = not layout.body[0].at(column.index).text
        return ("match", "skip") if begins_blank or mentions(title, headings.ROUND) else "match"
    if not numbers:
        return "skip"
    if counts(numbers):
        return "deal"
    # A heading such as "Tag" or "Hand" could also be a player's name.
    if not left and only(title, headings.NUMBERING | headings.MATCH | headings.REMARK):
        if any(number <= 0 for number in numbers[1:]):
            return ("player", "skip")
        return "deal" if numbering else "skip"
    return ("skip", "player") if 2 * len(numbers) > len(layout.body) > 1 else "skip"


def _groups(layout: Layout, column: Column) -> bool:
    """Whether each value stands for a run of rows: repeated, or written at the run's top."""
    texts = [line.at(column.index).plain for line in layout.body]
    if len(texts) < 2 or any(cell.number == 0 for cell in column.cells[1:]):
        return False
    if not texts[0] and len(set(column.numbers)) < 2:
        return False
    if column.holds_words and not mentions(column.title, headings.MATCH | headings.DEAL):
        return False
    runs = [text for before, text in pairwise(["", *filter(None, texts)]) if text != before]
    lone = sum(
        bool(after) and before not in ("", after) and text == before
        for before, text, after in zip(texts, texts, texts[1:], strict=False)
    )
    if only(column.title, headings.MATCH | headings.NUMBERING) and mentions(
        column.title, headings.MATCH
    ):
        return len(runs) < len(column.cells) or 2 * len(runs) <= len(texts)
    repeated = 3 * len(runs) <= 2 * len(column.cells)
    return repeated or (2 < 2 * len(runs) <= len(texts) and 2 * lone < len(runs))


def _empty_verdict(layout: Layout) -> _Verdict:
    """An empty column belongs to a player who was absent, or who went out in every deal."""
    others = [one for one in layout.columns if one.numbers and is_name(one.head)]
    held = [[line.at(one.index) for one in others] for line in layout.body]
    if all((cell.number or 0) > 0 for row in held for cell in row):
        return "player" if len(held) <= _LONGEST_STREAK else ("skip", "player")
    # If only a deal's winner gets a figure, the column may belong to a player who never won.
    if len(others) == MIN_PLAYERS and not any(0 in one.numbers for one in others):
        return ("skip", "player")
    return "player"


def _text_verdict(layout: Layout, column: Column, left: list[Column]) -> _Verdict:
    cells = column.cells
    if all(cell.is_date or cell.text.startswith("=") for cell in cells):
        return "skip"
    if all(cell.text.casefold() in headings.ABSENT | headings.TICKS for cell in cells):
        return "player"
    if not left and all(mentions(cell.text, headings.DEAL) for cell in cells):
        return "skip"
    if all(re.fullmatch(r"\W{0,2}\d.{0,12}", cell.text) for cell in cells):
        # These look like mistyped scores. In a player's column they are reported row by row.
        return "player" if left and len(cells) == len(layout.body) else ("player", "skip")
    between_players = left and any(
        one.numbers for one in layout.columns if one.index > column.index
    )
    return "skip" if len(layout.body) > 1 and not between_players else ("skip", "player")


def _counting_verdict(layout: Layout, column: Column, left: list[Column]) -> _Verdict:
    """A column may count the deals or the matches under a heading that we do not know."""
    numbers, rises = column.numbers, steps(column.numbers)
    if len(layout.header.cells) <= MIN_PLAYERS:
        return "player"
    if _counts_matches(layout, column):
        return ("match", "player")
    if left:
        return ("deal", "player") if counts(numbers) and len(numbers) >= _SURE_COUNT else "player"
    labelled = any(
        mentions(line.at(column.index).text, headings.TOTAL) and len(line.cells) > 1
        for table in layout.tables
        for line in table.lines
    )
    if counts(numbers) and (labelled or len(numbers) >= _SURE_COUNT):
        return "deal"
    mostly = 3 * rises.count(1) >= 2 * len(rises) or counts(numbers)
    return ("deal", "player") if mostly and (numbers[:1] == [1] or len(rises) > 2) else "player"


def _counts_matches(layout: Layout, column: Column) -> bool:
    numbers = column.numbers
    rises = set(steps(numbers))
    enough = numbers[:1] == [1] or len(numbers) >= _SURE_COUNT
    return (
        enough and min(numbers) > 0 and 1 in rises and rises <= {0, 1} and _groups(layout, column)
    )


def _unnamed_verdict(layout: Layout, column: Column, left: list[Column]) -> _Verdict:
    numbers, rises = column.numbers, steps(column.numbers)
    if not numbers or is_derived(column, left, layout.body):
        return "skip"
    if not left and _counts_matches(layout, column):
        return ("match", "skip")
    counting = counts(numbers) or set(numbers) == {1}
    if not left and (counting or (min(numbers) > 0 and 2 * rises.count(1) >= len(rises) > 0)):
        return "deal"
    return ("skip", "player")


def _keep_one_numbering(layout: Layout) -> None:
    """Keep only the numbering that restarts most often, since it shows where matches begin."""
    numbering = layout.having("deal")
    for column in sorted(numbering, key=lambda one: (one.numbers.count(1), one.index))[:-1]:
        column.role = "skip"


def _name_players(players: Sequence[Column], doubts: Doubts) -> None:
    # "Anna points" and "Ben points" are Anna and Ben.
    units = headings.POINTS | headings.TOTAL | headings.PAYS
    shared = units.intersection(*(words_of(one.name) for one in players))
    seen = set()
    for column in players:
        rest = [word for word in re.split(r"[ _]", column.name) if not only(word, shared)]
        if shared and rest:
            column.name = re.sub(r"['’]s$", "", " ".join(rest).strip(" :-"))
        column.name = column.name or column.head.letter
        # If two names clash only after a correction, `Book.named` reports that later.
        key = person_key(column.name), person_key(doubts.chosen("name", column.name) or column.name)
        if key in seen:
            message = f"{column.head.place}: the name {excerpt(column.name)} heads two columns"
            fields = column.head.fields | {"value": excerpt(column.name)}
            raise RommeError("sheet_repeated_name", message, **fields)
        seen.add(key)
