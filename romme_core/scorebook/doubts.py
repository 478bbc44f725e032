"""Looking up the user's choices, and wording what stays open."""

from collections.abc import Generator, Iterable
from typing import Literal, NamedTuple, TypeVar, cast

from romme_core.errors import RommeError, excerpt
from romme_core.formats.spreadsheet.cells import Cell
from romme_core.formats.spreadsheet.grid import Line
from romme_core.formats.spreadsheet.steps import Steps
from romme_core.scorebook.reading import (
    DETAILS,
    SETTINGS,
    Choices,
    Detail,
    Doubt,
    RowRole,
    Setting,
    Weight,
    choice_key,
)

NoteCode = Literal[
    "totals_agree",
    "nobody_out",
    "sat_out",
    "absent",
    "large_hand",
    "row_skipped",
    "column_skipped",
    "gap_passed",
    "no_date",
    "written_twice",
]
QUESTIONS = {
    "sheet_sideways": "it is unclear whether the players stand down the side, with the deals "
    "going across",
    "sheet_numbers_as_names": "the sheet needs a row of names above the deals, but {place} holds "
    "{value}",
    "sheet_unclear_names": "{place} could hold the names for a new match, or a remark: {value}",
    "sheet_unclear_column": "it is unclear what stands under {name!r}: {place} holds {value}",
    "sheet_unnamed_column": "{place} holds {value}, but there is no name over it",
    "sheet_unclear_row": "{place} could be a deal, or totals or the like",
    "sheet_unclear_word": "{place}: it is unclear what {value} stands for",
    "sheet_unclear_number": "{place}: {value} could be {small} or {large}",
    "sheet_name_slip": "{place}: {value} may be a slip for {name!r}",
    "sheet_unclear_split": "it is unclear whether a new match begins in {place}",
    "sheet_number_stops": "the matches' numbers stop in {place}, where a new match may begin",
    "sheet_stray_cell": "{place}: {value} would be a match of one deal",
    "sheet_running_totals": "the figures may be running totals, and not each deal's points",
    "sheet_unclear_rows": "the sheet does not show whether a row is a deal or a whole match",
    "sheet_zeros": "{name!r} has no points in a whole match, and may not have been there",
    "sheet_unclear_out": "{place} does not show who went out",
    "sheet_doubled": "the sheet does not show whether a Hand-Rommé's points are already doubled",
    "sheet_which_way": "the sheet does not show whether the lowest total wins ({lowest}) or the "
    "highest ({highest})",
    "sheet_date_order": "it is unclear whether the day or the month comes first in {value}",
    "sheet_unclear_title": "{place} has a date that may not be the day of a match: {value}",
    "sheet_unclear_year": "the dates pass New Year, and the sheet does not show the year of "
    "{value}",
    "sheet_odd_date": "the date {value} lies in the future, or far from those around it",
    "sheet_bad_date": "{value} is not a day of the calendar",
    "sheet_wrong_total": "{place}: the total of {name!r} is given as {written}, but the deals add "
    "up to {added}",
}
_ALLOWED = {topic: values for known in (SETTINGS, DETAILS) for topic, values in known.items()}

_Result = TypeVar("_Result")
# A stage yields its doubts, and now and then the share of its work that is done.
Asking = Generator[Doubt | float, None, _Result]


def row_name(line: Line) -> str:
    """In a sheet that is read across, a row goes by the column that it was."""
    return line.across or str(line.row)


def row_refusal(code: str, line: Line, template: str, /, **fields: object) -> RommeError:
    """As `refusal`, about a row. The template calls it `{place}`."""
    message = template.format(place=_place(line), **fields)
    return RommeError(code, message, row=line.across or line.row, **fields)


def _place(at: Line | Cell | None) -> str:
    if isinstance(at, Line):
        return f"column {at.across}" if at.across else f"row {at.row}"
    return at.place if at else ""


def _fields(at: Line | Cell | None) -> dict[str, object]:
    if isinstance(at, Line):
        texts = ", ".join(cell.text for cell in at.cells.values())
        return {"row": at.across or at.row, "value": excerpt(texts)}
    return at.fields if at else {}


