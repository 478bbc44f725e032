"""The screens of a match for every reader: language, theme, size, focus and screen readers."""

from playwright.sync_api import expect

from tests.browser.harness import NO_PYTHON, SMALL, assert_accessible, wait_until
from tests.browser.layout import layout_faults
from tests.browser.scorer import (
    LONG_NAMES,
    button,
    choose,
    click,
    fill_names,
    heading,
    match_data,
    menu,
    seed_script,
    start_match,
    tap,
)
from tests.browser.tour import (
    begin_later_tour,
    begin_tour,
    begin_tournament_tour,
    each_later_screen,
    each_screen,
    each_tournament_screen,
)

# Width, height, text size in percent, and language.
BROAD = [(568, 320, 100, "de"), (820, 1180, 100, "de"), (1280, 800, 100, "de")]
NARROW = [(320, 640, 200, "de"), (320, 568, 100, "de")]
ENGLISH = (320, 568, 100, "en")


def test_every_screen_is_accessible_and_its_text_is_whole(new_page):
    page = begin_tour(new_page, LONG_NAMES)
    look_at_each(page, each_screen(page, LONG_NAMES))


def test_so_is_every_screen_of_a_later_day(new_page):
    page = begin_later_tour(new_page, LONG_NAMES)
    look_at_each(page, each_later_screen(page, LONG_NAMES))


def test_so_is_every_screen_of_a_tournament(new_page):
    page, link = begin_tournament_tour(new_page, LONG_NAMES)
    look_at_each(page, each_tournament_screen(page, link))


def look_at_each(page, screens):
    looks = [("dark", BROAD), ("light", NARROW)]
    found = {}

    def look(screen, size):
        if faults := layout_faults(page, *size):
            found[screen, size] = faults

    for screen in screens:
        for theme, sizes in looks:
            page.emulate_media(color_scheme=theme)
            for size in sizes:
                look(screen, size)
            expect(page.locator("html")).to_have_attribute("data-theme", theme)
            assert_accessible(page, only=["color-contrast"] if theme == "dark" else None)
        # This comes last, since the tour goes on in English.
        look(screen, ENGLISH)
    assert found == {}, str(found)


def test_the_look_for_faults_finds_them(new_page):
    page = new_page(init_script=NO_PYTHON)
    assert layout_faults(page, 390, 844) == []
    question = page.get_by_role("heading", name="Wer spielt mit?")
    for style, fault in [
        ("width: 2em", "broken: spielt"),
        ("width: 2em; overflow: hidden; white-space: nowrap", "clipped: spielt"),
        ("margin-bottom: -1.3em; width: 100%", "overlap: Wer and Uhrzeigersinn"),
    ]:
        question.evaluate("(element, style) => (element.style.cssText = style)", style)
        assert fault in layout_faults(page, 390, 844)
    page.locator(".body").evaluate("(body) => (body.style.maxHeight = '100px')")
    assert "no room" in layout_faults(page, 390, 844)


def overflow(page):
    body = page.get_by_role("main").locator(".body")
    return body.evaluate("(body) => body.scrollHeight - body.clientHeight")


def test_four_names_and_the_menu_need_no_scrolling_on_a_small_phone(new_page, host):
    host.hold("*.wasm", after=0.3)
    page = new_page(viewport=SMALL)

    def expect_no_scrolling():
        for language in ("de", "en"):
            assert layout_faults(page, 360, 640, language=language) == [], language
            assert overflow(page) == 0, language

    expect(page.get_by_role("progressbar")).to_be_visible()
    fill_names(page, LONG_NAMES[:4])
    expect_no_scrolling()
    start_match(page, LONG_NAMES)
    tap(page, "Menu")
    expect(heading(page)).to_have_text("Menu")
    assert page.get_by_role("main").get_by_role("button").count() - 1 <= 10
    expect_no_scrolling()
    tap(page, "New match", "Remove player 6", "Remove player 5")
    expect(page.get_by_role("group", name="Played before")).to_be_visible()
    expect_no_scrolling()


def test_the_language_follows_the_browser_and_the_switches_are_remembered(new_page):
    page = new_page(locale="de-AT")
    tap(page, "Partie beginnen")
    expect(page.get_by_role("alert").first).to_have_text("Bitte einen Namen eingeben.")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    tap(page, "Menü", "Einstellungen und Sicherung")
    choose(page, "Sehr groß")
    choose(page, "Dunkel")
    choose(page, "English")
    page.reload()
    expect(heading(page)).to_have_text("Rommé")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    expect(page.locator("html")).to_have_css("font-size", "23.2px")


def test_back_closes_the_top_screen_and_focus_returns(new_page, host):
    page = new_page(init_script=seed_script(match_data()), visit=False)
    page.goto(f"{host.url}licences.txt")
    page.goto(host.url)
    menu(page, "Players and seats")
    expect(heading(page)).to_be_focused()
    page.go_back()
    expect(button(page, "Players and seats")).to_be_focused()
    page.go_back()
    expect(button(page, "Menu")).to_be_focused()
    tap(page, "Scoreboard")
    expect(page.get_by_role("list", name="Scoreboard")).to_be_visible()
    tap(page, "Back")
    wait_until(page, "history.state.depth === 0")
    page.go_back()
    assert page.url == f"{host.url}licences.txt"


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
    menu(page, "Settings and backup")
    for held in (0, 1):
        click(page.get_by_role("switch", name="Keep the screen on"))
        wait_until(page, f"held === {held}")
    tap(page, "Back", "End match", "Delete match")
    wait_until(page, "held === 0")
