"""The archive, the season table and the people in them."""

from playwright.sync_api import expect

from tests.browser.archives import (
    REGULARS,
    many_matches,
    saved_sets_script,
    store_matches,
)
from tests.browser.harness import (
    assert_accessible,
    assert_accessible_in_both_themes,
    wait_until,
)
from tests.browser.scorer import (
    archived,
    button,
    click,
    downloaded,
    enter_deal,
    expect_figure,
    expect_rows,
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


def test_correcting_the_first_of_two_matches_changes_the_season_table(page):
    menu(page, "Archive")
    expect(page.get_by_text("Every match will appear here")).to_be_visible()
    tap(page, "Season")
    expect(page.get_by_text("once the first match is over")).to_be_visible()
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
    expect_rows(page, "Season table", (1, "Anna", 2, 2), (2, "Ben", 2, 0))

    tap(page, "Archive")
    click(archived(page).filter(has_text="2 deals"))
    tap(page, "Open or correct")
    expect_totals(page, 20, 30)
    click(page.get_by_role("button", name="Deal 1"))
    page.keyboard.type("5")
    tap(page, "Save")
    expect_totals(page, 20, 5)

    menu(page, "Season table")
    expect_rows(page, "Season table", (1, "Anna", 2, 1), (1, "Ben", 2, 1))
    tap(page, "Ben")
    expect_rows(
        page,
        "Penalty points",
        ("Penalty points", 23),
        ("Average per deal", "7.7 from 3 deals"),
        ("Average per lost deal", "11.5 from 2 deals"),
        ("Worst deal", 18),
    )
    # He has no Hand-Rommé and no streak, so neither is listed.
    expect_rows(page, "Deals", ("Deals played", 3), ("Deals won", 1))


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
    tap(page, "Send")
    expect(heading(page)).to_contain_text("Send")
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
    tap(page, "Play on")
    expect_totals(page, 0, 40)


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
    expect_rows(page, "Season table", (1, "Ben", 1, 1), (2, "Anna", 1, 0))
    select(page, "House rules", "All rules")
    expect_rows(page, "Season table", (1, "Ben", 5, 4, "−£0.70"), (2, "Anna", 5, 1, "£0.00"))
    select(page, "Ranked by", "Club points: Total points")
    expect_rows(page, "Season table", (1, "Anna", 1, 10, "£0.00"), (2, "Ben", 1, 3, "−£0.70"))
    expect(page.get_by_text("In the kitty").locator("..")).to_contain_text("0.70")
    assert_accessible(page)

    select(page, "House rules", MARKUP)
    expect(page.get_by_text(f"{MARKUP} · 1 match", exact=True)).to_be_visible()
    name, content = downloaded(page, "Save as a spreadsheet")
    head, *lines = content.decode("utf-8-sig").splitlines()
    assert name == "romme-season-b-Cara-b.csv"
    assert head.endswith(",Club points: Best deal,Balance,House rules")
    assert [line.split(",")[-2] for line in lines] == ["0.0", "-0.7", "0.7"]
    page.emulate_media(media="print")
    expect(page.get_by_text(f"{MARKUP} · All time · 1 match")).to_be_visible()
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
    tap(page, "Combine with Anna")
    expect(page.get_by_text("played against each other (5 Jan 2025)")).to_be_visible()
    tap(page, "Back", "Anni 1 match", "Anna")
    assert_accessible_in_both_themes(page)
    tap(page, "Combine with Anna")
    expect(button(page, "Anna 2 matches")).to_be_visible()
    tap(page, "Undo", "Anni 1 match")

    page.get_by_role("textbox", name="Name").fill("Anna")
    page.keyboard.press("Enter")
    expect(message(page)).to_contain_text("Anni is now Anna.")
    tap(page, "Back")
    tap(page, "Anna")
    expect_figure(page, "Deals", "Deals won", 2)
    tap(page, "Back", "Back", "Back")
    expect(button(page, "Anna")).to_be_visible()
    menu(page, "New match")
    expect(page.get_by_role("textbox", name="Player 1")).to_have_value("Anna")


def test_a_large_archive_is_added_up_with_progress_and_listed_in_parts(new_page):
    page = new_page(init_script=NOTE_PROGRESS)
    store_matches(page, many_matches(260))
    menu(page, "Season table")
    expect(page.get_by_text("260 matches", exact=True)).to_be_visible(timeout=60_000)
    wait_until(page, "[...bars].some((bar) => bar.startsWith('Season table: Adding up'))")
    played = page.get_by_role("table", name="Season table").locator("td:nth-of-type(2)")
    expect(played).to_have_count(len(REGULARS))
    assert sum(map(int, played.all_inner_texts())) == 4 * 260
    tap(page, "Archive", "Show older matches (230)")
    expect(archived(page)).to_have_count(120)
    expect(archived(page).nth(30)).to_be_focused()
