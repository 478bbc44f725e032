"""Free scoring, from the setup to the season table."""

from playwright.sync_api import expect

from tests.browser.harness import SMALL, assert_accessible
from tests.browser.layout import layout_faults
from tests.browser.scorer import (
    FOUR,
    button,
    choose,
    expect_figure,
    expect_saved,
    expect_standings,
    expect_totals,
    hands,
    menu,
    start_match,
    tap,
)
from tests.browser.test_taps import centre


def test_a_deal_takes_its_digits_and_one_tap_for_each_player(new_page):
    page = new_page(viewport=SMALL)
    tap(page, "Change")
    choose(page, "Free scoring, highest wins")
    tap(page, "Done")
    start_match(page, FOUR)
    # The keys lie in the same place on the sheet and in the entry, so 55 can be typed blind.
    keys = {name: centre(button(page, name)) for name in ("5", "Next")}
    for name in ("5", "5", "Next"):
        page.touchscreen.tap(*keys[name])
    tap(page, "4", "0", "Next", "Minus", "2", "0", "Next", "0")
    expect(hands(page)).to_have_text(["55", "40", "−20", "0"])
    assert_accessible(page)
    tap(page, "Save")
    expect_saved(page)
    expect_totals(page, 55, 40, -20, 0)
    assert_accessible(page)
    assert layout_faults(page, 320, 568, language="en") == []

    page.keyboard.type("-5\n30\n30\n1\n")
    expect_totals(page, 50, 70, 10, 1)
    expect(page.get_by_role("cell", name="best of the deal")).to_have_text(["55 best of the deal"])
    tap(page, "Correct deal 2", "6", "Save")
    expect_totals(page, 61, 70, 10, 1)

    tap(page, "Menu", "How to play")
    expect(page.get_by_role("button", name="Can I open?")).to_have_count(0)
    tap(page, "In one minute")
    expect(page.get_by_role("main")).to_contain_text("the table counts in its own way")
    tap(page, "Back", "Back", "Back", "End match", "Finish now")
    expect_standings(page, (1, "Ben", 70), (2, "Anna", 61), (3, "Cara", 10), (4, "Dora", 1))
    menu(page, "Season table")
    tap(page, "Cara")
    expect_figure(page, "Free scoring, highest wins", "Best deal", 30)
