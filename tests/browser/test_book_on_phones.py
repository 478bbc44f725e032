"""A group's book goes from phone to phone by link, file and moving code."""

import base64
import json
import random
import re
import zlib
from collections import Counter
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from romme_core import Rules
from romme_core.formats.link import write_link
from tests.browser import filming
from tests.browser.archives import many_matches, store_matches
from tests.browser.conftest import BRIEF
from tests.browser.drawn_hands import camera_flags, jpeg
from tests.browser.harness import (
    CLIPBOARD,
    IPHONE,
    NO_PYTHON,
    assert_accessible_in_both_themes,
    set_date,
    wait_until,
    wait_until_offline_ready,
)
from tests.browser.organiser import open_tournament
from tests.browser.scorer import (
    ONE_DEAL,
    TRIO,
    archived,
    button,
    click,
    downloaded,
    enter_deal,
    expect_rows,
    expect_standings,
    expect_totals,
    fill_names,
    heading,
    match_data,
    menu,
    message,
    open_match,
    pick,
    seed_script,
    select,
    start_match,
    tap,
    tick,
    type_hands,
)
from tests.browser.test_groups import enter, rename, with_two_groups
from tests.core.tournaments import CLUB, Evening

# As Chrome's, it takes pictures and text files only.
SHARE_SHEET = """window.shared = [];
    navigator.canShare = ({ files = [] }) => files.every(({ name }) => /\\.(png|txt)$/.test(name));
    navigator.share = async ({ files = [], text = "" }) => {
        if (window.failWith) throw new DOMException("", window.failWith);
        if (files[0]?.type === "text/plain") text = await files[0].text();
        shared.push({ types: files.map(({ type }) => type), text });
    };"""
SHARE_WITH_APP = """([{ action, method, enctype, params }, text, isFile]) => {
    const form = Object.assign(document.createElement("form"), { action, method, enctype });
    const [files, given] = [document.createElement("input"), new DataTransfer()];
    if (isFile) given.items.add(new File([text], "book.txt", { type: "text/plain" }));
    Object.assign(files, { type: "file", name: params.files[0].name }).files = given.files;
    const words = document.createElement("input");
    form.append(files, Object.assign(words, { name: params.text, value: isFile ? "" : text }));
    document.body.append(form);
    form.submit();
}"""
INSTALLED = "navigator.standalone = true;"


def sent(page):
    wait_until(page, "shared.length")
    return page.evaluate("shared.pop()")


def link_in(text):
    return re.search(r"http\S+#\S+", text)[0]


def unpacked(text):
    length, letters = re.search(r"#group3=(\d+)-(\S+)", text).groups()
    return zlib.decompress(base64.urlsafe_b64decode(letters[: int(length)] + "=="))


def played(day, deal, names=TRIO, **fields):
    return match_data(names, [deal], id=day, created=day, finished=True, **fields)


def copied_link(page):
    """The last evening's link, from a base screen and back to it, without a share sheet."""
    tap(page, "Menu", "Send or print", "Copy link")
    expect(message(page)).to_contain_text("Copied")
    tap(page, "Back", "Back")
    return link_in(page.evaluate("navigator.clipboard.readText()"))


def sender(new_page, matches):
    page = new_page(permissions=CLIPBOARD)
    store_matches(page, matches)
    return page


def report(page):
    return page.get_by_role("main").get_by_role("status").first


