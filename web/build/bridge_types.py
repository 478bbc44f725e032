"""The page's types, written from the annotations of the bridge and the core's declarations."""

import inspect
import json
import pkgutil
import types
import typing
from collections import abc
from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from typing import Annotated, Any, Literal, NotRequired, get_args, get_origin, get_type_hints

from romme_core import bridge
from romme_core.bridge.shapes import HouseRules
from romme_core.game.edits import EDITS
from romme_core.game.match import Deal
from romme_core.game.rules import Rules
from romme_core.tournament.edits import EDITS as TOURNAMENT_EDITS
from web.build.declared import DealFields, Declared, HandFields, MatchData, declared

_PLAIN: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    types.NoneType: "null",
    object: "unknown",
    Any: "any",
    Deal: "DealData",
}


def _one_of(values: Iterable[object]) -> str:
    return " | ".join(map(json.dumps, values))


def _object(fields: Iterable[str]) -> str:
    return "{ " + "; ".join(fields) + " }"


class _Writer:
    """Turns annotations into TypeScript, and collects a type for each `TypedDict` it meets."""

    def __init__(self) -> None:
        self._classes: dict[str, object] = {}
        self.interfaces: list[str] = []

    def type(self, hint: Any) -> str:
        origin, inner = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return str(inner[1])
        if origin is Literal:
            return _one_of(inner)
        if origin in (typing.Union, types.UnionType):
            return " | ".join(map(self.type, inner))
        if origin in (list, abc.Sequence) or (origin is tuple and inner[-1] is ...):
            return f"Array<{self.type(inner[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.type, inner))}]"
        if origin in (dict, abc.Mapping):
            record = f"Record<{self.type(inner[0])}, {self.type(inner[1])}>"
            # Python's types cannot say so, but an answer by rule has only some of the rules.
            return f"Partial<{record}>" if self.type(inner[0]) == "RuleKey" else record
        return self._interface(hint) if typing.is_typeddict(hint) else _PLAIN[hint]

    def fields(self, shape: Any) -> Iterator[str]:
        for name, hint in get_type_hints(shape, include_extras=True).items():
            optional = get_origin(hint) is NotRequired
            yield f"{name}{'?' * optional}: {self.type(get_args(hint)[0] if optional else hint)}"

    def arguments(self, function: Callable[..., object], *, skip: int = 0) -> Iterator[str]:
        hints = get_type_hints(function, include_extras=True)
        for name, given in list(inspect.signature(function).parameters.items())[skip:]:
            yield f"{name}{'?' * (given.default is not given.empty)}: {self.type(hints[name])}"

    def _interface(self, shape: Any) -> str:
        name = str(shape.__name__)
        if name not in self._classes:
            self._classes[name] = shape
            about = f"/** {inspect.cleandoc(shape.__doc__)} */\n" if shape.__doc__ else ""
            self.interfaces.append(f"{about}export type {name} = {_object(self.fields(shape))};")
        if self._classes[name] is not shape:
            raise TypeError(f"Two shapes of the bridge are named {name}")
        return name


def _calls(writer: _Writer) -> Iterator[str]:
    for found in pkgutil.iter_modules(bridge.__path__):
        for call in getattr(import_module(f"{bridge.__name__}.{found.name}"), "CALLS", ()):
            result = writer.type(get_type_hints(call, include_extras=True)["return"])
            arguments = _object(writer.arguments(call))
            yield f'"{found.name}.{call.__name__}": {{ args: {arguments}; result: {result} }}'


def _edits(writer: _Writer, edits: abc.Mapping[str, Callable[..., object]], *, skip: int) -> str:
    return " | ".join(
        _object([f'kind: "{kind}"', *writer.arguments(edit, skip=skip)])
        for kind, edit in edits.items()
    )


def bridge_types() -> str:
    writer, known = _Writer(), declared()
    deal_marks, hand_marks = known["dealMarks"], known["handMarks"]
    marked = "Partial<Record<MarkKey, boolean>>"
    named = {
        "Rules": _object(writer.fields(Rules)),
        "RuleKey": "keyof Rules",
        "Preset": _one_of(known["presets"]),
        "MarkKey": _one_of(mark["key"] for mark in deal_marks + hand_marks),
        "MarkField": _one_of(mark["field"] for mark in deal_marks + hand_marks),
        "DealData": f"{writer.type(DealFields)} & {marked}",
        "HandData": f"{writer.type(HandFields)} & {marked}",
        # An edit is first given the match, or the tournament and its sheets.
        "Edit": _edits(writer, EDITS, skip=1),
        "TournamentEdit": _edits(writer, TOURNAMENT_EDITS, skip=2),
        "Calls": _object(_calls(writer)),
    }
    for shape in (Declared, MatchData, HouseRules):
        writer.type(shape)
    aliases = [f"export type {name} = {text};" for name, text in named.items()]
    return "\n\n".join([*aliases, *writer.interfaces]) + "\n"
