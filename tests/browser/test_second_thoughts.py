"""What was begun and left, agreed and changed, or deleted and missed."""

import json
from datetime import datetime, timedelta

from playwright.sync_api import expect

from romme_core import read_match
from romme_core.formats.link import write_link
from tests.browser.archives import store_matches
from tests.browser.harness import set_date, wait_for_engine
from tests.browser.scorer import (
    FOUR,
    ONE_DEAL,
    TWO_DEALS,
    archived,
    button,
    click,
    downloaded,
    enter_deal,
    expect_figure,
    expect_saved,
    expect_totals,
    fill_names,
    hands,
    heading,
    match_data,
    menu,
    message,
    more,
    open_match,
    paste,
    pick,
    select,
    set_rules,
    start_match,
    tap,
    type_hands,
)
from tests.core.matches import RELEASE


def receive(page, data):
    menu(page, "Open a link or file")
    paste(page, write_link(read_match(json.dumps(data))))


def test_the_average_follows_a_hand_romme_that_is_marked_afterwards(new_page):
    page = open_match(new_page, match_data(FOUR))
    tap(page, "Anna")
    more(page, "Dora", "Sits out")
    tap(page, "Done")
    type_hands(page, 90, 60)
    tap(page, "Add the average: 50", "Save")
    expect_totals(page, 0, 90, 60, 50)
    tap(page, "Correct deal 1", "Hand-Rommé")
    expect(button(page, "Add the average: 100")).to_have_attribute("aria-pressed", "true")
    tap(page, "Save")
    expect_totals(page, 0, 180, 120, 100)
    menu(page, "Finish now")
    menu(page, "Season table")
    tap(page, "Dora")
    expect_figure(page, "Penalty points", "Penalty points", 100)


def test_whoever_comes_back_is_asked_about_the_missed_deals(new_page):
    page = open_match(new_page, match_data(FOUR, [[None, 1, 2, 5]]))
    tap(page, "Change", "Dora total 5", "Leave the match", "Done")
    enter_deal(page, "Anna", 50, 40)
    tap(page, "Change")
    click(page.get_by_role("button", name="Dora total"))
    expect(page.get_by_text("Dora has missed 1 deal.")).to_be_visible()
    tap(page, "Come back with the average: +30", "Done")
    expect_totals(page, 0, 51, 42, 35)


def test_neither_an_abandoned_form_nor_an_old_match_changes_the_next_table(page):
    def expect_table(*names):
        menu(page, "New match")
        for seat, name in enumerate(names):
            expect(page.get_by_role("textbox").nth(seat)).to_have_value(name)
        expect(page.get_by_text("joker 20")).to_be_visible()

    start_match(page)
    enter_deal(page, "Anna", 65, 40)
    menu(page, "New match")
    start_match(page, ["Ida", "Jonas", "Kim"])
    menu(page, "New match")
    fill_names(page, ["Otto"])
    tap(page, "Change")
    set_rules(page, {"Joker penalty": 25})
    tap(page, "Done", "Back", "Continue")
    expect(page.get_by_role("textbox").first).to_have_value("Otto")
    tap(page, "Back")
    expect_table("Ida", "Jonas", "Kim")
    fill_names(page, ["Otto"])
    page.reload()
    enter_deal(page, "Ida", 1, 2)
    wait_for_engine(page)

    menu(page, "Archive")
    click(archived(page).filter(has_text="Anna"))
    tap(page, "Open or correct")
    menu(page, "House rules")
    set_rules(page, {"Joker penalty": 25})
    tap(page, "Apply")
    expect_table("Ida", "Jonas", "Kim")


def test_a_restore_brings_its_rules_although_a_name_was_touched(page):
    fill_names(page, ["X"])
    fill_names(page, [""])
    menu(page, "Settings and backup")
    pick(page, "Open a backup", RELEASE / "backup-v1.json")
    tap(page, "Restore")
    expect(message(page)).to_contain_text("4 matches restored")
    expect_totals(page, 74, 46, 91)
    backup = json.loads((RELEASE / "backup-v1.json").read_bytes())
    menu(page, "New match")
    expect(page.get_by_role("textbox").first).to_have_value(backup["last_players"][0])
    assert backup["rules"]["joker"] != 20
    expect(page.get_by_text(f"joker {backup['rules']['joker']}")).to_be_visible()


def test_an_abandoned_correction_never_passes_for_the_recorded_deal(new_page):
    page = open_match(new_page, TWO_DEALS)
    tap(page, "Correct deal 2", "1")
    page.go_back()
    tap(page, "Correct deal 2")
    expect(hands(page)).to_have_text(["84", "51"])
    tap(page, "Cancel", "Correct deal 1", "Delete deal")
    expect_saved(page, "Saved")
    page.reload()
    expect(message(page)).to_contain_text("The correction of deal 1 is not saved yet.")
    tap(page, "Continue", "Save")
    expect_totals(page, 1, 0, 51)


