"""A match under each kind of scoring, a knock-out, and the table's own sets of rules."""

import json

from playwright.sync_api import expect

from romme_core import Rules, read_match
from romme_core.formats.link import read_link
from tests.browser.harness import SMALL, assert_accessible, wait_for_engine
from tests.browser.scorer import (
    button,
    choose,
    click,
    downloaded,
    enter_deal,
    expect_saved,
    expect_standings,
    expect_totals,
    heading,
    menu,
    message,
    more,
    pick,
    rule,
    set_rules,
    start_match,
    tap,
    type_hands,
)
from tests.core.matches import DATA

FREE = ["Free scoring, lowest wins", "Free scoring, highest wins"]
PRESETS = ["Standard", "Family", "Club points", *FREE]


def next_match(page, preset, rules):
    tap(page, "Menu", "New match", "Change")
    choose(page, preset)
    set_rules(page, rules)
    tap(page, "Done", "Start match")
    expect(heading(page)).to_have_text("Deal 1")


def expect_stakes(page, *lines):
    expect(page.get_by_role("list", name="Stakes").get_by_role("listitem")).to_have_text([*lines])


def sets_offered(page):
    return page.get_by_role("radiogroup", name="Which house rules").locator("label")


def test_a_match_under_each_kind_of_scoring(new_page):
    page = new_page(viewport=SMALL, locale="en-IE", reduced_motion="reduce")
    tap(page, "Change")
    rules = {"Ace penalty": 25, "The cards 2 to 9": "5 each", "Fixed points with no meld": 100}
    set_rules(page, rules | {"Whoever goes out gets": 25, "Match ends": "Open end"})
    tap(page, "Done")
    start_match(page)
    tap(page, "Anna", "Never melded")
    expect(page.get_by_role("button", name="Ben")).to_contain_text("no need to count")
    tap(page, "Next")
    choose(page, "Tap cards")
    tap(page, "Ace", "2", "K", "Save")
    expect_totals(page, -25, 100, 40)

    # The same deal, rescored.
    menu(page, "House rules")
    set_rules(page, {"Scoring": "Plus and minus"})
    expect(rule(page, "Whoever goes out gets", "textbox")).to_have_count(0)
    expect(page.get_by_role("status").filter(has_text="This changes")).to_contain_text("−25 → 140")
    tap(page, "Apply")
    expect_totals(page, 140, -100, -40)
    tap(page, "Cara")
    choose(page, "Type points")
    type_hands(page, 17, 6)
    expect(page.get_by_role("listitem").last).to_contain_text("17 + 6 · total −17")
    more(page, "Anna", "Fine or credit")
    tap(page, "5", "Save")
    expect_totals(page, 118, -106, -17)
    tap(page, "End match", "Finish now")
    expect_standings(page, (1, "Anna", 118), (2, "Cara", "−17"), (3, "Ben", "−106"))

    next_match(
        page, "Standard", {"Scoring": "Plus points", "Points limit": 110, "Cents a point": 2}
    )
    enter_deal(page, "Anna", 34, 8)
    tap(page, "Ben", "Hand-Rommé")
    type_hands(page, 30, 25)
    expect(page.get_by_text("60 + 50 · total 110, ends the match")).to_be_visible()
    tap(page, "Save")
    expect_standings(page, (1, "Ben", 110), (2, "Anna", 42), (3, "Cara", 0))
    expect_stakes(page, "Anna pays Ben €1.36", "Cara pays Ben €2.20")

    next_match(page, "Club points", {"Number of deals": 2})
    enter_deal(page, "Anna", 9, 31)
    enter_deal(page, "Ben", 4, 20)
    expect_standings(page, (1, "Anna held 4", 8), (2, "Ben held 9", 8), (3, "Cara", 2))
    expect(page.get_by_text("Level on points: Anna won by holding 5")).to_be_visible()
    assert_accessible(page)


