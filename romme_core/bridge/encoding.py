"""How values cross between Python and the page. The build writes the page's types by this rule.

A record, which is a dataclass or a named tuple, becomes an object of its fields and properties,
with their names in camelCase. Tuples and sets become arrays. A dict keeps its keys.
"""

import re
from collections.abc import Callable
from functools import cache, wraps
from operator import attrgetter
from typing import Any, TypedDict, get_args, get_origin

from romme_core.errors import RommeError
from romme_core.formats.match_file import deal_from_data
from romme_core.game.cards import Card
from romme_core.game.match import Deal
from romme_core.game.rules import Rules, rules_from_data, rules_to_data

# These direction controls would reverse the text that follows a name, figures included.
_TURNING = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


class Inline:
    """In `Annotated[Player, Inline()]`, puts a record's fields beside those of its holder.

    A later field of the holder replaces one with the same name.
    """

    def __init__(self, *, only: tuple[str, ...] = (), without: tuple[str, ...] = ()) -> None:
        self.only, self.without = only, without


class Fault(TypedDict):
    code: str
    fields: dict[str, Any]
    message: str


def _fault(error: RommeError) -> Fault:
    return {"code": error.code, "fields": error.fields, "message": str(error)}


def _unturned(text: str) -> str:
    return text.translate(_TURNING)


def shown_name(name: str) -> str:
    return _unturned(name) or "?"


# Fields with these names are made safe to show, in whatever record they stand.
_TEXTS = {"name": shown_name, "town": _unturned, "rulesName": _unturned, "rulesNote": _unturned}
# The classes that have a form of their own on the page.
WRITERS: dict[type, Any] = {Card: str, RommeError: _fault, Rules: rules_to_data}
_READERS: dict[type, Callable[[Any], object]] = {
    Deal: lambda data: deal_from_data(data, "deal"),
    Rules: rules_from_data,
}


@cache
def camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(map(str.title, rest))


@cache
def snake_case(name: str) -> str:
    return re.sub("([A-Z])", r"_\1", name).lower()


def is_record(kind: object) -> bool:
    return hasattr(kind, "__dataclass_fields__") or hasattr(kind, "_fields")


@cache
def is_plain(hint: Any) -> bool:
    """Whether its values are JSON as they stand, so that nothing needs to look inside them."""
    if is_record(hint) or hint in WRITERS or get_origin(hint) in (set, frozenset):
        return False
    return all(map(is_plain, get_args(hint)))


def _inline(hint: Any) -> Inline | None:
    return next((one for one in get_args(hint) if isinstance(one, Inline)), None)


def fields_of(record: type) -> dict[str, tuple[str, Any]]:
    """For each of the page's keys, the path to its value and its annotation."""
    hints: dict[str, Any] = {}
    for base in reversed(record.__mro__):
        hints |= getattr(base, "__annotations__", {})
        for name, member in vars(base).items():
            if isinstance(member, property):
                # The shipped bytecode lacks this annotation, so assume that it holds a record.
                hints[name] = member.fget.__annotations__.get("return", record)
    fields = {}
    for name, hint in hints.items():
        if inline := _inline(hint):
            for key, (path, inner) in fields_of(get_args(hint)[0]).items():
                if path in (inline.only or [path]) and path not in inline.without:
                    fields[key] = f"{name}.{path}", inner
        else:
            fields[camel_case(name)] = name, hint
    return fields


def _record_writer(record: type) -> Callable[[object], object]:
    fields = fields_of(record)
    # The last name makes it return a tuple even for a record with one field.
    get = attrgetter(*(path for path, _ in fields.values()), "__class__")
    writers: dict[str, Any] = {
        key: encode for key, (_, hint) in fields.items() if not is_plain(hint)
    }
    writers |= {key: _TEXTS[key] for key in fields if key in _TEXTS}

    def write(value: object) -> object:
        data = dict(zip(fields, get(value), strict=False))
        for key, writer in writers.items():
            data[key] = writer(data[key])
        return data

    return write


@cache
def _writer(kind: type) -> Any:
    if kind in WRITERS:
        return WRITERS[kind]
    if is_record(kind):
        return _record_writer(kind)
    if kind is dict:
        return lambda value: {key: encode(one) for key, one in value.items()}
    if kind in (list, tuple):
        return lambda value: list(map(encode, value))
    if kind in (set, frozenset):
        return lambda value: list(map(encode, sorted(value)))
    return lambda value: value


def encode(value: object) -> Any:
    kind: type = type(value)
    return _writer(kind)(value)


def decode(hint: Any, data: Any) -> Any:
    """The value that the page's data stands for. It reads records, lists and `X | None`."""
    if is_plain(hint):
        return data
    if get_origin(hint) is list:
        return [decode(get_args(hint)[0], one) for one in data]
    if get_origin(hint):
        return None if data is None else decode(get_args(hint)[0], data)
    if hint in _READERS:
        return _READERS[hint](data)
    return hint(
        **{
            name: decode(inner, data if _inline(inner) else data[camel_case(name)])
            for name, inner in hint.__annotations__.items()
        }
    )


def edit_arguments(change: dict[str, Any]) -> dict[str, Any]:
    """The arguments that stand beside an edit's `kind`."""
    return {snake_case(key): value for key, value in change.items() if key != "kind"}


def call(function: Callable[..., object]) -> Callable[..., Any]:
    """Offer a function to the page. It then takes and returns JSON data."""

    @wraps(function)
    def answer(*given: object, **named: object) -> Any:
        hints = function.__annotations__
        data = dict(zip(hints, given, strict=False)) | {snake_case(k): v for k, v in named.items()}
        result = function(**{name: decode(hints[name], one) for name, one in data.items()})
        return result if is_plain(hints["return"]) else encode(result)

    return answer
