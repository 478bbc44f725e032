"""The screens of a match for every reader: language, theme, size, focus and screen readers."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import assert_accessible, wait_for_engine, wait_until
from tests.browser.scorer import (
    LONG_NAMES,
    button,
    heading,
    match_data,
    menu,
    open_match,
    seed_script,
    tap,
)

DEALS = [[None, 65, 40, 12, 99, 7], [84, None, 51, 30, 101, 18]]
LAYOUT_FAULTS = """async (language) => {
    Object.defineProperty(navigator, "languages", { value: [language], configurable: true });
    dispatchEvent(new Event("languagechange"));
    await new Promise(requestAnimationFrame);
    const faults = document.documentElement.lang === language ? [] : ["language"];
    const main = document.querySelector("main:not([aria-hidden=true])");
    const texts = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
        if (!text.parentElement.closest("button, label") || text.parentElement.closest("bdi")) {
            continue;
        }
        for (const { 0: word, index } of text.data.matchAll(/\\p{L}+/gu)) {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            if (range.getClientRects().length > 1) faults.push(`broken: ${word}`);
        }
    }
    for (const control of main.querySelectorAll("button, input, select, summary, a")) {
        const { width, height, left, right } = control.getBoundingClientRect();
        if (!width) continue;
        if (Math.min(width, height) < 43.9) faults.push(`small: ${control.outerHTML}`);
        const outside = left < 0 || right > innerWidth + 0.5;
        if (outside && !control.closest("table")) faults.push(`cut off: ${control.outerHTML}`);
    }
    for (const part of main.querySelectorAll(".screen, .body:not(:has(table))")) {
        if (part.scrollWidth > part.clientWidth) faults.push(`scrolls sideways: ${part.className}`);
    }
    if (document.getAnimations().length) faults.push("moves");
    return faults;
}"""


def each_screen(page):
    """Visit every screen of a match, and yield its title."""
    yield "Deal 3"
    tap(page, LONG_NAMES[0], "Hand-Rommé", "9", "9", "9", "+20 joker")
    yield "Maximiliane went out"
    page.get_by_role("radio", name="Tap cards").check()
    tap(page, "K", "Low ace with 2, 3")
    yield "Maximiliane went out"
    tap(page, "More")
    yield "Sitting out and fines"
    tap(page, "Done", "Cancel", "Edit deal 1")
    yield "Maximiliane went out"
    tap(page, "Cancel", "Menu")
    yield "Menu"
    tap(page, "House rules")
    page.get_by_text("More rules").click()
    page.get_by_role("radio", name="−10").check()
    yield "House rules"
    tap(page, "Keep old rules", "Change")
    yield "Players and seats"
    page.get_by_role("button", name="Oma Annemarie total").click()
    page.get_by_label("Starting score").fill("x")
    tap(page, "Save")
    yield "Oma Annemarie"
    tap(page, "Back", "Back", "Menu", "Large totals")
    yield "Large totals"
    tap(page, "Back", "Menu", "Finish now")
    yield "Oma Annemarie wins"
    tap(page, "Play on")
    yield "Play on"
    tap(page, "Back", "Menu", "New match", "Start match")
    yield "New match"


@pytest.mark.parametrize(
    ("theme", "width", "height", "text"),
    [("light", 320, 568, 16), ("dark", 320, 640, 32), ("dark", 740, 360, 16)],
    ids=["small", "200% text", "on its side"],
)
def test_every_screen_is_accessible_and_fits(new_page, host, theme, width, height, text):
    page = new_page(
        init_script=seed_script(match_data(LONG_NAMES, DEALS)),
        visit=False,
        viewport={"width": width, "height": height},
        color_scheme=theme,
        reduced_motion="reduce",
    )
    settings = page.context.new_cdp_session(page)
    settings.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
    page.goto(host.url)
    wait_for_engine(page)
    for title in each_screen(page):
        expect(heading(page)).to_have_text(title)
        for language in ("de", "en"):
            faults = page.evaluate(LAYOUT_FAULTS, language)
            # At twice the size, a German word can be wider than the screen.
            assert [one for one in faults if text == 16 or "broken" not in one] == [], title
        assert page.get_by_role("main").locator(".body").bounding_box()["height"] > height / 5
        if width == 320:
            assert_accessible(page)


def test_the_language_follows_the_browser_and_the_switches_are_remembered(new_page):
    page = new_page(locale="de-AT")
    tap(page, "Partie beginnen")
    expect(page.get_by_role("alert").first).to_have_text("Bitte einen Namen eingeben.")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    tap(page, "Menü")
    page.get_by_role("radio", name="Dunkel").check()
    page.get_by_role("radio", name="English").check()
    page.reload()
    expect(heading(page)).to_have_text("New match")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_back_closes_the_top_screen_and_focus_returns(new_page):
    page = open_match(new_page, match_data())
    menu(page, "Players and seats")
    expect(heading(page)).to_be_focused()
    page.go_back()
    expect(button(page, "Players and seats")).to_be_focused()
    page.go_back()
    expect(button(page, "Menu")).to_be_focused()
    menu(page, "Large totals")
    expect(heading(page)).to_have_text("Large totals")
    tap(page, "Back")
    wait_until(page, "history.state.depth === 0")
    page.go_back()
    assert page.url == "about:blank"


WAKE_LOCK = """window.held = 0;
const request = async () => { held++; return { release: async () => held-- }; };
Object.defineProperty(navigator, "wakeLock", { value: { request } });
window.setHidden = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
};"""


def test_the_screen_stays_on_during_a_match_unless_switched_off(new_page):
    page = new_page(init_script=WAKE_LOCK + seed_script(match_data()))
    wait_until(page, "held === 1")
    page.evaluate("setHidden(true)")
    wait_until(page, "held === 0")
    page.evaluate("setHidden(false)")
    wait_until(page, "held === 1")
    tap(page, "Menu")
    for held in (0, 1):
        page.get_by_role("switch", name="Keep the screen on").click()
        wait_until(page, f"held === {held}")
    tap(page, "Finish now")
    wait_until(page, "held === 0")