@pytest.mark.journey
def test_three_phones_play_ten_evenings_offline_and_end_with_one_table(new_page, host):
    phones = [new_page(init_script=SHARE_SHEET, service_workers="allow") for _ in range(3)]
    for page in phones:
        wait_until_offline_ready(page)
    host.stop()
    chance, links, wins = random.Random(3), [], Counter()
    # Who opens which evening's link after each evening. The links of 4 and 9 reach nobody.
    post = [[(1, 0), (2, 0)], [(0, 1)], [(0, 2), (0, 2)], [(2, 3), (2, 1)], []]
    post += [[(1, 5), (1, 0)], [(1, 6)], [(0, 7), (0, 5), (1, 3)], [(1, 8), (1, 2)], []]

    for evening, deliveries in enumerate(post):
        page = phones[evening % 3]
        for one in phones:
            set_date(one, datetime(2026, 1, 8, 20) + timedelta(weeks=evening))
        if evening == 0:
            start_match(page)
        else:
            page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
            tap(page, "Start today’s match")
        winner = chance.choice(TRIO)
        wins[winner] += 1
        enter_deal(page, winner, 10 + evening, 30 + evening)
        menu(page, "Finish now")
        tap(page, "Send")
        if evening < 3:
            expect(page.get_by_text("Whoever has the link can read it")).to_be_visible()
            tap(page, "Send picture and link")
        given = sent(page)
        assert given["types"] == ["image/png"]
        assert f"{winner} wins." in given["text"]
        links.append(link_in(given["text"]))
        tap(page, "Sheet")
        for phone, link in deliveries:
            phones[phone].goto(links[link])
            tap(phones[phone], *(["Keep on this phone"] if evening == 0 else []), "Done")

    def send_book(page):
        menu(page, "The whole book")
        tap(page, "Send the whole book")
        book = sent(page)["text"].encode()
        tap(page, "Back", "Back", "Back")
        return book

    for giver, taker, says in [
        (1, 0, "something that the other lacks"),
        (2, 0, "something that the other lacks"),
        (0, 1, "the same book"),
        (0, 2, "the same book"),
    ]:
        book = send_book(phones[giver])
        menu(phones[taker], "Open a link or file")
        pick(phones[taker], "Choose a file", book)
        expect(report(phones[taker])).to_contain_text(says)
        tap(phones[taker], "Done")
    assert len(set(wins.values())) == len(TRIO)
    table = [(at, name, 10, count) for at, (name, count) in enumerate(wins.most_common(), 1)]
    for page in phones:
        menu(page, "Season table")
        expect_rows(page, "Season table", *table)
        expect(page.get_by_text("missing")).to_have_count(0)


def test_a_link_shows_its_evening_without_python_and_says_what_is_missing(new_page):
    page = sender(new_page, many_matches(45))
    link = copied_link(page)
    menu(page, "The whole book")
    name, book = downloaded(page, "Send the whole book")
    assert len(link) <= 4000
    assert name.endswith(".txt")
    cover = json.loads(unpacked(link).partition(b"\n")[0])
    carried, standings = len(cover["sizes"]) - 1, cover["results"][0]["people"]
    assert carried > 1

    page = new_page(init_script=NO_PYTHON, visit=False)
    page.goto(link)
    expect_standings(page, *standings)

    page = new_page(visit=False)
    page.goto(link)
    expect(page.get_by_role("group", name="Deals")).to_be_visible()
    expect_standings(page, *standings)
    assert_accessible_in_both_themes(page)
    tap(page, "Keep on this phone")
    missing = f"{45 - carried} evenings are missing"
    expect(page.get_by_text(missing)).to_be_visible()
    page.reload()
    expect(report(page)).to_contain_text("Nothing new")
    tap(page, "Done")
    expect(button(page, "Start today’s match")).to_be_visible()
    menu(page, "Season table")
    expect(page.get_by_text(missing)).to_be_visible()
    tap(page, "Back", "Open a link or file")
    pick(page, "Choose a file", book.decode().replace("\n", "\r\n").encode("utf-16"))
    expect(report(page)).to_contain_text(f"{45 - carried} matches. Both phones now have the same")
    tap(page, "Undo")
    expect(page.get_by_text(missing)).to_be_visible()
    menu(page, "Open a link or file")
    pick(page, "Choose a file", book)
    tap(page, "Done")
    menu(page, "Season table")
    expect(page.get_by_text("45 matches", exact=True)).to_be_visible()
    expect(page.get_by_text("missing")).to_have_count(0)


def test_a_link_leaves_the_match_on_the_sheet_and_offers_to_join_the_same_people(new_page):
    family = copied_link(sender(new_page, [played("2025-01-01", [None, 5, 6])]))
    club = copied_link(sender(new_page, [played("2025-01-02", [None, 5], ["Anna", "Erna"])]))

    page = open_match(new_page, ONE_DEAL, permissions=CLIPBOARD)
    page.goto(club)
    tap(page, "Keep on this phone", "Done")
    expect_totals(page, 0, 65, 40)
    page.goto(family)
    expect(page.get_by_text("they get your matches too")).to_be_visible()
    tap(page, "Combine the two", "Done")
    expect_totals(page, 0, 65, 40)
    menu(page, "Groups")
    groups = ["Anna, Ben and Cara 2 matches", "Anna and Erna 1 match"]
    expect(page.get_by_role("listitem")).to_contain_text(groups)
    tap(page, "Back", "Back")
    page.goto(club)
    expect(report(page)).to_contain_text("Nothing new")
    tap(page, "Done")

    enter(page, "Anna and Erna")
    menu(page, "The whole book")
    tap(page, "Remove all these matches from the phone", "Remove from this phone")
    expect_totals(page, 0, 65, 40)
    assert json.loads(unpacked(copied_link(page)).partition(b"\n")[0])["gone"] == []
    page.goto(club)
    select(page, "Where to keep it", "As a group of its own")
    tap(page, "Keep on this phone")
    expect(report(page)).to_contain_text("New on this phone: 1 match")


