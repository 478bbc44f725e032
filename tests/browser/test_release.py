"""What people stored with an earlier release opens whole."""

import json
from datetime import datetime

import pytest
from playwright.sync_api import expect

from romme_core import read_match, write_match
from romme_core.formats.tournament_file import read_tournament, write_tournament
from tests.browser.harness import set_date
from tests.browser.organiser import open_table, ranking_rows, table_card
from tests.browser.release import (
    expect_backup,
    expect_no_trouble,
    expect_nothing_lost,
    fill_stores,
)
from tests.browser.scorer import (
    archived,
    button,
    click,
    expect_standings,
    expect_totals,
    from_archive,
    heading,
    menu,
    message,
    paste,
    pick,
    tap,
    to_base,
)
from tests.core.matches import DATA

RELEASE_2, RELEASE_3 = DATA / "release-2", DATA / "release-3"


@pytest.fixture
def open_device(new_page, host):
    """Open the app at a given time on a device that a release left."""

    def open_at(device, time, release=RELEASE_2):
        page = new_page(visit=False, timezone_id="Europe/Berlin")
        set_date(page, datetime.fromisoformat(time))  # Or the bin would empty as the years pass.
        fill_stores(page, host, release / f"stores-{device}.json")
        page.goto(host.url)
        return page

    return open_at


def test_the_first_releases_stores_open_whole(new_page, host):
    page = new_page(visit=False)
    fill_stores(page, host)
    page.goto(host.url)
    tap(page, "Play on")
    expect_nothing_lost(page)


def use_drafts_and_undo(page):
    expect(heading(page)).to_have_text("Jörg went out")
    expect(page.get_by_role("listitem").first).to_contain_text("2 cards · 17 × 2 · total 90")
    page.go_back()
    tap(page, "Redo")
    expect_totals(page, 61, 120, 137, 80)
    tap(page, "Undo", "Continue entering deal 4", "Next", "5", "Save")
    expect_totals(page, 90, 114, 134, 90)
    expect(message(page)).to_contain_text("The correction of deal 3 is not saved yet.")
    tap(page, "Continue", "Save")
    expect_totals(page, 92, 114, 134, 90)
    # The first two steps are today's, and the others were stored.
    for undone, totals in [
        ("correction of deal 3", (90, 114, 134, 90)),
        ("deal 4", (56, 114, 130, 80)),
        ("change of house rules", (56, 114, 130, 80)),
        ("correction of deal 2", (50, 114, 130, 78)),
    ]:
        tap(page, "Undo")
        expect(message(page)).to_contain_text(f"Undone: {undone}.")
        expect_totals(page, *totals)


def use_the_archive(page):
    totals = archived(page).locator(".totals-line")
    expect(archived(page)).to_have_count(9)
    expect(archived(page).filter(has_text="İpek")).to_contain_text("Karfreitag bei Oma")
    # This match was played while its set of rules was still called Verein.
    rules = page.get_by_role("combobox", name="House rules")
    rules.select_option(label="Rommé-Club Süd")
    expect(totals).to_have_text(["Anna 8 Jörg 8 Günther 2"])
    rules.select_option(label="All rules")

    tap(page, "Bin 1 match")
    expect(page.get_by_role("listitem")).to_contain_text("Dora, Emil and Günther 29 days left")
    tap(page, "Bring it back")
    expect(totals.filter(has_text="Dora")).to_have_text("Dora 0 Emil 11 Günther 22")

    tap(page, "Add a past match")
    expect(page.get_by_label("Date")).to_have_value("2018-12-26")
    typed = page.get_by_role("list", name="Final totals").get_by_role("listitem")
    expect(typed).to_have_text(["Oma Änne 140", "Opa 505", "Jörg"])
    tap(page, "Done")
    from_archive(page, "Open a link or file")

    pick(page, "Choose a file", RELEASE_2 / "book.csv")
    expect(page.get_by_text("corrections from last time")).to_be_visible(timeout=60_000)
    click(page.get_by_role("button", name="Lowest total"))
    expect(page.get_by_text("Nothing new: all 2 matches")).to_be_visible()
    tap(page, "Close")
    pick(page, "Choose a file", RELEASE_2 / "book-undated.csv")
    expect(page.get_by_text("this match is already in the archive")).to_be_visible()
    tap(page, "Back")
    paste(page, "Anna,Fritz,Grete\n0,56,40\n84,0,51\n12,30,0")
    expect(page.get_by_text("Deal 1, Fritz: 65 → 56")).to_be_visible()
    expect(button(page, "Update 1 match")).to_be_enabled()
    tap(page, "Back", "Undo", "Back", "History")
    expect(archived(page)).to_have_count(8)


