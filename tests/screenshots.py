"""Takes the manual's screenshots from the built site: `python3 build.py screenshots`."""

import io
import tempfile
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import expect, sync_playwright

from tests.browser.harness import PHONE, build_site, launch_options, wait_for_engine
from tests.browser.host import Host
from tests.browser.scorer import heading, match_data, menu, seed_script, tap, type_hands
from tests.browser.test_referee import REFEREE, pick
from web.build.tools import ROOT

NAMES = ["Greta", "Paul", "Lotte", "Emre"]
DEALS = [
    [34, None, 71, 58],
    [None, 92, 27, 46],
    {
        "out": "c",
        "hand_romme": True,
        "hands": {"a": {"points": 43}, "b": {"points": 76}, "d": {"points": 39, "jokers": 1}},
    },
    [61, 88, 15, None],
    [None, 79, 64, 33],
]
SCREEN = {"device_scale_factor": 1.5}
MARGIN = 14


def screens(page):
    """Play the last deal of an evening, and pause at each screen worth a picture."""
    yield
    tap(page, "Lotte")
    type_hands(page, 28, 74)
    tap(page, "+20 joker", "Next", "5", "2")
    yield
    tap(page, "Save")
    expect(heading(page)).to_have_text("Lotte wins")
    page.reload()
    expect(page.get_by_role("img", name="Chart")).to_be_visible()
    yield
    menu(page, REFEREE)
    page.get_by_role("radio", name="Can I open?").check()
    pick(page, "9H 10H JK QH 4C 4S 4D KC")
    yield


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        host = Host(build_site(Path(folder) / "site"))
        browser = playwright.chromium.launch(**launch_options())
        page = browser.new_page(**(PHONE | SCREEN))
        page.add_init_script(seed_script(match_data(NAMES, DEALS)))
        page.goto(host.url)
        wait_for_engine(page)
        shots = [Image.open(io.BytesIO(page.screenshot())) for _ in screens(page)]
        host.stop()
    framed = [ImageOps.expand(shot.convert("RGB"), MARGIN, "#d8d4ca") for shot in shots]
    strip = Image.new("RGB", (sum(one.width for one in framed), framed[0].height))
    for index, one in enumerate(framed):
        strip.paste(one, (index * one.width, 0))
    strip.quantize(dither=Image.Dither.NONE).save(ROOT / "docs/screens.png", optimize=True)


if __name__ == "__main__":
    main()