def test_what_the_page_sends_has_no_word_of_other_groups_the_bin_or_earlier_names(new_page):
    page = new_page(permissions=CLIPBOARD)
    with_two_groups(page)
    enter(page, "Family")
    store_matches(page, [played("2025-02-02", [None, 5], ["Mama", "Binned"], note="binnednote")])
    menu(page, "Archive")
    click(archived(page).filter(has_text="Binned"))
    tap(page, "Delete")
    expect(archived(page)).to_have_count(1)
    tap(page, "Back", "Back")
    rename(page, "Mama", "Mutti")
    tap(page, "Back", "Back", "Change", "Save as our rules")
    page.get_by_role("textbox", name="Name").fill("Unusedset")
    tap(page, "Save")
    expect(page.get_by_text("Unusedset").first).to_be_visible()
    page.reload()
    link = copied_link(page)
    menu(page, "The whole book")
    for content in map(unpacked, [link, downloaded(page, "Send the whole book")[1].decode()]):
        assert b"Mutti" in content
        assert not re.findall(rb"(?i)mama|erna|hilde|thursday|binned|unusedset", content)


def test_deletions_are_named_and_many_are_asked_about(new_page):
    days = [f"2025-01-0{day}" for day in range(1, 6)]
    page = sender(new_page, [played(day, [None, at + 1, 9]) for at, day in enumerate(days)])
    links = [copied_link(page)]
    for count in (1, 3):
        store_matches(page, [played("2025-02-01", [None, 50, 9])] if count == 3 else [])
        menu(page, "Archive")
        for _ in range(count):
            click(archived(page).last)
            tap(page, "Delete")
            expect(heading(page)).to_have_text("Archive")
        tap(page, "Back", "Back")
        links.append(copied_link(page))

    page = new_page(visit=False)
    page.goto(links[0])
    tap(page, "Keep on this phone", "Done")
    page.goto(links[1])
    expect(report(page)).to_contain_text("1 match moved to the bin")
    expect(page.get_by_text("1 January 2025 · 1 deal")).to_be_visible()
    tap(page, "Done")
    page.goto(links[2])
    expect(page.get_by_role("alert")).to_contain_text("would delete or rewrite")
    tap(page, "Only what is new")
    expect(report(page)).to_have_text("New on this phone: 1 match.")
    tap(page, "Done")
    page.goto(links[0])
    expect(report(page)).to_contain_text("Nothing new")
    tap(page, "Done")
    menu(page, "Archive")
    expect(archived(page)).to_have_count(5)
    page.goto(links[2])
    tap(page, "Take everything", "Done")
    menu(page, "Archive")
    expect(button(page, "Bin 4 matches")).to_be_visible()

    for link, cause in [(links[0][:-99], "cut short"), (links[0].replace("p3=", "p4="), "Update")]:
        page.goto(link)
        expect(page.get_by_role("alert")).to_contain_text(cause)
        tap(page, "Close")


@pytest.mark.journey
def test_another_phone_takes_over_a_running_match_and_the_first_gets_the_rest(new_page):
    first = new_page(init_script=SHARE_SHEET)
    start_match(first)
    enter_deal(first, "Anna", 5, 6)
    tap(first, "Menu", "Send or print", "Send picture and link")
    link = link_in(sent(first)["text"])
    tap(first, "Send link")
    assert sent(first)["types"] == []
    tap(first, "Back")
    enter_deal(first, "Ben", 7, 8)

    second = new_page(visit=False, permissions=CLIPBOARD)
    second.goto(link)
    tap(second, "Keep on this phone", "Play on here")
    enter_deal(second, "Ben", 7, 8)
    enter_deal(second, "Cara", 1, 2)
    first.goto(copied_link(second))
    expect(report(first)).to_contain_text("1 match brought up to date")
    tap(first, "Done")
    expect_totals(first, 8, 7, 14)


