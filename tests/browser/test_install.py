"""Installing, persistent storage and the warning before storage fills."""

from playwright.sync_api import expect

from tests.browser.harness import assert_accessible, wait_for_engine, wait_until
from tests.browser.scorer import button, enter_deal, match_data, menu, open_match, start_match, tap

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
    tap(page, "Ask the browser to keep them")
    expect(page.get_by_role("status")).to_contain_text("The browser said no")
    tap(page, "Install")
    assert page.evaluate("prompted")
    page.evaluate("dispatchEvent(new Event('appinstalled'))")
    expect(page.get_by_text("Rommé is installed")).to_be_visible()


def test_an_iphone_tab_warns_before_the_first_match_and_the_installed_app_asks_for_it(new_page):
    page = new_page(user_agent=IPHONE, color_scheme="dark")
    expect(page.get_by_text("Safari may clear your matches")).to_be_in_viewport()
    tap(page, "Show me how")
    expect(page.get_by_text("Add to Home Screen")).to_be_visible()
    expect(page.get_by_text("In the installed app, open the menu")).to_be_visible()
    assert_accessible(page)

    page.add_init_script("navigator.standalone = true")
    page.reload()
    expect(page.get_by_text("Scored in Safari before?")).to_be_visible()


def test_storage_that_is_getting_full_brings_a_warning_and_a_backup(new_page):
    page = open_match(new_page, match_data(deals=[[None, 5, 9]], finished=True))
    warning = page.get_by_text("Storage is getting full")
    menu(page, "Install and storage")
    expect(page.get_by_text("in use")).to_be_visible()
    expect(warning).to_have_count(0)

    page.add_init_script("navigator.storage.estimate = async () => ({ usage: 85e6, quota: 1e8 })")
    page.reload()
    expect(warning).to_be_visible()
    menu(page, "Archive")
    expect(page.get_by_text("Anna won")).to_be_visible()
    expect(warning).to_be_visible()
    with page.expect_download() as download:
        tap(page, "Back up now")
    assert "seeded" in download.value.path().read_text(encoding="utf-8")
