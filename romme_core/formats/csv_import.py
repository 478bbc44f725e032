"""Reading our own CSV back. The facts are scored, and every figure has to agree with them."""

import re
from collections.abc import Iterator

from romme_core.errors import RommeError, excerpt
from romme_core.formats.csv_blocks import (
    Block,
    Figures,
    Totals,
    added_column,
    blocks,
    check_row_size,
    column_sums,
    figures_in,
    labelled_cells,
    no_meaning,
    seat_id,
    stated_rules,
)
from romme_core.formats.csv_export import (
    MARKED,
    NONE,
    PAPER,
    SAT_OUT,
    SEATING,
    START,
    STRUCK,
    TEXTS,
    TOTAL,
    called_names,
    sheet_figures,
)
from romme_core.formats.csv_import_v1_v2 import read_old_match
from romme_core.formats.csv_text import unguard
from romme_core.formats.match_file import FORMAT, PLAYED, Data, match_from_data
from romme_core.formats.spreadsheet.cells import Cell
from romme_core.formats.spreadsheet.grid import Line
from romme_core.game.cards import HAND_CARDS
from romme_core.game.checks import check_sizes
from romme_core.game.marks import AVERAGE, DEAL_MARKS, HAND_MARKS
from romme_core.game.match import MAX_NUMBER, Match
from romme_core.game.replay import score
from romme_core.game.rules import rules_from_data
from romme_core.game.scoring import scoring_of
from romme_core.game.tally import MAX_PAPER, TALLY
from romme_core.history.people import person_key

_FACT = re.compile(r"#(\d{1,9}) (\w+)")
_ABOUT = (*TEXTS, TALLY, "finished", "rules")
_DEAL_MARKS = {mark.key for mark in DEAL_MARKS}
_HAND_MARKS = {mark.key for mark in HAND_MARKS}

# The facts of one deal: for each seat, its cells by their keys.
_Facts = list[dict[str, Cell]]


def read_exported(grid: list[Line]) -> Iterator[tuple[Match, list[Totals]]]:
    """Each match, with its totals to check. A fault raises only when it is reached."""
    for block in blocks(grid):
        yield read_old_match(block) if block.version < 3 else _read_match(block)


def _read_match(block: Block) -> tuple[Match, list[Totals]]:
    about = labelled_cells(block.lines, _ABOUT)
    lines = [line for line in block.lines if line.at(1).text not in _ABOUT]
    columns = _player_columns(block.header, lines)
    names = [unguard(block.header.at(column).raw) for column in columns]
    called = {person_key(name): seat for seat, name in enumerate(called_names(names))}
    facts = _facts_by_deal(lines, columns)
    players: list[Data] = [{"id": seat_id(seat), "name": name} for seat, name in enumerate(names)]
    deals: list[tuple[Figures, Data]] = []
    totals: list[Totals] = []
    sums = [0] * len(names)
    paper: dict[str, int] = {}
    rules = stated_rules(about["rules"]) if "rules" in about else {}
    least = -MAX_NUMBER if scoring_of(rules_from_data(rules)).is_free else 0
    for line in lines:
        label = line.at(1)
        if _is_total(line):
            cells = figures_in(line, columns, names).cells
            totals.append((line, list(zip(names, cells, strict=True)), sums))
        elif label.text in SEATING or (label.text == START and not deals and not any(sums)):
            row = figures_in(line, columns, names, MAX_NUMBER)
            for player, value in zip(players, row.values, strict=True):
                if value is not None:
                    player[label.text.lower()] = value
            sums = column_sums(sums, row) if label.text == START else sums
        elif label.text == PAPER:
            given = figures_in(line, columns, names, MAX_PAPER).values
            paper = {seat_id(seat): total for seat, total in enumerate(given) if total is not None}
        elif label.is_text:
            if not _FACT.fullmatch(label.text):
                raise no_meaning(label)
        elif (row := figures_in(line, columns, names)).values.count(None) < len(names):
            check_sizes(players=len(names), deals=len(deals) + 1)
            out = _who_went_out(line.at(columns.stop), called)
            own = facts.pop(label.number, [{}] * len(names))
            deals.append((row, _deal(row, out, own, least)))
            sums = column_sums(sums, row)
    _check_none_left(facts)
    match = match_from_data(
        {key: unguard(about[key].raw) for key in TEXTS if key in about and about[key].raw}
        | {"format": FORMAT, "version": block.version, "players": players, "rules": rules}
        | {"finished": "finished" in about and _is_marked(about["finished"])}
        | ({TALLY: {"id": unguard(about[TALLY].raw), PAPER: paper}} if TALLY in about else {})
        | {"deals": [data for _, data in deals]}
    )
    for (row, _), scored in zip(deals, score(match).rows, strict=True):
        _check_figures(row, sheet_figures(scored))
    return match, totals


def _is_total(line: Line) -> bool:
    return line.at(1).text.endswith(TOTAL)


