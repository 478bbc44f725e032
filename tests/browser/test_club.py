"""A club's year: the next evening, the tables' sheets, helpers, prize day and the championship."""

import csv
import io
import json
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal

import pytest
from playwright.sync_api import expect

from romme_core.bridge import tournament as calls
from tests.browser.conftest import BRIEF
from tests.browser.drawn_hands import camera_flags
from tests.browser.filming import film, shown_frames
from tests.browser.harness import set_date, wait_for_engine
from tests.browser.organiser import (
    add_players,
    open_table,
    open_tournament,
    printed,
    ranking_rows,
    seating,
    table_card,
    type_totals,
)
from tests.browser.scorer import (
    button,
    click,
    downloaded,
    enter_deal,
    expect_totals,
    heading,
    menu,
    message,
    pick,
    select,
    tap,
    tick,
)
from tests.core.club_year import club_year, expected_table
from tests.core.tournaments import CLUB, Evening, set_up, today

CLIPBOARD = ["clipboard-read", "clipboard-write"]
EIGHT = CLUB[:8]


def subtitle(page):
    return page.get_by_role("main").locator(".titles p").first


def test_a_week_later_two_taps_and_the_ticks_bring_the_same_evening(new_page, host):
    last = Evening(EIGHT, day=today(), planned=1, rules={"scoring": "club", "deals": 15}).seat()
    page = open_tournament(new_page, last.type(dict.fromkeys(EIGHT, 40)).file)
    expect(ranking_rows(page)).to_have_count(8)
    set_date(page, datetime.fromtimestamp(datetime.now().timestamp() + 7 * 86400))
    # The tap comes before Python is up.
    host.hold("*.wasm")
    page.reload()
    tap(page, "Next evening")
    expect(heading(page)).to_have_text("Next evening")
    host.mend()
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(8)
    tick(page, "Helga", "Inge")
    tap(page, "Add guests")
    page.get_by_role("textbox", name="Names").fill("Zander, Ute")
    tap(page, "Add 1 player")
    page.reload()
    tap(page, "Next evening", "Draw series 1")
    tables = seating(page, 1)
    assert {name for table in tables for name in table} == {*EIGHT, "Zander, Ute"} - {
        "Helga",
        "Inge",
    }

    open_table(page, 1, "Type the totals")
    expect(subtitle(page)).to_have_text("Club points · Highest total wins")
    page.keyboard.type("41\n380\n39\n38\n")
    expect(page.get_by_role("alert")).to_have_text(
        f"{tables[0][1]} cannot have more than 120 after 15 deals."
    )
    tap(page, "Correct them", "5", "0", "Save")
    type_totals(page, 2, [30, 31, 32])
    tap(page, "Show the ranking")
    expect(ranking_rows(page).first).to_have_text(f"1 {tables[0][1]} 50 50")
    tap(page, "Back")
    expect(page.get_by_role("button", name="Last time")).to_contain_text(f"{tables[0][1]} won")
    menu(page, "Season table")
    expect(page.get_by_role("row", name="Zander")).to_contain_text(
        "– Zander, Ute Guest", ignore_case=True
    )


def test_an_open_sheet_follows_its_tournament(new_page):
    page = open_tournament(new_page, Evening(CLUB[:6], day=today()).seat().file)
    (a, b, c), (other, *_) = seating(page, 1)
    open_table(page, 1, "Score on this phone")
    expect(subtitle(page)).to_have_text("Table 1 · series 1 · 2 deals")
    menu(page, "Tournament")
    tap(page, "Swap", c, other, "Swap them")
    expect(table_card(page, 1)).to_contain_text(other)
    tap(page, "Back", "Back")
    expect(page.get_by_role("group", name="Who went out?").get_by_role("button")).to_have_text(
        ["Nobody", a, b, other]
    )
    enter_deal(page, a, 10, 20)

    menu(page, "Tournament")
    tap(page, "More", "Tournament settings")
    select(page, "Deals in a series", "4")
    tap(page, "Save", "Players", b)
    page.get_by_role("textbox", name="Name").fill("Neu")
    tap(page, "Save")
    expect(button(page, "Neu")).to_be_visible()
    tap(page, "Back", "Back")
    enter_deal(page, "Neu", 5, 5)
    expect(subtitle(page)).to_have_text("Table 1 · series 1 · 4 deals")
    expect(heading(page)).to_have_text("Deal 3")

    menu(page, "Tournament")
    open_table(page, 1, "Remove the result")
    tap(page, "Back", "Draw again", "Back", "Back")
    expect(heading(page)).to_have_text("Rommé")
    menu(page, "Season table")
    expect(page.get_by_text("will appear here")).to_be_visible()
    tap(page, "Back", "Tournament", "Undo")
    expect(message(page)).to_contain_text("Undone")
    open_table(page, 1, "Bring back the removed deals")
    expect_totals(page, 5, 10, 25)
    menu(page, "Tournament")
    open_table(page, 1, "Remove the result")
    tap(page, "Score on this phone")
    expect_totals(page, 0, 0, 0)


