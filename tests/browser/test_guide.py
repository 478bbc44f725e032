import re

import pytest
from playwright.sync_api import expect

from romme_core.game.rules import LATEST_VERSION, RULES
from tests.browser.harness import assert_accessible
from tests.browser.layout import layout_faults
from tests.browser.scorer import LONG_NAMES, match_data, menu, open_match, tap

A4_INSIDE_ITS_MARGINS = (688, 1000)
# Every rule away from its default, except where that has more to say: the longest texts.
UNUSUAL = {
    key: next(value for value in reversed(rule.values) if value != rule.default)
    for key, rule in RULES.items()
} | {"hand_romme_doubles": True, "low_ace_in_hand": True, "round_the_corner": False}


def chapter(page, name):
    return page.get_by_role("region", name=name, exact=True)


def choose(page, rule, option):
    page.get_by_role("radiogroup", name=rule).get_by_role("radio", name=option).check()


def show(page, tab):
    page.get_by_role("radio", name=tab).check()


def sheets_of_paper(page):
    """How many pages it prints on A4 and on Letter."""
    return [len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=one))) for one in ("A4", "Letter")]


def test_the_guide_follows_a_change_of_rules(new_page):
    page = open_match(new_page, match_data())
    menu(page, "In one minute")
    expect(chapter(page, "In one minute")).to_contain_text("at least 40 points")
    expect(chapter(page, "In one minute")).not_to_contain_text("Nobody melds")
    show(page, "Full rules")
    expect(chapter(page, "A turn")).to_contain_text("When the stock runs out")
    expect(chapter(page, "Sets and runs")).to_contain_text("jack, queen and king 10 each")
    expect(chapter(page, "Setting up")).to_contain_text("6 jokers, which makes 110 cards")
    expect(chapter(page, "Setting up")).to_contain_text("The dealer takes a 14th card")
    expect(chapter(page, "The first meld")).to_contain_text("39 points: 1 short")
    expect(chapter(page, "Sets and runs")).to_contain_text("a run stops at the ace")
    expect(chapter(page, "Scoring")).to_contain_text("Lene 76")
    tap(page, "Tips")
    expect(page.get_by_role("heading", name="Tips")).to_be_in_viewport()
    assert_accessible(page)

    tap(page, "Back", "Back", "House rules")
    page.get_by_role("combobox", name="First meld minimum").select_option("30")
    page.get_by_role("combobox", name="Joker penalty").select_option("50")
    page.get_by_text("More rules").click()
    choose(page, "Jokers in the pack", "4")
    choose(page, "The 14th card", "Left of dealer")
    page.get_by_role("switch", name="Round the corner").click()
    page.get_by_role("switch", name="Meld on the first turn").click()
    tap(page, "Apply")
    menu(page, "In one minute")
    expect(chapter(page, "In one minute")).to_contain_text("at least 30 points")
    expect(chapter(page, "In one minute")).to_contain_text("Nobody melds until everyone")
    show(page, "Full rules")
    expect(chapter(page, "Setting up")).to_contain_text("4 jokers, which makes 108 cards")
    expect(chapter(page, "Setting up")).to_contain_text("left of the dealer gets a 14th card")
    expect(chapter(page, "The first meld")).to_contain_text("30 points: enough to open")
    expect(chapter(page, "Sets and runs")).to_contain_text("Run, 23 points")
    expect(chapter(page, "Scoring").get_by_role("row", name="Joker")).to_contain_text("50")
    expect(chapter(page, "Scoring")).to_contain_text("Lene 136")


@pytest.mark.parametrize(
    ("locale", "way", "tabs"),
    [
        (
            "en-GB",
            ["Menu", "Rules and referee", "Print this summary"],
            ["Full rules", "In one minute", "Blank sheet"],
        ),
        (
            "de-DE",
            ["Menü", "Regeln und Schiedsrichter", "Diese Kurzregeln drucken"],
            ["Alle Regeln", "In einer Minute", "Leerer Zettel"],
        ),
    ],
)
def test_the_longest_summary_and_blank_sheet_take_one_page_each(new_page, locale, way, tabs):
    data = match_data(LONG_NAMES, rules=UNUSUAL, version=LATEST_VERSION)
    narrow = {"width": 320, "height": 568}
    page = open_match(new_page, data, locale=locale, color_scheme="dark", viewport=narrow)
    tap(page, *way[:2], tabs[0])
    expect(page.get_by_role("main")).to_contain_text("106")
    expect(page.get_by_role("main")).not_to_contain_text(re.compile(r"undefined|false|NaN|\*"))
    assert (
        page.get_by_role("main")
        .locator(".body")
        .evaluate("(body) => body.scrollWidth <= body.clientWidth")
    )
    assert layout_faults(page, 320, 568, language=locale[:2]) == []
    show(page, tabs[1])
    tap(page, way[2])
    expect(page.get_by_role("heading", name="Rommé in")).to_be_visible()
    assert sheets_of_paper(page) == [1, 1]
    show(page, tabs[2])
    expect(page.get_by_role("rowheader", name="30")).to_be_visible()
    assert sheets_of_paper(page) == [1, 1]
    assert_accessible(page)
    page.emulate_media(media="print")
    assert layout_faults(page, *A4_INSIDE_ITS_MARGINS, language=locale[:2]) == []


def test_the_match_and_a_blank_sheet_go_to_the_printer(new_page):
    doubled = {"out": "b", "hand_romme": True, "hands": {"a": {"points": 31}, "c": {"points": 9}}}
    data = match_data(
        ["Anna", "<i>Ben</i>", "Cara"],
        [(None, 20, 7), doubled],
        created="2026-03-14T23:30:00-08:00",
        note="At the lake\nBen owes the cake",
    )
    page = open_match(new_page, data)
    menu(page, "Print or save as PDF")
    paper = page.get_by_role("region", name="Preview")
    expect(paper).to_contain_text("14 March 2026")
    expect(paper).to_contain_text("Anna, <i>Ben</i> and Cara")
    assert paper.get_by_text("At the lake").inner_text() == "At the lake\nBen owes the cake"
    rows = paper.get_by_role("row")
    expect(rows.first.get_by_role("columnheader")).to_have_text(
        ["Deal", "Anna", "<i>Ben</i>", "Cara"]
    )
    expect(rows.nth(2).get_by_role("cell")).to_have_text(["62 62 31 × 2", "0 20", "18 25 9 × 2"])
    expect(rows.nth(3).get_by_role("cell")).to_have_text(["62", "20", "25"])
    expect(rows.nth(4).get_by_role("cell")).to_have_text(["3", "1", "2"])
    assert_accessible(page)
    page.evaluate("addEventListener('beforeprint', () => document.title = 'printing')")
    tap(page, "Print or save as PDF")
    expect(page).to_have_title("printing")

    page.get_by_role("radio", name="Blank sheet").check()
    expect(paper).to_contain_text("Cara")
    expect(paper).to_contain_text("Points limit: 500")
    page.get_by_role("switch", name="Fill in the names").click()
    page.get_by_role("switch", name="Fill in the house rules").click()
    page.get_by_role("radio", name="6").check()
    expect(paper).not_to_contain_text(re.compile("Cara|500"))
    expect(paper.get_by_role("columnheader", name="Points")).to_have_count(6)
    page.emulate_media(media="print")
    expect(page.get_by_role("button")).to_have_count(0)
    expect(paper).to_be_visible()
