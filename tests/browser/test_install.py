"""Installing, persistent storage, and what is different in an installed iPhone app."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import assert_accessible, expect_value, wait_for_engine, wait_until
from tests.browser.scorer import (
    button,
    choose,
    enter_deal,
    match_data,
    menu,
    message,
    seed_script,
    start_match,
    tap,
)

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1"
)
COUNT_REQUESTS = """window.asked = 0;
    if (navigator.storage) navigator.storage.persist = async () => ++window.asked < 0;"""
OFFER = """() => {
    const offer = new Event("beforeinstallprompt", { cancelable: true });
    offer.prompt = async () => (window.prompted = true);
    return !dispatchEvent(offer);
}"""


def test_storage_is_asked_for_with_the_first_match_and_installing_waits_for_its_end(new_page):
    page = new_page(init_script=COUNT_REQUESTS)
    wait_for_engine(page)
    assert page.evaluate(OFFER), "the browser's own banner is held back"
    expect(page.get_by_text("Safari")).to_have_count(0)
    assert page.evaluate("asked") == 0
    start_match(page, ["Anna", "Ben"])
    enter_deal(page, "Anna", 20)
    wait_until(page, "asked")
    expect(button(page, "Install")).to_have_count(0)

    menu(page, "Finish now")
    expect(button(page, "Install")).to_be_visible()
    assert_accessible(page)
    assert page.evaluate("asked") == 1
    tap(page, "Not now")
    expect(button(page, "Install")).to_have_count(0)

    menu(page, "Install and storage")
    tap(page, "Protect the matches from being cleared")
    expect(page.get_by_role("status")).to_contain_text("The browser said no")
    tap(page, "Install")
    wait_until(page, "window.prompted")
    page.evaluate("dispatchEvent(new Event('appinstalled'))")
    expect(page.get_by_text("Rommé is installed")).to_be_visible()


def test_an_iphone_tab_warns_before_the_first_match_and_the_installed_app_asks_for_it(new_page):
    page = new_page(user_agent=IPHONE, color_scheme="dark")
    expect(page.get_by_text("Safari may clear your matches")).to_be_in_viewport()
    tap(page, "Show me how")
    expect(page.get_by_text("Add to Home Screen")).to_be_visible()
    expect(page.get_by_text("In the installed app’s settings")).to_be_visible()
    assert_accessible(page)

    page.add_init_script("navigator.standalone = true")
    page.reload()
    expect(page.get_by_text("Scored in Safari before?")).to_be_visible()


INSTALLED = """navigator.standalone = true;
    window.shared = [];
    navigator.share = async ({ files }) => {
        const refusal = window.refusals?.shift();
        if (refusal) throw new DOMException("no", refusal);
        shared.push(...files.map((file) => file.name.split(".").at(-1)));
    };"""


@pytest.fixture
def iphone(new_page, problems):
    data = match_data(deals=[[None, 5, 9]])
    page = new_page(user_agent=IPHONE, init_script=INSTALLED + seed_script(data))
    page.on("download", lambda download: problems.append(f"Download of {download}"))
    return page


def test_the_installed_iphone_app_counts_a_backup_only_once_the_share_sheet_took_it(iphone):
    page = iphone
    page.evaluate("refusals = ['AbortError', 'DataError', 'NotAllowedError']")
    menu(page, "Settings and backup")
    for answer in ("Nothing was saved.", "could not be saved", "The file is ready."):
        tap(page, "Back up now")
        expect(message(page)).to_contain_text(answer)
        expect(page.get_by_text("No backup yet")).to_be_visible()
    tap(page, "Save")
    expect(message(page)).to_have_text("Backup of 1 match saved.")
    expect(page.get_by_text("Last backup: today")).to_be_visible()
    assert page.evaluate("shared") == ["json"]


def test_the_installed_iphone_app_shares_every_file_and_owns_up_about_the_screen(iphone):
    page = iphone
    menu(page, "Settings and backup")
    awake = page.get_by_role("switch", name="Keep the screen on")
    expect(awake).to_have_accessible_description(re.compile(r"before iOS 18\.4"))
    expect(awake).not_to_be_checked()
    tap(page, "Back", "Send or print", "Only this match")
    choose(page, "Standings")
    tap(page, "Save picture")
    choose(page, "File")
    tap(
        page,
        "Save as a spreadsheet",
        "Save match file",
        "Back",
        "Back",
        "History",
        "Season",
        "Save as a spreadsheet",
    )
    expect(message(page)).to_contain_text("passed on")
    expect_value(page, "shared", ["png", "csv", "json", "csv"])
