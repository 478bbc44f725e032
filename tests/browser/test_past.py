"""Matches from a paper notebook, and the dates of the archive."""

import json

from playwright.sync_api import expect

from tests.browser.archives import store_matches
from tests.browser.harness import wait_for_engine
from tests.browser.scorer import (
    archived,
    button,
    click,
    expect_standings,
    expect_totals,
    fill_names,
    heading,
    match_data,
    menu,
    message,
    open_match,
    tap,
    type_hands,
)

RUNNING = match_data(deals=[[None, 5, 7]], created="2020-12-26T23:30:00-08:00")
FAR_WEST = {"timezone_id": "America/Los_Angeles"}


def typed_totals(page):
    return page.get_by_role("list", name="Final totals").get_by_role("listitem")


def test_a_notebook_goes_in_match_by_match_beside_the_running_one(new_page):
    page = open_match(new_page, RUNNING, **FAR_WEST)
    menu(page, "Archive")
    tap(page, "Add a past match")
    fill_names(page, ["Oma", "Opa"])
    tap(page, "Next")
    page.get_by_label("Date").fill("2019-01-01")
    type_hands(page, 512, 20)
    tap(page, "Minus")
    button(page, "Save").dblclick()
    expect(message(page)).to_contain_text("Added: Opa wins · 1 January 2019")
    expect(typed_totals(page)).to_have_text(["Oma", "Opa"])
    tap(page, "Undo")
    expect(typed_totals(page)).to_have_text(["Oma 512", "Opa −20"])
    before_saving = json.loads(page.evaluate("localStorage['romme:past-match']"))
    tap(page, "Save")
    expect(message(page)).to_contain_text("Added")

    # As if the page had gone between storing the match and clearing the form.
    stale = json.dumps(before_saving | {"revision": before_saving["revision"] + 3_600_000})
    page.evaluate("(text) => (localStorage['romme:past-match'] = text)", stale)
    page.reload()
    expect_totals(page, 0, 5, 7)
    menu(page, "Archive")
    tap(page, "Add a past match")
    expect(message(page)).to_contain_text("already in the archive")

    page.get_by_label("Date").fill("")
    page.get_by_role("switch", name="Highest total wins").click()  # Enter goes on after a real one.
    page.keyboard.type("0\n0")
    tap(page, "Done")
    expect(message(page)).to_contain_text("not added yet")
    tap(page, "Continue")
    wait_for_engine(page)
    tap(page, "Save")
    expect(message(page)).to_contain_text("Every total is 0")
    tap(page, "9", "Save")
    expect(message(page)).to_contain_text("Added: Oma wins · No date")
    tap(page, "Done")
    expect(archived(page)).to_contain_text(
        [
            "open now",
            "Tue 1 Jan · Final totals only Opa won",
            "No date · Final totals only Oma won",
        ]
    )
    expect(archived(page)).to_have_count(3)
    click(archived(page).nth(1))
    tap(page, "Open or correct")
    expect_totals(page, 512, -20)
    expect(page.get_by_role("main")).not_to_contain_text("who went out")
    tap(page, "Result")
    expect_standings(page, (1, "Opa", "−20"), (2, "Oma", 512))
    expect(page.get_by_role("main").get_by_text("Final totals only")).to_be_visible()


def test_a_date_is_shown_as_written_and_can_be_corrected(new_page):
    page = open_match(new_page, RUNNING, **FAR_WEST)
    store_matches(page, [RUNNING | {"id": "bare", "created": "2019-01-01", "finished": True}])
    menu(page, "Archive")
    expect(page.get_by_role("heading", level=2)).to_have_text(["December 2020", "January 2019"])
    field = page.get_by_label("Date")

    def expect_date(text):
        expect(page.get_by_role("main").get_by_text(text, exact=True)).to_be_visible()

    click(archived(page).last)
    expect_date("1 January 2019")
    field.fill("0019-01-01")
    tap(page, "Save date")
    expect(message(page)).to_contain_text("The year 19 is before 1900")
    field.press("Backspace")
    tap(page, "Save date")
    expect(message(page)).to_contain_text("The date is incomplete")
    field.fill("2019-01-01")
    tap(page, "Remove date")
    expect_date("No date")
    tap(page, "Undo")
    expect_date("1 January 2019")
    tap(page, "Back")

    # Winter's offset would put this on the next day. Leaving the screen saves it.
    click(archived(page).first)
    field.fill("2018-07-31")
    tap(page, "Back")
    expect(archived(page).last).to_contain_text("Tue 31 Jul · 23:30")
    tap(page, "Dismiss", "Back", "Back")
    expect(heading(page)).to_have_text("Deal 2")
    tap(page, "Undo")
    expect(message(page)).to_contain_text("Undone: change of date.")
