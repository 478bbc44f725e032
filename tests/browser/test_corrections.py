"""Corrections, players who come and go, and changes of scoring: asked about, and never dropped."""

from playwright.sync_api import expect

from tests.browser.organiser import open_tournament, ranking_rows
from tests.browser.scorer import (
    FOUR,
    button,
    choose,
    click,
    expect_saved,
    expect_standings,
    expect_totals,
    heading,
    match_data,
    menu,
    message,
    more,
    open_match,
    set_rules,
    tap,
)
from tests.core.game.test_knockout import EVENING
from tests.core.tournaments import Evening


def open_player(page, name):
    click(page.get_by_role("button", name=f"{name} total"))
    expect(heading(page)).to_have_text(name)


def test_a_correction_that_decides_a_knockout_earlier_asks_first(new_page):
    rules = {"game_end": "knockout", "limit": 101, "stake": 5}
    page = open_match(new_page, match_data(FOUR, EVENING, version=3, rules=rules))
    tap(page, "Sheet", "Correct deal 2", "1", "0", "5", "Save")
    for text in ("Anna is then out after deal 2", "deals 4 and 5 no longer count", "Cara wins."):
        expect(page.get_by_role("main")).to_contain_text(text)
    page.go_back()
    expect(page.get_by_role("listitem").first).to_contain_text("total 105, knocked out")
    tap(page, "Save", "Yes, save")
    expect_totals(page, 105, 101, 50, 105)
    expect(page.get_by_role("cell", name="does not count")).to_have_count(5)
    tap(page, "Result")
    expect(heading(page)).to_have_text("Cara wins")
    expect_standings(
        page,
        (1, "Cara", 50),
        (2, "Dora out in deal 3", 105),
        (3, "Ben out in deal 2", 101),
        (4, "Anna out in deal 2", 105),
    )
    for payment in ("Dora pays Cara £2.75", "Ben pays Cara £2.55", "Anna pays Cara £2.75"):
        expect(page.get_by_role("main")).to_contain_text(payment)


def test_nothing_typed_is_dropped_when_players_come_and_go(new_page):
    page = open_match(new_page, match_data(FOUR, [[None, 10, 20, 30]]))
    tap(page, "Anna", "5")
    page.go_back()
    menu(page, "End match")
    expect(message(page)).to_contain_text("Deal 2 is half entered")
    tap(page, "Back", "Players and seats")
    open_player(page, "Dora")
    page.get_by_label("Name").fill("Doris")
    tap(page, "Back", "Continue")
    page.get_by_label("Starting score").fill("100")
    tap(page, "Leave the match")
    expect(page.get_by_role("button", name="Doris total 130 · has left")).to_be_visible()

    tap(page, "Add a latecomer")
    page.get_by_label("Name").fill("Emil")
    page.get_by_label("Starting score").fill("600")
    tap(page, "Join the match")
    expect(page.get_by_text("The match is then over at once.")).to_be_visible()
    tap(page, "Cancel")
    page.get_by_label("Starting score").fill("0")
    tap(page, "Join the match", "Done", "Continue entering deal 2")
    tap(page, "Next", "6", "Next", "7", "Save")
    expect_totals(page, 0, 15, 26, 137, 0)

    tap(page, "Correct deal 1")
    more(page, "Ben", "Sits out")
    click(page.get_by_role("group", name="Emil").get_by_role("button", name="Add a hand"))
    tap(page, "9", "Save")
    expect_totals(page, 0, 5, 26, 137, 9)


def test_another_scoring_turns_the_fines_and_asks_for_the_starts(new_page):
    data = match_data(deals=[[None, 15, 25]])
    data["deals"][0]["adjust"], data["players"][2]["start"] = {"b": 10}, 50
    page = open_match(new_page, data)
    menu(page, "House rules")
    choose(page, "Club points")
    tap(page, "Apply", "Next")
    expect(message(page)).to_contain_text("Enter the total for Cara first")
    tap(page, "3", "Save")
    expect_totals(page, 5, -8, 4)

    menu(page, "House rules")
    choose(page, "Free scoring, lowest wins")
    expect(page.get_by_text("the numbers mean different things")).to_be_visible()
    tap(page, "New match", "Start match")
    expect(page.get_by_role("heading", name="Points for Anna")).to_be_visible()


def test_so_does_a_tournament_for_its_typed_totals(new_page):
    club = Evening(FOUR).seat().type({"Anna": 10, "Ben": 200, "Cara": 300, "Dora": 400}).seat()
    club.edit("take_result", file=club.play(club.tables()[0], [None, 40, 40, 40]))
    page = open_tournament(new_page, club.file)
    tap(page, "More", "Tournament settings")
    click(page.get_by_role("button", name="House rules"))
    set_rules(page, {"Scoring": "Free, highest wins"})
    tap(page, "Done", "Save")
    expect(message(page)).to_contain_text("the numbers mean different things")
    click(page.get_by_role("button", name="House rules"))
    set_rules(page, {"Scoring": "Club points"})
    tap(page, "Done", "Save")
    expect(heading(page)).to_have_text("Table 1 · series 1")
    click(button(page, "Anna 10"))
    tap(page, "9", "9", "9", "Save")
    expect(page.get_by_role("alert")).to_contain_text("cannot have more than 16 after 2 deals")
    tap(page, "Save as typed")
    expect_saved(page)
    tap(page, "Ranking")
    expect(ranking_rows(page).first).to_contain_text("Anna 999")


def test_the_result_says_why_the_last_of_a_knockout_pays_nothing(new_page):
    deals = [[None, 110, 5], {"out": None, "hands": {"a": {"points": 120}, "c": {"points": 150}}}]
    rules = {"game_end": "knockout", "limit": 101, "stake": 1}
    page = open_match(new_page, match_data(deals=deals, version=3, rules=rules))
    expect(page.get_by_role("list", name="Stakes").get_by_role("listitem")).to_contain_text(
        ["Cara pays Anna £0.35", "Ben pays nothing"]
    )
