"""Bringing in a score book through the screens."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import wait_for_engine
from tests.browser.scorer import (
    archived,
    button,
    click,
    expect_totals,
    from_archive,
    heading,
    match_data,
    menu,
    message,
    open_match,
    paste,
    pick,
    select,
    tap,
)
from tests.core.formats.test_books import BOOKS
from tests.core.matches import DATA

SEASON = """Datum;Oma;Jürgen;Diff
12.01.2019;0;34;-34
12.01.2019;92;0;92
09.02.2019;0;51;-51
09.02.2019;17;0;17
"""
MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sept", "Oct", "Nov", "Dec"]


def found(page):
    return page.get_by_role("list", name="The match").get_by_role("button")


def show(page, text):
    paste(page, text)
    expect(heading(page)).to_have_text("From a spreadsheet", timeout=60_000)


def answer(page):
    """Take the first answer to the question that is shown."""
    question = page.locator(".doubt").first
    asked = question.locator("p").inner_text()
    click(question.get_by_role("button").first)
    expect(page.locator(".doubt").filter(has_text=asked)).to_be_hidden()


def lowest_wins(page):
    click(page.get_by_role("button", name="Lowest total"))


@pytest.mark.journey
def test_each_kind_of_book_shows_its_matches_after_at_most_three_answers(page):
    tap(page, "Open a link or file")
    for name, book in BOOKS.items():
        pick(page, "Choose a file", DATA / "books" / name)
        expect(heading(page)).to_have_text("From a spreadsheet", timeout=60_000)
        for _ in range(3 * book["may_ask"]):
            if page.get_by_role("button", name="Settle the question").count():
                answer(page)
        expect(page.get_by_role("button", name=f"Add {len(book['matches'])} match")).to_be_enabled()
        for line, match in zip(found(page).all(), book["matches"], strict=True):
            year, month, day = map(int, (match.get("date") or "0-0-0").split("-"))
            expect(line).to_contain_text(f"{day} {MONTHS[month - 1]} {year}" if day else "No date")
            for player, total in match["totals"].items():
                expect(line).to_contain_text(f"{player} {total}".replace(" -", " −"))
        tap(page, "Back")


def test_a_book_is_added_and_taken_back_whole_and_only_what_is_new_comes_again(new_page):
    page = open_match(new_page, match_data(deals=[[None, 5, 7]]))
    menu(page, "Open a link or file")
    show(page, SEASON)
    expect(page.get_by_text("Who won the match that ends Oma 92, Jürgen 34?")).to_be_visible()
    tap(page, "Jürgen (lowest total)")
    expect(page.get_by_text("2 matches, January to February 2019")).to_be_visible()
    button(page, "Add 2 matches").dblclick()
    expect(archived(page).locator("strong")).to_have_text(["Oma won", "Jürgen won", "Unfinished"])
    tap(page, "Undo")
    expect(archived(page)).to_have_count(1)
    expect(page.get_by_role("button", name="Bin")).to_be_hidden()
    tap(page, "Add again")
    expect(archived(page)).to_have_count(3)

    from_archive(page, "Open a link or file")
    show(page, SEASON)
    expect(page.get_by_text("Nothing new: all 2 matches")).to_be_visible()
    tap(page, "Close")
    longer = SEASON + "09.02.2019;40;0;40\n16.03.2019;0;8;-8\n16.03.2019;3;0;3\n"
    show(page, longer.replace("92", "29"))
    expect(page.get_by_text("1 new, 2 changed")).to_be_visible()
    expect(page.get_by_text("Deal 2, Oma: 92 → 29")).to_be_visible()
    tap(page, "Add 1 match, update 2")
    totals = archived(page).locator(".totals-line")
    newest = ["Oma 3 Jürgen 8", "Jürgen 51 Oma 57", "Oma 29 Jürgen 34", "Anna 0 Ben 5 Cara 7"]
    expect(totals).to_have_text(newest)

    page.reload()
    expect_totals(page, 0, 5, 7)
    menu(page, "Open a link or file")
    tap(page, "Undo")
    expect(message(page)).to_contain_text("taken out again")
    tap(page, "Back", "History")
    expect(totals).to_have_text(["Oma 17 Jürgen 51", "Jürgen 34 Oma 92", "Anna 0 Ben 5 Cara 7"])


def test_the_reading_the_cells_and_the_names_can_be_changed(page):
    tap(page, "Open a link or file")
    show(page, SEASON.replace("92;0;92", "9Z;0;92"))
    expect(page.get_by_role("button", name="Add")).to_be_hidden()
    tap(page, "Correct it")
    page.get_by_role("textbox", name="Cell B3").fill("92")
    # Moving on to another cell keeps what was typed.
    tap(page, "B5: 17, Points")
    expect(button(page, "B3: 92, Points")).to_be_visible()
    select(page, "Row 5", "Leave out")
    expect(button(page, "B5: 17, Left out")).to_be_visible()
    tap(page, "Undo")
    page.go_back()
    lowest_wins(page)
    page.get_by_text("Read it another way").click()
    select(page, "A new match starts", "Never: one match")
    expect(found(page)).to_contain_text(["Jürgen 85 Oma 109"])
    tap(page, "D2: -34, Total")
    select(page, "Column D", "Player")
    expect(button(page, "D1: Diff, Name")).to_be_visible()
    select(page, "Column D", "Leave out")
    tap(page, "Back")
    expect(page.get_by_text("Left out: Diff.")).to_be_visible()

    click(page.get_by_role("button", name="Names"))
    select(page, "Oma is the same as", "Jürgen")
    tap(page, "Done")
    expect(page.get_by_text("would both be called Jürgen")).to_be_visible()
    tap(page, "Names")
    page.get_by_role("textbox", name="Oma").fill("<b>Gerda</b>")
    page.go_back()
    expect(found(page)).to_contain_text(["Jürgen 85 <b>Gerda</b> 109"])
    tap(page, "Play on")
    expect_totals(page, 109, 85)


def test_a_sheet_without_a_date_stays_undated_unless_one_is_given(page):
    wait_for_engine(page)
    tap(page, "Open a link or file")
    show(page, "Anna\tBen\tCara\n0\t65\t40\n84\t65\t91\n")
    tap(page, "The totals so far", "Add 1 match")
    expect(archived(page)).to_contain_text(["No date"])
    from_archive(page, "Open a link or file")
    pick(page, "Choose a file", DATA / "sheets/german-excel.csv")
    expect(page.get_by_text("Row 9: the totals agree")).to_be_visible()
    page.get_by_label("Date", exact=True).fill("2999-12-24")
    tap(page, "Add 1 match")
    expect(page.get_by_role("alert")).to_contain_text("in the future")
    page.get_by_label("Date", exact=True).fill("2024-12-24")
    tap(page, "Add 1 match")
    expect(archived(page)).to_contain_text(["24 Dec", "No date"])
    from_archive(page, "Open a link or file")
    pick(page, "Choose a file", DATA / "sheets/unicode-text.txt")
    expect(page.get_by_text("this match is already in the archive")).to_be_visible()


def test_corrections_outlive_back_and_a_reload_and_names_hold_for_the_next_book(page):
    season = SEASON.replace("92;0;92", "9Z;0;92")
    tap(page, "Open a link or file")
    show(page, season)
    tap(page, "Correct it")
    expect(button(page, "B4: 0, Points")).to_be_visible()
    page.get_by_role("textbox", name="Cell B3").fill("92")
    tap(page, "Done")
    page.go_back()
    lowest_wins(page)
    click(page.get_by_role("button", name="Names"))
    page.get_by_role("textbox", name="Oma").fill("Gerda")
    tap(page, "Done")
    expect(found(page).first).to_contain_text("Gerda 92")
    page.go_back()
    page.reload()
    tap(page, "Open a link or file")
    show(page, season)
    expect(page.get_by_text("corrections from last time")).to_be_visible()
    tap(page, "Add 2 matches")
    from_archive(page, "Open a link or file")
    show(page, "Datum;Oma;Jürgen\n02.03.2019;0;28\n\nDatum;Oma;Jürgn\n09.03.2019;4;0\n")
    lowest_wins(page)
    expect(found(page)).to_contain_text(["Gerda 0 Jürgen 28", "Jürgn 0 Gerda 4"])
    expect(page.get_by_text("spelt in two ways? Jürgen / Jürgn")).to_be_visible()
    tap(page, "Undo", "Undo")
    expect(found(page).first).to_contain_text("Oma 0 Jürgen 28")


def test_a_match_that_was_scored_in_the_app_is_not_added_again_from_the_book(new_page):
    played = match_data(["Jürgen", "oma"], [[34, None], [None, 92]]) | {
        "created": "2019-01-12T20:15"
    }
    page = open_match(new_page, played)
    menu(page, "Open a link or file")
    show(page, SEASON)
    lowest_wins(page)
    expect(found(page)).to_contain_text(["9 Feb 2019", "Already in the archive"])
    tap(page, "Add 1 match")
    expect(archived(page)).to_have_count(2)


CLUB = """Datum;Oma;Jürgen;Lena
12.01.2019;0;34;71
12.01.2019;92;0;27
12.01.2019;15;48;0
09.02.2019;0;51;13
09.02.2019;17;0;66
16.03.2019;40;22;0
16.03.2019;0;19;85
"""


def bring(page, text, summary, add=None):
    from_archive(page, "Open a link or file")
    show(page, text)
    expect(page.get_by_role("status").filter(has_text=summary)).to_be_visible()
    if add:
        tap(page, add)


def with_the_club(page):
    tap(page, "Open a link or file")
    show(page, CLUB)
    tap(page, "Add 3 matches")
    return archived(page).locator(".totals-line")


def test_a_mended_book_updates_its_matches_and_one_parted_anew_replaces_them(page):
    totals = with_the_club(page)
    mended = CLUB.replace("12.01", "13.01").replace(";51;", ";15;").replace("Lena", "Lene")
    bring(page, mended, "3 changed")
    expect(page.get_by_text("Date: 12 Jan 2019 → 13 Jan 2019")).to_be_visible()
    tap(page, "Update 3 matches")
    three = ["Oma 40 Jürgen 41 Lene 85", "Jürgen 15 Oma 17 Lene 79", "Jürgen 82 Lene 98 Oma 107"]
    expect(totals).to_have_text(three)
    expect(archived(page).last).to_contain_text("13 Jan")

    bring(page, CLUB, "2 changed, 1 the same")
    expect(page.get_by_text("seems to be newer").first).to_be_visible()
    tap(page, "Close", "Back", "History")
    bring(page, mended.replace("16.03", "09.02"), "1 changed, 1 the same")
    expect(page.get_by_text("1 match with these deals would go to the bin")).to_be_visible()
    tap(page, "Update 1 match")
    expect(totals).to_have_text(["Jürgen 56 Oma 57 Lene 164", three[2]])
    tap(page, "Undo")
    expect(totals).to_have_text(three)
    tap(page, "Add again")
    expect(totals).to_have_count(2)


def test_what_was_corrected_or_deleted_in_the_app_stays_so(page):
    totals = with_the_club(page)
    click(archived(page).nth(1))
    tap(page, "Delete")
    expect(totals).to_have_count(2)
    click(archived(page).last)
    page.get_by_label("Date", exact=True).fill("2019-01-20")
    page.get_by_label("Date", exact=True).blur()
    tap(page, "Back")
    bring(page, CLUB, "2 the same, 1 deleted here")
    expect(button(page, "Close")).to_be_visible()
    tap(page, "Close", "Back", "History")

    mended = CLUB.replace(";92;", ";29;").replace("09.02", "10.02")
    bring(page, mended, "1 changed, 1 the same, 1 deleted here")
    expect(page.get_by_text("You changed this match in the app")).to_be_visible()
    click(page.get_by_role("switch", name="Add the deleted match again"))
    tap(page, "Add 1 match, update 1")
    expect(archived(page)).to_have_count(3)
    expect(archived(page).filter(has_text="20 Jan")).to_contain_text("Oma won")
    expect(archived(page).filter(has_text="10 Feb")).to_have_count(1)
    # Only what was changed on both sides is a question.
    bring(page, mended.replace("12.01", "13.01"), "1 changed, 2 the same", "Update 1 match")
    expect(archived(page).filter(has_text="Not final yet")).to_have_count(1)
