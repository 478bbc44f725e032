"""Coming back on a later day: the home, a sheet with several days, and a running tally."""

import json
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.archives import store_matches
from tests.browser.harness import NO_PYTHON, SMALL, set_date
from tests.browser.scorer import (
    TRIO,
    archived,
    button,
    choose,
    click,
    downloaded,
    enter_deal,
    expect_rows,
    expect_totals,
    fill_names,
    heading,
    match_data,
    menu,
    message,
    open_match,
    paste,
    select,
    set_rules,
    start_match,
    tap,
    tick,
)

THURSDAY, NEXT_THURSDAY = "2026-03-19T15:00+01:00", "2026-03-26T15:00+01:00"
COUPLE = ["Anna", "Ben"]
WATCH_DATE_FORMATS = """Intl.DateTimeFormat = class extends Intl.DateTimeFormat {
    constructor(...given) { super(...given); performance.mark("date-format"); }
};"""


@pytest.fixture
def phone(new_page, host):
    def at(time, **options):
        page = new_page(visit=False, timezone_id="Europe/Berlin", **options)
        set_date(page, datetime.fromisoformat(time))
        page.goto(host.url)
        return page

    return at


def come_back(page, time):
    set_date(page, datetime.fromisoformat(time))
    page.reload()


def last_time(page):
    return page.get_by_role("button", name="Last time")


def expect_overall(page, line, *totals):
    expect(page.locator(".overall")).to_have_text([f"overall {total}" for total in totals])
    expect(page.get_by_role("main").locator(".titles p")).to_have_text(line)


def start_tally(page, *paper):
    fill_names(page, COUPLE)
    tap(page, "Or keep a running tally, day after day")
    expect(heading(page)).to_have_text("Totals from paper")
    page.keyboard.type("".join(f"{total}\n" for total in paper))


def test_a_week_later_three_taps_count_last_time_and_begin_the_first_deal(phone):
    page = phone(THURSDAY, viewport=SMALL)
    start_match(page)
    enter_deal(page, "Ben", 12, 40)
    page.add_init_script(WATCH_DATE_FORMATS)
    come_back(page, NEXT_THURSDAY)
    expect(last_time(page)).to_contain_text("Thursday 19 March Ben was in the lead Ben 0 Anna 12")
    marks = page.evaluate("performance.getEntriesByType('mark').map(({ name }) => name)")
    assert marks.index("sheet-painted") < marks.index("date-format")
    tap(page, "It was over", "Undo")
    expect(page.get_by_text("never finished")).to_be_visible()

    tap(page, "It was over")
    expect(last_time(page)).to_contain_text("Ben won")
    assert page.locator(".screen").evaluate("(one) => one.scrollHeight - one.clientHeight") == 0
    expect(page.get_by_role("main")).not_to_contain_text("roup")
    page.evaluate("document.documentElement.style.fontSize = '145%'")
    page.evaluate("dispatchEvent(new Event('resize'))")
    expect(button(page, "Start today’s match")).to_be_in_viewport(ratio=1)
    page.reload()
    tap(page, "Start today’s match")
    expect(page.get_by_text("Ben deals")).to_be_visible()
    enter_deal(page, "Cara", 3, 4)

    # A new match ends the one on the sheet too, unless that is unticked.
    menu(page, "New match")
    tap(page, "Start match")
    enter_deal(page, "Cara", 3, 4)
    menu(page, "New match")
    tick(page, "The current match is over, and counts")
    tap(page, "Start match")
    menu(page, "Season table")
    expect_rows(page, "Season table", (1, "Ben", 2, 1), (1, "Cara", 2, 1), (3, "Anna", 2, 0))
    expect(page.get_by_text("1 match is not over yet")).to_be_visible()


