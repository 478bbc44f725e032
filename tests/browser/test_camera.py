import io
import json
import subprocess
import sys
from itertools import combinations

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.conftest import LEAN
from tests.browser.drawn_hands import BLANK, THIRTEEN, fan, jpeg, without_camera
from tests.browser.harness import expect_value, wait_until
from tests.browser.scorer import (
    FOUR,
    button,
    click,
    expect_saved,
    expect_totals,
    heading,
    match_data,
    menu,
    open_match,
    pick,
    seed_script,
    set_rules,
    tap,
)
from web.build.tools import ROOT

SLOW = 90_000
NOTE_STREAMS = """if (navigator.mediaDevices) {
    window.streams = [];
    const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wanted) => {
        streams.push(await ask(wanted));
        return streams.at(-1);
    };
}"""
RUNNING = "streams.filter((stream) => stream.active).length"


def expect_cards(page, names):
    """Once the hand has settled."""
    expect(button(page, "Add a card")).to_be_visible(timeout=SLOW)
    shown = page.get_by_role("list", name="Cards read").get_by_role("button")
    labels = shown.evaluate_all("(all) => all.map((one) => one.ariaLabel)")
    assert [label.removesuffix(", in doubt") for label in labels[:-1]] == names


def status(page):
    return page.get_by_role("main").get_by_role("status")


