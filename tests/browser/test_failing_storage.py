"""A store that fails for a moment. Deal 1 is (out, 65, 40), and deal 2 is (84, out, 51)."""

import json
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.archives import in_database, local, put_local
from tests.browser.harness import assert_accessible, set_date, wait_for_engine, wait_until
from tests.browser.scorer import (
    ONE_DEAL,
    archived,
    button,
    enter_deal,
    expect_saved,
    expect_totals,
    heading,
    menu,
    message,
    open_match,
    start_match,
    tap,
    type_hands,
)
from tests.core.matches import DATA

THROWING = """const transaction = IDBDatabase.prototype.transaction;
IDBDatabase.prototype.transaction = function (...given) {
    if (sessionStorage.failing) throw new DOMException("lost", "UnknownError");
    return transaction.apply(this, given);
};"""
NOTE_CONNECTIONS = """window.connections = new Set();
const noted = IDBDatabase.prototype.transaction;
IDBDatabase.prototype.transaction = function (...given) {
    connections.add(this);
    return noted.apply(this, given);
};"""
SILENT = """const open = IDBFactory.prototype.open;
IDBFactory.prototype.open = function (...given) {
    if (!sessionStorage.silent) return open.apply(this, given);
    return Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype);
};"""
HELD = """const held = new Promise((resolve) => (window.letGo = resolve));
const request = LockManager.prototype.request;
LockManager.prototype.request = function (...given) {
    return held.then(() => request.apply(this, given));
};"""
UNSAFE = "not safely stored yet"


def save(page, out, *held, answer):
    tap(page, out)
    type_hands(page, *held)
    tap(page, "Save")
    expect(message(page)).to_contain_text(answer)


def restart(page, late=None, **faults):
    """As after a kill, which leaves localStorage as it was some time before."""
    if late:
        page.evaluate("localStorage.clear()")
        put_local(page, late)
    page.evaluate(
        "(faults) => { sessionStorage.clear(); Object.assign(sessionStorage, faults) }", faults
    )
    page.reload()


@pytest.fixture
def two_deals(new_page):
    """The page, and localStorage as it was before deal 2."""
    page = open_match(new_page, ONE_DEAL)
    page.add_init_script(THROWING + SILENT)
    expect_totals(page, 0, 65, 40)
    late = local(page)
    enter_deal(page, "Ben", 84, 51)
    return page, late


def test_a_deal_saved_on_an_old_copy_while_the_database_throws_is_joined_to_the_rest(two_deals):
    page, late = two_deals
    restart(page, late, failing="yes")
    expect(page.get_by_role("alert")).to_contain_text("deals may be missing")
    expect(button(page, "Reload")).to_be_visible()
    save(page, "Cara", 7, 9, answer=UNSAFE)
    assert_accessible(page)
    page.evaluate("sessionStorage.clear()")
    button(page, "Reload").click()
    expect_totals(page, 91, 74, 91)
    tap(page, "Two deals counts for now")
    expect(page.get_by_role("group", name="Question")).to_have_count(0)
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.journey
def test_a_saved_deal_survives_a_kill_even_if_the_connection_closed_without_a_word(profile, host):
    def launch():
        page = profile.launch(service_workers="block")
        page.add_init_script(NOTE_CONNECTIONS)
        page.goto(host.url)
        return page

    page = launch()
    start_match(page)
    wait_for_engine(page)
    enter_deal(page, "Anna", 65, 40)
    profile.kill()
    page = launch()
    expect_totals(page, 0, 65, 40)
    tap(page, "Ben")
    type_hands(page, 84, 51)
    page.evaluate("connections.forEach((connection) => connection.close())")
    tap(page, "Save")
    expect_saved(page, "Deal 2 saved.")
    profile.kill()
    expect_totals(launch(), 84, 65, 91)


def test_a_database_that_never_answers_is_named_and_a_retyped_deal_counts_once(two_deals):
    page, late = two_deals
    restart(page, late, silent="yes")
    expect(page.get_by_role("alert")).to_contain_text("deals may be missing")
    expect_totals(page, 0, 65, 40)
    save(page, "Ben", 84, 51, answer=UNSAFE)
    restart(page)
    wait_until(page, "!Object.keys(localStorage).some((key) => key.includes('parked'))")
    expect_totals(page, 84, 65, 91)
    expect(heading(page)).to_have_text("Deal 3")


def test_back_during_a_save_that_hangs_does_not_offer_the_deal_again(two_deals):
    page, _ = two_deals
    page.add_init_script(HELD)
    restart(page)
    save(page, "Cara", 7, 9, answer="Saving…")
    expect(button(page, "Cancel")).to_be_disabled()
    page.go_back()
    expect(page.get_by_role("group", name="Who went out?")).to_be_visible()
    expect(page.get_by_role("button", name="Continue entering")).to_have_count(0)
    tap(page, "Anna", "4", "Next", "5")
    page.evaluate("letGo()")
    expect(page.get_by_text("Deal 4", exact=True)).to_be_visible()
    tap(page, "Save")
    expect_totals(page, 91, 78, 96)


def test_a_reload_before_the_database_has_answered_shows_the_totals_without_python(two_deals, host):
    page, _ = two_deals
    page.evaluate(f"() => {{ {HELD} }}")
    tap(page, "Cara", "7", "Next", "9", "Save")
    expect_totals(page, 91, 74, 91)
    host.hold("*.wasm*")
    page.reload()
    expect_totals(page, 91, 74, 91)
    assert page.evaluate("performance.getEntriesByName('engine-ready').length") == 0


def test_three_tabs_that_save_at_the_same_moment_lose_nothing(new_page, new_tab):
    tabs = [open_match(new_page, ONE_DEAL | {"deals": ONE_DEAL["deals"] * 3})]
    for _ in range(2):
        tabs.append(new_tab(tabs[0]))
        # A tab that is still starting would take up the draft of another.
        menu(tabs[-1], "Archive")
        expect(archived(tabs[-1])).to_contain_text("Unfinished")
        tap(tabs[-1], "Back", "Back")
    for number, tab in enumerate(tabs, 1):
        tap(tab, f"Correct deal {number}", str(number))
        button(tab, "Save").evaluate(
            "(key) => { (self.line = new BroadcastChannel('now')).onmessage = () => key.click() }"
        )
    tabs[0].evaluate("new BroadcastChannel('now').postMessage('')")
    for tab in tabs:
        expect_totals(tab, 0, 1 + 2 + 3, 120)
    tabs[0].reload()
    expect_totals(tabs[0], 0, 6, 120)


def test_copies_that_went_two_ways_become_one(two_deals):
    page, late = two_deals
    restart(page, late, failing="yes")
    wait_for_engine(page)
    save(page, "Correct deal 1", 3, answer=UNSAFE)
    restart(page)
    expect_totals(page, 84, 3, 91)
    tap(page, "Undo")
    expect_totals(page, 84, 65, 91)


def test_stored_lines_with_a_rival_and_a_match_in_the_bin_open_whole(new_page):
    page = new_page()
    wait_for_engine(page)
    stored = json.loads((DATA / "storage-lines-v1.json").read_bytes())
    set_date(page, datetime.fromtimestamp(stored["written"]))
    for record in stored["matches"]:
        in_database(page, "matches", record["id"], record)
    put_local(page, stored["localStorage"])
    page.reload()
    expect_totals(page, 84, 3, 91)
    tap(page, "Undo")
    expect_totals(page, 0, 3, 40)
    menu(page, "Archive")
    tap(page, "Bin 1 match", "Bring it back")
    expect(archived(page)).to_have_count(2)
