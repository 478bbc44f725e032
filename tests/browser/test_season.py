"""The season table: its measures and periods, a person's figures, the records and the review."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.browser.archives import store_matches
from tests.browser.harness import NOTE_CANVAS_TEXT, set_date
from tests.browser.scorer import (
    button,
    click,
    downloaded,
    expect_rows,
    heading,
    match_data,
    menu,
    select,
    tap,
)

TABLE = "Season table"


def played(created, deal, names=("Anna", "Ben", "=Cara")):
    return match_data(names, [deal], id=created, created=created, finished=True)


# Anna has 0, 0, 90, 90 and 9; Ben 10, 2, 0, 5 and 0; Cara 20, 30, 7 and 0; Dora, once, 1.
MATCHES = [
    played("2025-03-01", [None, 10, 20]),
    played("2025-12-31T22:00+01:00", [None, 2, 30]),
    # Half past midnight: still the evening of New Year's Eve.
    played("2026-01-01T00:30+01:00", [90, None, 7]),
    played("2026-02-01", [90, 5, None]),
    played("2026-03-01", [9, None, 1], ["Anna", "Ben", "Dora"]),
]


def open_season(new_page, **options):
    page = new_page(**options)
    set_date(page, datetime(2026, 3, 5, 12, tzinfo=UTC))
    store_matches(page, MATCHES)
    menu(page, TABLE)
    return page


def test_the_place_is_that_of_the_measure_shown_and_the_choices_are_remembered(new_page):
    # Far from where it was played, New Year's Eve is still the same day.
    page = open_season(new_page, timezone_id="America/Los_Angeles")
    expect_rows(
        page, TABLE, (1, "Anna", 5, 2), (1, "Ben", 5, 2), (3, "=Cara", 4, 1), (4, "Dora", 1, 0)
    )
    select(page, "Ranked by", "Points per match")
    ranked = (1, "Ben", 5, "3.4"), (2, "=Cara", 4, "14.3"), (3, "Anna", 5, "37.8")
    expect_rows(page, TABLE, *ranked, ("–", "Dora", 1, "1.0"))
    click(page.get_by_role("switch", name="A place needs 2 matches"))
    expect(page.get_by_role("row").nth(1)).to_contain_text("1 Dora", use_inner_text=True)
    select(page, "Ranked by", "Best 3 added up")
    expect_rows(
        page, TABLE, (1, "Ben", 5, 2), (2, "Anna", 5, 9), (3, "=Cara", 4, 27), ("–", "Dora", 1, 1)
    )

    select(page, "Ranked by", "Share of wins")
    select(page, "Period", "2025")
    of_2025 = (1, "Anna", 3, "67%"), (2, "Ben", 3, "33%"), (3, "=Cara", 3, "0%")
    expect_rows(page, TABLE, *of_2025)
    page.reload()
    menu(page, TABLE)
    expect_rows(page, TABLE, *of_2025)

    name, content = downloaded(page, "Save as a spreadsheet")
    head, *lines = content.decode("utf-8-sig").splitlines()
    assert name == "romme-season-2025.csv"
    assert head.startswith("Name,Matches,Matches won,Win rate (%),")
    assert head.endswith(",Average per deal,Worst deal,Average per lost deal,Place")
    assert lines[::2] == ["Anna,3,2,,2,3,2,0,1,90,,90,,1", "'=Cara,3,0,,0,3,0,0,0,57,,30,,3"]


def test_a_name_leads_to_form_and_rivals_and_a_year_to_its_review(new_page):
    page = open_season(new_page, init_script=NOTE_CANVAS_TEXT)
    expect(page.get_by_role("definition")).to_have_text(
        ["Anna, 2 wins in a row", "Ben, by 1 point"]
    )
    tap(page, "Anna")
    places = page.get_by_role("list", name="Places in the last 5 matches").get_by_role("listitem")
    expect(places).to_have_text(list("11333"))
    expect_rows(page, "Head to head", ("Ben", 2, 3), ("=Cara", 2, 2), ("Dora", 0, 1))
    expect_rows(page, "Form", (2025, 3, "67%"), (2026, 2, "0%"))

    tap(page, "Back")
    select(page, "Period", "2025")
    tap(page, "2025 in review")
    expect_rows(page, "2025 in review", (1, "Anna", 3, 2), (2, "Ben", 3, 1))
    facts = [
        "2 days · 3 matches · 3 deals",
        "December",
        "Anna, 2 wins in a row",
        "Anna, by 2 points",
    ]
    expect(page.get_by_role("definition")).to_have_text(facts)

    page.evaluate("window.print = () => (document.title = 'printed'); 0")
    tap(page, "Print")
    expect(page).to_have_title("printed")
    page.emulate_media(media="print")
    expect(heading(page)).to_have_text("2025 in review")
    expect(page.locator(":is(input, select, button:not(th *)):visible")).to_have_count(0)
    page.emulate_media(media="screen")

    tap(page, "Send")
    expect(button(page, "Save picture")).to_be_visible()
    assert {"2025 in review", "Anna", facts[0]} <= set(page.evaluate("written"))
    name, content = downloaded(page, "Save picture")
    assert (name, content[1:4]) == ("romme-season-2025.png", b"PNG")