def test_a_familys_phone_opens_whole(open_device):
    page = open_device("family", "2026-04-06T10:00+02:00")
    tap(page, "Play on")
    expect(heading(page)).to_have_text("Jörg went out")
    page.go_back()
    expect_totals(page, 56, 114, 130, 80)
    menu(page, "Settings and backup")
    for chosen in ("Large", "Dark", "English", "CHF"):
        expect(page.get_by_role("radio", name=chosen, exact=True)).to_be_checked()
    expect(page.get_by_role("switch", name="Running totals")).to_be_checked()
    expect(page.get_by_role("switch", name="Keep the screen on")).not_to_be_checked()
    expect(page.get_by_text("Last backup:")).to_be_visible()
    expect_backup(page, RELEASE_2 / "backup-v2.json")

    tap(page, "Back", "History")
    use_the_archive(page)

    tap(page, "Back", "New match")
    expect(page.get_by_role("textbox", name="Player 4")).to_have_value("Oma Änne")
    expect(button(page, "Change")).to_have_accessible_description(
        "Sonntag, changed to 400 · first meld 40 · joker 33"
    )
    tap(page, "Change")
    expect(page.get_by_role("radio", name="Last changed")).to_be_visible()
    tap(page, "Done", "Back", "Continue entering deal 4")
    use_drafts_and_undo(page)
    expect_no_trouble(page)


def test_an_organisers_phone_opens_whole(open_device):
    page = open_device("tournament", "2026-04-11T16:00+02:00")
    expect(page.get_by_role("list", name="Series 2").get_by_role("button")).to_have_text(
        [
            "Table 1 typed Rosi 114 Jürgen 45 Uwe 94 Helga 63",
            "Table 2 handed in Lotte 82 Paul 19 Frieda 88",
            "Table 3 1 of 2 deals Gisela 0 Berta 26 Karl B. 53",
            "Table 4 no result Inge Erna Walter",
        ],
        use_inner_text=True,
    )
    tap(page, "More")
    expect_backup(page, RELEASE_2 / "backup-v3.json")
    tap(page, "Back", "Undo")
    expect(message(page)).to_contain_text("Undone")
    tap(page, "Undo")
    expect(table_card(page, 2)).to_contain_text("no result")
    back = (RELEASE_2 / "table-link-back.txt").read_text(encoding="utf-8")
    page.goto(page.url + back[back.index("#") :])
    tap(page, "Take the result")

    open_table(page, 4, "Type the totals")
    tap(page, "9", "Save")
    open_table(page, 3, "Bring back the removed deals")
    expect_totals(page, 0, 26, 53)
    tap(page, "Berta", "7", "Next", "8", "Save", "To the tournament", "Players", "Add players")
    expect(page.get_by_role("textbox", name="Names")).to_have_value("Käthe")
    tap(page, "Back", "Ranking")
    expect(ranking_rows(page)).to_contain_text(
        [
            "Jürgen 35 45 80",
            "Gisela 162 7 169",
            "Lotte 97 82 179",
            "Erna 246 12 258",
            "Inge red lantern 214 70 284",
        ],
        use_inner_text=True,
    )
    expect_no_trouble(page)


