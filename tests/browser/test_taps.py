"""Only what the scorer meant: double taps, commands that wait, and a Python that fails."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import (
    NO_PYTHON,
    REAL_CLICKS,
    SMALL,
    run_python,
    wait_for_engine,
    wait_until,
)
from tests.browser.scorer import (
    FOUR,
    ONE_DEAL,
    button,
    click,
    enter_deal,
    expect_totals,
    fill_names,
    hands,
    heading,
    match_data,
    menu,
    message,
    open_match,
    rule,
    seed_script,
    tap,
    type_hands,
)


def centre(control):
    control.click(trial=True)
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(page, name, answered, pause=450):
    """The second tap comes a slow `pause` in ms later, on a clock that stands still in between."""
    place = centre(button(page, name) if isinstance(name, str) else name)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.touchscreen.tap(*place)
    expect(answered).to_be_visible()
    page.clock.run_for(pause)
    page.touchscreen.tap(*place)
    page.clock.resume()


def timed(new_page, data):
    page = open_match(new_page, data, viewport=SMALL)
    page.evaluate(REAL_CLICKS)
    page.clock.install()
    return page


def title(page, text):
    return page.get_by_role("heading", name=text)


@pytest.mark.journey
def test_a_second_tap_types_nothing_and_skips_nobody(new_page):
    page = timed(new_page, match_data(FOUR))
    for name in [*FOUR, "Nobody"]:
        double_tap(page, name, title(page, f"{name} went out"))
        tap(page, "2", "5")
        expect(hands(page)).to_have_text(["25", "", ""] + [""] * (name == "Nobody"))
        expect(button(page, "Take back Joker")).to_have_count(0)
        tap(page, "Cancel")
    tap(page, "Anna", "4", "0", "More")
    double_tap(page, "Done", title(page, "Anna went out"))
    double_tap(page, "Next", page.get_by_role("button", name="Cara What is left"))
    tap(page, "7")
    expect(hands(page)).to_have_text(["40", "7", ""])

    tap(page, "+20 joker", "+20 joker", "+20 joker")
    double_tap(page, button(page, "Take back Joker").first, page.get_by_text("7 + 2 jokers"))
    expect(button(page, "Take back Joker")).to_have_count(2)

    # Deliberate taps are not held up.
    tap(page, "Cancel")
    tap(page, "Anna")
    keys = {name: centre(button(page, name)) for name in ("1", "Next")}
    tap(page, "Cancel")
    anna = centre(button(page, "Anna"))
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    for place in [anna, *(keys[name] for name in ("1", "1", "Next", "1", "Next", "1", "1", "1"))]:
        page.touchscreen.tap(*place)
    expect(hands(page)).to_have_text(["11", "1", "111"])


@pytest.mark.journey
def test_a_second_tap_removes_no_second_player(new_page):
    page = new_page(init_script=NO_PYTHON)
    page.clock.install()
    fill_names(page, FOUR)
    double_tap(page, "Remove player 2", button(page, "Remove player 3"))
    expect(page.get_by_role("textbox")).to_have_count(3)


@pytest.mark.journey
def test_a_second_tap_repeats_no_undo_or_mark_and_starts_no_rematch_and_raises_no_limit(new_page):
    page = timed(new_page, ONE_DEAL | {"rules": {"limit": 100}})
    enter_deal(page, "Ben", 84, 51)
    enter_deal(page, "Cara", 7, 9)
    double_tap(page, "Undo", title(page, "Deal 3"))
    tap(page, "Cara")
    double_tap(page, "Hand-Rommé", page.get_by_role("button", name="Hand-Rommé", pressed=True))
    type_hands(page, 7, 9)
    tap(page, "Save")
    expect_totals(page, 98, 83, 91)

    tap(page, "Anna")
    type_hands(page, 165, 40)
    double_tap(page, "Save", title(page, "Anna wins"), pause=1000)
    tap(page, "Sheet")
    double_tap(page, "Result", title(page, "Anna wins"))
    double_tap(page, "Play on", title(page, "Play on"))
    tap(page, "One more deal")
    expect(heading(page)).to_have_text("Match over")
    expect(page.get_by_role("group", name="Who went out?")).to_be_visible()
    tap(page, "Result")
    expect(heading(page)).to_have_text("Anna wins")


def test_a_rules_plus_stays_under_the_finger(new_page):
    data = match_data(
        deals=[{"out": "a", "hands": {one: {"points": 5, "jokers": 1} for one in "bc"}}]
    )
    page = open_match(new_page, data, viewport=SMALL)
    menu(page, "House rules")
    plus = rule(page, "Joker penalty: more", "button")
    plus.evaluate("(plus) => plus.scrollIntoView({ block: 'end' })")
    place = centre(plus)
    for points in ("25", "30"):
        page.touchscreen.tap(*place)
        expect(page.get_by_role("textbox", name="Joker penalty")).to_have_value(points)
        assert centre(plus) == place


def test_enter_goes_on_after_a_click_and_presses_a_button_after_tab(new_page):
    page = open_match(new_page, match_data(), has_touch=False)
    page.evaluate(REAL_CLICKS)
    tap(page, "Anna", "6", "Hand-Rommé")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Cara What is left")).to_be_visible()
    expect(button(page, "Hand-Rommé")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("combobox", name="Who went out").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(button(page, "Hand-Rommé")).to_have_attribute("aria-pressed", "false")


@pytest.fixture
def before_python(new_page, host):
    """Gives a page that has scored the match before, and a way to let its Python start."""

    def start(data):
        page = open_match(new_page, data)
        expect(page.get_by_role("button", name="Correct deal 1")).to_be_visible()
        # The seeded match is migrated first, and the totals kept from before that do not fit it.
        wait_until(page, "JSON.parse(localStorage['romme:open']).version > 1")
        gate = host.hold("*.wasm*")
        page.reload()

        def release():
            gate.release()
            wait_for_engine(page)

        return page, release

    return start


def test_before_python_undo_is_at_once_and_takes_what_was_on_screen(before_python):
    page, release = before_python(ONE_DEAL)
    enter_deal(page, "Ben", 84, 51)
    tap(page, "Undo")
    expect(message(page)).to_contain_text("Undone: deal 2.")
    enter_deal(page, "Cara", 7, 9)
    release()
    expect_totals(page, 7, 74, 40)


def test_before_python_a_correction_waits_in_sight_and_can_be_called_off(before_python):
    page, release = before_python(ONE_DEAL)
    waiting = "As soon as the app has started: correction of deal 1."
    tap(page, "Correct deal 1", "1", "Save")
    expect(message(page)).to_contain_text(waiting)
    tap(page, "Cancel")
    expect(message(page)).to_contain_text("Cancelled.")
    menu(page, "Finish now")
    expect(message(page)).to_contain_text("As soon as the app has started: finishing the match.")
    tap(page, "Back")
    expect(message(page)).to_contain_text("Not done: finishing the match.")
    tap(page, "Back", "Correct deal 1", "2", "Save", "Cancel that")
    expect(message(page)).to_contain_text("Not done: correction of deal 1.")
    tap(page, "3", "Save")
    expect(message(page)).to_contain_text(waiting)
    release()
    expect_totals(page, 0, 23, 40)
    expect(heading(page)).to_have_text("Deal 2")
    tap(page, "Undo")
    expect_totals(page, 0, 65, 40)
    expect(button(page, "Undo")).to_be_disabled()


def test_before_python_a_dealer_who_sits_out_is_not_offered(new_page, host):
    host.hold("*.wasm*")
    names = [*FOUR, "Emil"]
    page = new_page(init_script=seed_script(match_data(names, rules={"dealer_sits_out": True})))
    offered = page.get_by_role("group", name="Who went out?").get_by_role("button")
    expect(offered).to_have_text(["Nobody", *names[1:]])
    enter_deal(page, "Ben", 1, 2, 3)
    expect(offered).to_have_text(["Nobody", "Anna", *names[2:]])


BREAK = """
from romme_core.bridge import preview
def broken(*_):
    raise ZeroDivisionError("no such luck")
