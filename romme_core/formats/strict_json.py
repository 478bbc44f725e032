"""JSON in and out, within limits and with nothing lost on the way."""

import json

from romme_core.errors import RommeError, excerpt

MAX_FILE_BYTES = 20_000_000
MAX_DEPTH = 32
_NO_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        megabytes = MAX_FILE_BYTES // 1_000_000
        raise RommeError(
            "too_large", f"the data is too large: the limit is {megabytes} MB", megabytes=megabytes
        )


def check_bytes(data: bytes | str) -> None:
    """Text counts as it would be stored, in UTF-8."""
    check_size(len(data))
    if isinstance(data, str) and not data.isascii():
        check_size(len(data.encode(errors="surrogatepass")))


def parse_json(text: str) -> object:
    """Parse JSON, refusing whatever could not be written back as it was."""
    check_bytes(text)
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
