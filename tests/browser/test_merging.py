"""Two phones that began with one copy, and went their own ways, meet by link and by backup."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.archives import local, store_matches
from tests.browser.organiser import open_table, open_tournament, table_card
from tests.browser.scorer import (
    TWO_DEALS,
    archived,
    button,
    choose,
    click,
    downloaded,
    enter_deal,
    expect_saved,
    expect_totals,
    heading,
    match_data,
    menu,
    message,
    open_match,
    paste,
    pick,
    set_rules,
    tap,
    undo_by_message,
)
from tests.core.tournaments import CLUB, Evening

EASTER = match_data(deals=[[None, 5, 9]], id="easter", created="2025-04-20", finished=True)


def question(page):
    return page.get_by_role("group", name="Question")


def link_of(page):
    menu(page, "Only this match")
    return page.get_by_role("textbox", name="Link").input_value()


def backup_of(page):
    menu(page, "Settings and backup")
    return downloaded(page, "Back up now")[1]


def preview(page, backup):
    menu(page, "Settings and backup")
    pick(page, "Open a backup", backup)


def correct(page, deal, *keys):
    tap(page, f"Correct deal {deal}", *keys, "Save")
    expect_saved(page)


def test_a_conflict_stands_under_its_deal_blocks_nothing_and_keeps_the_match_from_counting(
    new_page,
):
    other = open_match(new_page, TWO_DEALS)
    correct(other, 1, "5", "3")
    link = link_of(other)
    page = open_match(new_page, TWO_DEALS)
    correct(page, 1, "3", "5")
    page.goto(link)
    tap(page, "Update and open")
    expect(page.get_by_role("table").get_by_role("row").nth(2)).to_have_text(
        "Deal 1, Ben: which is right? 35 on this phone · counts for now 53 on the other phone",
        use_inner_text=True,
    )
    enter_deal(page, "Cara", 7, 9)
    expect(message(page).get_by_role("button", name="Undo")).to_have_count(0)
    menu(page, "Finish now")
    menu(page, "Archive")
    expect(archived(page)).to_contain_text("Not final yet")
    click(archived(page))
    tap(page, "53 on the other phone")
    expect(heading(page)).to_have_text("Ben won")


def test_rules_that_clash_are_flagged_and_can_be_mended(new_page):
    other = open_match(new_page, TWO_DEALS)
    menu(other, "House rules")
    set_rules(other, {"Match ends": "Knock-out"})
    tap(other, "Apply")
    expect_saved(other)
    link = link_of(other)
    page = open_match(new_page, TWO_DEALS)
    menu(page, "House rules")
    set_rules(page, {"Scoring": "Plus points"})
    tap(page, "Apply")
    expect_saved(page)
    page.goto(link)
    tap(page, "Update and open")
    expect(question(page)).to_contain_text("“Match ends: Knock-out” does not go with")
    tap(page, "That is fine")
    expect(question(page)).to_have_count(0)
    expect_totals(page, 105, 135, 0)


def rename(page, old, new):
    menu(page, "Archive")
    tap(page, "Names")
    click(page.get_by_role("button", name=old))
    page.get_by_role("textbox").fill(new)
    tap(page, "Rename")
    expect(message(page)).to_contain_text(f"{old} is now {new}.")
    tap(page, "Back")


@pytest.mark.parametrize("is_released", [False, True])
def test_another_phones_backup_brings_back_nothing_deleted_and_splits_nobody(new_page, is_released):
    theirs = [EASTER, match_data(deals=[[3, None, 4]], id="whitsun", created="2025-06-08")]
    other = open_match(new_page, TWO_DEALS)
    store_matches(other, theirs)
    entries = [{"id": one["id"], "file": json.dumps(one)} for one in [TWO_DEALS, *theirs]]
    released = {
        "format": "romme-backup",
        "version": 2,
        "matches": entries,
        "known_players": ["Anna"],
    }
    backup = json.dumps(released).encode() if is_released else backup_of(other)

    page = open_match(new_page, TWO_DEALS)
    store_matches(page, [EASTER])
    rename(page, "Anna", "Anne")
    click(archived(page).filter(has_text="won"))
    tap(page, "Delete", "Bin 1 match", "Empty the bin", "Delete for good")
    expect(message(page)).to_contain_text("The bin is empty.")
    expect(page.get_by_role("button", name="Bin")).to_have_count(0)
    tap(page, "Back", "Back")
    preview(page, backup)
    tap(page, "Restore")
    expect(message(page)).to_contain_text("1 match restored. Still deleted: 1 match.")
    menu(page, "Archive")
    expect(archived(page)).to_have_count(2)
    expect(archived(page).filter(has_text="Anne")).to_have_count(2)
    assert "Anna" not in local(page)["romme:table"]

    undo_by_message(page)
    expect(archived(page)).to_have_count(1)
    tap(page, "Back", "Back")
    preview(page, backup)
    click(page.get_by_role("switch", name="Bring back what was deleted here"))
    expect(page.get_by_role("heading", name="Deleted here, and coming back")).to_be_visible()
    tap(page, "Restore")
    menu(page, "Archive")
    expect(archived(page).filter(has_text="Anne")).to_have_count(3)


def test_a_deletion_from_another_phone_goes_to_the_bin_unless_the_match_was_played_on(new_page):
    other = open_match(new_page, TWO_DEALS)
    store_matches(other, [EASTER])
    menu(other, "Delete match")
    menu(other, "Archive")
    click(archived(other))
    tap(other, "Delete")
    expect(button(other, "Bin 2 matches")).to_be_visible()
    tap(other, "Back", "Back")
    backup = backup_of(other)
    assert (
        b"Anna"
        not in json.dumps(json.loads(backup)["deleted"] + json.loads(backup)["matches"]).encode()
    )

    page = open_match(new_page, TWO_DEALS)
    store_matches(page, [EASTER])
    enter_deal(page, "Cara", 7, 9)
    preview(page, backup)
    tap(page, "Restore")
    expect(message(page)).to_contain_text("1 match moved to the bin.")
    expect(question(page)).to_contain_text("deleted on one phone, but changed on another")
    tap(page, "Keep it")
    expect(question(page)).to_have_count(0)
    menu(page, "Archive")
    expect(button(page, "Bin 1 match")).to_be_visible()


def test_two_organisers_results_of_one_tournament_come_together(new_page):
    file = Evening(CLUB[:12]).seat().file

    def type_totals(page, table, first):
        open_table(page, table, "Type the totals")
        tap(page, first, "Next", "2", "Next", "3", "Next", "4", "Save")
        expect(table_card(page, table)).to_contain_text("typed")

    other = open_tournament(new_page, file)
    type_totals(other, 1, "5")
    type_totals(other, 3, "8")
    tap(other, "More")
    backup = downloaded(other, "Back up now")[1]
    page = open_tournament(new_page, file)
    type_totals(page, 2, "6")
    type_totals(page, 3, "9")
    tap(page, "Back")
    preview(page, backup)
    tap(page, "Restore")
    click(archived(page))
    expect(question(page)).to_contain_text("Table 3 · series 1: which is right?")
    click(question(page).get_by_role("button", name="on the other phone"))
    for table, first in [(1, "5"), (2, "6"), (3, "8")]:
        expect(table_card(page, table).locator("b").filter(has_text=first)).to_have_count(1)


def test_one_evening_scored_on_two_phones_is_asked_about_if_a_figure_differs(new_page):
    day = {"created": "2025-04-20T19:00", "finished": True}
    page = open_match(new_page, TWO_DEALS | day)
    menu(page, "Open a link or file")
    paste(page, json.dumps(match_data(deals=[[None, 65, 40], [48, None, 51]], id="x", **day)))
    tap(page, "Keep and open")
    click(question(page).get_by_role("button", name="Only this one"))
    expect(heading(page)).to_have_text("Anna wins")
    menu(page, "Archive")
    expect(archived(page).filter(has_text="Anna won")).to_contain_text("Anna 48")
    click(archived(page).filter(has_text="Scored twice"))
    tap(page, "Choose again")
    click(question(page).get_by_role("button", name="Only this one"))
    expect(heading(page)).to_have_text("Ben wins")
    menu(page, "Season table")
    expect(page.get_by_text("1 match", exact=True).first).to_be_visible()


def test_matches_of_one_day_keep_their_order_and_a_half_typed_note_outlasts_a_reload(page):
    tap(page, "Open a link or file")
    rows = [
        f"9.2.2019;{at};{ute};{kai}" for at, (ute, kai) in enumerate([(0, 25), (0, 26), (27, 0)], 1)
    ]
    paste(
        page,
        "\n".join(
            ["Strafpunkte", "Datum;Partie;Ute;Kai", *(row for one in rows for row in (one, one))]
        ),
    )
    tap(page, "Add 3 matches")
    order = ["Kai 0 Ute 54", "Ute 0 Kai 52", "Ute 0 Kai 50"]
    expect(archived(page).locator(".totals-line")).to_have_text(order)
    click(archived(page).last)
    # A reload can cut short the save that the page begins as it goes.
    page.evaluate("() => { navigator.locks.request = () => new Promise(() => {}); }")
    page.get_by_role("textbox", name="Note").press_sequentially("Ski")
    page.reload()
    menu(page, "Archive")
    expect(archived(page).last).to_contain_text("Ski")
    expect(archived(page).locator(".totals-line")).to_have_text(order)


def test_a_match_file_carries_its_merge_state(new_page):
    other = open_match(new_page, TWO_DEALS)
    correct(other, 1, "5", "3")
    menu(other, "Only this match")
    choose(other, "File")
    file = downloaded(other, "Save match file")[1]
    page = open_match(new_page, TWO_DEALS)
    menu(page, "Open a link or file")
    pick(page, "Choose a file", file.replace(b'"merge":"', b'"merge":"x'))
    expect(page.get_by_text("Part of this file is damaged.")).to_be_visible()
    tap(page, "Back")
    pick(page, "Choose a file", file)
    tap(page, "Update and open")
    expect(message(page)).to_contain_text("Added from the other copy: a correction of deal 1.")
    expect_totals(page, 84, 53, 91)