def test_on_an_iphone_a_link_is_carried_from_safari_to_the_app(new_page, host):
    link = copied_link(sender(new_page, [played("2025-01-01", [None, 5, 6])]))
    rules = host.url + write_link(Rules())
    for address in (rules, link):
        safari = new_page(user_agent=IPHONE, permissions=CLIPBOARD, visit=False)
        safari.goto(address)
        expect(safari.locator(".body").get_by_role("button").first).to_have_text("Copy for the app")
        expect(button(safari, "Copy for the app")).to_be_in_viewport(ratio=1)
        tap(safari, "Copy for the app")
        expect(message(safari)).to_contain_text("Paste link")
        assert safari.evaluate("navigator.clipboard.readText()") == address

    app = new_page(user_agent=IPHONE, permissions=CLIPBOARD, init_script=INSTALLED)
    tap(app, "Paste link")
    expect_standings(app, (1, "Anna", 0), (2, "Ben", 5), (3, "Cara", 6))
    expect(button(app, "Copy for the app")).to_have_count(0)
    tap(app, "Keep on this phone", "Done", "Paste link")
    expect(report(app)).to_contain_text("Nothing new")


def test_a_backup_of_other_people_stays_out_of_a_shared_group(new_page):
    page = sender(new_page, [played("2025-01-01", [None, 5], ["Erna", "Hilde"])])
    menu(page, "Settings and backup")
    backup = downloaded(page, "Back up now")[1]
    page = sender(new_page, [played("2025-01-02", [None, 5, 6])])
    copied_link(page)
    for _ in range(2):
        menu(page, "Settings and backup")
        pick(page, "Open a backup", backup)
        click(page.get_by_role("button", name=re.compile("^(Restore|Done)$")))
        expect(button(page, "Menu")).to_be_visible()
    menu(page, "Groups")
    groups = ["Anna, Ben and Cara 1 match", "Erna and Hilde 1 match"]
    expect(page.get_by_role("listitem")).to_contain_text(groups)
    expect(page.get_by_role("listitem")).to_have_count(2)


@pytest.mark.journey
def test_a_moving_code_and_its_reply_make_two_phones_the_same(
    new_page, new_profile, host, tmp_path
):
    video = tmp_path / "code.y4m"
    shower = new_page(init_script=filming.HURRY, service_workers="allow")
    store_matches(shower, many_matches(8))
    menu(shower, "The whole book")
    tap(shower, "Show a QR code")
    filming.film(video, filming.shown_frames(shower, 75))
    tap(shower, "Pause")
    expect(shower.get_by_text("must move")).to_be_visible()

    page = new_profile(BRIEF + camera_flags(video)).launch()
    own = many_matches(9)[-1] | {"players": many_matches(1)[0]["players"]}
    page.add_init_script(seed_script(own, datetime(2025, 11, 12, 20)))
    page.goto(host.url)
    wait_until_offline_ready(page)
    wait_until_offline_ready(shower)
    host.stop()
    menu(page, "Open a link or file")
    tap(page, "Scan a QR code")
    expect(page.get_by_role("progressbar", name="Read so far")).to_be_visible()
    tap(page, "Combine the two")
    expect(report(page)).to_contain_text("8 matches. This phone has something")
    tap(page, "Show what they lack")
    tap(shower, "Now scan theirs")
    shower.evaluate(filming.COUNT_PHOTOS)
    for count, frame in enumerate(filming.shown_frames(page, 20), 1):
        if heading(shower).inner_text() != "Scan a QR code":
            break
        pick(shower, "Choose a photo", jpeg(filming.filmed(frame, random.Random(1), 1)))
        wait_until(shower, f"photosRead === {count} && document.querySelector('.ring, .arrival')")
    expect(report(shower)).to_contain_text("1 match. Both phones now have the same book.")


@pytest.mark.journey
def test_the_installed_app_takes_what_another_app_shares_with_it(new_page, host, site):
    page = new_page(service_workers="allow", permissions=CLIPBOARD)
    store_matches(page, [played("2025-01-01", [None, 5, 6])])
    link = copied_link(page)
    wait_until_offline_ready(page)
    host.stop()
    target = json.loads((site / "manifest.webmanifest").read_bytes())["share_target"]
    for is_file in (True, False):
        # This page has no policy against forms, and stands in for the system's share sheet.
        page.goto(host.url + "licences.txt")
        page.evaluate(SHARE_WITH_APP, [target, f"Look: {link}", is_file])
        expect(report(page)).to_contain_text("Nothing new")
        assert page.url == host.url


