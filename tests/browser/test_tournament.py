"""A club's evening on the organiser's phone."""

import io
import json

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from romme_core.bridge import tournament as calls
from romme_core.formats.link import read_link
from tests.browser.conftest import BRIEF
from tests.browser.drawn_hands import jpeg
from tests.browser.harness import wait_until_offline_ready
from tests.browser.organiser import (
    add_players,
    filmed_code,
    open_table,
    open_tournament,
    printed,
    ranking_rows,
    seating,
    show_code,
    table_card,
    type_totals,
)
from tests.browser.release import content_of
from tests.browser.scorer import (
    LONG_NAMES,
    archived,
    button,
    choose,
    click,
    downloaded,
    expect_saved,
    heading,
    menu,
    message,
    paste,
    pick,
    tap,
    to_base,
)
from tests.core.matches import DATA
from tests.core.tournaments import CLUB, Evening

LATE = CLUB[-1]
# Each player's first series, as it is on paper or comes out at the table.
FIRST = dict(
    zip(CLUB[:-1], [88, 97, 173, 204, 140, 162, 214, 35, 246, 61, 120, 19, 77], strict=True)
)
SECOND = dict(
    zip(CLUB, [114, 115, 94, 63, 189, 201, 224, 250, 389, 12, 45, 170, 8, 1], strict=True)
)


def play_to(page, totals):
    """Two deals on a keyboard: the first seat goes out, and then the second."""
    first, second, *others = totals
    for key, held in [
        ("1", [second, *[2] * len(others)]),
        ("2", [first, *(one - 2 for one in others)]),
    ]:
        expect(heading(page)).to_have_text(f"Deal {key}")
        page.keyboard.press(key)
        expect(heading(page)).to_contain_text("went out")
        page.keyboard.type("".join(f"{points}\n" for points in held))
    expect(heading(page)).to_contain_text("wins")


@pytest.mark.journey
def test_fourteen_players_through_two_series_with_no_signal(new_profile, new_page, host, video):
    organiser = new_profile(BRIEF + video.flags)
    page = organiser.launch(permissions=["camera"])
    page.goto(host.url)
    table_phone = new_page(service_workers="allow")
    for phone in (page, table_phone):
        wait_until_offline_ready(phone)
    host.stop()

    tap(page, "Menu", "Tournament", "New tournament")
    page.get_by_role("textbox", name="Name").fill("Preisrommé")
    page.get_by_role("combobox", name="Series", exact=True).select_option("2")
    page.get_by_role("combobox", name="Deals in a series").select_option("2")
    tap(page, "Next: the players")
    add_players(page, "\n".join(f"{at}. {name}" for at, name in enumerate(FIRST, 1)), 13)
    tap(page, "Draw series 1")
    tables = seating(page, 1)
    assert list(map(len, tables)) == [4, 3, 3, 3]
    totals = [[FIRST[name] for name in table] for table in tables]

    type_totals(page, 1, [totals[0][0] + 500, *totals[0][1:]])
    type_totals(page, 2, totals[1])
    open_table(page, 3, "Score on this phone")
    play_to(page, [*totals[2][:2], totals[2][2] + 100])
    tap(page, "To the tournament")
    expect(page.get_by_text("Missing: table 4.")).to_be_visible()

    open_table(page, 4, "Hand out as a QR code")
    tap(table_phone, "Menu", "Tournament", "Keep score for one table")
    pick(table_phone, "Choose a photo", jpeg(filmed_code(page)))
    expect(table_phone.get_by_text("Table 4 · series 1")).to_be_visible()
    tap(table_phone, "Start scoring")
    play_to(table_phone, totals[3])
    tap(table_phone, "Hand in the result")
    video.show(filmed_code(table_phone))
    tap(page, "Back", "Scan a result", "Take the result")
    expect(message(page)).to_contain_text("Table 4 is in. All results are in.")

    organiser.kill()
    page = organiser.launch(permissions=["camera"])
    page.goto(host.url)
    expect(page.get_by_text("All results are in.")).to_be_visible()

    # One correction of typed totals, and one of a deal on the sheet.
    type_totals(page, 1, totals[0][:1], "Correct the totals")
    open_table(page, 3, "Open the sheet")
    tap(page, "Correct deal 2")
    click(page.get_by_role("listitem").get_by_role("button", name=tables[2][2]))
    page.keyboard.type(f"{totals[2][2] - 2}\n")
    expect_saved(page)
    menu(page, "Tournament")
    tap(page, "Players")
    add_players(page, LATE, 1)
    tap(page, "Tables", "Seat by ranking")
    in_order = [*sorted(FIRST, key=FIRST.get), LATE]
    tables = [in_order[:4], in_order[4:8], in_order[8:11], in_order[11:]]
    assert seating(page, 2) == tables

    tap(page, "Scan a result")
    expect(page.get_by_role("alert")).to_have_text("This result is in already. It counts once.")
    tap(page, "Back")
    for number, table in enumerate(tables, 1):
        type_totals(page, number, [SECOND[name] for name in table])
    tap(page, "Show the ranking")
    expect(ranking_rows(page)).to_have_text(
        [
            "1 Otto 61 12 73",
            "2 Uwe 77 8 85",
            "3 Paul 120 45 165",
            "4 Rosi 19 170 189",
            "5 Helga 88 114 202",
            "6 Lotte 97 115 212",
            "7 Berta 173 94 267",
            "7 Karl B. 204 63 267",
            "9 Jürgen 35 250 285",
            "10 Frieda 140 189 329",
            "11 Gisela 162 201 363",
            "12 Inge 214 224 438",
            "13 Erna red lantern 246 389 635",
            "14 Walter – no result 1 1",
        ],
        use_inner_text=True,
    )


