"""Matches leave one device and arrive on another, and faults on the way lose nothing."""

import io
import json
from dataclasses import replace
from pathlib import Path

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from romme_core import read_match, score
from romme_core.formats.link import read_link, write_link
from tests.browser.archives import DENIED, NO_DATABASE
from tests.browser.harness import (
    CLIPBOARD,
    NO_PYTHON,
    assert_accessible_in_both_themes,
)
from tests.browser.release import as_played
from tests.browser.scorer import (
    LONG_NAMES,
    TWO_DEALS,
    button,
    choose,
    click,
    downloaded,
    enter_deal,
    expect_standings,
    expect_totals,
    heading,
    match_data,
    menu,
    message,
    open_match,
    paste,
    pick,
    seed_script,
    set_rules,
    tap,
    undo_by_message,
)
from tests.core.formats.test_exchange import link_to
from tests.core.formats.workbooks import with_strays, zipped
from tests.core.matches import DATA

DEALS = [[None, 65, 40], [84, None, 51]]
SHARE_SHEET = """window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files, text }) => {
        if (window.failWith) throw new DOMException("", window.failWith);
        shared.push(files ? `${files[0].type} ${files[0].name}` : text);
    };"""
# Lets the first match of a restore through, and then the disk is full.
FULL_AFTER_ONE = """() => {
    const put = IDBObjectStore.prototype.put;
    let room = 1;
    IDBObjectStore.prototype.put = function (...args) {
        if (this.name === "matches" && room-- < 1) throw new DOMException("", "QuotaExceededError");
        return put.apply(this, args);
    };
    window.makeRoom = () => { IDBObjectStore.prototype.put = put; };
}"""
NO_STORAGE = f"{NO_DATABASE} Storage.prototype.setItem = () => {{ {DENIED} }};"


def fragment(data):
    return write_link(read_match(json.dumps(data)))


def scan(page):
    code = page.get_by_role("img", name="QR code of the link")
    return zxingcpp.read_barcode(Image.open(io.BytesIO(code.screenshot()))).text


def stored(page):
    """Each stored match's totals in seat order, by id, as a backup made from the sheet has them."""
    menu(page, "Settings and backup")
    backup = json.loads(downloaded(page, "Back up now")[1])
    tap(page, "Back", "Back")
    results = {one["id"]: score(read_match(one["file"])) for one in backup["matches"]}
    return {key: list(result.rows[-1].totals.values()) for key, result in results.items()}


@pytest.mark.journey
def test_a_scanned_match_is_carried_on_and_its_return_is_merged(new_page, host):
    first = open_match(new_page, TWO_DEALS, permissions=CLIPBOARD)
    menu(first, "Only this match")
    link = scan(first)
    tap(first, "Copy link")
    expect(message(first)).to_contain_text("Link copied")
    assert first.evaluate("navigator.clipboard.readText()") == link
    assert link.startswith(host.url + "#")

    second = new_page(visit=False)
    second.goto(link)
    expect(heading(second)).to_have_text("A Rommé match")
    expect_standings(second, (1, "Ben", 65), (2, "Anna", 84), (3, "Cara", 91))
    second.reload()
    expect(heading(second)).to_have_text("A Rommé match")
    tap(second, "Play on")
    enter_deal(second, "Cara", 7, 9)
    assert second.url == host.url
    menu(second, "Only this match")
    returned = scan(second)

    tap(first, "Back", "Back", "Back")
    enter_deal(first, "Cara", 7, 8)
    menu(first, "Open a link or file")
    paste(first, f"Here you are: {returned}")
    expect(first.get_by_text("The other copy brings 1 more deal.")).to_be_visible()
    tap(first, "Update and open")
    expect_totals(first, 98, 82, 91)
    first.reload()
    expect(message(first)).to_contain_text("Added from the other copy: 1 more deal.")
    undo_by_message(first)
    expect_totals(first, 91, 73, 91)

    first.goto(returned)
    tap(first, "Update and open")
    click(first.get_by_role("button", name="on the other phone"))
    expect_totals(first, 91, 74, 91)
    first.goto(returned)
    expect(first.get_by_text("already on this phone")).to_be_visible()
    tap(first, "Play on")
    assert stored(first) == {"seeded": [91, 74, 91]}

    tap(second, "Back", "Back", "House rules")
    set_rules(second, {"Match ends": "After deals"})
    tap(second, "Send")
    first.goto(link)
    expect(first.get_by_text("already on this phone")).to_be_visible()
    first.goto(scan(second))
    expect(first.get_by_text("Yours so far: At a limit")).to_be_visible()
    assert_accessible_in_both_themes(first)
    tap(first, "Use for new matches")
    menu(first, "New match")
    expect(first.get_by_text("6 deals · first meld")).to_be_visible()
    first.goto(scan(second))
    tap(first, "Try them on this match")
    expect(button(first, "Apply")).to_be_enabled()


