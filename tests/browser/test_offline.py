"""One visit is enough: the app then starts with the server gone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import REAL_CLICKS, wait_for_engine, wait_until, wait_until_offline_ready
from tests.browser.scorer import (
    button,
    enter_deal,
    expect_standings,
    expect_totals,
    heading,
    menu,
    paste,
    pick,
    start_match,
    tap,
)
from tests.checkout import first_visit
from tests.core.formats.workbooks import SCORES, ods, ods_cell, ods_row, xls
from tests.core.matches import DATA

pytestmark = pytest.mark.journey


def test_one_slow_visit_then_a_whole_match_with_the_server_gone(profile, host, site):
    host.cache_control = "no-store"
    gate = host.hold("*.wasm", after=0.3)
    page = profile.launch()
    page.add_init_script(REAL_CLICKS)
    page.goto(host.url)
    expect(page.get_by_role("progressbar")).to_be_visible()
    start_match(page)
    enter_deal(page, "Anna", 65, 40)
    tap(page, "Menu")
    expect(page.get_by_role("progressbar")).to_be_visible()
    tap(page, "Settings and backup")
    expect(page.get_by_text("Needs a connection so far")).to_be_visible()

    gate.release()
    wait_until_offline_ready(page)
    expect(page.get_by_text("Works with no signal")).to_be_visible()
    assert set(host.requests()) == first_visit(site) - {".nojekyll"}
    runtime = host.requests("runtime/*") + host.requests("app/*.bin")
    assert sorted(runtime) == sorted(set(runtime))
    session = profile.context.new_cdp_session(page)
    assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    assert session.send("Page.getAppManifest")["errors"] == []

    host.stop()
    page = profile.launch()
    page.goto(f"{host.url}index.html?from=home-screen")
    expect_totals(page, 0, 65, 40)
    enter_deal(page, "Ben", 84, 51)
    enter_deal(page, "Cara", 210, 96, hand_romme=True)
    expect_standings(page, (1, "Cara", 91), (2, "Ben", 257), (3, "Anna", 504))


def test_a_portals_page_is_not_run_and_ready_offline_needs_every_file(new_page, host, site):
    host.damage("app/de-rest*", "corrupt")
    host.damage("app/rest*.js", "portal")
    page = new_page(service_workers="allow")
    wait_until(page, "navigator.serviceWorker.controller")
    script = next(site.glob("app/rest*.js")).relative_to(site).as_posix()
    assert page.evaluate("(path) => fetch(path).catch(() => 'refused')", script) == "refused"
    tap(page, "Menu")
    expect(page.get_by_role("alert")).to_contain_text("not on this phone yet")

    host.mend("app/rest*.js")
    with page.expect_event("load"):
        button(page, "Reload").click()
    menu(page, "Settings and backup")
    wait_for_engine(page)
    wait_until(page, "workerReports.length >= 2")
    expect(page.get_by_text("Needs a connection so far")).to_be_visible()

    host.mend()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_text("Works with no signal")).to_be_visible()

    # A device that kept an older part gets the present one unasked.
    cache = 'await caches.open(`romme:${new URL(".", location)}`)'
    page.evaluate(f'async () => ({cache}).put("parts/spreadsheets-0.bin", new Response("older"))')
    page.evaluate("dispatchEvent(new Event('online'))")
    tap(page, "Install and storage")
    expect(page.get_by_text("CSV files open with no signal")).to_be_visible()
    assert host.requests("parts/*") == [f"parts/{next(site.glob('parts/spreadsheets-*')).name}"]
    wait_until(page, f'!(await ({cache}).match("parts/spreadsheets-0.bin"))')

    page.evaluate("caches.keys().then((names) => Promise.all(names.map((n) => caches.delete(n))))")
    page.reload()
    wait_until_offline_ready(page)
    host.stop()
    page.reload()
    wait_for_engine(page)
    wait_until_offline_ready(page)


def test_the_spreadsheet_reader_is_fetched_on_first_use_and_then_kept(new_page, host):
    page = new_page(service_workers="allow")
    tap(page, "Menu")
    wait_until_offline_ready(page)
    host.stop()
    tap(page, "Open a link or file")
    pick(page, "Choose a file", DATA / "match-v1.json")
    expect(heading(page)).to_have_text("A Rommé match")
    tap(page, "Back")
    paste(page, "Anna;Jörg\n0;5")
    expect(heading(page)).to_have_text("From a spreadsheet")
    tap(page, "Back")
    pick(page, "Choose a file", DATA / "sheets/german-excel.csv")
    expect(page.get_by_role("alert")).to_contain_text("needs a connection")

    host.start()
    assert host.requests("parts/*") == []
    tap(page, "Try again")
    expect(page.get_by_role("list", name="The match")).to_contain_text("Jörg")
    tap(page, "Back", "Back", "Settings and backup", "Install and storage")
    expect(page.get_by_text("CSV files open with no signal")).to_be_visible()
    host.stop()
    page.reload()
    menu(page, "Open a link or file")
    pick(page, "Choose a file", DATA / "sheets/unicode-text.txt")
    expect(page.get_by_role("list", name="The match")).to_contain_text("Jörg")
    assert len(host.requests("parts/*")) == 1


def test_the_reader_of_workbooks_is_kept_too(new_page, host):
    page = new_page(service_workers="allow")
    wait_until_offline_ready(page)

    def read(data):
        menu(page, "Open a link or file")
        pick(page, "Choose a file", data)
        expect(heading(page)).to_have_text("From a spreadsheet")

    read(xls(*SCORES))
    host.stop()
    page.reload()
    read(ods(*(ods_row(*map(ods_cell, row)) for row in SCORES)))


def test_a_stalled_part_shows_its_progress_and_can_be_tried_again(new_page, host):
    gate = host.hold("parts/*", after=0.3)
    page = new_page()
    wait_for_engine(page)
    menu(page, "Open a link or file")
    page.clock.install()
    pick(page, "Choose a file", DATA / "sheets/plain.csv")
    bar = page.get_by_role("progressbar", name="Loading the spreadsheet reader")
    expect(bar).to_have_attribute("value", re.compile(r"0\.(29|3)"))
    page.clock.run_for(21_000)
    expect(page.get_by_role("alert")).to_contain_text("needs a connection")
    gate.release()
    tap(page, "Try again")
    expect(heading(page)).to_have_text("From a spreadsheet")
