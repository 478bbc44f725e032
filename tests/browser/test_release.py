"""What people stored with the first release opens whole."""

from playwright.sync_api import expect

from tests.browser.release import expect_nothing_lost, fill_stores
from tests.browser.scorer import expect_totals, menu, message, pick, tap
from tests.core.matches import RELEASE


def test_both_stores_open_whole(new_page, host):
    page = new_page(visit=False)
    fill_stores(page, host)
    page.goto(host.url)
    expect_nothing_lost(page)


def test_its_backup_restores(page):
    menu(page, "Settings and backup")
    pick(page, "Choose a backup", RELEASE / "backup-v1.json")
    tap(page, "Restore")
    expect(message(page)).to_contain_text("4 matches restored")
    expect_totals(page, 74, 46, 91)