def _corner(at: Line | Cell | None) -> tuple[int, int] | None:
    cell = at.first if isinstance(at, Line) else at
    return cell and (cell.row, cell.column)


class Asker(NamedTuple):
    """The choices as they hold in one tab of a section."""

    choices: Choices
    section: str = ""
    tab: str = ""

    def on(self, tab: str) -> "Asker":
        return self._replace(tab=tab)

    def key(self, topic: Setting | Detail, thing: str = "") -> str:
        if topic in ("name", "tab"):
            return choice_key(topic, thing)
        is_place = topic in ("row", "cell", "date")
        return choice_key(topic, thing, self.tab if is_place else self.section)

    def chosen(self, topic: Setting | Detail, thing: str = "") -> str | None:
        if not self.choices:
            return None
        keys = self.key(topic, thing), choice_key(topic, thing, self.tab), choice_key(topic, thing)
        found = (self.choices[key] for key in keys if key in self.choices)
        return next((one for one in found if one in (_ALLOWED[topic] or (one,))), None)

    def ask(
        self,
        code: str,
        about: Setting | tuple[Detail, str],
        choices: tuple[str, ...],
        at: Line | Cell | None = None,
        weight: Weight = "question",
        /,
        **fields: object,
    ) -> Asking[str]:
        """Returns the user's choice. Without one it asks, and goes on with the first answer."""
        topic, thing = about if isinstance(about, tuple) else (about, "")
        if (chosen := self.chosen(topic, thing)) is not None:
            return chosen
        fields = _fields(at) | fields
        message = QUESTIONS[code].format(place=_place(at), **fields)
        tab, key = self.tab if at else self.section, self.key(topic, thing)
        yield Doubt(weight, code, message, fields, tab, _corner(at), key, choices)
        return choices[0]

    def ask_row(self, code: str, line: Line, roles: tuple[RowRole, ...]) -> Asking[RowRole]:
        return cast(RowRole, (yield from self.ask(code, ("row", row_name(line)), roles, line)))

    def role_of(self, line: Line) -> RowRole | None:
        return cast("RowRole | None", self.chosen("row", row_name(line)))

    def fault(self, error: RommeError, at: Line | Cell | None = None) -> Doubt:
        """A cell that the error names can be corrected, and a row that it names left out."""
        row, column = error.fields.get("row"), error.fields.get("column")
        at = Cell(row, column) if at and isinstance(row, int) and isinstance(column, int) else at
        doubt = Doubt("question", error.code, str(error), error.fields, self.tab, _corner(at))
        if isinstance(at, Cell):
            return doubt._replace(question=self.key("cell", at.name))
        if at and "row" in error.fields:
            return doubt._replace(question=self.key("row", row_name(at)), choices=("skip",))
        return doubt

    def note(self, code: NoteCode, at: Line | None = None, **fields: object) -> Doubt:
        fields = fields or ({"row": at.across or at.row} if at else {})
        return Doubt("note", code, "", fields, self.tab, _corner(at))


def collected(work: Asking[_Result]) -> Steps[tuple[_Result, tuple[Doubt, ...]]]:
    """The result and its doubts. A question counts once, as one answer settles it everywhere."""
    doubts: dict[object, Doubt] = {}
    try:
        while True:
            step = next(work)
            if not isinstance(step, Doubt):
                yield step
            else:
                same = step.question or step.message or len(doubts)
                doubts.setdefault((step.code, same), step)
    except StopIteration as done:
        return done.value, tuple(doubts.values())


def raise_first(doubts: Iterable[Doubt]) -> None:
    for doubt in doubts:
        if doubt.weight != "note":
            message = f"tab {doubt.tab!r}: {doubt.message}" if doubt.tab else doubt.message
            tab = {"tab": doubt.tab} if doubt.tab else {}
            asked = {"question": doubt.question, "choices": doubt.choices} if doubt.question else {}
            raise RommeError(doubt.code, message, **doubt.fields, **asked, **tab)
