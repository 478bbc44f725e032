"""The scoreboard, the result, and the room of a small phone and of a tablet."""

import io
import json
from datetime import datetime

from PIL import Image
from playwright.sync_api import expect

from tests.browser.archives import store_matches
from tests.browser.harness import NO_PYTHON, NOTE_CANVAS_TEXT, SMALL, expect_value, wait_until
from tests.browser.layout import layout_faults
from tests.browser.scorer import (
    LONG_NAMES,
    button,
    click,
    downloaded,
    enter_deal,
    expect_standings,
    expect_totals,
    hands,
    heading,
    match_data,
    menu,
    message,
    more,
    open_match,
    seed_script,
    tap,
)

VOICES = """window.spoken = [];
window.voices = [{ name: "A server's", lang: "en-GB", localService: false, default: true },
                 { name: "German", lang: "de-DE", localService: true }];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => voices,
    cancel() {},
    speak: ({ text, voice }) => spoken.push(`${voice.name}: ${text}`),
} });"""
NOTE_CHEERS = """window.cheers = [];
addEventListener("animationstart", ({ target }) => cheers.push(target.textContent));"""


def expect_board(page, *tiles):
    expect(page.get_by_role("list", name="Scoreboard").get_by_role("listitem")).to_have_text(tiles)


def test_the_scoreboard_is_one_tap_away_reads_aloud_and_has_a_window_that_follows(new_page):
    data = match_data(["Tante Erika", "Ben"], [[None, 65]], rules={"limit": 100})
    page = new_page(init_script=VOICES + seed_script(data), viewport={"width": 1280, "height": 800})
    expect_totals(page, 0, 65)
    expect(page.get_by_role("img", name="Chart")).to_be_visible()
    click(page.get_by_role("columnheader").get_by_text("65", exact=True))
    expect_board(page, "Tante Erika 0 leads Last deal: went out", "Ben 65 Last deal: +65")
    expect(page.get_by_text("Ben deals", exact=True)).to_be_visible()

    tap(page, "Read aloud")
    expect(message(page)).to_contain_text("no English voice of its own")
    page.evaluate("voices.push({ name: 'Own', lang: 'en-US', localService: true })")
    tap(page, "Read aloud")
    with page.expect_popup() as opened:
        tap(page, "Window")
    window = opened.value
    expect(heading(window)).to_have_text("Deal 2")

    # The sheet stays beside the entry, and the other window does not take the entry up.
    tap(page, "Back", "Ben", "9")
    sheet = page.locator("table").bounding_box()
    assert sheet["x"] + sheet["width"] <= button(page, "1").bounding_box()["x"]
    window.reload()
    expect_board(window, "Tante Erika 0 leads Last deal: went out", "Ben 65 Last deal: +65")
    tap(page, "0", "Save")
    expect_board(window, "Tante Erika 90 Last deal: +90", "Ben 65 leads Last deal: went out")
    expect(message(window)).to_be_empty()
    enter_deal(page, "Ben", 20)
    expect(heading(window)).to_have_text("Ben wins")
    totals = ["Tante Erika 0, Ben 65", "Ben 65, Tante Erika 90", "Ben 65, Tante Erika 110"]
    expect_value(page, "spoken", [f"Own: Totals: {one}." for one in totals])
    tap(page, "Rematch")
    expect_board(window, "Tante Erika 0", "Ben 0")
    for width, height, least in [(320, 568, 60), (640, 320, 90), (1920, 1080, 350)]:
        assert layout_faults(window, width, height) == []
        assert window.get_by_text("0", exact=True).first.bounding_box()["height"] > least


