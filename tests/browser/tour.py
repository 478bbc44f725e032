"""A way through every screen, in English."""

import json
from datetime import datetime, timedelta
from functools import cache, partial

from playwright.sync_api import expect

from romme_core.bridge import tournament as calls
from tests.browser.archives import store_matches
from tests.browser.drawn_hands import THIRTEEN, fan, jpeg
from tests.browser.organiser import open_table, open_tournament, show_code
from tests.browser.scorer import (
    archived,
    button,
    choose,
    click,
    downloaded,
    fill_names,
    heading,
    match_data,
    menu,
    message,
    more,
    open_match,
    paste,
    pick,
    rule,
    seed_script,
    select,
    set_rules,
    tap,
    tick,
    undo_by_message,
)
from tests.browser.test_referee import pick as pick_cards
from tests.core.matches import RELEASE
from tests.core.tournaments import Evening, today

DEALS = [[None, 65, 40, 12, 99, 7], [184, None, 151, 130, 101, 118], [45, 160, 22, 31, 18, None]]


@cache
def thirteen_cards():
    return jpeg(fan(THIRTEEN))


def evening(names):
    """A match in which every kind of note stands under some figure."""
    deals = [row[: len(names)] for row in DEALS]
    deals[-1][-1] = None
    data = match_data(names, deals, created=datetime.now().isoformat(timespec="seconds"), version=2)
    data["rules"] = {"stake": 5}
    data["deals"][1]["hand_romme"] = True
    data["deals"][1]["hands"]["a"] |= {"points": 64, "never_melded": True}
    data["players"][0]["start"] = 20
    if len(names) > 4:
        data["deals"][0]["hands"]["c"] = {"average": True}
        del data["deals"][0]["hands"]["d"]
        data["deals"][0]["adjust"] = {"d": 10}
    return data


def begin_tour(new_page, names, **options):
    page = open_match(new_page, evening(names), reduced_motion="reduce", **options)
    earlier = [evening(names) | {"id": f"earlier-{one}", "finished": True} for one in range(2)]
    store_matches(page, earlier, played_here=True)
    return page


def arrived(page, name, title, *shown):
    expect(heading(page)).to_contain_text(title)
    for text in shown:
        expect(page.get_by_role("main").get_by_text(text).first).to_be_visible()
    return name