def test_a_backup_in_the_newest_versions_brings_an_old_phone_nothing_new(open_device):
    backup = json.loads((RELEASE_2 / "backup-v3.json").read_bytes())
    for one in backup["matches"]:
        one["file"] = write_match(read_match(one["file"]))
    backup["tournaments"] = [
        write_tournament(read_tournament(one)) for one in backup["tournaments"]
    ]
    page = open_device("tournament", "2026-04-11T16:00+02:00")
    expect(table_card(page, 2)).to_contain_text("handed in")
    tap(page, "Back")
    menu(page, "Settings and backup")
    pick(page, "Open a backup", json.dumps(backup | {"version": 4}).encode())
    expect(page.get_by_text("Everything in it is already here.")).to_be_visible()


def test_a_tables_phone_opens_whole(open_device):
    page = open_device("table", "2026-04-11T16:00+02:00")
    expect_standings(page, (1, "Paul", 19), (2, "Lotte", 82), (3, "Frieda", 88))
    tap(page, "Hand in the result")
    expect(heading(page)).to_have_text("Table 2 · series 2")
    tap(page, "Back", "Sheet", "Undo")
    expect_totals(page, 0, 19, 28)
    expect_no_trouble(page)


def test_parked_matches_waiting_deals_and_a_rival_open_whole(open_device):
    def resume(name):
        menu(page, "Archive")
        click(archived(page).filter(has_text=name))
        tap(page, "Play on")

    # The last two matches never reached the database, and Python never scored their deals.
    page = open_device("interrupted", "2026-04-19T10:00+02:00")
    tap(page, "Play on")
    expect_totals(page, 19, 0)
    resume("Lena")
    expect_totals(page, 0, 42)

    resume("Ida")
    expect_totals(page, 114, 18, 50)
    tap(page, "Redo")
    expect_totals(page, 114, 19, 52)

    resume("Anna")
    # One copy had corrected deal 1, and the other had added deal 2.
    expect_totals(page, 84, 3, 91)
    menu(page, "Archive")
    expect(archived(page)).to_have_count(4)
    expect_no_trouble(page)


THIRD_BOOK = ["Not final yet", "Uta won", "Ben won", "Anna won"]


def test_a_phone_with_storage_2_opens_whole(open_device):
    page = open_device("family", "2026-12-17T21:00+01:00", RELEASE_3)
    tap(page, "Next", "3", "Save")
    expect_totals(page, 103, 65, 59)
    tap(page, "Undo", "Undo")
    expect(message(page)).to_contain_text("Undone: deal 3.")
    click(page.get_by_role("button", name="66 on this phone"))
    expect_totals(page, 84, 66, 56)
    menu(page, "House rules")
    expect(page.get_by_role("radio", name="Sonntag")).to_be_checked()
    tap(page, "Back", "History", "Bin 1 match", "Bring it back")
    expect(archived(page)).to_have_count(5)
    click(archived(page).filter(has_text="Ben won"))
    tap(page, "Open or correct")
    expect(page.locator(".overall")).to_have_text(["overall 1300", "overall 1280"])
    expect_no_trouble(page)


@pytest.mark.parametrize(
    ("name", "way", "listed"),
    [
        ("backup-v4.json", ["Restore"], THIRD_BOOK),
        ("book-v3.txt", ["Keep on this phone", "Done"], THIRD_BOOK),
        ("parcel-link-v3.txt", ["Keep on this phone", "Done"], ["Unfinished", *THIRD_BOOK[1:]]),
        ("link-v3.txt", ["Keep for later"], ["Unfinished"]),
    ],
)
def test_what_the_third_release_sent_opens_whole(page, name, way, listed):
    tap(page, "Open a link or file")
    pick(page, "Choose a file", RELEASE_3 / name)
    tap(page, *way)
    expect(button(page, way[-1])).to_be_hidden()
    to_base(page)
    menu(page, "Archive")
    expect(archived(page)).to_contain_text(listed)
    expect(archived(page).first).to_contain_text("Cara 56 Jörg 65")