def test_a_knockout_for_the_kitty(new_page):
    page = new_page(viewport=SMALL, locale="en-IE")
    tap(page, "Change")
    click(page.get_by_text("Ending"))
    choose(page, "Knock-out")
    click(page.get_by_text("Ending"))
    expect(page.get_by_role("group").filter(has_text="Ending")).to_have_text("Ending Out at 500")
    set_rules(page, {"Cents a point": 1, "Paid to": "The kitty"})
    click(rule(page, "Club points", "radio").last)
    expect(page.get_by_role("alert")).to_have_text(
        "“Knock-out” goes only with “Penalty points”. Change “Match ends” first."
    )
    set_rules(page, {"Points limit": 6000})
    tap(page, "Done")
    expect(page.get_by_role("alert")).to_have_text("Enter a whole number from 50 to 5000.")
    set_rules(page, {"Points limit": 101})
    tap(page, "Done")
    start_match(page)
    tap(page, "Anna")
    type_hands(page, 101, 60)
    expect(page.get_by_role("button", name="Ben")).to_contain_text("total 101, knocked out")
    tap(page, "Save")
    expect_saved(page)

    page.reload()
    expect(page.get_by_role("columnheader", name="Ben")).to_contain_text("is out")
    expect(page.get_by_text("Cara deals and starts")).to_be_visible()
    expect(button(page, "Ben")).to_have_count(0)
    wait_for_engine(page)
    assert_accessible(page)
    tap(page, "Change", "Add a latecomer")
    page.get_by_label("Starting score").fill("600")
    tap(page, "Join the match")
    expect(page.get_by_text("they would be knocked out at once")).to_be_visible()
    tap(page, "Back", "Back", "Correct deal 1", "9", "9", "Save")
    expect(page.get_by_text("Ben deals and starts")).to_be_visible()
    tap(page, "Undo")
    enter_deal(page, "Cara", 90)
    enter_deal(page, "Anna", 75)
    expect_standings(
        page, (1, "Anna", 90), (2, "Cara out in deal 3", 135), (3, "Ben out in deal 1", 101)
    )
    paid = [("Anna", "0.90"), ("Cara", "1.35"), ("Ben", "1.01")]
    expect_stakes(
        page, *(f"{who} pays the kitty €{euros}" for who, euros in paid), "Into the kitty €3.26"
    )
    tap(page, "Play on")
    expect(button(page, "One more deal")).to_have_count(0)
    tap(page, "Raise the limit to 150")
    expect(button(page, "Ben")).to_be_visible()


def test_our_rules_outlast_other_choices_and_travel_by_link_and_backup(page, new_page):
    tap(page, "Change")
    set_rules(page, {"Joker penalty": 50})
    choose(page, "Family")
    choose(page, "Last changed")
    tap(page, "Save as our rules")
    page.get_by_label("Name").fill("<i>Sunday</i>")
    page.get_by_label("What else holds").fill("Oma deals first")
    tap(page, "Save")
    choose(page, "Standard")
    page.reload()
    tap(page, "Change")
    expect(sets_offered(page)).to_have_text(["<i>Sunday</i>", *PRESETS])
    choose(page, "<i>Sunday</i>")
    tap(page, "Send")
    link = page.get_by_role("textbox", name="Link").input_value()
    tap(page, "Back", "Done")
    start_match(page)

    menu(page, "House rules")
    set_rules(page, {"Joker penalty": 30})
    expect(page.get_by_text("<i>Sunday</i>, changed")).to_be_visible()
    tap(page, "Send")
    shared = read_link(page.get_by_role("textbox", name="Link").input_value())
    assert shared == Rules(joker=30), "It has no name."
    tap(page, "Back", "Save these changes", "Replace the saved rules")
    expect(message(page)).to_contain_text("Saved as")
    tap(page, "Apply")
    menu(page, "Settings and backup")
    backup = downloaded(page, "Back up now")[1]
    match = json.loads(json.loads(backup)["matches"][0]["file"])
    assert match["rules_name"] == "<i>Sunday</i>"
    name, sheet = downloaded(page, "Save all matches as a spreadsheet")
    assert name.startswith("Romme-matches-")
    assert read_match(sheet).id == match["id"]
    expect(message(page)).to_contain_text("1 match saved")

    other = new_page(visit=False)
    other.goto(link)
    expect(other.get_by_text("Oma deals first")).to_be_visible()
    tap(other, "Use for new matches")
    expect(other.get_by_text("joker 50")).to_be_visible()
    for _ in range(2):
        menu(other, "Settings and backup")
        pick(other, "Open a backup", backup)
        button(other, "Restore").or_(button(other, "Done")).click()
        expect(heading(other)).to_have_text("Deal 1")
    menu(other, "House rules")
    expect(sets_offered(other).filter(has_text="Sunday")).to_have_text(
        ["<i>Sunday</i>", "<i>Sunday</i> (2)"]
    )


def test_stored_sets_open_without_python_and_an_old_name_finds_its_set(new_page):
    stored = (DATA / "house-rules/storage-v1.json").read_text(encoding="utf-8")
    script = f"""delete window.WebAssembly;
    for (const [key, value] of location.host ? Object.entries({stored}) : []) {{
        localStorage[key] = JSON.stringify(value);
    }}"""
    page = new_page(init_script=script)
    expect(button(page, "Change")).to_have_accessible_description("Sonntag · to 300")
    tap(page, "Change")
    expect(page.get_by_role("radio", name="Sonntag")).to_be_checked()
    tap(page, "Name and note")
    page.get_by_label("Name").fill("standard")
    tap(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("already rules called “Standard”")
    page.get_by_label("Name").fill("Montag")
    tap(page, "Save")
    offered = ["Montag", *PRESETS, "Last changed"]
    expect(sets_offered(page)).to_have_text(offered)
    tap(page, "Name and note", "Delete these rules", "Undo")
    expect(page.get_by_role("radio", name="Montag")).to_be_checked()
    choose(page, "Last changed")
    rule(page, "Points limit", "textbox").fill("1.000")
    tap(page, "Done")
    expect(page.get_by_text("to 1000 · highest wins")).to_be_visible()
