"""Devices as a release left them, and the check of the one that the first release left."""

import json
import re
from dataclasses import replace

from playwright.sync_api import expect

from romme_core.bridge import tournament as calls
from romme_core.formats.backup import backup_from_data, read_backed_up
from tests.browser.scorer import (
    archived,
    button,
    downloaded,
    expect_totals,
    heading,
    menu,
    message,
    pick,
    tap,
)
from tests.core.matches import RELEASE

FILL = """async (text) => {
    const stores = JSON.parse(text, (_, value) => (value?.$map ? new Map(value.$map) : value));
    Object.assign(localStorage, stores.localStorage);
    const opening = indexedDB.open("romme", 1);
    opening.onupgradeneeded = () => {
        for (const [name, values] of Object.entries(stores.indexedDB)) {
            const store = opening.result.createObjectStore(name);
            for (const [key, value] of Object.entries(values)) store.put(value, key);
        }
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
}"""


def fill_stores(page, host, stores=RELEASE / "stores-v1.json"):
    """Fill localStorage and IndexedDB before the app has ever run on this device."""
    blank = {"content_type": "text/html", "body": '<link rel="icon" href="data:,">'}
    page.route("**/blank", lambda route: route.fulfill(**blank))
    page.goto(f"{host.url}blank")
    page.evaluate(FILL, stores.read_text(encoding="utf-8"))


def as_played(match):
    """Without the ids that deals get from their content, where they came with none."""
    deals = [
        replace(one, id=None) if (one.id or "").startswith("-") else one for one in match.deals
    ]
    return replace(match, deals=tuple(deals))


def content_of(backup):
    """What a backup holds, whenever it was made and whichever version it is written in."""
    found = backup_from_data(json.loads(backup))
    return found._asdict() | {
        "created": None,
        # A set of a release has no id, and owns the matches of its name without listing that.
        "rule_sets": {
            house._replace(rules_id=""): {*formerly, house.rules_name}
            for house, formerly in found.rule_sets
        },
        "groups": None,
        "sets": None,
        "deleted": None,
        "matches": {one.id: as_played(read_backed_up(one)[0]) for one in found.matches},
        "tournaments": [calls.view(one.file, []) for one in found.tournaments],
    }


def expect_backup(page, released, new_rule=None):
    """A backup that is made now holds the same as the one that the release made."""
    backup = downloaded(page, "Back up now")[1].decode()
    if new_rule:  # The page knows a switch that this Python does not. It must be off everywhere.
        backup = re.sub(rf'\\?"{new_rule}\\?": ?false,', "", backup)
    assert content_of(backup) == content_of(released.read_bytes())


def expect_no_trouble(page):
    expect(page.get_by_role("alert")).to_have_count(0)
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if "rescued" in key]


def expect_nothing_lost(page, new_rule=None):
    """Use the first release's five matches and three drafts. It ends on Anna's sheet."""
    expect(heading(page)).to_have_text("Cara went out")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(button(page, "Hand-Rommé")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_role("listitem").first).to_contain_text("70 × 2 × 2 · total 354")
    page.go_back()
    expect_totals(page, 74, 46, 91)
    expect(page.get_by_role("cell", name="51 total 91")).to_be_visible()

    tap(page, "Menu", "Settings and backup")
    expect(page.get_by_role("switch", name="Keep the screen on")).not_to_be_checked()
    expect(page.get_by_text("Last backup:")).to_be_visible()
    expect_backup(page, RELEASE / "backup-v1.json", new_rule)

    tap(page, "Back", "Open a link or file")
    pick(page, "Choose a file", RELEASE.parent / "sheets/german-excel.csv")
    expect(page.get_by_text("this match is already in the archive")).to_be_visible()
    tap(page, "Back", "Back", "New match")
    expect(page.get_by_role("textbox", name="Player 3")).to_have_value("Greta")
    expect(page.get_by_text("first meld 30 · joker 30")).to_be_visible()
    expect(page.get_by_role("group", name="Played before")).to_contain_text("Oma Änne")
    tap(page, "Back")

    menu(page, "Archive")
    expect(archived(page).locator("strong")).to_have_text(
        ["Unfinished", "Unfinished", "Oma Änne won", "Cara won"]
    )
    expect(archived(page).nth(2)).to_contain_text("Ostern bei Oma")
    archived(page).filter(has_text="Fritz").click()
    tap(page, "Play on", "Continue entering deal 2", "Save")
    expect_totals(page, 44, 3)
    menu(page, "Archive")
    archived(page).filter(has_text="Anna").click()
    tap(page, "Play on", "Redo")
    expect_totals(page, 81, 55, 81)
    for undone, totals in [
        ("deal 3", (74, 46, 91)),
        ("change of house rules", (84, 56, 91)),
        ("correction of deal 1", (84, 65, 91)),
    ]:
        tap(page, "Undo")
        expect(message(page)).to_contain_text(f"Undone: {undone}.")
        expect_totals(page, *totals)
    expect(message(page)).to_contain_text("The correction of deal 2 is not saved yet.")
    tap(page, "Continue", "Save")
    expect_totals(page, 168, 65, 142)
    tap(page, "Continue entering deal 3", "Save")
    expect_totals(page, 448, 143, 142)
    expect_no_trouble(page)