def test_a_result_that_does_not_belong_is_explained_and_a_second_one_is_asked_about(new_page):
    evening, other = Evening(CLUB[:8]).seat(), Evening(key="other", name="Skatclub").seat()
    one, two = evening.tables()
    deals = [None, 10, 20, 30], [5, None, 6, 7]
    first, second = (calls.hand_in(evening.play(table, *deals)) for table in (one, two))
    page = open_tournament(new_page, evening.file)

    def expect_refusal(text):
        expect(page.get_by_role("alert")).to_contain_text(text)
        tap(page, "Close")

    tap(page, "Swap", one["seats"][0]["name"], two["seats"][0]["name"], "Swap them")
    expect(table_card(page, 2)).to_contain_text(one["seats"][0]["name"])
    tap(page, "Scan a result")
    show_code(page, page.url + first)
    expect(page.get_by_text("This table played by an earlier seating.")).to_be_visible()
    tap(page, "Cancel", "Undo")
    expect(message(page)).to_contain_text("Undone: swapping")

    open_table(page, 2, "Type the totals")
    page.keyboard.type("1\n2\n3")
    page.reload()
    open_table(page, 2, "Type the totals")
    tap(page, f"{two['seats'][3]['name']} did not play", "Save")
    expect(table_card(page, 2).locator(".seat-lines b")).to_have_text(["1", "2", "3"])
    # A link from a chat finds its table too.
    page.goto(page.url + second)
    expect(page.get_by_role("alert")).to_contain_text("already has a different result")
    tap(page, "Replace it")
    expect(table_card(page, 2).locator(".seat-lines b")).to_have_text(["5", "10", "26", "37"])
    tap(page, "Undo")
    expect(table_card(page, 2)).to_contain_text("typed")

    tap(page, "Scan a result")
    show_code(page, "https://example.org/menu")
    expect(page.get_by_text("That code is not from Rommé.")).to_be_visible()
    show_code(page, page.url + calls.hand_in(other.play(other.tables()[0], *deals)))
    expect_refusal("another tournament, “Skatclub”")
    expect(page.get_by_text("Missing: table 1.")).to_be_visible()

    tap(page, "Players")
    add_players(page, "Late", 1)
    tap(page, "Seat Late at table 1", "Tables")
    open_table(page, 1, "Score on this phone")
    menu(page, "House rules")
    expect(message(page)).to_contain_text("This table plays by its tournament’s rules.")
    tap(page, "Back", "New match")
    expect(page.get_by_role("textbox", name="Player 1")).to_be_empty()