def test_the_home_needs_no_python_and_a_guest_plays_without_joining(phone, new_tab):
    page = phone(THURSDAY)
    start_match(page)
    enter_deal(page, "Ben", 12, 40)
    menu(page, "Finish now")
    expect(heading(page)).to_have_text("Ben wins")
    expect(page.get_by_role("main")).not_to_contain_text("early")
    without = new_tab(page, NO_PYTHON)
    come_back(without, NEXT_THURSDAY)
    expect(last_time(without)).to_contain_text("Ben won")
    tick(without, "Anna", "Cara")
    tap(without, "Start today’s match")
    expect(without.get_by_role("alert").last).to_have_text("Tick 2 to 6 players.")
    tick(without, "Anna")
    without.close()

    come_back(page, NEXT_THURSDAY)
    tap(page, "Someone else")
    page.get_by_label("Name").fill("Gast")
    tap(page, "As a guest", "Start today’s match")
    enter_deal(page, "Gast", 5, 6)
    menu(page, "Finish now")
    expect(heading(page)).to_have_text("Gast wins")
    come_back(page, "2026-04-02T15:00+02:00")
    expect(page.get_by_role("checkbox")).to_have_text(TRIO)
    expect(page.get_by_role("checkbox", checked=True)).to_have_text(COUPLE)
    click(page.get_by_role("button", name="Wins · All time 1. Ben 1"))
    members = (1, "Ben", 2, 1), (2, "Anna", 2, 0), (2, "Cara", 1, 0)
    expect_rows(page, "Season table", *members, ("–", "Gast Guest", 1, 1))


def test_an_evening_goes_on_past_midnight_and_six_and_the_sheet_shows_each_day(phone):
    # The clocks go forward in this night.
    page = phone("2026-03-28T23:50+01:00")
    start_match(page)
    enter_deal(page, "Anna", 10, 20)
    come_back(page, "2026-03-29T05:55+02:00")
    enter_deal(page, "Ben", 1, 2)
    days = page.locator("tr.day")
    expect(days).to_have_count(0)
    come_back(page, "2026-03-29T06:05+02:00")
    enter_deal(page, "Cara", 5, 7)
    expect(days).to_have_text(
        ["Saturday 28 March", "= 1 10 22", "Today", "= 5 7 0"], use_inner_text=True
    )

    # The clock is years off, and is then put right.
    come_back(page, "2001-01-01T12:00+01:00")
    tap(page, "Play on")
    enter_deal(page, "Anna", 100, 200)
    come_back(page, "2026-04-05T12:00+02:00")
    tap(page, "Play on")
    expect_totals(page, 6, 117, 222)
    expect(days.nth(4)).to_contain_text("1 January 2001")


def test_a_tally_takes_over_from_paper_and_simply_goes_on(phone):
    page = phone(THURSDAY)
    start_tally(page, 123456, 123500)
    enter_deal(page, "Anna", 30)
    expect_overall(page, "Overall Anna leads by 74", 123456, 123530)

    come_back(page, "2026-03-20T20:00+01:00")
    expect_totals(page, 0, 0)
    come_back(page, "2026-03-21T20:00+01:00")
    expect(page.get_by_text("Ben deals")).to_be_visible()
    enter_deal(page, "Ben", 100)
    expect_totals(page, 100, 0)
    expect_overall(page, "Overall Ben leads by 26", 123556, 123530)
    menu(page, "House rules")
    set_rules(page, {"Scoring": "Plus points"})
    expect(page.get_by_text("keeps its scoring")).to_be_visible()
    tap(page, "Keep old rules")

    # Only a day that is past is a finished match, and the day without deals is none at all.
    menu(page, "Season table")
    select(page, "Ranked by", "Points per match")
    expect_rows(page, "Season table", (1, "Anna", 1, "0.0"), (2, "Ben", 1, "30.0"))
    tap(page, "Archive")
    expect(archived(page).locator("strong")).to_have_text(["Today so far", "Anna won"])
    click(archived(page).last)
    tap(page, "Open or correct", "One more deal")
    enter_deal(page, "Anna", 27)
    tap(page, "On to today")
    expect_totals(page, 100, 0)
    expect_overall(page, "Overall Anna leads by 1", 123556, 123557)

    # A wrong clock makes a day of its own, and loses no point.
    come_back(page, "2035-01-01T12:00+01:00")
    enter_deal(page, "Anna", 1000)
    come_back(page, "2026-03-21T22:00+01:00")
    expect_totals(page, 100, 0)
    expect_overall(page, "Overall Anna leads by 1001", 123556, 124557)
    menu(page, "Settings and backup")
    assert len(json.loads(downloaded(page, "Back up now")[1])["matches"]) == 3

    # Today's deals were really yesterday's.
    tap(page, "Back", "History")
    click(archived(page).filter(has_text="Today so far"))
    page.get_by_label("Date").fill("2026-03-20")
    tap(page, "Save date", "Open or correct", "On to today")
    expect_totals(page, 0, 0)
    expect_overall(page, "Overall Anna leads by 1001", 123556, 124557)


