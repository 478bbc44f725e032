"""What a reader cannot decide by itself, and what it decided and should mention."""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict

from romme_core.errors import RommeError

NoteCode = Literal["totals_agree", "nobody_out", "sat_out", "row_skipped", "column_skipped"]


class Note(TypedDict):
    """What the reader decided about a row, or about the column with a name."""

    code: NoteCode
    row: NotRequired[int]
    name: NotRequired[str]


class Doubts:
    def __init__(self, answers: Mapping[str, str]) -> None:
        self._answers = answers
        self.notes: list[Note] = []

    def ask(self, code: str, message: str, choices: tuple[str, ...], **fields: object) -> str:
        """The answer, if it was given. The error's `question` is the key to give it under."""
        question = ":".join([code, *(str(fields[at]) for at in ("row", "column") if at in fields)])
        answer = self._answers.get(question)
        if answer is None or answer not in choices:
            raise RommeError(code, message, question=question, choices=choices, **fields)
        return answer

    def note(self, code: NoteCode, *, row: int) -> None:
        self.notes.append({"code": code, "row": row})

    def note_column(self, code: NoteCode, *, name: str) -> None:
        self.notes.append({"code": code, "name": name})
