"""Entering a deal: quick, forgiving, and never lost."""

from playwright.sync_api import expect

from tests.browser.harness import REAL_CLICKS, SMALL
from tests.browser.scorer import (
    FOUR,
    LONG_NAMES,
    button,
    choose,
    click,
    expect_saved,
    expect_totals,
    heading,
    match_data,
    message,
    more,
    open_match,
    tap,
    type_hands,
)


def hand(page, name):
    return page.get_by_role("listitem").get_by_role("button", name=name).first


def test_three_two_digit_hands_take_ten_taps_and_no_scrolling(new_page):
    page = open_match(new_page, match_data(FOUR), viewport=SMALL)
    page.evaluate("window.taps = 0; addEventListener('click', () => taps++)")
    keys = ["Ben", "6", "5", "Next", "4", "0", "Next", "1", "2", "Save"]
    for key in keys:
        expect(button(page, key)).to_be_in_viewport(ratio=1)
        for shown in page.get_by_role("listitem").all():
            expect(shown).to_be_in_viewport(ratio=1)
        expect(page.get_by_role("textbox")).to_have_count(0)
        button(page, key).tap()
    expect_totals(page, 65, 0, 40, 12)
    assert page.evaluate("taps") == 10
    expect(page.get_by_role("status")).to_have_text(
        "Deal 1 saved. Totals: Ben 0, Dora 12, Cara 40, Anna 65."
    )

    for key in [keys[0], "Hand-Rommé", *keys[1:]]:
        expect(button(page, key)).to_be_in_viewport(ratio=1)
        tap(page, key)
    expect_totals(page, 195, 0, 120, 36)
    assert page.evaluate("taps") == 21


def test_a_hardware_keyboard(new_page):
    page = open_match(new_page, match_data())
    page.evaluate(REAL_CLICKS)
    page.keyboard.press("2")
    expect(heading(page)).to_have_text("Ben went out")
    for key in ["h", "6", "7", "Backspace", "0", "j", "Enter", "9", "ArrowUp", "3", "Enter"]:
        page.keyboard.press(key)
    expect_totals(page, 46, 0, 18)
    page.keyboard.press("1")
    choose(page, "Tap cards")
    for key in ["k", "0", "a", "+", "Enter", "7", "Escape"]:
        page.keyboard.press(key)
    tap(page, "Continue entering deal 2", "Save")
    expect_totals(page, 46, 51, 25)


def test_any_order_live_arithmetic_and_a_change_of_who_went_out(new_page):
    page = open_match(new_page, match_data(deals=[[306, None, 226]]))
    tap(page, "Ben", "Hand-Rommé")
    click(hand(page, "Cara"))
    tap(page, "2", "+20 joker")
    expect(hand(page, "Cara")).to_have_text("Cara (2 + 1 joker) × 2 · total 270 2→ 44")
    tap(page, "Next", "Next")
    expect(page.get_by_role("alert")).to_have_text("Enter the points for Anna first.")
    expect(button(page, "Save")).to_have_count(0)
    type_hands(page, 105)
    expect(hand(page, "Anna")).to_contain_text("105 × 2 · total 516, ends the match")
    page.get_by_role("combobox", name="Who went out").select_option("✓ Anna")
    expect(heading(page)).to_have_text("Anna went out")
    type_hands(page, 99999)
    expect(page.get_by_role("alert")).to_have_text("The largest number is 9999.")
    expect(page.get_by_text("No hand holds more than 197")).to_be_visible()
    tap(page, "Erase", "Save", "Sheet")
    expect_totals(page, 306, 1998, 270)


def test_cards_are_added_up_and_can_be_taken_back(new_page):
    page = open_match(new_page, match_data(["Ida", "Jonas"]))
    tap(page, "Ida")
    choose(page, "Tap cards")
    tap(page, "K", "Ace", "Low ace with 2, 3", "+20 joker", "10")
    expect(page.get_by_text("A low ace needs the 2 and 3 of its suit.")).to_be_visible()
    tap(page, "2", "3", "Take back Ace")
    expect(hand(page, "Jonas")).to_have_text("Jonas 6 cards · total 46 46")
    expect(page.get_by_text("A low ace needs")).to_have_count(0)
    tap(page, "Save", "Correct deal 1", "Take back Joker", "Save")
    expect_totals(page, 0, 26)


def test_nobody_out_sitting_out_a_fine_and_a_credit(new_page):
    page = open_match(new_page, match_data(FOUR))
    tap(page, "Nobody")
    expect(button(page, "Hand-Rommé")).to_be_disabled()
    more(page, "Dora", "Sits out")
    tap(page, "Done")
    type_hands(page, 10, 20, 33)
    tap(page, "Add the average: 21")
    more(page, "Anna", "Fine or credit")
    type_hands(page, 25)
    more(page, "Ben", "Fine or credit")
    choose(page, "Credit")
    tap(page, "3", "0", "Save")
    expect_totals(page, 35, -10, 33, 21)
    expect(page.get_by_role("cell")).to_have_text(["35 10 + 25", "−10 20 − 30", "33", "21 average"])


def test_correcting_the_dealer_during_an_entry_changes_who_sits_out(new_page):
    page = open_match(new_page, match_data(FOUR, rules={"dealer_sits_out": True}))
    tap(page, "Dora", "More")
    page.get_by_role("combobox", name="Dealer").select_option("Ben")
    tap(page, "Done")
    type_hands(page, 10, 20)
    tap(page, "Save")
    expect_totals(page, 10, 0, 20, 0)
    expect(page.get_by_text("Cara deals and sits out")).to_be_visible()


def test_a_double_tap_saves_once_and_hits_nothing_behind(new_page):
    page = open_match(new_page, match_data(rules={"game_end": "deals", "deals": 2}))
    for screen in ["Deal 2", "Anna wins"]:
        tap(page, "Anna")
        type_hands(page, 5, 7)
        # The lower part of Save lies over a name on the sheet, and over Rematch on the result.
        height = button(page, "Save").bounding_box()["height"]
        button(page, "Save").dblclick(position={"x": 30, "y": height - 20}, delay=60)
        expect_saved(page)
        expect(heading(page)).to_have_text(screen)
    tap(page, "Sheet")
    expect_totals(page, 0, 10, 14)


def test_a_half_entered_deal_survives_reload_back_and_cancel(new_page):
    page = open_match(new_page, match_data(LONG_NAMES), viewport=SMALL)
    tap(page, LONG_NAMES[0])
    for name in LONG_NAMES[1:]:
        tap(page, "4")
        expect(hand(page, name)).to_be_in_viewport(ratio=1)
        if name != LONG_NAMES[-1]:
            tap(page, "Next")
    page.reload()
    expect(hand(page, LONG_NAMES[-1])).to_be_in_viewport(ratio=1)
    tap(page, "2")
    page.go_back()
    tap(page, "Continue entering deal 1", "Cancel")
    expect(message(page)).to_contain_text("Cancelled.")
    tap(page, "Continue", "Save")
    expect_totals(page, 0, 4, 4, 4, 4, 42)
