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
from romme_core.bridge.encoding import WRITERS, camel_case, fields_of, is_plain, is_record
from romme_core.game.cards import Card
from romme_core.game.declaration import Condition, Rule, RuleValue
from romme_core.game.edits import EDITS
from romme_core.game.marks import MARKS
from romme_core.game.match import Deal
from romme_core.game.rules import PRESETS, Rules
from romme_core.tournament.edits import EDITS as TOURNAMENT_EDITS
from web.build.declared import DealFields, DeclaredMark, HandFields, MatchData

_NAMED: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    types.NoneType: "null",
    object: "unknown",
    Any: "any",
    Card: "string",
    Deal: "DealData",
    Rules: "Rules",
    Condition: "Condition",
    abc.Sequence[RuleValue]: "RuleValues",
}


def _one_of(values: Iterable[object]) -> str:
    return " | ".join(map(json.dumps, values))


def _object(fields: Iterable[str]) -> str:
    return "{ " + "; ".join(fields) + " }"


class _Writer:
    """Turns annotations into TypeScript, and collects a type for each class that it meets."""

    def __init__(self) -> None:
        self._classes: dict[str, object] = {}
        self.interfaces: list[str] = []

    def type(self, hint: Any) -> str:
        if hint in _NAMED:
            return _NAMED[hint]
        origin, inner = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return str(inner[1])
        if origin is Literal:
            return _one_of(inner)
        if origin in (typing.Union, types.UnionType):
            return " | ".join(map(self.type, inner))
        if origin in (list, set, frozenset, abc.Sequence) or (origin is tuple and inner[-1] is ...):
            return f"Array<{self.type(inner[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.type, inner))}]"
        if origin in (dict, abc.Mapping):
            keys = "string" if inner[0] == RuleValue else self.type(inner[0])
            record = f"Record<{keys}, {self.type(inner[1])}>"
            # Python's types cannot say so, but an answer by rule has only some of the rules.
            return f"Partial<{record}>" if keys == "RuleKey" else record
        if hint in WRITERS:
            return self.type(get_type_hints(WRITERS[hint])["return"])
        return self._interface(hint)

    def fields(self, shape: Any) -> Iterator[str]:
        if is_record(shape) and shape is not Rules:
            for key, (_, hint) in fields_of(shape).items():
                yield f"{key}: {self.type(hint)}"
            return
        for name, hint in get_type_hints(shape, include_extras=True).items():
            if not is_plain(hint):
                raise TypeError(f"{shape.__name__}.{name} would not be encoded, as it is in a dict")
            optional = get_origin(hint) is NotRequired
            yield f"{name}{'?' * optional}: {self.type(get_args(hint)[0] if optional else hint)}"

    def arguments(self, function: Callable[..., object], *, skip: int = 0) -> Iterator[str]:
        hints = get_type_hints(function, include_extras=True)
        for name, given in list(inspect.signature(function).parameters.items())[skip:]:
            optional = given.default is not given.empty
            yield f"{camel_case(name)}{'?' * optional}: {self.type(hints[name])}"

    def _interface(self, shape: Any) -> str:
        if not (is_record(shape) or typing.is_typeddict(shape)):
            raise TypeError(f"{shape} cannot cross the bridge")
        name = str(shape.__name__)
        if name not in self._classes:
            self._classes[name] = shape
            self.interfaces.append(
                f"{_about(shape)}export type {name} = {_object(self.fields(shape))};"
            )
        if self._classes[name] is not shape:
            raise TypeError(f"Two classes that cross the bridge are named {name}")
        return name


def _about(shape: type) -> str:
    """Its docstring, unless Python has made that up from the fields."""
    text = inspect.cleandoc(shape.__doc__ or "")
    return f"/** {text} */\n" if text and not text.startswith(f"{shape.__name__}(") else ""


def _calls(writer: _Writer) -> Iterator[str]:
    for found in pkgutil.iter_modules(bridge.__path__):
        module = import_module(f"{bridge.__name__}.{found.name}")
        for name, call in inspect.getmembers(module, inspect.isfunction):
            if hasattr(call, "__wrapped__"):
                result = writer.type(get_type_hints(call, include_extras=True)["return"])
                arguments = _object(writer.arguments(call))
                yield f'"{found.name}.{name}": {{ args: {arguments}; result: {result} }}'


def _edits(writer: _Writer, edits: abc.Mapping[str, Callable[..., object]], *, skip: int) -> str:
    return " | ".join(
        _object([f'kind: "{kind}"', *writer.arguments(edit, skip=skip)])
        for kind, edit in edits.items()
    )


def bridge_types() -> str:
    writer = _Writer()
    marked = "Partial<Record<MarkKey, boolean>>"
    named = {
        "Rules": _object(writer.fields(Rules)),
        "RuleKey": "keyof Rules",
        "RuleValues": f"Array<{writer.type(RuleValue)}> | Span",
        "Span": "{ least: number; most: number; step: number }",
        "Condition": "Partial<Record<RuleKey, RuleValues>>",
        "DeclaredRule": f"Partial<{writer.type(Rule)}> & {{ key: RuleKey }} & "
        'Pick<Rule, "default" | "values" | "group">',
        "Preset": _one_of(PRESETS),
        "PresetChanges": "Record<Preset, Partial<Rules>>",
        "MarkKey": _one_of(mark.key for mark in MARKS),
        "MarkField": _one_of(camel_case(mark.key) for mark in MARKS),
        "DealData": f"{writer.type(DealFields)} & {marked}",
        "HandData": f"{writer.type(HandFields)} & {marked}",
        # An edit is first given the match, or the tournament and its local matches.
        "Edit": _edits(writer, EDITS, skip=1),
        "TournamentEdit": _edits(writer, TOURNAMENT_EDITS, skip=2),
        "Calls": _object(_calls(writer)),
    }
    for shape in (DeclaredMark, MatchData):
        writer.type(shape)
    aliases = [f"export type {name} = {text};" for name, text in named.items()]
    return "\n\n".join([*aliases, *writer.interfaces]) + "\n"
