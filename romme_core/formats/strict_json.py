"""JSON in and out, within limits and with nothing lost on the way."""

import json

from romme_core.errors import RommeError, excerpt, refusal

MAX_FILE_BYTES = 20_000_000
# 1,000 deals of six tapped hands are 130,000 values, and under 4 MB even when indented.
MAX_MATCH_BYTES = 5_000_000
MAX_VALUES = 250_000
MAX_DEPTH = 32
_NO_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def check_size(size: int, most: int = MAX_FILE_BYTES) -> None:
    if size > most:
        message = "the data is too large: the limit is {megabytes} MB"
        raise refusal("too_large", message, megabytes=most // 1_000_000)


def check_bytes(data: bytes | str, most: int = MAX_FILE_BYTES) -> None:
    """Text counts as it would be stored, in UTF-8."""
    check_size(len(data), most)
    if isinstance(data, str) and not data.isascii():
        check_size(len(data.encode(errors="surrogatepass")), most)


def parse_json(text: str, most_values: int | None = None) -> object:
    """Parse JSON, refusing whatever could not be written back as it was."""
    _check_shape(text, most_values)
    try:
        return json.loads(
            text, object_pairs_hook=_object, parse_float=_finite, parse_constant=_finite
        )
    except json.JSONDecodeError as error:
        message = f"the JSON is damaged at line {error.lineno}, column {error.colno}: {error.msg}"
        raise RommeError("not_json", message, line=error.lineno, column=error.colno) from None
    except RommeError:
        raise
    except ValueError:
        raise RommeError("bad_number", "the JSON holds a number that is out of range") from None


def dump_json(data: object) -> str:
    """Compact JSON with readable names, which UTF-8 can always encode."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    # Half a surrogate pair is legal in JSON, but only as an escape.
    return text.encode(errors="backslashreplace").decode()


def _check_shape(text: str, most_values: int | None) -> None:
    """Parsing takes 100 bytes a value, and deep nesting can crash WebAssembly, so check first."""
    unescaped = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    # A value has at most four quotation marks, with its key's.
    _check_count(unescaped.count(b'"') // 4, most_values)
    outside = b"".join(unescaped.split(b'"')[::2])
    _check_count(sum(map(outside.count, b",[{")), most_values)
    # Closing brackets are added in case the file was cut short. Each pass removes one level.
    brackets = outside.translate(bytes.maketrans(b"{}", b"[]"), _NO_BRACKETS) + b"]" * MAX_DEPTH
    for _ in range(MAX_DEPTH):
        brackets = brackets.replace(b"[]", b"")
    if b"[" in brackets:
        raise refusal("too_deep", "the JSON is nested more than {most} deep", most=MAX_DEPTH)


def _check_count(count: int, most: int | None) -> None:
    if most is not None and count > most:
        message = "the data is too large: it holds more than {most:,} values"
        raise refusal("too_many_values", message, most=most)


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    data = dict(pairs)
    if len(data) < len(pairs):
        # Popping each key in turn finds the repeated one, which is gone the second time.
        key = next(excerpt(key) for key, _ in pairs if data.pop(key, pairs) is pairs)
        raise refusal("repeated_key", "the key {key} is repeated in one object", key=key)
    return data


def _finite(text: str) -> float:
    value = float(text)
    if not abs(value) < float("inf"):
        raise ValueError(text)
    return value
