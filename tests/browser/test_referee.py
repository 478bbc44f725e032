from playwright.sync_api import expect

from tests.browser.archives import local
from tests.browser.harness import assert_accessible, wait_for_engine
from tests.browser.scorer import button, choose, match_data, menu, open_match, tap

SUITS = {"C": "Clubs", "S": "Spades", "H": "Hearts", "D": "Diamonds"}
RANKS = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
SMALLEST_TARGET = """() => Math.min(...[...document.querySelectorAll("button, input")]
    .map((one) => one.getBoundingClientRect()).filter((box) => box.width)
    .flatMap((box) => [box.width, box.height]))"""


def pick(page, cards):
    for card in cards.split():
        if card == "JK":
            tap(page, "joker")
        else:
            rank, suit = RANKS.get(card[:-1], card[:-1]), SUITS[card[-1]]
            choose(page, suit)
            tap(page, f"{rank} of {suit.lower()}")


def meld(page, number):
    return page.get_by_role("region", name=f"Meld {number}")


def verdict(page):
    return page.get_by_role("main").get_by_role("status")


def test_melds_are_checked_and_added_up_without_a_match_or_waiting_for_python(new_page, host):
    runtime = host.hold("*.wasm")
    page = new_page(viewport={"width": 320, "height": 568})
    menu(page, "Check a meld")
    pick(page, "KS KH JK")
    expect(verdict(page)).to_contain_text("still starting")
    runtime.release()
    wait_for_engine(page)
    expect(meld(page, 1)).to_contain_text("Set, 30 points")
    expect(verdict(page)).to_contain_text("10 points missing")

    tap(page, "Next meld")
    pick(page, "4D 5D 7D")
    expect(meld(page, 2)).to_contain_text("The run lacks the 6 of diamonds.")
    expect(meld(page, 2)).to_be_in_viewport(ratio=0.9)
    pick(page, "JK")
    expect(meld(page, 2)).to_contain_text("must lie in order")
    assert_accessible(page)
    assert page.evaluate(SMALLEST_TARGET) >= 44
    tap(page, "Put in order")
    expect(meld(page, 2)).to_contain_text("Run, 22 points")
    expect(verdict(page)).to_contain_text("That is enough 52 points, 40 needed")

    tap(page, "Take back joker as 6 of diamonds")
    expect(verdict(page)).to_contain_text("10 points missing")
    tap(page, "Add cards to meld 1")
    pick(page, "KS")
    expect(meld(page, 1)).to_contain_text("The king of spades is in it twice.")
    expect(button(page, "king of spades")).to_be_disabled()
    tap(page, "Take back the last card")
    expect(meld(page, 1)).to_contain_text("Set, 30 points")
    tap(page, "Clear")
    pick(page, "KH 2H 3H")
    expect(meld(page, 1)).to_contain_text(
        "round the corner, and would still lack the ace of hearts"
    )
    tap(page, "Clear")
    expect(verdict(page)).to_contain_text("No cards yet")


def test_a_hand_is_laid_out_by_the_matchs_rules_and_nothing_is_stored(new_page):
    rules = {"first_meld": 45, "first_meld_jokers": "zero", "first_meld_runs_only": True}
    rules |= {"hand_size": 10, "knocking": True}
    page = open_match(new_page, match_data(rules=rules, version=2), color_scheme="dark")
    menu(page, "Check a meld")
    expect(verdict(page)).to_contain_text("No cards yet")
    stored = local(page)
    pick(page, "4C 4S 4D")
    expect(meld(page, 1)).to_contain_text("this table opens with runs only")
    tap(page, "Next meld")
    pick(page, "AS JK JK")
    expect(meld(page, 2).get_by_role("button", name="joker as king of spades")).to_be_visible()
    expect(meld(page, 2)).to_contain_text("a set (33 points, but not as a first meld)")
    expect(page.get_by_role("main")).to_contain_text(
        "Stopped by the house rules “Open with runs only: Yes” and "
        "“Jokers in the first meld: Count 0”."
    )

    choose(page, "Can I open?")
    pick(page, "10H JH KH JK 4C 4S 4D")
    expect(meld(page, 1)).to_contain_text("Run, 30 points")
    expect(meld(page, 1).get_by_role("button", name="joker as queen of hearts")).to_be_visible()
    expect(page.get_by_role("region", name="Stays in hand").get_by_role("button")).to_have_count(3)
    expect(verdict(page)).to_contain_text("15 points missing")
    pick(page, "5C 6C")
    expect(verdict(page)).to_contain_text("That is enough 45 points, 45 needed")
    expect(page.get_by_role("main")).not_to_contain_text("Stopped by")

    pick(page, "4H 2S")
    expect(verdict(page)).to_contain_text("Hand-Rommé!")
    expect(page.get_by_role("main")).to_contain_text("Only if at most one card is left over")
    pick(page, "2H")
    expect(verdict(page)).to_contain_text("That is enough")
    pick(page, "2D QS")
    expect(verdict(page)).to_contain_text("Hand-Rommé!")
    expect(button(page, "joker")).to_be_disabled()
    assert_accessible(page)
    assert local(page) == stored
