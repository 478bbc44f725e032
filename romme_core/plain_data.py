"""Strict JSON in and out, and typed access to its values. `where` names a value in errors."""

import json
from typing import TypeVar

from romme_core.errors import RommeError, excerpt
from romme_core.game.match import MAX_FILE_BYTES

MAX_DEPTH = 32
_NO_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))

_Kind = TypeVar("_Kind", str, bool, int)
_KINDS = {str: "text", bool: "switch", int: "number", list: "list", dict: "object"}
_KIND_WORDS = {
    "text": "text",
    "switch": "true or false",
    "number": "a whole number",
    "list": "a list",
    "object": "an object",
}


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        megabytes = MAX_FILE_BYTES // 1_000_000
        raise RommeError(
            "too_large", f"the data is too large: the limit is {megabytes} MB", megabytes=megabytes
        )


def parse_json(text: str) -> object:
    """Parse JSON, refusing whatever could not be written back as it was."""
    check_size(len(text))
    if not text.isascii():
        check_size(len(text.encode(errors="surrogatepass")))
    _check_depth(text)
    try:
        return json.loads(
            text, object_pairs_hook=_object, parse_float=_finite, parse_constant=_finite
        )
    except json.JSONDecodeError as error:
        raise RommeError(
            "not_json",
            f"the JSON is damaged at line {error.lineno}, column {error.colno}: {error.msg}",
            line=error.lineno,
            column=error.colno,
        ) from None
    except RommeError:
        raise
    except ValueError:
        raise RommeError("bad_number", "the JSON holds a number that is out of range") from None


def dump_json(data: object) -> str:
    """Compact JSON with readable names, which UTF-8 can always encode."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    # Half a surrogate pair is legal in JSON, but only as an escape.
    return text.encode(errors="backslashreplace").decode()


def _check_depth(text: str) -> None:
    # Before parsing, because deep recursion can end a WebAssembly runtime rather than raise.
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    outside = "".join(unescaped.split('"')[::2]).encode(errors="replace")
    # Closed for a file that was cut short; each pass then peels off the innermost level.
    brackets = outside.translate(bytes.maketrans(b"{}", b"[]"), _NO_BRACKETS) + b"]" * MAX_DEPTH
    for _ in range(MAX_DEPTH):
        brackets = brackets.replace(b"[]", b"")
    if b"[" in brackets:
        raise RommeError(
            "too_deep", f"the JSON is nested more than {MAX_DEPTH} deep", most=MAX_DEPTH
        )


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    data = dict(pairs)
    if len(data) < len(pairs):
        # Each key can be taken once; the first that is already gone stood twice.
        key = next(excerpt(key) for key, _ in pairs if data.pop(key, pairs) is pairs)
        raise RommeError("repeated_key", f"the key {key} is repeated in one object", key=key)
    return data


def _finite(text: str) -> float:
    value = float(text)
    if not abs(value) < float("inf"):
        raise ValueError(text)
    return value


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
