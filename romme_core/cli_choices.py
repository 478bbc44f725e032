"""The options of `romme score` that settle how a score book is read. Never sent to the browser."""

import argparse
import re
import shlex
from functools import partial

from romme_core.errors import RommeError
from romme_core.scorebook.reading import DETAILS, SETTINGS, Detail, Setting, choice_key

_ABOUT_SETTINGS: dict[Setting, str] = {
    "direction": "whether the deals go down or across",
    "rows": "what a row is",
    "split": "what begins a new match",
    "wins": "which total wins",
    "doubled": "whether the points of a Hand-Rommé are already doubled",
    "dates": "the order in a date with slashes",
    "zeros": "what it means that someone has no points in a whole match",
}
_ABOUT_DETAILS: dict[Detail, tuple[str, str]] = {
    "tab": ("NAME=USE", "whether to read a tab"),
    "column": (
        "HEADING=ROLE",
        "a column's role; one with no heading of its own goes by its letter",
    ),
    "row": ("NUMBER=ROLE", "a row's role, where first is the first deal of a match"),
    "word": ("WORD=MEANING", "what a word in place of a figure means"),
    "cell": ("PLACE=TEXT", "read a cell, such as B4, as this text"),
    "name": ("OLD=NEW", "correct a name"),
    "date": ("OLD=NEW", "read a date as this day, or with nothing after = as none"),
}
_PLACES = {"row": r"(.*!)?(\d+|[A-Z]+\d*)", "cell": r"(.*!)?[A-Z]{1,3}[1-9]\d{0,6}"}


def add_choices(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(
        "reading a score book",
        "Each may be given more than once. With TAB! in front, as in --row 2019!7=skip, "
        "it holds for that tab alone.",
    )
    add = partial(group.add_argument, dest="choices", action="append")
    for setting, about in _ABOUT_SETTINGS.items():
        about_values = f"{about}: {', '.join(SETTINGS[setting])}"
        add(f"--{setting}", metavar="VALUE", type=partial(_setting, setting), help=about_values)
    for detail, (form, about) in _ABOUT_DETAILS.items():
        about_values = ": ".join(filter(None, (about, ", ".join(DETAILS[detail]))))
        add(f"--{detail}", metavar=form, type=partial(_detail, detail), help=about_values)


def _setting(setting: Setting, text: str) -> tuple[str, str]:
    tab, _, value = text.rpartition("!")
    return choice_key(setting, tab=tab), _one_of(value, SETTINGS[setting])


def _detail(detail: Detail, text: str) -> tuple[str, str]:
    thing, equals, value = text.rpartition("=")
    if not equals or not re.fullmatch(_PLACES.get(detail, ".+"), thing):
        raise argparse.ArgumentTypeError(f"{text!r} is not of the form {_ABOUT_DETAILS[detail][0]}")
    return choice_key(detail, thing), _one_of(value, DETAILS[detail])


def _one_of(value: str, values: tuple[str, ...]) -> str:
    if values and value not in values:
        raise argparse.ArgumentTypeError(f"{value!r} is none of {', '.join(values)}")
    return value


def how_to_settle(error: RommeError) -> str:
    """The options that answer a refusal's question, for the end of its line."""
    question, choices = error.fields.get("question"), error.fields.get("choices")
    options = []
    if isinstance(question, str) and isinstance(choices, tuple):
        topic, _, place = question.partition(":")
        start = place if topic in SETTINGS else f"{place}="
        options = [f"--{topic} {shlex.quote(start + one)}" for one in choices or ("NUMBER",)]
    if tab := error.fields.get("tab"):
        options.append(f"--tab {shlex.quote(f'{tab}=skip')}")
    return f"; settle it with {' or '.join(options)}" if options else ""