def test_the_result_tells_the_story_and_the_evening_and_passes_the_deal_on(new_page):
    def tonight(deals, **fields):
        return match_data(deals=deals, created=datetime.now().isoformat(), **fields)

    data = tonight([[40, None, 30], [45, 20, None]], rules={"game_end": "deals", "deals": 4})
    data["players"][2]["start"] = 17
    page = new_page(init_script=NOTE_CANVAS_TEXT + NOTE_CHEERS + seed_script(data))
    enter_deal(page, "Anna", 50, 60, hand_romme=True)
    expect(page.get_by_text("Hand-Rommé!")).to_have_count(0)
    expect(message(page)).to_be_empty()
    wait_until(page, "cheers.includes('Hand-Rommé!')")
    page.emulate_media(reduced_motion="reduce")
    enter_deal(page, "Anna", 2, 3, hand_romme=True)
    assert page.evaluate("cheers").count("Hand-Rommé!") == 1

    expect_standings(page, (1, "Anna", 85), (2, "Ben", 124), (3, "Cara", 173))
    story = "A Hand-Rommé in deal 3 turned it: it took Anna from place 3 into the lead, for good."
    expect(page.get_by_text(story)).to_be_visible()
    tap(page, "Send")
    assert Image.open(io.BytesIO(downloaded(page, "Save picture")[1])).width == 1080
    written = " ".join(page.evaluate("written"))
    assert all(part in written for part in ("Anna wins", story, "Cara 17 Start"))

    earlier = {"finished": True, "id": "earlier"}
    store_matches(page, [tonight([[9, None, 9]], **earlier)], played_here=True)
    store_matches(page, [match_data(deals=[[9, None, 9]], id="restored")])
    tap(page, "Back", "Sheet", "Result")
    tally = page.get_by_role("list", name="Wins tonight").get_by_role("listitem")
    expect(tally).to_have_text(["Anna 1", "Ben 1"])
    expect(button(page, "Back up now")).to_have_count(0)
    store_matches(
        page, [match_data(deals=[[9, None, 9]], **earlier | {"id": "undated"})], played_here=True
    )
    tap(page, "Sheet", "Result")
    expect(page.get_by_text("3 matches are not backed up")).to_be_visible()
    expect(tally).to_have_count(2)
    assert len(json.loads(downloaded(page, "Back up now")[1])["matches"]) == 4
    expect(button(page, "Back up now")).to_have_count(0)

    tap(page, "Rematch")
    expect(page.get_by_text("Ben deals and starts")).to_be_visible()
    enter_deal(page, "Anna", 5, 6)
    expect(page.get_by_text("Cara deals and starts")).to_be_visible()
    menu(page, "Finish now")
    expect(page.get_by_text("Anna won by just 5 points")).to_be_visible()


def test_the_offer_of_the_average_stays_in_sight_for_every_hand(new_page):
    page = open_match(new_page, match_data(LONG_NAMES), viewport=SMALL)
    tap(page, LONG_NAMES[0])
    expect(button(page, "More")).to_contain_text("sitting out, fines")
    more(page, LONG_NAMES[-1], "Sits out")
    tap(page, "Done")
    for keys in (["5", "Next"], ["6", "Next"], ["7", "Next"], ["2"]):
        tap(page, *keys)
        expect(page.get_by_role("button", name="Add the average")).to_be_in_viewport(ratio=1)
        expect(page.locator("[aria-current=true]")).to_be_in_viewport(ratio=1)
    tap(page, "Add the average: 4", "Save")
    expect_totals(page, 0, 5, 6, 7, 2, 4)


def test_a_key_counts_once_for_each_finger_that_leaves_it_but_not_for_one_that_slides_off(new_page):
    page = new_page(init_script=NO_PYTHON + seed_script(match_data()))
    tap(page, "Anna")
    debugger = page.context.new_cdp_session(page)

    def finger(number, key, aside=0):
        button(page, key).hover()
        box = button(page, key).bounding_box()
        return {"id": number, "x": box["x"] + 10 + aside, "y": box["y"] + 10}

    def touch(kind, *fingers):
        debugger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    one, two, five, far = finger(1, "1"), finger(2, "2"), finger(1, "5"), finger(1, "5", 100)
    for step in [("Start", one), ("Start", one, two), ("End", one), ("End",)]:
        touch(*step)
    for step in [("Start", five), ("Move", far), ("End",)]:
        touch(*step)
    for step in [("Start", finger(1, "3")), ("Move", finger(1, "3", 40)), ("End",)]:
        touch(*step)
    button(page, "Next").tap()
    expect(hands(page)).to_have_text(["123", ""])


def test_the_first_screen_waits_for_no_font_and_then_has_them(new_page, host):
    gate = host.hold("fonts/*")
    page = new_page(init_script=NO_PYTHON + seed_script(match_data(deals=[[None, 5, 9]])))
    tap(page, "Anna", "1", "1", "1", "Next", "8", "8", "8")
    assert page.evaluate("document.fonts.size") == 0
    gate.release()
    layout_faults(page, 390, 844, language="en")
    expect(hands(page)).to_have_text(["111", "888"])
    ones, eights = (one.bounding_box() for one in hands(page).all())
    assert ones["width"] == eights["width"]
    debugger = page.context.new_cdp_session(page)
    debugger.send("DOM.enable")
    debugger.send("CSS.enable")
    root = debugger.send("DOM.getDocument")["root"]["nodeId"]
    for selector in (".entry h1 span", ".hand b"):
        node = debugger.send("DOM.querySelector", {"nodeId": root, "selector": selector})
        used = debugger.send("CSS.getPlatformFontsForNode", node)["fonts"]
        assert [font["isCustomFont"] for font in used] == [True], selector
