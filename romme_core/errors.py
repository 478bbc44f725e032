"""The one error that the package raises for bad input."""

_EXCERPT_LENGTH = 40


class RommeError(ValueError):
    """Input that cannot be accepted.

    `code` and `fields` are for programs, which may word the cause in any language;
    `str(error)` is one English line.
    """

    def __init__(self, code: str, message: str, /, **fields: object) -> None:
        super().__init__(code, message)
        self.code = code
        self.fields = fields

    def __str__(self) -> str:
        return str(self.args[1])


def refusal(code: str, template: str, /, **fields: object) -> RommeError:
    """An error whose message is the template, with the fields filled in by `str.format`."""
    return RommeError(code, template.format(**fields), **fields)


def excerpt(value: object) -> str:
    """Quote a value for a message: short, on one line and free of control characters."""
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    if isinstance(value, str):
        return repr(value if len(value) <= _EXCERPT_LENGTH else value[:_EXCERPT_LENGTH] + "…")
    if isinstance(value, int) and abs(value) >= 10**_EXCERPT_LENGTH:
        return "…"
    return repr(value)[:_EXCERPT_LENGTH]