def _player_columns(header: Line, lines: list[Line]) -> range:
    """The players' columns are those with a total. Other columns of numbers are refused."""
    totals = [line for line in lines if _is_total(line) and len(line.cells) > 1]
    cells = (cell for line in totals or lines for cell in line.cells.values())
    scored = {cell.column for cell in cells if cell.number is not None}
    if not totals:
        # A player who has sat out every deal has no number then.
        deals = [line for line in lines if not line.at(1).is_text]
        scored |= {at for at in header.cells if {one.at(at).text for one in deals} - {""} == {NONE}}
    columns = range(2, max(scored, default=1) + 1)
    for column in columns:
        if column not in scored:
            raise added_column(header.at(column))
    for column, heading in header.cells.items():
        # A name may be a number, so the deals' cells in the column of who went out are skipped.
        below = (one.at(column) for one in lines if column > columns.stop or one.at(1).is_text)
        if column >= columns.stop and any(cell.number is not None for cell in below):
            raise added_column(heading)
    check_sizes(players=len(columns), deals=0)
    return columns


def _facts_by_deal(lines: list[Line], columns: range) -> dict[int | None, _Facts]:
    facts: dict[int | None, _Facts] = {}
    for line in lines:
        if label := _FACT.fullmatch(line.at(1).text):
            by_seat = facts.setdefault(int(label[1]), [{} for _ in columns])
            for own, cell in zip(by_seat, map(line.at, columns), strict=True):
                if cell.text and own.setdefault(label[2], cell) is not cell:
                    raise no_meaning(cell)
    return facts


def _check_none_left(facts: dict[int | None, _Facts]) -> None:
    for deal, by_seat in facts.items():
        for cell in (cell for own in by_seat for cell in own.values()):
            message = (
                f"{cell.place}: this is a detail of deal {deal}, which is not on the sheet; "
                "delete its row, or give it the deal's new number"
            )
            raise RommeError("sheet_export_deal", message, deal=deal, **cell.fields)


def _who_went_out(cell: Cell, called: dict[str, int]) -> int | None:
    """An empty cell is refused, so that an inserted empty column is not taken for this one."""
    name = person_key(unguard(cell.raw))
    if name != NONE and not (cell.raw and name in called):
        message = (
            f"{cell.place} must name who went out as the top row does, or hold {NONE} for nobody"
        )
        raise RommeError("sheet_export_out", message, **cell.fields)
    return called.get(name)


def _deal(row: Figures, out: int | None, facts: _Facts, least: int) -> Data:
    """The deal as the match file has it. No hand has fewer points than `least`."""
    hands: Data = {}
    adjust: Data = {}
    deal: Data = {"out": None if out is None else seat_id(out), "hands": hands, "adjust": adjust}
    playing = 0 if out is None else 1
    for seat, (value, cells) in enumerate(zip(row.values, facts, strict=True)):
        own = {key: cell for key, cell in cells.items() if key != STRUCK}
        if out in (seat, None):
            deal |= {key: _is_marked(own.pop(key)) for key in cells if key in _DEAL_MARKS}
        if PLAYED in own:
            deal[PLAYED] = unguard(own.pop(PLAYED).raw)
        if "adjust" in own:
            adjust[seat_id(seat)] = _number(own.pop("adjust"), -MAX_NUMBER)
        if seat != out and value is not None:
            if AVERAGE in own:
                hands[seat_id(seat)] = {AVERAGE: _is_marked(own.pop(AVERAGE))}
            elif SAT_OUT in own:
                _is_marked(own.pop(SAT_OUT))
            else:
                hands[seat_id(seat)] = _take_hand(own, value, least)
                playing += 1
        if own:
            raise no_meaning(next(iter(own.values())))
    check_row_size(row, playing)
    return deal


def _take_hand(own: dict[str, Cell], written: int, least: int) -> Data:
    """Remove a hand's facts from `own`. With no cards or points, the figure is the hand."""
    hand: Data = {key: _is_marked(own.pop(key)) for key in list(own) if key in _HAND_MARKS}
    if "cards" in own:
        return hand | {"cards": _cards(own.pop("cards"))}
    # A figure that no hand can have is refused later, with its cell.
    hand["points"] = min(max(written, least), MAX_NUMBER)
    floors = {"points": least, "jokers": 0}
    return hand | {key: _number(own.pop(key), floors[key]) for key in floors if key in own}


def _number(cell: Cell, least: int) -> int:
    if cell.number is None or not least <= cell.number <= MAX_NUMBER:
        raise no_meaning(cell)
    return cell.number


def _cards(cell: Cell) -> list[str]:
    cards = unguard(cell.text).upper().split()
    if not set(cards) <= set(HAND_CARDS):
        raise no_meaning(cell)
    return cards


def _is_marked(cell: Cell) -> bool:
    if cell.text.lower() not in (MARKED, ""):
        raise no_meaning(cell)
    return bool(cell.text)


def _check_figures(row: Figures, due: dict[str, int]) -> None:
    for seat, (written, cell) in enumerate(zip(row.values, row.cells, strict=True)):
        if (written or 0) != (value := due.get(seat_id(seat), 0)):
            message = (
                f"{cell.place}: {excerpt(cell.text)} does not fit the rules and the facts of this "
                f"deal, which give {value}; check the figure, who went out, and the rows with the "
                "deal's number below the totals, which must follow if the deals are renumbered"
            )
            raise RommeError("sheet_export_figure", message, due=value, **cell.fields)
