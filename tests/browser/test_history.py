"""The archive, the season table and the people in them."""

import random
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.browser.archives import (
    REGULARS,
    many_matches,
    saved_sets_script,
    some_deals,
    store_matches,
)
from tests.browser.harness import (
    assert_accessible,
    assert_accessible_in_both_themes,
    set_date,
    wait_until,
)
from tests.browser.layout import layout_faults
from tests.browser.scorer import (
    LONG_NAMES,
    archived,
    button,
    choose,
    click,
    downloaded,
    enter_deal,
    expect_totals,
    heading,
    match_data,
    menu,
    message,
    open_match,
    select,
    start_match,
    tap,
)

MARKUP = "<b>=Cara</b>"
# A progress bar may be gone before a test can look, so each is noted when it is drawn.
NOTE_PROGRESS = """window.bars = new Set();
new MutationObserver(() => {
    for (const bar of document.querySelectorAll("main progress")) {
        const title = bar.closest("main").querySelector("h1").textContent;
        if (bar.checkVisibility()) bars.add(`${title}: ${bar.labels[0]?.textContent}`);
    }
}).observe(document, { childList: true, subtree: true });"""


def finished(names, deals, created, **fields):
    return match_data(names, deals, id=created, created=created, finished=True, **fields)


def expect_rows(page, table, *rows):
    cells = page.get_by_role("table", name=table, exact=True).locator("tbody :is(th, td)")
    expect(cells).to_have_text([str(cell) for row in rows for cell in row])


def expect_order(page, table, head, direction, *rows):
    """Tap a column's head. `rows` are the places and names that it leads to."""
    shown = page.get_by_role("table", name=table, exact=True)
    column = shown.get_by_role("columnheader", name=head, exact=True)
    click(column.get_by_role("button"))
    expect(column).to_have_attribute("aria-sort", direction)
    expect(shown.locator("[aria-sort]")).to_have_count(1)
    expect(shown.get_by_role("rowheader")).to_have_text(" ".join(rows).split())


def test_correcting_the_first_of_two_matches_changes_the_season_table(page):
    menu(page, "Archive")
    expect(page.get_by_text("Every match will appear here")).to_be_visible()
    tap(page, "Season")
    expect(page.get_by_text("streaks will appear here")).to_be_visible()
    tap(page, "Back", "Back")

    start_match(page, ["Anna", "Ben"])
    enter_deal(page, "Anna", 30)
    enter_deal(page, "Ben", 20)
    menu(page, "Finish now")
    tap(page, "Rematch")
    enter_deal(page, "Anna", 9, hand_romme=True)
    menu(page, "Finish now")
    expect(heading(page)).to_have_text("Anna wins")
    menu(page, "Season table")
    expect_rows(page, "Matches", (1, "Anna", 2, 2, "2 of 2", 2), (2, "Ben", 2, 0, "0 of 2", 0))
    expect_rows(page, "Deals", (1, "Anna", 3, 2, 1, 1), (2, "Ben", 3, 1, 0, 1))

    tap(page, "Archive")
    click(archived(page).filter(has_text="2 deals"))
    tap(page, "Open or correct")
    expect_totals(page, 20, 30)
    click(page.get_by_role("button", name="Deal 1"))
    page.keyboard.type("5")
    tap(page, "Save")
    expect_totals(page, 20, 5)

    menu(page, "Season table")
    expect_rows(page, "Matches", (1, "Anna", 2, 1, "1 of 2", 1), (2, "Ben", 2, 1, "1 of 2", 1))
    expect_rows(
        page,
        "Penalty points",
        (1, "Anna", 20, "6.7 from 3 deals", "20.0 from 1 deal", 20),
        (2, "Ben", 23, "7.7 from 3 deals", "11.5 from 2 deals", 18),
    )


