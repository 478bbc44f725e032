"""What a reader cannot decide by itself, and what it decided and should mention."""

from collections.abc import Mapping

from romme_core.errors import RommeError

Note = dict[str, object]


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

    def note(self, code: str, **fields: object) -> None:
        self.notes.append({"code": code, **fields})