preview.deal_hints = broken
preview.score = broken
result = True
"""


@pytest.mark.journey
def test_a_python_error_in_a_preview_is_named_and_freezes_nothing(new_page):
    page = open_match(new_page, ONE_DEAL)
    run_python(page, BREAK)
    tap(page, "Ben")
    type_hands(page, 84, 51)
    expect(page.get_by_role("alert")).to_contain_text("ZeroDivisionError: no such luck")
    expect(hands(page)).to_have_text(["84", "51"])
    tap(page, "Save")
    expect_totals(page, 84, 65, 91)
    menu(page, "House rules")
    click(rule(page, "Joker penalty: more", "button"))
    expect(page.get_by_role("alert")).to_contain_text("no such luck")
    tap(page, "Back")
    expect(heading(page)).to_have_text("Menu")


def test_a_finger_that_lands_on_save_and_slides_off_saves_nothing(new_page):
    page = open_match(new_page, match_data(deals=[[None, 65, 40]]))
    tap(page, "Ben", "8", "Next", "5")

    def press_and_slide_off():
        button(page, "Save").hover()
        page.mouse.down()
        page.mouse.move(1, 1)
        page.mouse.up()

    press_and_slide_off()
    page.go_back()
    expect_totals(page, 0, 65, 40)
    tap(page, "Continue entering deal 2")
    press_and_slide_off()
    tap(page, "1")
    button(page, "Save").click()
    expect_totals(page, 8, 65, 91)
    page.reload()
    expect_totals(page, 8, 65, 91)