def test_a_half_entered_deal_is_mentioned_wherever_it_is_left_out(new_page):
    page = open_match(new_page, ONE_DEAL)
    tap(page, "Ben", "8", "4")
    page.go_back()
    left_out = "Deal 2 is half entered, and not included."
    menu(page, "Only this match")
    expect(message(page)).to_contain_text(left_out)
    tap(page, "Back", "Back", "Settings and backup")
    downloaded(page, "Back up now")
    expect(message(page)).to_contain_text("The half-entered deal is not in it.")
    tap(page, "Back", "End match", "Finish now")
    expect(heading(page)).to_have_text("Anna wins")
    expect(message(page)).to_contain_text(left_out)
    tap(page, "Continue", "Next", "5", "1", "Save")
    expect(heading(page)).to_have_text("Ben wins")


def test_a_half_entered_deal_that_a_merge_brings_counts_once(new_page):
    page = open_match(new_page, ONE_DEAL)
    tap(page, "Ben", "8", "4")
    page.go_back()
    receive(page, TWO_DEALS)
    tap(page, "Update and open", "Continue entering deal 2", "Next", "5", "1", "Save")
    expect(message(page)).to_contain_text("That was already saved, as deal 2.")
    expect_totals(page, 84, 65, 91)


def test_a_copy_that_a_release_kept_counts_the_shared_deals_once_and_tonight_has_a_resumed_match(
    new_page,
):
    old = {"created": "2020-01-05T20:00:00+01:00"}
    page = open_match(new_page, TWO_DEALS | old | {"copy_of": "first"})
    store_matches(page, [ONE_DEAL | old | {"id": "first"}])
    enter_deal(page, "Cara", 7, 9)
    menu(page, "Finish now")
    menu(page, "Season table")
    select(page, "Period", "Today")
    expect(page.get_by_role("main").get_by_text("1 match", exact=True)).to_be_visible()
    select(page, "Period", "All time")
    tap(page, "Cara")
    expect_figure(page, "Penalty points", "Penalty points", 91)
    expect_figure(page, "Deals", "Deals played", 3)


def test_undo_on_the_sheet_does_not_split_a_person_who_was_renamed(new_page):
    page = open_match(new_page, match_data())
    enter_deal(page, "Anna", 65, 40)
    enter_deal(page, "Ben", 84, 51)
    menu(page, "Archive")
    tap(page, "Names", "Anna 1 match")
    page.get_by_role("textbox").fill("Annemarie")
    tap(page, "Rename")
    expect(message(page)).to_contain_text("Anna is now Annemarie.")
    tap(page, "Dismiss", "Back", "Back", "Back", "Undo")
    expect_totals(page, 0, 65, 40)
    expect(button(page, "Annemarie")).to_be_visible()


def test_a_deleted_match_waits_in_the_bin_for_thirty_days(new_page):
    page = open_match(new_page, ONE_DEAL)
    menu(page, "Delete match")
    expect(heading(page)).to_have_text("Rommé")
    tap(page, "Undo")
    expect_totals(page, 0, 65, 40)
    menu(page, "Delete match")
    expect(heading(page)).to_have_text("Rommé")
    menu(page, "Archive")
    tap(page, "Bin 1 match")
    expect(page.get_by_role("listitem")).to_contain_text("30 days left")
    tap(page, "Bring it back")
    expect(heading(page)).to_have_text("Archive")
    click(archived(page))
    tap(page, "Delete")
    for days, count in [(29, 1), (31, 0)]:
        expect(button(page, "Bin 1 match")).to_be_visible()
        set_date(page, datetime.now().astimezone() + timedelta(days=days))
        tap(page, "Back", "History")
        expect(button(page, "Bin 1 match")).to_have_count(count)


def test_a_match_in_the_bin_follows_a_rename(new_page):
    page = open_match(new_page, TWO_DEALS)
    menu(page, "Delete match")
    expect(heading(page)).to_have_text("Rommé")
    receive(page, ONE_DEAL | {"id": "other"})
    tap(page, "Play on")
    expect_totals(page, 0, 65, 40)
    menu(page, "Archive")
    tap(page, "Names", "Anna 1 match")
    page.get_by_role("textbox").fill("Anne")
    tap(page, "Rename")
    expect(message(page)).to_contain_text("Anna is now Anne.")
    tap(page, "Back", "Bin 1 match")
    expect(page.get_by_role("listitem")).to_contain_text("2 deals Anne, Ben and Cara")


def test_a_match_with_no_deals_can_only_be_discarded_and_a_stored_one_counts_for_nothing(new_page):
    page = open_match(new_page, match_data(finished=True))
    expect(heading(page)).to_have_text("No deals played")
    tap(page, "Rematch")
    expect(heading(page)).to_have_text("Deal 1")
    menu(page, "End match")
    expect(button(page, "Delete match")).to_be_visible()
    expect(button(page, "Finish now")).to_have_count(0)
    tap(page, "Delete match")
    expect(message(page)).to_contain_text("Match deleted.")
    menu(page, "Archive")
    expect(archived(page).locator("strong")).to_have_text(["No deals played"])
    tap(page, "Season")
    expect(page.get_by_text("once the first match is over")).to_be_visible()
