import json
import re
import subprocess
from contextlib import suppress
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from romme_core import RommeError, Rules
from romme_core.bridge.guide import examples
from romme_core.formats.versions import VERSION
from romme_core.game.rule_set import MAX_NOTE_LENGTH
from romme_core.game.rules import RULES, rules_to_data
from tests.browser.harness import assert_accessible
from tests.browser.layout import layout_faults
from tests.browser.scorer import (
    LONG_NAMES,
    choose,
    click,
    match_data,
    menu,
    open_match,
    set_rules,
    tap,
)
from web.build.tools import WEB, generate, node

A4_INSIDE_ITS_MARGINS = (688, 1000)
# Every rule away from its default, except where that has more to say: the longest texts.
UNUSUAL = {
    key: next(value for value in reversed(rule.values) if value != rule.default)
    for key, rule in RULES.items()
} | {"hand_romme_doubles": True, "low_ace_in_hand": True, "round_the_corner": False}
UNUSUAL |= {"opening": "dealer", "club_three": 50, "club_two": 100}
LONGEST = {
    "club": UNUSUAL | {"scoring": "club", "game_end": "deals"},
    "knockout": UNUSUAL | {"scoring": "penalty"},
}
NOTE = ("<b>Wer *mogelt*, gibt die nächste RUNDE aus.</b> " * 7)[:MAX_NOTE_LENGTH].strip()
WORDED = """
const modules = await Promise.all(process.argv.slice(1).map((one) => import(one)));
const tables = JSON.parse((await import("node:fs")).readFileSync(0));
const worded = ({ playWords, scoringWords, guideWords }) => {
    const passages = [playWords, scoringWords, guideWords].flatMap(Object.values);
    return tables.map(([r, x]) => passages.flatMap((one) => one(r, x, String)).filter(Boolean));
};
console.log(JSON.stringify(modules.map(worded)));
"""


def guides(tables):
    """For each language, the guide's paragraphs and card costs under each of these rules."""
    generate()
    asked = [(rules, examples(rules)) for rules in map(rules_to_data, tables)]
    paths = [path.as_uri() for path in sorted(WEB.glob("src/locales/*/guide.js"))]
    command = [node(), "--input-type=module", "-e", WORDED, *paths]
    done = subprocess.run(
        command, input=json.dumps(asked).encode(), capture_output=True, check=True
    )
    return [
        ["\n".join([*text, str(x["costs"])]) for text, (_, x) in zip(texts, asked, strict=True)]
        for texts in json.loads(done.stdout)
    ]


def test_each_rule_changes_the_guide_where_it_applies_and_nowhere_else():
    changes = []
    tables = [
        Rules(),
        Rules(game_end="knockout", stake=5),
        Rules(scoring="plus_minus", game_end="open", stake=5),
        Rules(scoring="plus", never_melded_flat=100),
        Rules(scoring="club", game_end="deals"),
    ]
    for at, table in list(enumerate(tables)):
        for key, rule in RULES.items():
            # Of a number, its neighbours: a club step beyond the next would hide that one.
            now = rule.values.index(getattr(table, key))
            for value in {*rule.values[max(0, now - 1) : now + 2]} - {rule.values[now]}:
                with suppress(RommeError):
                    tables.append(replace(table, **{key: value}))
                    changes.append((key, rule.applies(table), at, len(tables) - 1))
    assert {key for key, applies, *_ in changes if applies} == set(RULES)
    for texts in guides(tables):
        wrong = {key for key, applies, old, new in changes if (texts[old] != texts[new]) != applies}
        assert wrong == set()
        assert not re.search(r"undefined|false|null|NaN", "".join(texts))
        assert all(line.count("*") % 2 == 0 for text in texts for line in text.splitlines())


def chapter(page, name):
    return page.get_by_role("region", name=name, exact=True)


def expect_named(page, named):
    for text in named.values():
        expect(page.get_by_role("main")).to_contain_text(text)


def sheets_of_paper(page):
    """How many pages it prints on A4 and on Letter."""
    return [len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=one))) for one in ("A4", "Letter")]


def test_the_guide_follows_a_change_of_rules(new_page):
    page = open_match(new_page, match_data())
    menu(page, "In one minute")
    expect(chapter(page, "In one minute")).to_contain_text("at least 40 points")
    expect(chapter(page, "In one minute")).not_to_contain_text("Nobody melds")
    choose(page, "Full rules")
    expect(chapter(page, "A turn")).to_contain_text("When the stock runs out")
    expect(chapter(page, "Sets and runs")).to_contain_text("jack, queen and king 10 each")
    expect(chapter(page, "Setting up")).to_contain_text("6 jokers, which makes 110 cards")
    expect(chapter(page, "Setting up")).to_contain_text(
        "The dealer takes an extra card, which makes 14"
    )
    expect(chapter(page, "The first meld")).to_contain_text("39 points: 1 short")
    expect(chapter(page, "Sets and runs")).to_contain_text("a run stops at the ace")
    expect(chapter(page, "Scoring")).to_contain_text("Lene 76")
    expect(chapter(page, "Common variants")).to_contain_text("Klopfen")
    expect(chapter(page, "Stakes")).to_have_count(0)
    tap(page, "Tips")
    expect(page.get_by_role("heading", name="Tips")).to_be_in_viewport()

    tap(page, "Back", "Back", "House rules")
    changes = {"First meld minimum": 30, "Joker penalty": 50, "Round the corner": True}
    changes |= {"Meld on the first turn": True, "Klopfen": True, "Cents a point": 5}
    set_rules(page, changes | {"Scoring": "Plus and minus", "Cards dealt": "10"})
    tap(page, "Apply")
    menu(page, "In one minute")
    expect(chapter(page, "In one minute")).to_contain_text("at least 30 points")
    expect(chapter(page, "In one minute")).to_contain_text("Nobody melds until everyone")
    choose(page, "Full rules")
    expect(chapter(page, "Setting up")).to_contain_text("an extra card, which makes 11")
    expect(chapter(page, "A turn")).to_contain_text("This table plays with Klopfen")
    expect(chapter(page, "Common variants")).not_to_contain_text("Klopfen")
    expect(chapter(page, "The first meld")).to_contain_text("30 points: enough to open")
    expect(chapter(page, "Sets and runs")).to_contain_text("Run, 23 points")
    expect(chapter(page, "Scoring").get_by_role("row", name="Joker")).to_contain_text("50")
    expect(chapter(page, "Scoring")).to_contain_text("Lene −136")
    expect(chapter(page, "Scoring")).to_contain_text("Marta went out scores 147")
    expect(chapter(page, "Ending the match")).to_contain_text("The highest total wins")
    expect(chapter(page, "Stakes")).to_contain_text("Jonas pays Marta: £8.50")


