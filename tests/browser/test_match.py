"""A whole match through the page: setting up, scoring, ending and playing on."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import REAL_CLICKS, wait_for_engine
from tests.browser.scorer import (
    ONE_DEAL,
    TWO_DEALS,
    button,
    choose,
    click,
    enter_deal,
    expect_saved,
    expect_standings,
    expect_totals,
    fill_names,
    heading,
    match_data,
    menu,
    message,
    more,
    open_match,
    rule,
    seed_script,
    set_rules,
    start_match,
    tap,
    type_hands,
)
from tests.core.matches import CASES

WORKED_EXAMPLE = CASES[0]["match"]
FINAL = [(1, "Cara", 270), (2, "Ben", 290), (3, "Anna", 516)]


@pytest.mark.journey
def test_the_worked_example(new_page):
    page = new_page(init_script=REAL_CLICKS)
    start_match(page)
    enter_deal(page, "Anna", 65, 40)
    enter_deal(page, "Ben", 84, 51)
    enter_deal(page, "Cara", 60, 48, hand_romme=True)
    enter_deal(page, "Anna", 38, 72)
    enter_deal(page, "Ben", 47, 63)
    enter_deal(page, "Cara", 55, 91)
    expect_totals(page, 306, 290, 226)
    expect(heading(page)).to_have_text("Deal 7")
    expect(page.get_by_role("columnheader", name="Anna")).to_contain_text("306 3rd")
    enter_deal(page, "Ben", 105, 22, hand_romme=True)
    expect(heading(page)).to_have_text("Cara wins")
    expect_standings(page, *FINAL)

    menu(page, "House rules")
    set_rules(page, {"Hand-Rommé doubles": True})
    preview = page.get_by_role("status").filter(has_text="This changes deals 3 and 7")
    expect(preview).to_contain_text("Ben then leads. The match reopens.")
    expect(preview).to_contain_text("516 → 351 (−165)")
    tap(page, "Apply")
    expect_totals(page, 351, 242, 248)
    expect(heading(page)).to_have_text("Deal 8")


def test_names_are_checked_and_stay_text(page):
    names = ["<img src=x onerror=alert(1)>", "李 🃏", "محمد"]
    fill_names(page, ["Jörg", " JÖRG ", ""])
    tap(page, "Start match")
    expect(page.get_by_role("alert")).to_have_text(
        ["JÖRG is already at the table. Choose another name.", "Enter a name, or remove this seat."]
    )
    expect(page.get_by_role("textbox", name="Player 2")).to_be_focused()
    fill_names(page, ["x" * 41])
    expect(page.get_by_role("alert").first).to_contain_text("at most 40 characters")
    start_match(page, names)
    enter_deal(page, names[0], 5, 7)
    menu(page, "Finish now")
    expect_standings(page, (1, names[0], 0), (2, names[1], 5), (3, names[2], 7))
    expect(page.locator("img")).to_have_count(0)


def test_fixed_deals_a_shared_win_and_a_rematch_by_the_same_rules(page):
    tap(page, "Change")
    choose(page, "Family")
    expect(rule(page, "First meld minimum", "textbox")).to_have_value("30")
    set_rules(page, {"Number of deals": 1})
    expect(page.get_by_text("With 2, everyone deals equally often.")).to_be_visible()
    tap(page, "Number of deals: more", "Done")
    expect(page.get_by_text("Family rules, changed")).to_be_visible()
    fill_names(page, ["Ida", "Jonas"])
    page.reload()
    tap(page, "Start match")
    enter_deal(page, "Ida", 20)
    expect(page.get_by_text("1 deal left · first meld 30")).to_be_visible()
    tap(page, "Jonas", "2", "0")
    expect(page.get_by_text("Deal 2 · ends the match")).to_be_visible()
    tap(page, "Save")
    expect(heading(page)).to_have_text("Ida and Jonas win")
    expect_standings(page, (1, "Ida", 20), (1, "Jonas", 20))

    tap(page, "Play on", "One more deal")
    enter_deal(page, "Ida", 9)
    expect(heading(page)).to_have_text("Ida wins")
    tap(page, "Rematch")
    expect(page.get_by_text("2 deals left · first meld 30")).to_be_visible()
    expect_totals(page, 0, 0)
    tap(page, "Back to the last one")
    expect_standings(page, (1, "Ida", 20), (2, "Jonas", 29))

    menu(page, "New match")
    page.get_by_role("textbox", name="Player 1").fill("")
    click(page.get_by_role("group", name="Played before").get_by_role("button", name="Ida"))
    expect(page.get_by_role("textbox", name="Player 1")).to_have_value("Ida")


def test_playing_on_past_the_limit(new_page):
    page = open_match(new_page, WORKED_EXAMPLE)
    expect_standings(page, *FINAL)
    tap(page, "Play on", "One more deal")
    enter_deal(page, "Anna", 5, 30)
    expect(heading(page)).to_have_text("Ben wins")
    tap(page, "Play on", "Raise the limit to 600")
    expect(page.get_by_text("to 600")).to_be_visible()
    menu(page, "Finish now")
    tap(page, "Play on", "Play on to the usual end")
    expect(heading(page)).to_have_text("Deal 9")
    menu(page, "Finish now")
    tap(page, "Rematch")
    expect(page.get_by_text("to 500")).to_be_visible()


def test_correcting_deleting_undo_and_redo(new_page):
    page = open_match(new_page, TWO_DEALS)
    click(page.get_by_role("cell", name="65"))
    expect(page.get_by_text("Correcting deal 1")).to_be_visible()
    tap(page, "5", "6")
    expect(page.get_by_role("button", name="Ben")).to_contain_text("total 56")
    page.go_back()
    expect(message(page)).to_contain_text("The correction of deal 1 is not saved yet.")
    tap(page, "Continue", "Save")
    expect_totals(page, 84, 56, 91)
    tap(page, "Correct deal 2", "Delete deal")
    expect_saved(page, "Saved: deletion of deal 2.")
    expect_totals(page, 0, 56, 40)

    page.reload()
    tap(page, "Undo")
    expect(message(page)).to_contain_text("Undone: deletion of deal 2.")
    tap(page, "Undo")
    expect(message(page)).to_contain_text("Undone: correction of deal 1.")
    expect_totals(page, 84, 65, 91)
    expect(button(page, "Undo")).to_be_disabled()
    page.reload()
    tap(page, "Redo")
    expect(message(page)).to_contain_text("Redone: correction of deal 1.")
    expect_totals(page, 84, 56, 91)


def test_rules_say_what_cannot_follow_and_never_melded_counts_later(new_page):
    page = open_match(new_page, ONE_DEAL)
    tap(page, "Anna", "9", "0")
    expect(button(page, "Never melded")).to_have_count(0)
    more(page, "Ben", "Never melded")
    tap(page, "Done", "Next", "+20 joker", "Save")
    expect_totals(page, 0, 155, 60)
    menu(page, "House rules")
    expect(rule(page, "Dealer sits out", "switch")).to_have_accessible_description(
        "With four or more at the table, from the next deal on."
    )
    tap(page, "Joker penalty: more")
    expect(page.get_by_text("3 hands were typed as one number")).to_be_visible()
    tap(page, "Keep old rules")
    expect_totals(page, 0, 155, 60)
    menu(page, "House rules")
    set_rules(page, {"Never melded doubles": True, "Points limit": 200})
    expect(page.get_by_text("The match is then over.")).to_be_visible()
    page.go_back()
    tap(page, "Review", "Apply")
    expect_standings(page, (1, "Anna", 0), (2, "Cara", 60), (3, "Ben", 245))


def test_the_table_changes(new_page):
    data = match_data(deals=[[None, 65, 40]], rules={"dealer_sits_out": True})
    page = open_match(new_page, data)
    expect(page.get_by_text("Ben deals and starts")).to_be_visible()
    tap(page, "Change", "Add a latecomer")
    expect(page.get_by_label("Starting score")).to_have_value("65")
    page.get_by_label("Name", exact=True).fill("ben")
    tap(page, "Join the match")
    expect(page.get_by_role("alert")).to_contain_text("already at the table")
    page.get_by_label("Name", exact=True).fill("Dora")
    tap(page, "Join the match", "Move Dora up")
    page.get_by_role("combobox", name="Deals next").select_option("Dora")
    tap(page, "Done")
    expect(page.get_by_text("Dora deals and sits out, Cara starts")).to_be_visible()
    expect(button(page, "Dora")).to_have_count(0)
    enter_deal(page, "Anna", 10, 20)
    expect_totals(page, 0, 75, 65, 60)

    tap(page, "Change", "Dora total 65")
    page.get_by_label("Name", exact=True).fill("Doro")
    page.get_by_label("Starting score").fill("5")
    tap(page, "Minus", "Save", "Cara total 60", "Leave the match", "Back")
    expect(page.get_by_text("Anna deals and starts")).to_be_visible()
    expect(page.get_by_role("columnheader", name="Doro")).to_contain_text("−5 leads")
    expect(page.get_by_role("columnheader", name="Cara")).to_contain_text("60 left")


def test_a_long_match_keeps_its_totals_in_view(new_page):
    page = open_match(new_page, match_data(deals=[[None, 2, 3]] * 60))
    expect(button(page, "Correct deal 60")).to_be_in_viewport()
    expect(page.get_by_role("columnheader", name="Cara")).to_be_in_viewport(ratio=1)
    tap(page, "Show earlier deals", "Menu", "Settings and backup")
    click(page.get_by_role("switch", name="Running totals"))
    tap(page, "Back", "Back")
    second = page.get_by_role("row").filter(has=button(page, "Correct deal 2"))
    expect(second.get_by_role("cell").last).to_have_accessible_name("3 total 6")


def test_nobody_waits_for_python(new_page, host):
    gate = host.hold("*.wasm")
    page = new_page()
    start_match(page)
    enter_deal(page, "Anna", 65, 40)
    expect(page.get_by_role("row", name="not scored yet")).to_contain_text("65")
    page.reload()
    enter_deal(page, "Cara", 60, 48, hand_romme=True)
    tap(page, "Ben", "8")
    gate.release()
    wait_for_engine(page)
    type_hands(page, 4, 51)
    tap(page, "Save")
    expect_totals(page, 204, 161, 91)

    host.hold("*.wasm")
    page.reload()
    expect_totals(page, 204, 161, 91)
    assert page.evaluate("performance.getEntriesByName('engine-ready').length") == 0


def test_a_waiting_deal_that_does_not_fit_is_flagged_and_can_be_entered_again(new_page, host):
    gate = host.hold("*.wasm")
    names = ["Anna", "Ben", "Cara", "Dora", "Emil", "Fritz", "Gerd"]
    page = new_page(init_script=seed_script(match_data(names)))
    enter_deal(page, "Anna", 2, 3, 4, 5, 6, 7)
    gate.release()
    expect(page.get_by_role("group", name="Question")).to_contain_text(
        "A deal takes 2 to 6 players"
    )
    tap(page, "Enter it again")
    more(page, "Gerd", "Sits out")
    tap(page, "Done", "Save")
    expect_totals(page, 0, 2, 3, 4, 5, 6, 0)


def test_once_python_is_up_it_decides_whether_two_names_are_one_person(page):
    wait_for_engine(page)
    fill_names(page, ["İpek", "ipek"])
    tap(page, "Start match")
    expect(page.get_by_role("alert")).to_contain_text("ipek is already at the table")