def each_screen(page, names):
    """Yield a name at each screen, once it is drawn."""

    at = partial(arrived, page)
    yield at("sheet", "Deal 4")
    tap(page, names[0], "Hand-Rommé", "9", "9", "9", "+20 joker")
    yield at("entry", "went out")
    more(page, names[-1], "Sits out")
    yield at("more", "Sitting out and fines")
    tap(page, "Done")
    if len(names) > 2:
        choose(page, "Tap cards")
        tap(page, "K", "Low ace with 2, 3")
    yield at("cards", "went out", "Add the average")
    tap(page, "Camera")
    expect(button(page, "Choose a photo")).to_be_visible(timeout=60_000)
    yield at("no-camera", "hand", "choose a photo")
    pick(page, "Choose a photo", thirteen_cards())
    expect(button(page, "Add a card")).to_be_visible(timeout=60_000)
    yield at("camera", "hand")
    click(page.get_by_role("button", name="king of spades"))
    yield at("camera-card", "Change card")
    tap(page, "Back", "Back", "Cancel", "Correct deal 1")
    yield at("correction", "went out")
    tap(page, "Cancel", "Scoreboard")
    yield at("scoreboard", "Deal 4", "Read aloud")
    tap(page, "Chart")
    yield at("chart", "Chart")
    tap(page, "Back", "Back", "Menu")
    yield at("menu", "Menu")
    tap(page, "House rules")
    yield at("rules-folded", "House rules")
    set_rules(page, {"Scoring": "Club points", "Cents a point": 5, "Match ends": "Open end"})
    rule(page, "Ace penalty", "textbox").fill("99")
    page.keyboard.press("Enter")
    yield at("rules", "House rules", "This changes", "Enter a whole number")
    tap(page, "Ace penalty: more", "Save as our rules")
    page.get_by_label("Name").fill("Seniorennachmittag im Gemeindehaus")
    page.get_by_label("What else holds").fill("Wer zu spät kommt, bringt Kuchen mit.")
    yield at("rule-set", "Our rules")
    tap(page, "Save")
    tap(page, "Send")
    yield at("share-rules", "Send house rules", "Nothing is uploaded")
    tap(page, "Back", "Apply")
    yield at("new-starts", "New starting scores", "cannot convert")
    tap(page, "Back", "Keep old rules", "Change")
    yield at("players", "Players and seats")
    click(page.get_by_role("button", name=f"{names[-1]} total"))
    page.get_by_label("Starting score").fill("x")
    tap(page, "Save")
    yield at("player", names[-1], "Enter a whole number")
    page.get_by_label("Starting score").fill("600")
    tap(page, "Save")
    yield at("consequences", "Are you sure?", "over at once")
    tap(page, "Cancel", "Back", "Back", "Menu", "Rules and referee")
    yield at("reference", "Rules and referee")
    for tab, title, cards in [
        ("Can I open?", "Referee", "KH AH 2H 7S JK 9S"),
        ("Check a meld", "Referee", "7S JK JK"),
        ("In one minute", "How to play", ""),
        ("Full rules", "How to play", ""),
        ("Blank sheet", "Print", ""),
    ]:
        tap(page, tab)
        expect(page.get_by_role("radio", name=tab)).to_be_checked()
        pick_cards(page, cards)
        yield at(tab, title)
        tap(page, "Back")
    tap(page, "Back", "Settings and backup")
    yield at("settings", "Settings and backup")
    pick(page, "Open a backup", RELEASE / "backup-v1.json")
    yield at("restore", "Restore", "matches")
    tap(page, "Back", "Install and storage")
    yield at("install", "Install and storage")
    tap(page, "Back", "Back", "Help")
    yield at("help", "Help", "Correcting a mistake")
    tap(page, "Back", "Send or print", "Only this match")
    yield at("share-link", "Only this match", "Nothing is uploaded")
    choose(page, "File")
    yield at("share-file", "Only this match")
    tap(page, "Back", "Print")
    yield at("print", "Print", "Total")
    tap(page, "Back", "Back", "End match")
    yield at("end-match", "End match")
    tap(page, "Finish now")
    yield at("result", "wins", "Wins tonight", "not backed up")
    menu(page, "Only this match")
    expect(button(page, "Save picture")).to_be_visible()
    yield at("share-result", "Only this match")
    tap(page, "Back")
    yield at("send", "Send to the others", "What is sent")
    tap(page, "The whole book")
    yield at("other-phones", "The whole book", "What is sent")
    book = downloaded(page, "Send the whole book")[1]
    tap(page, "Show a QR code")
    yield at("code", "The book as a QR code", "must move")
    tap(page, "Back", "Remove all these matches from the phone")
    yield at("leaving", "Remove all these matches from the phone")
    tap(page, "Back", "Open a link or file")
    pick(page, "Choose a file", book)
    yield at("parcel", "A Rommé book", "the same book")
    tap(page, "Back", "Back", "Back", "Back", "Back", "Play on")
    yield at("play-on", "Play on")
    tap(page, "Back")
    menu(page, "Season table")
    select(page, "Ranked by", "Points per match")
    yield at("season", "Season table", "fewer is better", "Most wins in a row")
    tap(page, max(names, key=len))
    yield at("career", max(names, key=len), "Head to head")
    tap(page, "Back")
    click(page.get_by_role("button", name="in review"))
    yield at("review", "in review", "Played")
    tap(page, "Back", "Back", "Open a link or file")
    yield at("import", "Open a link or file")
    paste(page, json.dumps(evening(names) | {"id": "shared"}))
    yield at("arriving", "A Rommé match")
    tap(page, "Back")
    other = evening(names)
    other["deals"][0]["hands"]["b"]["points"] += 1
    other["players"][1]["start"], other["rules"]["limit"] = 7, 300
    paste(page, json.dumps(other))
    yield at("merging", "A Rommé match", "The other copy brings")
    tap(page, "Update and open")
    yield at("sheet-questions", "", "which is right?")
    tap(page, "Show")
    yield at("questions", "Questions", "Two deals, or one?")
    tap(page, "Back")
    undo_by_message(page)
    expect(message(page)).to_contain_text("Taken back")
    menu(page, "Open a link or file")
    rows = ["9.2.2019;0;5;8", "9.2.2019;7;0;zwölf", "16.3.2019;4;30;0", "16.3.2019;0;12;9"]
    paste(page, "\n".join([";".join(["Datum", *names[:3]]), *rows]))
    yield at("book", "From a spreadsheet", "zwölf")
    tap(page, "Correct it")
    yield at("book-cells", "The cells", "Cell D3")
    tap(page, "Back")
    click(page.get_by_role("button", name="Names"))
    yield at("book-names", "Names", "known here")
    tap(page, "Back", "Back")
    paste(page, "Dear Anna")
    yield at("unreadable", "This cannot be opened", "No score sheet")
    tap(page, "Back", "Back", "History")
    yield at("archive", "Archive", "won")
    tap(page, "Names")
    yield at("names", "Names", "3 matches")
    click(page.get_by_role("button", name=names[0]))
    yield at("rename", names[0])
    tap(page, "Back", "Back")
    click(archived(page).filter(has_not_text="open now").first)
    yield at("archived", "won", "Note")
    tap(page, "Delete", "Bin 1 match")
    yield at("bin", "Bin")
    tap(page, "Empty the bin")
    yield at("empty-bin", "Empty the bin", "for good?")
    tap(page, "Cancel", "Back", "Add a past match")
    fill_names(page, names)
    yield at("past-names", "Add a past match")
    tap(page, "Next")
    page.keyboard.type("\n".join(f"-123{seat}" for seat in range(len(names))))
    yield at("past-totals", "Final totals", "Save")
    tap(page, "Save")
    yield at("past-added", "Final totals", "Added")
    tap(page, "Done", "Back", "New match")
    page.get_by_role("textbox", name="Player 2").fill("")
    tap(page, "Start match")
    yield at("new-match", "New match", "Enter a name")
    tap(page, "Change")
    choose(page, "Seniorennachmittag im Gemeindehaus")
    yield at("next-rules", "House rules", "Kuchen")
    tap(page, "Done", "Back")
    tap(page, "Menu", "Delete match")
    expect(heading(page)).to_have_text("Delete match")
    tap(page, "Delete match")
    fill_names(page, names)
    yield at("first-run", "Rommé")