def test_the_archive_filters_notes_shares_deletes_and_resumes(new_page):
    page = open_match(new_page, match_data(["Dora", "Emil"], created="2025-06-01T20:00"))
    store_matches(
        page,
        [
            finished(["Anna", MARKUP], [[12, None]], "2024-05-01T20:00"),
            finished(["ANNA", "Ben"], [[None, 7], [7, None]], "2025-02-01T20:00"),
            match_data(["Ben", "Dora"], [[None, 40]], id="paused", created="2025-03-01T20:00"),
            match_data(["Fritz", "Greta"], id="damaged", rules={"trumps": 7}),
        ],
    )
    menu(page, "Archive")
    headlines = archived(page).locator("strong")
    everything = ["Unfinished", "Unfinished", "ANNA and Ben won", f"{MARKUP} won", "Cannot be read"]
    expect(headlines).to_have_text(everything)
    expect(page.get_by_text("1 stored match is damaged")).to_be_visible()
    assert_accessible_in_both_themes(page)

    select(page, "Player", "Anna")
    expect(headlines).to_have_text(everything[2:4])
    select(page, "Year", "2024")
    expect(archived(page)).to_have_count(1)
    click(archived(page))
    page.get_by_role("textbox", name="Note").fill("At <i>Oma’s</i>")
    page.go_back()
    expect(archived(page)).to_contain_text("At <i>Oma’s</i>")

    click(archived(page))
    tap(page, "Share")
    expect(heading(page)).to_contain_text("Share")
    tap(page, "Back", "Delete")
    expect(headlines).to_have_text(everything[2:3])
    tap(page, "Undo")
    expect(headlines).to_have_text(everything[2:4])

    # Without Python, the archive opens from the summaries that it kept.
    page.route("**/*.wasm", lambda route: route.abort())
    page.reload()
    menu(page, "Archive")
    expect(headlines.nth(3)).to_have_text(f"{MARKUP} won")
    expect(archived(page).nth(3)).to_contain_text("At <i>Oma’s</i>")
    page.unroute("**/*.wasm")
    page.reload()

    menu(page, "Archive")
    tap(page, "Unfinished only (2)")
    expect(archived(page)).to_have_count(2)
    click(archived(page).last)
    tap(page, "Resume")
    expect_totals(page, 0, 40)


def test_the_seasons_sorting_head_to_head_periods_print_and_csv(new_page):
    page = new_page(timezone_id="Europe/Berlin")
    set_date(page, datetime(2026, 1, 1, 0, 30, tzinfo=UTC))
    store_matches(
        page,
        [
            finished(["Anna", "Ben"], [[10, None]] * 10, "2025-12-30T20:00+01:00"),
            finished(["Anna", "Ben"], [[None, 33]], "2025-12-31T22:00+01:00"),
            # Half past midnight in Berlin: the new year, and the same evening.
            finished(["anna", "=Cara"], [[None, 5]], "2025-12-31T23:30Z"),
        ],
    )
    menu(page, "Season table")
    expect_rows(
        page,
        "Penalty points",
        (1, "Anna", 100, "8.3", "10.0", 10),
        (2, "Ben", 33, "3.0", "33.0 from 1 deal", 33),
        (3, "=Cara", 5, "5.0 from 1 deal", "5.0 from 1 deal", 5),
    )
    # One deal makes no average, so Cara stays last either way.
    expect_order(page, "Penalty points", "Per deal", "ascending", "2 Ben", "1 Anna", "3 =Cara")
    expect_order(page, "Penalty points", "Per deal", "descending", "1 Anna", "2 Ben", "3 =Cara")
    expect_order(page, "Penalty points", "Per lost deal", "ascending", "1 Anna", "3 =Cara", "2 Ben")
    expect_order(page, "Deals", "Won", "descending", "2 Ben", "1 Anna", "3 =Cara")
    expect_order(page, "Deals", "Name", "ascending", "3 =Cara", "1 Anna", "2 Ben")
    expect_order(page, "Matches", "Place", "ascending", "1 Anna", "2 Ben", "3 =Cara")
    duel = page.get_by_role("table", name="Head to head")
    expect(duel.get_by_role("row", name="Finished ahead").get_by_role("cell")).to_have_text(
        ["1", "1"]
    )
    expect(duel.get_by_role("row", name="Deals won").get_by_role("cell")).to_have_text(["1", "10"])
    expect(duel.get_by_role("row", name="per lost deal").get_by_role("cell")).to_have_text(
        ["10.0", "33.0 from 1 deal"]
    )
    select(page, "First player", "=Cara")
    expect(page.get_by_text("=Cara and Ben have not finished a match together")).to_be_visible()

    choose(page, "Tonight")
    lost = (1, 0, "0 of 1", 0)
    expect_rows(
        page, "Matches", (1, "Anna", 2, 2, "2 of 2", 2), (2, "=Cara", *lost), (2, "Ben", *lost)
    )
    page.evaluate("window.print = () => (document.title = 'printed'); 0")
    tap(page, "Print")
    expect(page).to_have_title("printed")
    page.emulate_media(media="print")
    expect(heading(page)).to_have_text("Season table")
    expect(page.get_by_text("31 December 2025 · 2 matches")).to_be_visible()
    expect(page.get_by_role("table")).to_have_accessible_name("All figures")
    expect(page.locator(":is(input, select, button:not(th *)):visible")).to_have_count(0)
    page.emulate_media(media="screen")

    choose(page, "Year")
    expect_rows(page, "Matches", (1, "anna", 1, 1, "1 of 1", 1), (2, "=Cara", *lost))
    with page.expect_download() as download:
        tap(page, "Export as CSV")
    assert download.value.suggested_filename == "romme-season-2026.csv"
    lines = download.value.path().read_text(encoding="utf-8-sig").splitlines()
    assert lines[0].startswith("Name,Matches,Matches won,Win rate (%),")
    assert lines[0].endswith(",Average per deal,Worst deal,Average per lost deal,Place")
    assert lines[1:] == ["anna,1,1,,1,1,1,0,1,0,,0,,1", "'=Cara,1,0,,0,1,0,0,0,5,,5,,2"]


