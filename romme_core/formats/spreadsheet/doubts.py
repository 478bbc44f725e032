"""What the reader cannot decide by itself, and what it decided and should mention."""

from collections.abc import Sequence
from copy import copy
from typing import Literal, NamedTuple, Protocol

from romme_core.errors import RommeError
from romme_core.formats.spreadsheet.cells import Cell
from romme_core.formats.spreadsheet.reading import (
    DETAILS,
    SETTINGS,
    Choices,
    Detail,
    Setting,
    choice_key,
)

NoteCode = Literal[
    "totals_agree",
    "nobody_out",
    "sat_out",
    "large_hand",
    "row_skipped",
    "column_skipped",
    "gap_passed",
    "no_date",
    "written_twice",
]
# A question must be answered. A doubt may be accepted as proposed, and a note only informs.
Weight = Literal["question", "doubt", "note"]
_ALLOWED = {topic: values for known in (SETTINGS, DETAILS) for topic, values in known.items()}


class Placed(Protocol):
    """A row. `across` is the column that it was, in a sheet that is read across."""

    @property
    def row(self) -> int: ...

    @property
    def across(self) -> str: ...


def row_name(at: Placed) -> str:
    return at.across or str(at.row)


def row_place(at: Placed) -> str:
    return f"column {at.across}" if at.across else f"row {at.row}"


def row_refusal(code: str, at: Placed, template: str, /, **fields: object) -> RommeError:
    """As `refusal`, about a row. The template calls it `{place}`."""
    message = template.format(place=row_place(at), **fields)
    return RommeError(code, message, row=at.across or at.row, **fields)


class About(NamedTuple):
    """What a question is about, such as the column "Diff"."""

    detail: Detail
    thing: str


class Doubt(NamedTuple):
    """A choice under the key `question` settles it. The first of `choices` is the proposal."""

    weight: Weight
    code: str
    message: str
    fields: dict[str, object]
    tab: str
    row: int | None = None
    question: str | None = None
    choices: tuple[str, ...] = ()

    def refusal(self) -> RommeError:
        message = f"tab {self.tab!r}: {self.message}" if self.tab else self.message
        place = {"tab": self.tab} if self.tab else {}
        asked = {"question": self.question, "choices": self.choices} if self.question else {}
        return RommeError(self.code, message, **self.fields, **asked, **place)


class Doubts:
    """Looks up choices and collects doubts for one section, which is named after its first tab.

    `settings` has the value of each setting that was used.
    """

    def __init__(self, choices: Choices, section: str = "", tabs: Sequence[str] = ()) -> None:
        self._tabs = tabs
        self._choices, self._section, self.tab = choices, section, section
        self._asked: set[str] = set()
        self.found: list[Doubt] = []
        self.settings: dict[Setting, str] = {}

    def on(self, tab: str) -> "Doubts":
        """A view of the same collection that records doubts under this tab."""
        other = copy(self)
        other.tab = tab
        return other

    def key(self, topic: Setting | Detail, thing: str = "") -> str:
        if topic in ("name", "tab"):
            return choice_key(topic, thing)
        return choice_key(topic, thing, self.tab if topic in ("row", "cell") else self._section)

    def chosen(self, topic: Setting | Detail, thing: str = "") -> str | None:
        if not self._choices:
            return None
        keys: tuple[str, ...]
        keys = self.key(topic, thing), choice_key(topic, thing, self.tab), choice_key(topic, thing)
        # Leaving a tab out may rename the section, so a setting is sought under each of its tabs.
        alike = self._tabs if topic in SETTINGS else ()
        keys += tuple(choice_key(topic, thing, tab) for tab in alike)
        allowed = _ALLOWED[topic]
        found = (self._choices[key] for key in keys if key in self._choices)
        return next((one for one in found if not allowed or one in allowed), None)

    def take(self, setting: Setting, proposal: str) -> str:
        """Record a setting without asking. Returns the choice if there is one, or the proposal."""
        self.settings[setting] = self.chosen(setting) or proposal
        return self.settings[setting]

    def settle(
        self,
        code: str,
        message: str,
        choices: tuple[str, ...],
        setting: Setting,
        weight: Weight = "question",
        /,
        **fields: object,
    ) -> str:
        """Ask about a setting, unless it was chosen. Returns the choice, or else the proposal."""
        if self.chosen(setting) is None:
            key = self.key(setting)
            self._add(Doubt(weight, code, message, fields, self._section, None, key, choices))
        return self.take(setting, choices[0])

    def ask(
        self,
        code: str,
        message: str,
        choices: tuple[str, ...],
        about: About,
        at: Placed,
        weight: Weight = "question",
        /,
        **fields: object,
    ) -> str:
        """Like `settle`, for a question about a column, a row, a cell or a word."""
        if (answer := self.chosen(*about)) is not None:
            return answer
        fields = {"row": at.across or at.row, **fields}
        self._add(Doubt(weight, code, message, fields, self.tab, at.row, self.key(*about), choices))
        return choices[0] if choices else ""

    def refuse(self, error: RommeError, at: Placed | None = None, cell: Cell | None = None) -> None:
        """Record a fault. The reading goes on, so that the user sees the rest and can mend it."""
        doubt = Doubt(
            "question", error.code, str(error), error.fields, self.tab, at.row if at else None
        )
        if cell:
            doubt = doubt._replace(question=self.key("cell", cell.name))
        elif at and "row" in error.fields:
            doubt = doubt._replace(question=self.key("row", row_name(at)), choices=("skip",))
        self._add(doubt)

    def note(self, code: NoteCode, at: Placed | None = None, **fields: object) -> None:
        fields = {"row": at.across or at.row, **fields} if at else fields
        self.found.append(Doubt("note", code, "", fields, self.tab, at.row if at else None))

    def forget(self, setting: Setting) -> None:
        """Remove a setting that turned out not to apply."""
        self.settings.pop(setting, None)
        self._asked = {one for one in self._asked if not one.endswith(f" {self.key(setting)}")}

    def _add(self, doubt: Doubt) -> None:
        # One answer settles a question wherever it comes up.
        same = f"{doubt.code} {doubt.question or doubt.message}"
        if same not in self._asked:
            self._asked.add(same)
            self.found.append(doubt)