def begin_later_tour(new_page, names):
    """A week after a match that went on over two days, and was never finished."""
    then = datetime.now() - timedelta(days=7)
    data = evening(names) | {"created": "2025-01-05", "rules": {"game_end": "open"}}
    data["deals"][-1]["played"] = then.isoformat(timespec="minutes")
    page = new_page(init_script=seed_script(data, then), reduced_motion="reduce")
    earlier = [evening(names) | {"id": f"earlier-{one}", "finished": True} for one in range(3)]
    store_matches(page, [one | {"created": "2025-01-01"} for one in earlier], played_here=True)
    page.reload()
    return page


def each_later_screen(page, names):
    at = partial(arrived, page)
    yield at("unfinished", "Rommé", "never finished", "not backed up")
    tap(page, "It was over")
    yield at("home", "Rommé", "Who is here?", "Wins")
    tap(page, "Someone else")
    yield at("newcomer", "Someone else")
    tap(page, "Back", "Do you also play with other people?")
    page.get_by_label("Name of the new group").fill("Seniorennachmittag im Gemeindehaus")
    page.get_by_label("Name for the matches so far").fill("Verwandtschaftstreffen")
    tick(page, *names)
    yield at("new-group", "New group", "4 matches will move")
    tap(page, "Create group")
    yield at("groups-home", "Seniorennachmittag", "Who is here?")
    tap(page, "Groups")
    yield at("groups", "Groups", "4 matches")
    tap(page, "Back")
    click(page.get_by_role("button", name="Last time"))
    tap(page, "Open or correct", "Undo")
    yield at("days", "Deal 4")
    tap(page, "Keep as a running tally")
    yield at("tally", "Deal 1", "Overall")
    menu(page, "Running tally")
    yield at("tally-days", "Running tally", "1 day, 3 deals")