@pytest.mark.parametrize(
    ("locale", "rules", "blank_pages", "remark", "way", "tabs"),
    [
        (
            "en-GB",
            "knockout",
            1,
            "out in deal 1",
            ["Menu", "Rules and referee", "Print this summary"],
            ["Full rules", "In one minute", "Blank sheet", "This match"],
        ),
        (
            "de-DE",
            "club",
            4,
            "5000 Augen",
            ["Menü", "Spielregeln und Schiedsrichter", "Diese Kurzregeln drucken"],
            ["Alle Regeln", "In einer Minute", "Leerer Zettel", "Diese Partie"],
        ),
    ],
    ids=["en", "de"],
)
def test_the_longest_summary_takes_one_page_and_a_blank_sheet_as_few_as_it_can(
    new_page, locale, rules, blank_pages, remark, way, tabs
):
    named = {"rules_name": "<i>Sonntags</i> bei Tante Kunigunde", "rules_note": NOTE}
    data = match_data(
        LONG_NAMES,
        [(None, 5000, 2, 3, 4, 5)],
        rules=LONGEST[rules],
        version=VERSION,
        **named,
    )
    narrow = {"width": 320, "height": 568}
    page = open_match(new_page, data, locale=locale, color_scheme="dark", viewport=narrow)
    tap(page, *way[:2], tabs[0])
    expect(page.get_by_role("main")).to_contain_text("106")
    expect(page.get_by_role("main")).not_to_contain_text(re.compile(r"undefined|false|NaN"))
    expect_named(page, named)
    assert (
        page.get_by_role("main")
        .locator(".body")
        .evaluate("(body) => body.scrollWidth <= body.clientWidth")
    )
    assert layout_faults(page, 320, 568, language=locale[:2]) == []
    choose(page, tabs[1])
    expect_named(page, named)
    tap(page, way[2])
    expect(page.get_by_role("heading", name="Rommé in")).to_be_visible()
    expect_named(page, named)
    assert sheets_of_paper(page) == [1, 1]
    choose(page, tabs[3])
    expect(page.get_by_role("cell", name=remark)).to_be_visible()
    expect_named(page, named)
    choose(page, tabs[2])
    numbers = page.get_by_role("rowheader", name=re.compile(r"^\d+$"))
    expect(numbers).to_have_text([str(at + 1) for at in range(100 if blank_pages > 1 else 20)])
    expect_named(page, named)
    assert sheets_of_paper(page) == [blank_pages] * 2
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
    page.evaluate("addEventListener('beforeprint', () => document.title = 'printing')")
    tap(page, "Print or save as PDF")
    expect(page).to_have_title("printing")

    choose(page, "Blank sheet")
    expect(paper).to_contain_text("Cara")
    expect(paper).to_contain_text("Points limit: 500")
    click(page.get_by_role("switch", name="Fill in the names"))
    click(page.get_by_role("switch", name="Fill in the house rules"))
    choose(page, "6")
    expect(paper).not_to_contain_text(re.compile("Cara|500"))
    expect(paper.get_by_role("columnheader", name="Points")).to_have_count(6)
    page.emulate_media(media="print")
    expect(page.get_by_role("button")).to_have_count(0)
    expect(paper).to_be_visible()
    page.emulate_media(media="screen")

    tap(page, "Back", "Back", "House rules")
    club = {"Scoring": "Club points", "Points for a Hand-Rommé": 4, "Match ends": "Open end"}
    set_rules(page, club | {"Cents a point": 10})
    tap(page, "Apply")
    owed = "Stakes, if it ends now", "Anna pays Cara: £0.10"
    menu(page, "Print or save as PDF")
    for text in ("Match ends: Open end", "The highest total wins", *owed):
        expect(paper).to_contain_text(text)
    expect(rows.nth(2).get_by_role("cell")).to_have_text(["0 5 held 31", "4 6", "3 6 held 9"])
    for text in ("Points for going out: 5", "3 points up to: 10", "1 point up to: 30"):
        expect(paper).to_contain_text(text)
    expect(rows.nth(4).get_by_role("cell")).to_have_text(["31", "20", "16"])
    expect(rows.nth(5).get_by_role("cell")).to_have_text(["3", "2 held 20", "1 held 16"])
    tap(page, "Back", "Only this match")
    choose(page, "Standings")
    places = "1. Cara (held 16): 6 2. <i>Ben</i> (held 20): 6 3. Anna: 5"
    expect(page.get_by_role("img", name="Cara leads")).to_have_accessible_name(
        re.compile(re.escape(f"highest total wins {places} {' '.join(owed)}") + "$")
    )
