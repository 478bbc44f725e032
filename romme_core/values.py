"""Typed access to plain data from a file or the page. `where` names a value in errors."""

from typing import TypeVar

from romme_core.errors import RommeError, excerpt, refusal

_Kind = TypeVar("_Kind", str, bool, int)
# For each type, its name in an error's fields and in its message.
_KINDS = {
    str: ("text", "text"),
    bool: ("switch", "true or false"),
    int: ("number", "a whole number"),
    list: ("list", "a list"),
    dict: ("object", "an object"),
}


def _wrong_type(value: object, where: str, kind: type) -> RommeError:
    if value is None:
        return refusal("missing", "{where} is missing", where=where)
    expected, words = _KINDS[kind]
    message = "{where} must be " + words + ", not {value}"
    return refusal("wrong_type", message, where=where, expected=expected, value=excerpt(value))


def required(value: object, where: str, kind: type[_Kind]) -> _Kind:
    if type(value) is not kind:
        raise _wrong_type(value, where, kind)
    return value


def optional(value: object, where: str, kind: type[_Kind]) -> _Kind | None:
    return None if value is None else required(value, where, kind)


def items(value: object, where: str) -> list[object]:
    if not isinstance(value, list):
        raise _wrong_type(value, where, list)
    return value


def entries(value: object, where: str) -> dict[str, object]:
    """A copy of an object, from which a reader takes the fields that it knows."""
    if not isinstance(value, dict):
        raise _wrong_type(value, where, dict)
    return dict(value)


def number(value: object, where: str, least: int, most: int) -> int:
    whole = required(value, where, int)
    if not least <= whole <= most:
        message = "{where} must be from {least} to {most}, not {value}"
        raise refusal(
            "out_of_range", message, where=where, least=least, most=most, value=excerpt(whole)
        )
    return whole
