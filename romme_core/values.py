"""Typed access to plain data from a file or the page. `where` names a value in errors."""

from typing import TypeVar

from romme_core.errors import RommeError, excerpt

_Kind = TypeVar("_Kind", str, bool, int)
_KINDS = {str: "text", bool: "switch", int: "number", list: "list", dict: "object"}
_KIND_WORDS = {
    "text": "text",
    "switch": "true or false",
    "number": "a whole number",
    "list": "a list",
    "object": "an object",
}


def _wrong_type(value: object, where: str, kind: type) -> RommeError:
    if value is None:
        return RommeError("missing", f"{where} is missing", where=where)
    expected = _KINDS[kind]
    return RommeError(
        "wrong_type",
        f"{where} must be {_KIND_WORDS[expected]}, not {excerpt(value)}",
        where=where,
        expected=expected,
        value=excerpt(value),
    )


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
        raise RommeError(
            "out_of_range",
            f"{where} must be from {least} to {most}, not {excerpt(whole)}",
            where=where,
            least=least,
            most=most,
            value=excerpt(whole),
        )
    return whole