def test_new_names_are_shown_before_they_are_sent(new_page):
    last = played("2025-01-01", [None, 5, 6])
    page = new_page(init_script=SHARE_SHEET + seed_script(last, datetime(2025, 1, 1, 20)))
    tap(page, "Send", "Send picture and link")
    sent(page)
    # The screen also shows when the phone refuses to open its list of chats.
    page.evaluate("window.failWith = 'NotAllowedError'")
    tap(page, "Send")
    expect(heading(page)).to_have_text("Send to the others")
    tap(page, "Back")
    page.evaluate("window.failWith = null")
    store_matches(page, [played("2025-01-02", [None, 5], ["Anna", "Boss"])])
    tap(page, "Send")
    expect(heading(page)).to_have_text("Send to the others")
    expect(page.get_by_text("New since the last send: Boss.")).to_be_visible()
    assert page.evaluate("shared") == []
    tap(page, "Keep some people’s matches apart")
    page.get_by_label("Name of the new group").fill("Office")
    page.get_by_label("Name for the matches so far").fill("Family")
    tick(page, "Anna", "Boss")
    tap(page, "Create group", "Send", "Send picture and link")
    assert b"Cara" not in unpacked(sent(page)["text"])


def test_a_new_name_and_new_deals_arrive_while_a_deal_is_half_entered(new_page):
    page = open_match(
        new_page, match_data(deals=[[None, 1, 2], [3, None, 4]]), permissions=CLIPBOARD
    )
    rename(page, "Cara", "Caro")
    tap(page, "Back", "Back")
    link = copied_link(page)

    page = open_match(new_page, match_data(deals=[[None, 1, 2]]))
    tap(page, "Ben", "3")
    page.goto(link)
    tap(page, "Combine the two")
    expect(report(page)).to_contain_text("Cara is now Caro")
    tap(page, "Done", "Continue entering deal 2", "Next", "4", "Save")
    expect(page.get_by_text("Who went out?")).to_be_visible()
    expect_totals(page, 3, 1, 6)


def test_a_name_that_a_link_has_changed_is_no_longer_offered(new_page):
    page = sender(new_page, [played("2025-01-01", [None, 5, 6])])
    rename(page, "Cara", "Caro")
    tap(page, "Back", "Back")
    link = copied_link(page)
    page = new_page()
    start_match(page)
    page.goto(link)
    tap(page, "Combine the two", "Done")
    menu(page, "New match")
    expect(page.get_by_role("textbox", name="Player 3")).to_have_value("Caro")
    expect(button(page, "Cara")).to_have_count(0)


def test_two_tallies_that_were_begun_apart_can_be_counted_together(new_page):
    def begin(out, points):
        page = new_page(permissions=CLIPBOARD)
        fill_names(page, ["Oma", "Opa"])
        tap(page, "Or keep a running tally, day after day")
        type_hands(page, 100, 200)
        tap(page, "Save")
        enter_deal(page, out, points)
        return page

    link = copied_link(begin("Oma", 10))
    page = begin("Opa", 30)
    page.goto(link)
    expect(page.get_by_text("Oma 100, Opa 210")).to_be_visible()
    tap(page, "Combine the two", "Done")
    expect(message(page)).to_contain_text("a second running tally")
    tap(page, "Show", "Count together")
    expect(page.get_by_text("Overall Oma leads by\u00a080").first).to_be_visible()
    expect(page.get_by_role("main").get_by_text("a second running tally")).to_have_count(0)


def test_the_senders_overall_totals_are_not_shown_beside_other_deals(new_page):
    page = new_page(permissions=CLIPBOARD)
    fill_names(page, ["Oma", "Opa"])
    tap(page, "Or keep a running tally, day after day")
    type_hands(page, 100, 200)
    tap(page, "Save")
    enter_deal(page, "Oma", 10)
    link = copied_link(page)
    enter_deal(page, "Opa", 5)
    page.goto(link)
    expect_standings(page, (1, "Oma", 5), (2, "Opa", 10))
    expect(page.get_by_text("Oma 100, Opa 210")).to_have_count(0)


def test_a_tournament_goes_as_its_ranking(new_page):
    totals = {name: 10 * at for at, name in enumerate(CLUB[:8], 1)}
    cup = Evening(totals, planned=1).seat().type(totals)
    page = open_tournament(new_page, cup.file, permissions=CLIPBOARD)
    tap(page, "Back")
    link = copied_link(page)

    page = new_page(visit=False)
    page.goto(link)
    expect(page.get_by_role("heading", name="Preisrommé · Helga wins")).to_be_visible()
    expect_standings(page, *((total // 10, name, total) for name, total in totals.items()))
    tap(page, "Keep on this phone")
    expect(report(page)).to_have_text("New on this phone: 1 tournament.")
