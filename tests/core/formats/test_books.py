"""Whole score books. Those in tests/data/books are model-written."""

import json
import random
from datetime import date

import pytest

from romme_core import RommeError, read_match, read_matches, score, write_match
from romme_core.formats.spreadsheet.source import open_tabs
from romme_core.formats.spreadsheet.steps import finish
from romme_core.scorebook.apply import apply
from romme_core.scorebook.guess import guess
from tests.core.formats import seasons
from tests.core.matches import DATA

BOOKS = json.loads((DATA / "books/expected.json").read_bytes())


def totals(match):
    return {one.name: one.total for one in score(match).standings}


def applied(data, choices):
    tabs = finish(open_tabs(data))
    return finish(apply(tabs, finish(guess(tabs, choices, date(2026, 1, 1)))))


def answered(data, answer, given=()):
    """The matches, and the answers that it took. `answer` is given each refusal's fields."""
    choices = dict(given)
    while True:
        try:
            return read_matches(data, choices), choices
        except RommeError as error:
            question = error.fields.get("question")
            assert question and question not in choices, str(error)  # noqa: PT017, PT018
            choices[question] = answer(error.fields)


@pytest.mark.parametrize("name", BOOKS)
def test_each_kind_of_book_gives_its_matches_as_proposed(name):
    data = (DATA / "books" / name).read_bytes()
    matches, answers = answered(data, lambda asked: asked["choices"][0])
    assert len(answers) <= (3 if BOOKS[name]["may_ask"] else 0)
    if "answers" in BOOKS[name]:
        assert read_matches(data, BOOKS[name]["answers"]) == matches
    for match, expected in zip(matches, BOOKS[name]["matches"], strict=True):
        assert (match.created, totals(match)) == (expected.get("date"), expected["totals"])
        if "winner" in expected:
            assert score(match).standings[0].name == expected["winner"]
        assert match.finished == (not match.deals)


def check_season(layout, seed):
    """Returns the questions that were asked."""
    rng = random.Random(f"{layout.__name__} {seed}")
    written = layout(rng)

    def answer(asked):
        question = asked["question"]
        truth = {
            "rows": "deals",
            "row": "scores",
            "column": "player",
            "wins": "lowest",
        } | written.answers
        return truth.get(question) or truth[question.partition(":")[0]]

    matches, answers = answered(seasons.as_file(written, rng), answer)
    assert [(one.created, totals(one)) for one in matches] == [
        (
            one.day.isoformat() if written.dated else None,
            dict(zip(one.names, one.totals, strict=True)),
        )
        for one in written.evenings
    ]
    best = max if written.answers.get("wins") == "highest" else min
    for match, evening in zip(matches, written.evenings, strict=True):
        assert score(match).standings[0].total == best(evening.totals)
        assert len(match.deals) == (len(evening.deals) if len(evening.deals) > 1 else 0)
        assert read_match(write_match(match)) == match
    # Two players never prove who wins.
    if all(len(one.names) == 2 for one in written.evenings):
        return {key: one for key, one in answers.items() if not key.startswith("wins")}
    return answers


@pytest.mark.parametrize("layout", seasons.PLAIN + seasons.OTHERS, ids=lambda one: one.__name__)
def test_any_season_is_read_right_or_asked_about_and_a_plain_one_never_asked_about(layout):
    for seed in range(seasons.COUNT):
        asked = check_season(layout, seed)
        assert not (asked and layout in seasons.PLAIN), seed