def test_the_result_goes_out_as_text_picture_and_csv(new_page):
    names = ["=Anna", "<b>Jörg</b>", "Cara"]
    data = match_data(names, DEALS, finished=True, created="2026-04-05T23:30:00-08:00")
    page = new_page(init_script=seed_script(data) + SHARE_SHEET, permissions=CLIPBOARD)
    tap(page, "Menu", "Send or print", "Only this match", "Send picture", "Copy text")
    text = "Rommé: <b>Jörg</b> wins\n5 April 2026 · 2 deals\n\n"
    text += "1. <b>Jörg</b>: 65\n2. =Anna: 84\n3. Cara: 91"
    stem = "Romme-2026-04-05-Anna-b-Jörg-b-Cara"
    assert page.evaluate("shared") == [f"image/png {stem}.png"]
    expect(message(page)).to_contain_text("Text copied")
    assert page.evaluate("navigator.clipboard.readText()") == text
    page.evaluate("window.failWith = 'NotAllowedError'")
    picture = Image.open(io.BytesIO(downloaded(page, "Send picture")[1])).convert("RGB")
    assert (picture.width, picture.getpixel((5, 5))) == (1080, (0x14, 0x51, 0x3B))
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(); }")
    assert downloaded(page, "Copy text")[1].decode() == text

    choose(page, "File")
    click(page.get_by_role("radio", name="German"))
    name, exported = downloaded(page, "Save as a spreadsheet")
    assert name == f"{stem}.csv"
    assert "Deal;'=Anna;<b>Jörg</b>;Cara;Went out" in exported.decode()
    saved = as_played(read_match(downloaded(page, "Save match file")[1]))
    assert replace(saved, extra={}) == read_match(json.dumps(data))
    tap(page, "Back", "Back", "Open a link or file")
    pick(page, "Choose a file", exported)
    expect(page.get_by_text("already on this phone")).to_be_visible()


@pytest.mark.journey
def test_a_long_evening_fits_a_code_and_a_longer_match_falls_back(new_page):
    def evening(deals):
        rows = [[(n * n * seat + n) % 97 + 2 for seat in range(1, 7)] for n in range(deals)]
        rows = [[*row[: n % 6], None, *row[n % 6 + 1 :]] for n, row in enumerate(rows)]
        return match_data(LONG_NAMES, rows, id=f"deals-{deals}", rules={"game_end": "deals"})

    page = open_match(new_page, evening(30), device_scale_factor=2)
    menu(page, "Only this match")
    choose(page, "QR code")
    assert read_match(json.dumps(evening(30))) == as_played(read_link(scan(page)))
    page.goto(page.url + fragment(evening(300)))
    tap(page, "Keep and open")
    expect(button(page, "Rematch")).to_be_visible()
    menu(page, "Only this match")
    choose(page, "QR code")
    expect(page.get_by_text("too long for a QR code")).to_be_visible()
    assert len(read_match(downloaded(page, "Save match file")[1]).deals) == 300
    page.goto(page.get_by_role("textbox", name="Link").input_value())
    expect(page.get_by_text("already on this phone")).to_be_visible()