def test_a_phone_that_lacks_days_of_a_tally_shows_no_overall_totals_until_it_has_them(phone):
    def sent(page):
        menu(page, "Only this match")
        choose(page, "File")
        file = downloaded(page, "Save match file")[1].decode()
        tap(page, "Back", "Back")
        return file

    def take(page, file, label):
        menu(page, "Open a link or file")
        paste(page, file)
        tap(page, label)

    one = phone(THURSDAY)
    start_tally(one, 500, 0)
    enter_deal(one, "Anna", 30)
    first = sent(one)
    come_back(one, NEXT_THURSDAY)
    enter_deal(one, "Ben", 7)
    later = sent(one)

    other = phone(NEXT_THURSDAY)
    take(other, later, "Play on")
    expect_overall(other, "Some days are missing", "?", "?")
    take(other, first, "Play on")
    tap(other, "On to today")
    expect_totals(other, 7, 0)
    expect_overall(other, "Overall Ben leads by 477", 507, 30)


def test_a_full_sheet_says_so_before_a_deal_is_typed_and_goes_on_as_a_tally(new_page):
    full = match_data(COUPLE, [[None, 20]] * 1000, version=2, rules={"game_end": "open"})
    page = open_match(new_page, full)
    tally = {"version": 3, "tally": {"id": "seeded", "paper": {}}}
    store_matches(page, [full | tally | {"id": "2020-01-01", "created": "2020-01-01"}])
    expect(page.get_by_text("This sheet is full")).to_be_visible()
    expect(button(page, "Anna")).to_have_count(0)
    click(button(page, "Keep as a running tally").last)
    tap(page, "Go on with it")
    enter_deal(page, "Ben", 9)
    expect_overall(page, "Overall Anna leads by 39991", 9, 40000)


def test_a_tally_outlasts_a_visitor_a_new_name_and_another_match(phone):
    page = phone(THURSDAY)
    start_tally(page, 5000, 6000)
    menu(page, "Players and seats")
    tap(page, "Add a latecomer")
    page.get_by_label("Name").fill("Cara")
    tap(page, "Join the match", "Back", "Back")
    enter_deal(page, "Cara", 1, 2)
    expect(page.get_by_text("Overall Anna leads by 1001")).to_be_attached()
    menu(page, "Players and seats")
    click(page.get_by_role("button", name="Cara total"))
    tap(page, "Leave the match", "Back", "Back")

    come_back(page, NEXT_THURSDAY)
    expect_overall(page, "Overall Anna leads by 1001", 5001, 6002)
    menu(page, "Players and seats")
    click(page.get_by_role("button", name="Ben total"))
    page.get_by_label("Name").fill("Benno")
    tap(page, "Save", "Change it there too")
    expect(message(page)).to_contain_text("Ben is now Benno.")
    tap(page, "Back", "New match", "Start match")
    enter_deal(page, "Anna", 30)

    come_back(page, "2026-04-02T15:00+02:00")
    tap(page, "Go on as a running tally", "Go on with it")
    expect_overall(page, "Overall Anna leads by 1031", 5001, 6032)

    # A correction of the totals from paper holds, on whichever day it is made.
    menu(page, "Running tally")
    click(page.get_by_role("button", name="19 Mar"))
    tap(page, "Open or correct")
    menu(page, "Running tally")
    click(page.get_by_role("button", name="Totals from paper"))
    page.keyboard.type("7000\n")
    tap(page, "Back", "Back", "On to today")
    expect_overall(page, "Overall Benno leads by 969", 7001, 6032)