def test_family_and_club_stay_apart_with_their_own_points_and_money(new_page):
    club = {"scoring": "club", "stake": 10, "stake_to": "kitty"}
    saved = [
        {"rules": {"joker": 30}, "rulesName": "Sunday", "formerly": []},
        {"rules": club, "rulesName": MARKUP, "formerly": ["Club"]},
    ]
    page = new_page(init_script=saved_sets_script(saved))

    def match(day, deals, rules, **fields):
        return finished(["Anna", "Ben"], deals, f"2025-01-0{day}", version=2, rules=rules, **fields)

    store_matches(
        page,
        [
            match(5, [[None, 8], [None, 40]], club, rules_name="club"),
            match(4, [[60, None]], {"game_end": "knockout", "limit": 50}),
            match(3, [[7, None]], {"joker": 30}),
            match(2, [[9, None]], {"limit": 600}, agreed_end={"limit": 500}),
            match(1, [[4, None]], {}, rules_name="Holiday"),
        ],
    )
    menu(page, "Archive")
    expect(page.get_by_role("combobox", name="House rules").get_by_role("option")).to_have_text(
        ["All rules", MARKUP, "Holiday", "Sunday", "Standard rules", "Other rules"]
    )
    select(page, "House rules", "Other rules")
    expect(archived(page)).to_contain_text("Ben 0 Anna 60 out in deal 1")

    tap(page, "Season")
    expect_rows(page, "Matches", (1, "Ben", 1, 1, "1 of 1", 1), (2, "Anna", 1, 0, "0 of 1", 0))
    expect(page.get_by_role("table", name="Stakes")).to_have_count(0)
    select(page, "House rules", "All rules")
    anna, ben = ("Anna", 10, 2, "5.0 from 2 deals", 5), ("Ben", 3, 2, "1.5 from 2 deals", 3)
    expect_rows(page, "Club points", (1, *ben), (2, *anna))
    expect_order(page, "Club points", "In all", "descending", "2 Anna", "1 Ben")
    expect_order(page, "Penalty points", "In all", "ascending", "1 Ben", "2 Anna")
    expect(page.get_by_role("table", name="Stakes").get_by_role("cell").first).to_contain_text("−")
    expect(page.get_by_text("In the kitty").locator("..")).to_contain_text("0.70")
    duel = page.get_by_role("table", name="Head to head")
    expect(duel.get_by_role("row", name="Best deal").get_by_role("cell")).to_have_text(["3", "5"])
    assert_accessible(page)

    select(page, "House rules", MARKUP)
    expect(page.get_by_role("table", name="Penalty points")).to_have_count(0)
    name, content = downloaded(page, "Export as CSV")
    head, *lines = content.decode("utf-8-sig").splitlines()
    assert name == "romme-season-b-Cara-b.csv"
    assert head.endswith(",Club points: Best deal,Balance,House rules")
    assert [line.split(",")[-2] for line in lines] == ["0.0", "-0.7", "0.7"]
    page.emulate_media(media="print")
    expect(page.get_by_text(f"{MARKUP} · All time · 1 match")).to_be_visible()
    expect(page.get_by_role("table")).to_have_count(2)
    page.emulate_media(media="screen")

    tap(page, "Archive")
    click(archived(page))
    expect(page.get_by_role("list", name="Stakes")).to_contain_text("Ben pays the kitty")
    expect(page.get_by_text(MARKUP, exact=True).last).to_be_visible()