def test_what_cannot_be_opened_is_refused_with_its_cause(page, tmp_path):
    tap(page, "Open a link or file")
    huge = tmp_path / "huge.csv"
    huge.write_bytes(b" " * 20_000_001)
    for content, cause in [
        (b"Dear Anna", "No score sheet was found"),
        (zipped({"Index/Document.iwa": ""}), "save it as .xlsx, .ods or CSV"),
        (b"PK\x03\x04", "This file is cut short"),
        (with_strays("Z1048576"), "as far as cell Z1048576"),
        (b"A;B\n" + b"0;" * 1200, "in 1100 columns"),
        (huge, "the limit is 20 MB"),
        (link_to(b" " * 60_000_000).encode(), "the limit is 5 MB"),
        (fragment(match_data())[:-9].encode(), "cut short"),
    ]:
        pick(page, "Choose a file", content)
        expect(page.get_by_role("alert")).to_contain_text(cause)
        tap(page, "Close")
    tap(page, "Back")
    assert stored(page) == {}


def test_restoring_merges_and_is_all_or_nothing(new_page):
    backup = json.loads((DATA / "backup-v1.json").read_bytes())
    content = json.dumps(backup).encode()
    page = open_match(new_page, TWO_DEALS)
    here = {"seeded": [84, 65, 91]}

    def restore(content):
        menu(page, "Settings and backup")
        pick(page, "Open a backup", content)

    backup["matches"].append({"id": "torn", "file": '{"format": "romme-match", "ver'})
    restore(json.dumps(backup).encode())
    expect(page.get_by_role("alert")).to_contain_text("Match 3: The file is damaged")
    assert_accessible_in_both_themes(page)
    tap(page, "Cancel")
    pick(page, "Open a backup", content)
    page.evaluate(FULL_AFTER_ONE)
    tap(page, "Restore")
    expect(page.get_by_role("alert")).to_contain_text("nothing was changed")
    page.evaluate("makeRoom()")
    tap(page, "Back", "Back", "Back")
    assert stored(page) == here

    restore(content)
    tap(page, "Restore")
    expect(message(page)).to_contain_text("2 matches restored")
    restore(content)
    expect(page.get_by_text("Everything in it is already here")).to_be_visible()
    tap(page, "Done")
    merged = here | {"easter": [144, 113, 91], "friday": [30, 12]}
    assert stored(page) == merged

    # Files made by hand may give one id to matches that have nothing in common.
    others = [
        match_data(["Ida", "Jo", "Kim"], [[1, 2, None]], id=key) for key in ("seeded", "easter")
    ]
    backup["matches"] = [{"file": json.dumps(one)} for one in others] + [{"file": "torn"}]
    restore(json.dumps(backup).encode())
    tap(page, "Restore the readable matches only")
    expect(message(page)).to_contain_text("2 matches restored")
    assert sorted(stored(page).values()) == sorted([*merged.values(), [1, 2, 0], [1, 2, 0]])
    menu(page, "New match")
    expect(page.get_by_role("button", name="Opa")).to_be_visible()


def test_a_backup_made_without_python_or_database_restores_with_its_waiting_deal(new_page):
    broken = new_page(init_script=seed_script(TWO_DEALS) + NO_DATABASE + NO_PYTHON)
    tap(broken, "Cara", "7", "Next", "9", "Save")
    expect(broken.get_by_text("Who went out?")).to_be_visible()
    with broken.expect_download() as started:
        button(broken, "Back up now").first.click()

    backup = Path(started.value.path()).read_bytes()

    page = new_page()
    menu(page, "Settings and backup")
    pick(page, "Open a backup", backup)
    tap(page, "Restore")
    expect_totals(page, 91, 74, 91)


def test_a_link_is_carried_on_and_backed_up_with_all_storage_blocked(new_page, host):
    page = new_page(init_script=NO_STORAGE, visit=False)
    page.goto(host.url + fragment(TWO_DEALS))
    tap(page, "Keep for later")
    expect(page.get_by_role("alert")).to_contain_text("Storage is full, blocked or not answering")
    tap(page, "Play on")
    expect_totals(page, 84, 65, 91)
    assert stored(page) == {"seeded": [84, 65, 91]}
