"""Bringing in a score book through the screens."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import wait_for_engine
from tests.browser.scorer import (
    archived,
    button,
    click,
    expect_totals,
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


@pytest.mark.journey
def test_each_kind_of_book_shows_its_matches_after_at_most_two_answers(page):
    tap(page, "Old scores")
    for name, book in BOOKS.items():
        pick(page, "Choose a file", DATA / "books" / name)
        expect(heading(page)).to_have_text("From a spreadsheet", timeout=60_000)
        for _ in range(2):
            if page.get_by_role("button", name="Settle the question").count():
                question = page.locator(".doubt").first
                asked = question.inner_text()
                click(question.get_by_role("button").first)
                expect(page.locator(".doubt").filter(has_text=asked.split("\n")[0])).to_be_hidden()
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
    expect(page.get_by_text("2 matches, January to February 2019")).to_be_visible()
    button(page, "Add 2 matches").dblclick()
    expect(archived(page).locator("strong")).to_have_text(["Oma won", "Jürgen won", "Unfinished"])
    tap(page, "Undo")
    expect(archived(page)).to_have_count(1)
    expect(page.get_by_role("button", name="Bin")).to_be_hidden()
    tap(page, "Add again")
    expect(archived(page)).to_have_count(3)

    tap(page, "Import")
    show(page, SEASON)
    expect(page.get_by_text("Nothing new: all 2 matches")).to_be_visible()
    tap(page, "Close")
    longer = SEASON + "09.02.2019;40;0;40\n16.03.2019;0;8;-8\n16.03.2019;3;0;3\n"
    show(page, longer.replace("92", "29"))
    expect(found(page).filter(has_text="Differs")).to_have_count(1)
    tap(page, "Add 1 match, update 2")
    expect(archived(page).first).to_contain_text("Not final yet")
    totals = archived(page).locator(".totals-line")
    newest = ["Oma 29 Jürgen 34", "Oma 3 Jürgen 8", "Jürgen 51 Oma 57", "Anna 0 Ben 5 Cara 7"]
    expect(totals).to_have_text(newest)

    page.reload()
    expect_totals(page, 0, 5, 7)
    menu(page, "Open a link or file")
    tap(page, "Take back")
    expect(message(page)).to_contain_text("The import is taken back")
    tap(page, "Archive")
    expect(totals).to_have_text(["Oma 17 Jürgen 51", "Jürgen 34 Oma 92", "Anna 0 Ben 5 Cara 7"])


def test_the_reading_the_cells_and_the_names_can_be_changed(page):
    tap(page, "Old scores")
    show(page, SEASON.replace("92;0;92", "9Z;0;92"))
    expect(page.get_by_role("button", name="Add")).to_be_hidden()
    tap(page, "Correct it")
    page.get_by_role("textbox", name="Cell B3").fill("92")
    tap(page, "Change", "Row 5")
    select(page, "Row 5 is", "To be left out")
    tap(page, "Done")
    expect(found(page)).to_contain_text(["Jürgen 34 Oma 92", "Oma 0 Jürgen 51"])
    tap(page, "Undo")
    select(page, "A new match starts", "Never: one match")
    expect(found(page)).to_contain_text(["Jürgen 85 Oma 109"])
    select(page, "Role of Diff", "Player")
    expect(found(page)).to_contain_text(["Diff 24"])
    select(page, "Role of Diff", "Skip")

    click(page.get_by_role("button", name="Names"))
    select(page, "Oma is the same as", "Jürgen")
    tap(page, "Done")
    expect(page.get_by_text("would both be called Jürgen")).to_be_visible()
    tap(page, "Names")
    page.get_by_role("textbox", name="Oma").fill("<b>Gerda</b>")
    page.go_back()
    expect(found(page)).to_contain_text(["Jürgen 85 <b>Gerda</b> 109"])
    tap(page, "Carry on scoring")
    expect_totals(page, 109, 85)


def test_a_sheet_without_a_date_stays_undated_unless_one_is_given(page):
    wait_for_engine(page)
    tap(page, "Old scores")
    show(page, "Anna\tBen\tCara\n0\t65\t40\n84\t65\t91\n")
    tap(page, "The totals so far", "Add 1 match")
    expect(archived(page)).to_contain_text(["No date"])
    tap(page, "Import")
    pick(page, "Choose a file", DATA / "sheets/german-excel.csv")
    expect(page.get_by_text("Row 9: the totals agree")).to_be_visible()
    page.get_by_label("Date", exact=True).fill("2999-12-24")
    tap(page, "Add 1 match")
    expect(page.get_by_role("alert")).to_contain_text("in the future")
    page.get_by_label("Date", exact=True).fill("2024-12-24")
    tap(page, "Add 1 match")
    expect(archived(page)).to_contain_text(["24 Dec", "No date"])
    tap(page, "Import")
    pick(page, "Choose a file", DATA / "sheets/unicode-text.txt")
    expect(page.get_by_text("this match is already in the archive")).to_be_visible()


def test_corrections_outlive_back_and_a_reload_and_names_hold_for_the_next_book(page):
    season = SEASON.replace("92;0;92", "9Z;0;92")
    tap(page, "Old scores")
    show(page, season)
    tap(page, "Correct it")
    expect(button(page, "B4: 0")).to_be_visible()
    page.get_by_role("textbox", name="Cell B3").fill("92")
    tap(page, "Change", "Done")
    click(page.get_by_role("button", name="Names"))
    page.get_by_role("textbox", name="Oma").fill("Gerda")
    tap(page, "Done")
    expect(found(page).first).to_contain_text("Gerda 92")
    page.go_back()
    page.reload()
    tap(page, "Old scores")
    show(page, season)
    expect(page.get_by_text("Your changes from last time")).to_be_visible()
    tap(page, "Add 2 matches", "Import")
    show(page, "Datum;Oma;Jürgen\n02.03.2019;0;8\n\nDatum;Oma;Jürgn\n09.03.2019;4;0\n")
    expect(found(page)).to_contain_text(["Gerda 0 Jürgen 8", "Jürgn 0 Gerda 4"])
    expect(page.get_by_text("spelt in two ways? Jürgen / Jürgn")).to_be_visible()
    tap(page, "Undo")
    expect(found(page).first).to_contain_text("Oma 0 Jürgen 8")


def test_a_match_that_was_scored_in_the_app_is_not_added_again_from_the_book(new_page):
    played = match_data(["Jürgen", "oma"], [[34, None], [None, 92]]) | {
        "created": "2019-01-12T20:15"
    }
    page = open_match(new_page, played)
    menu(page, "Open a link or file")
    show(page, SEASON)
    expect(found(page)).to_contain_text(["9 Feb 2019", "Already in the archive"])
    tap(page, "Add 1 match")
    expect(archived(page)).to_have_count(2)