def test_merging_two_spellings_carries_their_history_and_can_be_undone(page):
    store_matches(page, [finished(["Anna", "Ben"], [[None, 9]], "2025-01-05T20:00")])
    start_match(page, ["Anni", "Ben"])
    enter_deal(page, "Anni", 4)
    menu(page, "Season table")
    tap(page, "Names", "Ben 2 matches")
    page.get_by_role("textbox", name="Name").fill("B" * 41)
    tap(page, "Rename")
    expect(page.get_by_text("at most 40 characters")).to_be_visible()
    page.get_by_role("textbox", name="Name").fill("anna")
    tap(page, "Merge with Anna")
    expect(page.get_by_text("played against each other (5 Jan 2025)")).to_be_visible()
    tap(page, "Back", "Anni 1 match", "Anna")
    assert_accessible_in_both_themes(page)
    tap(page, "Merge with Anna")
    expect(button(page, "Anna 2 matches")).to_be_visible()
    tap(page, "Undo", "Anni 1 match")

    page.get_by_role("textbox", name="Name").fill("Anna")
    page.keyboard.press("Enter")
    expect(message(page)).to_contain_text("Anni is now Anna.")
    tap(page, "Back")
    expect_rows(page, "Deals", (1, "Anna", 2, 2, 0, 1), (2, "Ben", 2, 0, 0, 0))
    tap(page, "Back", "Back")
    expect(button(page, "Anna")).to_be_visible()
    menu(page, "New match")
    expect(page.get_by_role("textbox", name="Player 1")).to_have_value("Anna")


def test_every_word_of_the_season_stays_whole_at_any_width(new_page):
    page = new_page(viewport={"width": 320, "height": 640}, locale="de-DE")
    deals = some_deals(8, 6, random.Random(1))
    store_matches(page, [finished(LONG_NAMES, deals, "2025-01-05T20:00")])
    tap(page, "Menü", "Chronik", "Saison")
    expect(page.get_by_role("table")).to_have_count(4)
    select(page, "Zweite Person", max(LONG_NAMES, key=len))
    for width, size in [(1280, 100), (1280, 200), (820, 100), (320, 100), (320, 200)]:
        assert layout_faults(page, width, 640, size) == [], (width, size)


def test_a_large_archive_is_added_up_with_progress_and_listed_in_parts(new_page):
    page = new_page(init_script=NOTE_PROGRESS)
    store_matches(page, many_matches(210))
    menu(page, "Season table")
    expect(page.get_by_text("210 matches", exact=True)).to_be_visible(timeout=60_000)
    wait_until(page, "[...bars].some((bar) => bar.startsWith('Season table: Adding up'))")
    played = page.get_by_role("table", name="Matches").locator("td:first-of-type")
    expect(played).to_have_count(len(REGULARS))
    assert sum(map(int, played.all_inner_texts())) == 4 * 210
    tap(page, "Archive", "Show older matches (180)")
    expect(archived(page)).to_have_count(120)
    expect(archived(page).nth(30)).to_be_focused()