def begin_tournament_tour(new_page, names, **options):
    """Series 2 of a tournament in which every kind of note stands somewhere."""
    everyone, title = [*names, "Uta"], "Seniorenturnier im Gemeindehaus"
    club = Evening([], name=title, planned=4, tie_break="lots", day=today())
    towns = {names[0]: "Rommé-Freunde Oberammergau"}
    club.edit("enter", names=everyone, towns=towns, partners={names[0]: names[1]})
    for _ in range(3):
        club.seat().type({name: 1234 - 300 * at for at, name in enumerate(everyone)})
    table = club.seat().tables()[1]
    link = calls.hand_in(club.play(table, [None, 10, 20]))
    club.type(dict.fromkeys(everyone, 77), [2]).edit("enter", names=["Late"])
    return open_tournament(new_page, club.file, reduced_motion="reduce", **options), link


def each_tournament_screen(page, link):
    at = partial(arrived, page)
    yield at("tables", "Senioren", "Missing: table 1", "No seat")
    tap(page, "Swap")
    yield at("swap", "Swap")
    tap(page, "Back")
    open_table(page, 1, "Type the totals")
    click(page.get_by_role("button", name="did not play"))
    yield at("totals", "Table 1", "Minus")
    tap(page, *"9000", "Next", "1", "Next", "1", "Save")
    yield at("doubt", "Is that right?", "cannot have more")
    tap(page, "Correct them", "Back")
    yield at("table", "Table 1", "Hand out")
    tap(page, "Hand out as a QR code")
    yield at("hand-out", "Table 1", "Nothing is uploaded")
    tap(page, "Back", "Scan a result")
    yield at("scanner", "Scan a result", "choose a photo")
    show_code(page, page.url + link)
    yield at("handed-in", "Table 2", "1 of 2 deals")
    tap(page, "Replace it", "Players")
    yield at("entrants", "Senioren", "8 playing")
    click(page.get_by_role("button", name="Oberammergau"))
    yield at("entrant", "Maximiliane", "Tandem with")
    tap(page, "Back", "Add players")
    page.get_by_role("textbox", name="Names").fill("Uta\nKai (Köln)")
    yield at("adding", "Add players", "has entered already")
    tap(page, "Back", "Ranking")
    yield at("ranking", "Senioren", "Best of each series")
    tap(page, "Show large")
    yield at("projector", "Senioren", "Uta")
    tap(page, "Back", "Send", "Text for the press")
    yield at("press-text", "Text for the press", "Oberammergau")
    tap(page, "Back")
    tap(page, "Back", "More", "Tournament settings")
    yield at("tournament-settings", "Tournament settings")
    tap(page, "Back", "Several helpers")
    yield at("helpers", "Several helpers", "What is sent")
    tap(page, "Back", "A new or earlier tournament", "Next evening")
    yield at("next-evening", "Next evening", "8 playing")
    tap(page, "Back", "Back")
    yield at("club-home", "Rommé", "To the tournament")
    menu(page, "Season table")
    select(page, "Period", "From … to …")
    yield at("championship", "Season table", "Series needed")
