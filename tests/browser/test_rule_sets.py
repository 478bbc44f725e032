"""Saved house rules through renames and deletions, and the rules of a rematch."""

from playwright.sync_api import expect

from romme_core import Rules
from romme_core.formats.link import write_link
from tests.browser.scorer import (
    ONE_DEAL,
    archived,
    button,
    choose,
    enter_deal,
    heading,
    menu,
    open_match,
    select,
    set_rules,
    start_match,
    tap,
)


def save_set(page, way, name, note=""):
    tap(page, way)
    page.get_by_label("Name").fill(name)
    if note:
        page.get_by_label("What else holds").fill(note)
    tap(page, "Save")


def test_a_set_keeps_its_matches_whatever_it_and_others_are_called(page):
    tap(page, "Change")
    set_rules(page, {"Joker penalty": 50})
    save_set(page, "Save as our rules", "Sunday", "Oma deals first")
    tap(page, "Done")
    start_match(page)
    enter_deal(page, "Anna", 1, 2)

    tap(page, "Menu", "New match", "Change")
    save_set(page, "Name and note", "Monday")
    choose(page, "Family")
    save_set(page, "Save as our rules", "Sunday")
    tap(page, "Done", "Back", "Menu", "Rules and referee", "In one minute")
    expect(page.get_by_role("main").get_by_text("Monday", exact=True)).to_be_visible()
    tap(page, "Print this summary")
    expect(page.get_by_role("main")).to_contain_text("House rules “Monday”")

    tap(page, "Back", "Back", "Back", "New match", "Change")
    choose(page, "Sunday")
    tap(page, "Done", "Start match")
    enter_deal(page, "Ben", 30, 40)
    menu(page, "Archive")
    select(page, "House rules", "Monday")
    expect(archived(page)).to_have_count(1)
    expect(archived(page)).not_to_contain_text("open now")


def test_deleting_a_set_leaves_its_name_and_note_on_the_open_match(new_page):
    page = open_match(new_page, ONE_DEAL)
    menu(page, "House rules")
    save_set(page, "Save as our rules", "Sunday", "Oma deals first")
    tap(page, "Name and note", "Delete these rules")
    expect(page.get_by_role("radio", name="Sunday")).to_have_count(0)
    tap(page, "Done")
    menu(page, "In one minute")
    for text in ("Sunday", "Oma deals first"):
        expect(page.get_by_role("main").get_by_text(text, exact=True)).to_be_visible()


def test_a_rematch_goes_by_adopted_rules_and_leaves_nothing_when_taken_back(new_page, host):
    page = open_match(new_page, ONE_DEAL | {"finished": True})
    expect(heading(page)).to_have_text("Anna wins")
    page.goto(host.url + write_link(Rules(limit=300)))
    tap(page, "Use for new matches", "Result")
    for _ in range(2):
        expect(button(page, "Rematch")).to_have_accessible_description(
            "The rematch goes by the new rules: Standard rules, changed."
        )
        tap(page, "Rematch")
        expect(heading(page)).to_have_text("Deal 1")
        expect(page.get_by_text("to 300")).to_be_attached()
        tap(page, "Back to the last one")
    expect(heading(page)).to_have_text("Anna wins")
    menu(page, "Archive")
    expect(archived(page)).to_have_count(1)
    expect(page.get_by_role("button", name="Bin")).to_have_count(0)