def hide_the_page_and_read_on_demand(page, video):
    hide = """(hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    video.clear()
    tap(page, "Anna", "Camera")
    expect(button(page, "Read now")).to_be_enabled(timeout=SLOW)
    page.evaluate(hide, True)
    expect_value(page, RUNNING, 0)
    page.evaluate(hide, False)
    expect_value(page, RUNNING, 1)
    tap(page, "Read now")
    expect(status(page)).to_contain_text("No cards found. Come closer", timeout=SLOW)
    expect(button(page, "Next hand")).to_be_disabled()

    video.show(fan("9C 5H"))
    tap(page, "Read again")
    expect_cards(page, ["9 of clubs", "5 of hearts"])
    tap(page, "Add a card", "joker")
    click(page.get_by_role("button", name="9 of clubs"))
    page.go_back()
    click(page.get_by_role("button", name="5 of hearts"))
    tap(page, "Remove")
    expect_cards(page, ["9 of clubs", "joker"])
    tap(page, "Back", "Enter them", "Camera")
    expect(heading(page)).to_have_text("Cara’s hand")
    pick(page, "Photo", jpeg(fan("9C JK")))
    expect(button(page, "Add a card")).to_be_visible(timeout=SLOW)
    expect(status(page)).to_contain_text("That looks like the last hand.")
    page.reload()
    expect(page.get_by_role("button", name="Ben 2 cards")).to_contain_text("29")


@pytest.mark.journey
def test_hands_are_counted_offline_corrected_and_read_on_demand(new_profile, host, video):
    page = new_profile(LEAN + video.flags).launch(permissions=["camera"])
    page.add_init_script(seed_script(match_data(FOUR)) + NOTE_STREAMS)
    page.goto(host.url)
    tap(page, "Anna")
    wait_until(page, "workerReports.at(-1)?.complete", SLOW)
    assert host.requests("parts/*") == []
    tap(page, "Camera")
    expect(heading(page)).to_have_text("Ben’s hand", timeout=SLOW)
    wait_until(page, "workerReports.at(-1).parts.length === 6")
    tap(page, "Back", "Cancel")
    expect_value(page, RUNNING, 0)

    host.stop()
    page.reload()
    video.show(fan("7H 7H QS JK 10D"))
    tap(page, "Anna", "Camera")
    expect_cards(page, ["7 of hearts", "7 of hearts", "queen of spades", "joker", "10 of diamonds"])
    expect(status(page)).to_contain_text("5 cards 7 + 7 + 10 + 20 + 10 54")
    tap(page, "Next hand")

    expect(heading(page)).to_have_text("Cara’s hand")
    expect(status(page)).to_contain_text("That looks like the last hand", timeout=SLOW)
    expect(button(page, "Next hand")).to_be_disabled()
    video.show(fan("AC 2C 3C KD"))
    expect_cards(page, ["ace of clubs", "2 of clubs", "3 of clubs", "king of diamonds"])
    expect(status(page)).to_contain_text("1 + 2 + 3 + 10 16")
    tap(page, "Next hand")

    video.show(fan("JH 8S 4D"))
    expect_cards(page, ["jack of hearts", "8 of spades", "4 of diamonds"])
    click(page.get_by_role("button", name="8 of spades"))
    tap(page, "6 of spades")
    expect(status(page)).to_contain_text("10 + 6 + 4 20")
    tap(page, "Done", "Save")
    expect_saved(page)
    expect_totals(page, 0, 54, 16, 20)
    expect_value(page, RUNNING, 0)

    hide_the_page_and_read_on_demand(page, video)
    tap(page, "Cancel")

    # They are ordinary cards, so they follow a change of the rules.
    menu(page, "House rules")
    set_rules(page, {"Joker penalty": 50, "Low ace costs 1": False})
    tap(page, "Apply")
    expect_totals(page, 0, 84, 26, 20)


def test_without_permission_a_photo_fills_the_referee_and_a_wrong_file_is_named(new_page):
    page = new_page(init_script=without_camera("NotAllowedError"))
    menu(page, "Can I open?")
    tap(page, "Read it with the camera")
    expect(page.get_by_role("alert")).to_contain_text("may not use the camera", timeout=SLOW)
    pick(page, "Choose a photo", b"Anna;Ben")
    expect(page.get_by_text("That file is not a picture")).to_be_visible()

    # As a phone saves it: on its side, with a note on how to turn it.
    turned = Image.Exif()
    turned[0x0112] = 6
    pick(page, "Choose a photo", jpeg(fan("10H JH QH KH 4S").rotate(90), exif=turned))
    hearts = [f"{rank} of hearts" for rank in ("10", "jack", "queen", "king")]
    expect_cards(page, [*hearts, "4 of spades"])
    tap(page, "Done")
    expect(status(page)).to_contain_text("40 points")


def test_an_unknown_joker_is_asked_about_once_an_evening_and_a_card_too_many_always(new_page):
    page = new_page(init_script=seed_script(match_data(FOUR)) + without_camera())
    asked = button(page, "joker, in doubt")

    def read(cards, names):
        pick(page, "Choose a photo", jpeg(fan(cards)))
        expect_cards(page, names)

    tap(page, "Anna", "Camera")
    expect(button(page, "Choose a photo")).to_be_visible(timeout=SLOW)
    read(f"9C 5H {BLANK}", ["9 of clubs", "5 of hearts", "joker"])
    expect(status(page)).to_contain_text("Is the marked card a joker?")
    click(asked)
    tap(page, "Yes, a joker", "Next hand")
    page.reload()
    tap(page, "Camera")
    expect(button(page, "Choose a photo")).to_be_visible(timeout=SLOW)
    read(f"KS {BLANK}", ["king of spades", "joker"])
    expect(asked).to_have_count(0)

    tap(page, "Read again")
    page.evaluate("() => { const now = Date.now; Date.now = () => now() + 13 * 3_600_000; }")
    read(f"KS {BLANK}", ["king of spades", "joker"])
    click(page.locator(".picture .doubtful"))
    tap(page, "Yes, a joker", "joker", "7 of clubs", "Read again")
    read(f"KS {BLANK}", ["king of spades", "joker"])
    expect(asked).to_be_visible()

    pick(page, "Photo", jpeg(fan(f"{THIRTEEN} 6S")))
    expect(status(page)).to_contain_text("A hand has at most 13 cards", timeout=SLOW)
    tags = page.locator(".picture > span").evaluate_all(
        "(all) => all.map((one) => one.getBoundingClientRect().toJSON())"
    )
    assert len(tags) == 14
    for one, other in combinations(tags, 2):
        across = min(one["right"], other["right"]) - max(one["left"], other["left"])
        assert min(across, one["height"] - abs(one["top"] - other["top"])) <= 0


def test_a_failed_download_says_so_and_leaves_the_keypad(new_page, host):
    page = open_match(new_page, match_data())
    host.damage("parts/camera-*", "portal")
    tap(page, "Anna", "4", "Camera")
    expect(page.get_by_role("alert")).to_contain_text("needs a connection the first time")
    tap(page, "Use the keys", "2", "Next", "Camera")
    expect(button(page, "Try again")).to_be_visible()
    host.mend()
    tap(page, "Try again")
    expect(page.get_by_role("alert")).to_contain_text("choose a photo", timeout=SLOW)
    tap(page, "Use the keys", "7", "Save")
    expect_totals(page, 0, 42, 7)


def test_the_photos_command_prints_a_line_for_each_file_in_order(tmp_path):
    (tmp_path / "hand 1.jpg").write_bytes(jpeg(fan("KC 10S AD JK")))
    (tmp_path / "notes.jpg").write_text("no picture")
    Image.new("RGB", (640, 480), "green").save(tmp_path / "bare.png")
    names = ["hand 1.jpg", "notes.jpg", "bare.png"]
    command = [sys.executable, ROOT / "build.py", "photos", *names]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert [json.loads(line) for line in io.StringIO(done.stdout)] == [
        {"photo": "hand 1.jpg", "cards": ["K", "10", "A", "JK"], "sure": True},
        {"photo": "notes.jpg", "cards": [], "sure": False},
        {"photo": "bare.png", "cards": [], "sure": False},
    ]
    assert done.returncode == 1
    assert "notes.jpg: That file is not a picture" in done.stderr