def test_a_tables_own_phone_takes_new_rules_from_its_code(page):
    evening = Evening(CLUB[:6]).seat()
    (table, _), address = evening.tables(), page.url
    page.goto(address + calls.hand_out(**evening.given, table=table["id"]))
    tap(page, "Start scoring")
    enter_deal(page, table["seats"][0]["name"], 10, 20)
    evening.edit(**set_up(rules={"deals": 4, "out_score": -10}))
    page.goto(address + calls.hand_out(**evening.given, table=table["id"]))
    tap(page, "Update and open")
    expect_totals(page, -10, 10, 20)
    expect(subtitle(page)).to_have_text("Table 1 · series 1 · 4 deals")
    expect(page.get_by_role("group", name="Question")).to_have_count(0)


def test_a_helpers_phone_can_be_handed_a_table_and_keeps_its_deals(new_page):
    evening = Evening(CLUB[:6], day=today()).seat()
    table, page = evening.tables()[0], open_tournament(new_page, evening.file)
    page.goto(page.url + calls.hand_out(**evening.given, table=table["id"]))
    tap(page, "Start scoring")
    enter_deal(page, table["seats"][0]["name"], 10, 20)
    menu(page, "Tournament")
    open_table(page, 1, "Score on this phone")
    expect_totals(page, 0, 10, 20)


def link_for_helpers(page):
    tap(page, "More", "Several helpers", "Copy link")
    expect(message(page)).to_contain_text("Copied")
    tap(page, "Back", "Back")
    return page.evaluate("navigator.clipboard.readText()").split()[-1]


def question(page):
    return page.get_by_role("group", name="Question")


@pytest.mark.journey
def test_three_helpers_type_one_tournament_and_lose_no_result(
    new_page, new_profile, host, tmp_path
):
    first = open_tournament(new_page, Evening(CLUB[:12]).seat().file, permissions=CLIPBOARD)
    second, video = new_page(permissions=CLIPBOARD), tmp_path / "code.y4m"

    def send(giver, taker, *taps):
        taker.goto(link_for_helpers(giver))
        tap(taker, *taps, "To the tournament")
        wait_for_engine(taker)

    send(first, second, "Keep on this phone")
    tap(first, "More", "Several helpers", "Show a QR code")
    film(video, shown_frames(first, 18))
    third = new_profile(BRIEF + camera_flags(video)).launch(permissions=[*CLIPBOARD, "camera"])
    third.goto(host.url)
    tap(
        third,
        "Menu",
        "Tournament",
        "Keep score for one table",
        "Keep on this phone",
        "To the tournament",
    )
    tap(first, "Back", "Back", "Back")

    type_totals(first, 1, [11, 12, 13, 14])
    type_totals(second, 2, [21, 22, 23, 24])
    type_totals(second, 3, [31, 32, 33, 34])
    type_totals(third, 3, [31, 32, 33, 43])
    send(second, first)
    send(third, first)
    expect(question(first)).to_contain_text("Table 3 · series 1: which is right?")
    click(question(first).get_by_role("button", name="43"))
    expect(first.get_by_text("All results are in.")).to_be_visible()

    send(first, second)
    for phone in (first, second):
        tap(phone, "Seat by ranking" if phone is first else "Draw series 2")
    played = seating(second, 2)[0]
    type_totals(second, 1, [51, 52, 53, 54])
    send(second, first)
    expect(question(first)).to_contain_text("Series 2 was seated in two ways.")
    click(question(first).get_by_role("button", name="0 results"))
    expect(question(first)).to_contain_text(f"{played[2]} 53")
    tap(first, "They played like this")
    expect(question(first)).to_have_count(0)
    send(first, third)
    for phone in (first, third):
        expect(phone.get_by_role("button", name="typed")).to_contain_text(f"{played[3]} 54")


def test_a_long_name_in_the_ranking_is_as_large_as_a_short_one(new_page):
    names = ["Bartholomäus Wolfeschlegelsteinhausen", "Uta", "Ben", "Kai"]
    page = open_tournament(new_page, Evening([], planned=1).file)
    page.set_viewport_size({"width": 360, "height": 640})
    add_players(page, "\n".join(names), 4)
    tap(page, "Draw series 1")
    type_totals(page, 1, [40, 50, 60, 70])
    tap(page, "Show the ranking")
    long, short = (ranking_rows(page).get_by_text(name, exact=True) for name in names[:2])
    expect(long).to_have_css("font-size", short.evaluate("one => getComputedStyle(one).fontSize"))


