"""The first screen, the rest and the words of one language come as separate scripts."""

from playwright.sync_api import expect

from tests.browser.scorer import (
    button,
    choose,
    click,
    heading,
    match_data,
    menu,
    seed_script,
    start_match,
    tap,
)


def scripts(host):
    return sorted(
        {path.removeprefix("app/").rpartition("-")[0] for path in host.requests("app/*.js")}
    )


def test_only_the_language_in_use_is_loaded_and_the_last_choice_wins(new_page, host):
    page = new_page()
    menu(page, "Settings and backup")
    assert scripts(host) == ["en-first", "en-rest", "first", "rest"]

    languages = page.get_by_role("radiogroup", name="Language")
    german = host.hold("app/de-rest-*")
    choose(languages, "Deutsch")
    expect(heading(page)).to_have_text("Settings and backup")
    choose(languages, "English")
    with page.expect_response("**/de-rest-*"):
        german.release()
    tap(page, "Back")
    expect(heading(page)).to_have_text("Menu")
    tap(page, "Settings and backup")
    click(languages.get_by_role("radio", name="Deutsch"))
    expect(heading(page)).to_have_text("Einstellungen und Sicherung")

    host.log.clear()
    page.reload()
    tap(page, "Menü")
    expect(heading(page)).to_have_text("Menü")
    assert not host.requests("app/en-*")


def test_a_tap_waits_for_the_rest_and_the_last_name_counts(new_page, host):
    rest = host.hold("app/rest-*.js")
    page = new_page(init_script=seed_script(match_data()))
    tap(page, "Anna", "Cara")
    expect(heading(page)).to_have_text("Deal 1")
    rest.release()
    expect(heading(page)).to_have_text("Cara went out")
    tap(page, "Cancel")
    expect(button(page, "Anna")).to_be_visible()


def test_a_past_match_offers_names_that_were_entered_after_the_start(page):
    tap(page, "Menu", "Back")
    start_match(page)
    menu(page, "Archive")
    tap(page, "Add a past match")
    expect(page.get_by_role("textbox", name="Player 3")).to_have_value("Cara")