def test_it_is_one_entry_in_backup_archive_and_bin_and_its_matches_count(page):
    fixture = json.loads((DATA / "backup-v3.json").read_bytes())

    def restore():
        to_base(page)
        menu(page, "Open a link or file")
        paste(page, json.dumps(fixture))

    restore()
    tap(page, "Restore")
    expect(heading(page)).to_have_text("Karl B. wins")
    menu(page, "Season table")
    expect(page.get_by_role("row", name="4 Karl B. 1 2 65.5")).to_be_visible()
    tap(page, "Archive")
    expect(archived(page)).to_have_text(
        "Sat 14 Mar · Tournament · 8 players Preisrommé Unfinished Karl B. 1 Gisela 5 Helga 10"
    )
    click(archived(page))
    tap(page, "More")
    saved = content_of(downloaded(page, "Back up now")[1])
    restored = content_of(json.dumps(fixture))
    assert all(saved[key] == restored[key] for key in ("matches", "tournaments"))

    tap(page, "Delete tournament")
    expect(heading(page)).to_have_text("Rommé")
    tap(page, "Menu", "History", "Bin 1 tournament", "Bring it back", "Names")
    click(page.get_by_role("button", name="Karl B. 2 matches"))
    page.get_by_role("textbox", name="Name").fill("Karlchen")
    tap(page, "Rename")
    expect(message(page)).to_contain_text("Karl B. is now Karlchen")
    tap(page, "Back")
    expect(archived(page)).to_contain_text("Karlchen 1")

    restore()
    expect(page.get_by_text("Everything in it is already here.")).to_be_visible()
    tap(page, "Back")
    fixture["tournaments"][0] = fixture["tournaments"][0].replace("Berta", "Bertha")
    restore()
    tap(page, "Restore")
    click(archived(page))
    tap(page, "Bertha on the other phone", "Ranking")
    expect(ranking_rows(page).nth(4)).to_contain_text("Bertha")
    expect(ranking_rows(page).first).to_contain_text("Karlchen")


def test_a_large_field_on_paper_on_a_projector_and_as_files(new_page, tmp_path):
    names = [*LONG_NAMES, *(f"Gast {number}" for number in range(7, 47))]
    evening = Evening(names, rules={"deals": 8}).seat()
    evening.type({name: number for number, name in enumerate(names, 1)})
    page = open_tournament(new_page, evening.file, viewport={"width": 1280, "height": 720})
    expect(button(page, "Draw series 2")).to_be_visible()

    tap(page, "Print")
    expect(heading(page)).to_have_text("Print")
    tables, by_name = printed(page, tmp_path)
    assert "Table 12" in tables
    assert all(f"Gast {number} " in by_name for number in range(7, 47))
    choose(page, "Score slips")
    code = page.get_by_role("img", name="Table 12")
    link = zxingcpp.read_barcode(Image.open(io.BytesIO(code.screenshot()))).text
    assert read_link(link).id == evening.tables()[11]["id"]
    assert [one.count("· series 1") for one in printed(page, tmp_path)] == [2] * 6
    choose(page, "Ranking")
    first, last = printed(page, tmp_path)
    assert ("Total" in first, "Total" in last, "lantern" in last) == (True, True, False)

    tap(page, "Back", "Ranking", "Show large")
    lines = page.get_by_role("list", name="Ranking").get_by_role("listitem")
    expect(lines.first).to_have_text(f"1 {names[0]} 1")
    assert lines.first.evaluate("(line) => parseFloat(getComputedStyle(line).fontSize)") >= 22
    shown = lines.count()
    if shown < len(names):
        tap(page, "Page 1 of 2")
    expect(lines.last).to_have_text("46 Gast 46 red lantern 46")
    expect(lines.last).to_be_in_viewport(ratio=1)

    tap(page, "Back", "More", "Tournament settings")
    click(page.get_by_role("switch", name="Red lantern"))
    tap(page, "Save", "Send")
    name, text = downloaded(page, "Save as a spreadsheet")
    assert name == "Romme-2026-03-14-Preisrommé.csv"
    assert text.decode().splitlines()[-1] == "46,Gast 46,46,46,1,,,x"
    picture = Image.open(io.BytesIO(downloaded(page, "Save picture")[1]))
    assert picture.height > 46 * 60


def test_the_screen_that_sends_the_ranking_prints_it_too(new_page):
    evening = Evening(planned=1).seat().type({one: 10 * at for at, one in enumerate(CLUB)})
    page = open_tournament(new_page, evening.file)
    tap(page, "Ranking", "Send")
    expect(button(page, "Save picture")).to_be_visible()
    tap(page, "Print")
    expect(page.get_by_role("radio", name="Ranking")).to_be_checked()
