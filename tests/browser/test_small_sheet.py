"""On a small phone, every total and the last deal are in sight at any size of text."""

from datetime import datetime

from playwright.sync_api import expect

from tests.browser.harness import CLIPBOARD, assert_accessible, expect_value
from tests.browser.layout import layout_faults
from tests.browser.scorer import (
    LONG_NAMES,
    button,
    heading,
    match_data,
    menu,
    message,
    open_match,
    tap,
    type_hands,
)

# The totals and the last deal's figures that lie outside the window or under something else.
HIDDEN = """(() => {
    const wanted = ".total, .grid tbody > :last-child td > span, .listed td > span:not(.unseen)";
    const all = [...document.querySelectorAll(`main:not([aria-hidden]) :is(${wanted})`)];
    const isSeen = (one) => {
        const { left, right, top, bottom } = one.getBoundingClientRect();
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        const spots = [[left + 2, y], [right - 2, y], [x, top + 6], [x, bottom - 6]];
        const cell = one.closest("td, th");
        return spots.every((spot) => cell.contains(document.elementFromPoint(...spot)));
    };
    return [all.length, all.filter((one) => !isSeen(one)).map((one) => one.textContent)];
})()"""


def six_players(new_page):
    data = match_data(LONG_NAMES, [[None, 9, 8, 7, 6, 5]] * 12 + [[160, 45, None, 31, 18, 22]])
    data["deals"][-1]["hand_romme"] = True
    data["players"][5] |= {"start": 100}
    return open_match(new_page, data, reduced_motion="reduce")


def test_every_total_and_the_last_deal_are_in_sight(new_page):
    page = six_players(new_page)
    for window in [(320, 568), (360, 640), (568, 320)]:
        for text in (100, 120, 145, 200) if window[0] < window[1] else (100, 120):
            assert layout_faults(page, *window, text) == [], (window, text)
            expect_value(page, HIDDEN, [12, []])


def test_the_list_takes_deals_and_corrections(new_page):
    page = six_players(new_page)
    assert layout_faults(page, 320, 568, 145, "en") == []
    assert_accessible(page)
    tap(page, "Enter deal")
    assert layout_faults(page, 320, 568, 145, "en") == []
    assert_accessible(page)
    tap(page, LONG_NAMES[0])
    type_hands(page, 11, 12, 13, 14, 150)
    tap(page, "Save")
    expect(heading(page)).to_have_text("Deal 15")
    expect_value(page, HIDDEN, [12, []])
    line = page.get_by_role("row", name=LONG_NAMES[5])
    expect(line).to_contain_text("150 354")
    tap(page, "Show the deal before")
    expect(line).to_contain_text("44")
    tap(page, "Correct deal 13")
    expect(button(page, "Delete deal")).to_be_visible()


def test_a_rematch_starts_unscrolled(new_page):
    page = six_players(new_page)
    assert layout_faults(page, 320, 568, 200, "en") == []
    scrolled = (
        "[...document.querySelectorAll('.sheet, .sheet > .body')].some((one) => one.scrollTop)"
    )
    page.get_by_role("main").locator(".body").evaluate("(body) => body.scrollTo(0, 999)")
    expect_value(page, scrolled, True)
    menu(page, "Finish now")
    tap(page, "Rematch")
    expect(heading(page)).to_have_text("Deal 1")
    expect_value(page, scrolled, False)


def test_send_and_its_answer_are_in_sight_at_the_largest_text(new_page):
    data = match_data(
        LONG_NAMES, [[None, 9, 8, 7, 6, 500]], created=datetime.now().isoformat(timespec="seconds")
    )
    page = open_match(new_page, data, reduced_motion="reduce", permissions=CLIPBOARD)
    expect(button(page, "Rematch")).to_be_visible()
    assert layout_faults(page, 360, 640, 145, "en") == []
    expect(button(page, "Send")).to_be_in_viewport(ratio=1)
    tap(page, "Send")
    expect(button(page, "Copy link")).to_be_visible()
    assert layout_faults(page, 640, 360, 145, "en") == []
    expect(button(page, "Copy link")).to_be_in_viewport(ratio=1)

    # This screen scrolls as a whole, with and without its last button held in sight.
    tap(page, "Only this match")
    for window in [(360, 640), (320, 400)]:
        page.set_viewport_size(dict(zip(("width", "height"), window, strict=True)))
        tap(page, "Copy text")
        page.get_by_role("main").locator(".screen").evaluate("(one) => one.scrollTo(0, 0)")
        expect(message(page).get_by_text("Text copied.")).to_be_in_viewport(ratio=1)
