"""Whatever mark is declared counts and travels, with no code of its own."""

import pytest

from romme_core import RommeError, Rules, read_match, score, write_match
from romme_core.bridge import game, preview
from romme_core.formats.csv_export import write_exported
from romme_core.formats.versions import VERSION
from romme_core.game.marks import DEAL_MARKS, MARKS
from tests.core.matches import content_of, deal, match_of

WORDS = {"deal": "Deal", "out": "Went out", "total": "Total"}
PLAIN = deal("a", b=30, c=9)
each_mark = pytest.mark.parametrize("mark", MARKS, ids=lambda mark: mark.key)


def marked(mark, played=PLAIN):
    """On the deal, or on Ben's hand."""
    if mark in DEAL_MARKS:
        return played | {mark.key: True}
    return played | {"hands": played["hands"] | {"b": played["hands"]["b"] | {mark.key: True}}}


def match(*deals, **rules):
    return match_of(deals, version=VERSION, rules=rules)


def totals(one):
    return list(score(one).rows[-1].totals.values())


@each_mark
def test_it_doubles_whom_it_declares_and_only_while_its_rule_is_on(mark):
    doubled = [-10, 60, 18 if mark.doubles == "others" else 9]
    assert totals(match(marked(mark), out_score=-10, **{mark.rule: True})) == doubled
    assert totals(match(marked(mark), out_score=-10, **{mark.rule: False})) == [-10, 30, 9]


def test_all_three_doublings_make_eightfold():
    played = deal("a", b={"points": 100, "never_melded": True}, c=9)
    played |= {"hand_romme": True, "joker_out": True}
    assert totals(match(played, never_melded_doubles=True, joker_out_doubles=True)) == [0, 800, 36]


@pytest.mark.parametrize("key", ["hand_romme", "joker_out"])
def test_some_need_somebody_out(key):
    with pytest.raises(RommeError, match=key) as refusal:
        match(deal(None, a=5, b=6) | {key: True})
    assert refusal.value.code == f"{key}_nobody_out"


@each_mark
def test_a_correction_from_before_it_was_set_is_stale(mark):
    file = write_match(match(marked(mark)))
    change = {"kind": "replace_deal", "index": 0, "deal": deal("a", b=1, c=1)}
    with pytest.raises(RommeError, match="changed in the meantime"):
        game.edit(file, change | {"was": PLAIN})
    assert game.edit(file, change | {"was": marked(mark)})["view"]["players"][1]["total"] == 1


@each_mark
def test_the_view_shows_it_by_a_figure_and_a_rule_preview_misses_it(mark):
    cells = game.view(write_match(match(marked(mark))))["rows"][0]["cells"]
    seat = 0 if mark in DEAL_MARKS else 1
    assert [cell.get("marks") for cell in cells] == [
        [mark.key] if at == seat else None for at in range(3)
    ]
    flipped = {mark.rule: not getattr(Rules(), mark.rule)}
    assert preview.rules(write_match(match(PLAIN)), flipped)["unmarked"] == [mark.key]
    assert preview.rules(write_match(match(marked(mark))), flipped)["unmarked"] == []


@each_mark
@pytest.mark.parametrize("on", [True, False])
def test_the_csv_keeps_it(mark, on):
    played = match(marked(mark), PLAIN, **{mark.rule: on})
    back = read_match(write_exported(played, ";", WORDS).encode())
    assert content_of(back) == content_of(played)