def test_prize_day_from_a_pasted_list_to_the_press(new_page, tmp_path):
    page = open_tournament(new_page, Evening([], tie_break="lots").file, permissions=CLIPBOARD)
    cells = "Name\tVerein\tTandem\n=Anna\tKöln\t1\nBen\tBonn\t1\nCara\tKöln\t\nDora\t\t\n"
    add_players(page, cells, 4)
    tap(page, "Dora")
    page.get_by_role("textbox", name="Club or town").fill("Ulm")
    select(page, "Tandem with", "Cara")
    tap(page, "Save")
    for series, totals in enumerate([(10, 40, 25, 90), (40, 10, 30, 5)], 1):
        tap(page, f"Draw series {series}")
        by_name = dict(zip(("=Anna", "Ben", "Cara", "Dora"), totals, strict=True))
        type_totals(page, 1, [by_name[name] for name in seating(page, series)[0]])
    tap(page, "Show the ranking")
    expect(subtitle(page)).not_to_contain_text("final")
    tap(page, "Enter the lots for place 1", "Ben", "Save")
    expect(ranking_rows(page).last).to_have_text(
        "4 Dora Ulm red lantern 90 5 95", use_inner_text=True
    )

    tap(page, "Send", "Text for the press", "Copy text")
    expect(message(page)).to_contain_text("Copied")
    title, *lines = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert title.startswith("Preisrommé, ")
    assert [line for line in lines if line] == [
        "1. Ben, Bonn, 50 points",
        "2. =Anna, Köln, 50 points",
        "3. Cara, Köln, 55 points",
        "4. Dora, Ulm, 95 points",
        "Tandems",
        "1. =Anna & Ben, Köln / Bonn, 100 points",
        "2. Cara & Dora, Köln / Ulm, 150 points",
        "Best of each series",
        "Series 1: =Anna, 10 points",
        "Series 2: Dora, 5 points",
        "The lowest total wins. With equal totals, lots have decided.",
    ]
    tap(page, "Back")
    rows = downloaded(page, "Save as a spreadsheet")[1].decode().splitlines()
    assert rows[2::2] == [
        "2,'=Anna,10,40,50,2,,,,Köln,'=Anna & Ben,1,100",
        "4,Dora,90,5,95,2,,,,Ulm,Cara & Dora,2,150",
    ]
    tap(page, "Back", "Print")
    (text,) = printed(page, tmp_path)
    assert ("Cara & Dora" in text, "Series 2: Dora" in text, "lantern" in text) == (
        True,
        True,
        False,
    )


def test_the_championship_of_45_evenings_on_screen_on_paper_and_as_csv(page, tmp_path):
    evenings, results = club_year()
    backup = {
        "format": "romme-backup",
        "version": 3,
        "matches": [match for one in evenings for match in one.given["local"]],
        "tournaments": [one.file for one in evenings],
    }
    tap(page, "Open a link or file")
    pick(page, "Choose a file", json.dumps(backup).encode())
    tap(page, "Restore")
    expect(message(page)).to_contain_text("45 tournaments")
    menu(page, "Season table")

    def expect_table(results, by, *more):
        def text(value):
            return (
                f"{Decimal(value).quantize(Decimal('0.1'), ROUND_HALF_UP)}"
                if by == "average"
                else value
            )

        rows = expected_table(results, by, *more)
        expect(page.get_by_role("table").locator("tbody tr")).to_have_text(
            [
                f"{place or '–'} {name} {days} {series} {text(value)}"
                for place, name, days, series, value in rows
            ],
            use_inner_text=True,
        )
        return rows

    expect_table(results, "sum")
    select(page, "Ranked by", "Points per series")
    select(page, "Series needed for a place", "50")
    expect_table(results, "average", None, 50)
    select(page, "Ranked by", "Best 60 added up")
    select(page, "Series that count", "10")
    select(page, "Period", "From … to …")
    select(page, "Series needed for a place", "8")
    page.get_by_label("From").fill("2025-02-01")
    page.get_by_label("To", exact=True).fill("2025-05-15")
    expect_table([one for one in results if "2025-02-01" <= one[0] <= "2025-05-15"], "sum", 10, 8)
    select(page, "Period", "Quarter 2, 2025")
    quarter = [one for one in results if "2025-04" < one[0] < "2025-07"]
    rows = expect_table(quarter, "sum", 10)
    (text,) = printed(page, tmp_path)
    assert all(part in text for part in ("Quarter 2, 2025", "Best 10 added up", rows[-1][1]))

    tap(page, "Places by evening")
    days = sorted({day for day, _ in quarter})
    places = [
        {
            name: place
            for place, name, *_ in expected_table([one for one in quarter if one[0] == day], "sum")
        }
        for day in days
    ]
    _, *cells = csv.reader(io.StringIO(downloaded(page, "Save as a spreadsheet")[1].decode()))
    assert cells == [
        [f"{cell or ''}" for cell in (*row, *(one.get(row[1]) for one in places))] for row in rows
    ]
    (text,) = printed(page, tmp_path)
    assert f"1. {rows[0][1]}" in text

    tap(page, "Back", "Names")
    click(page.get_by_role("button", name=rows[0][1]))
    click(page.get_by_role("switch", name="Guest"))
    tap(page, "Back", "Back")
    expect(page.get_by_role("row").last).to_contain_text(rows[0][1])
