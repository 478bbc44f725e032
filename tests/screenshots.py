"""Takes the manual's and the manifest's pictures: `python3 build.py screenshots`."""

import io
import json
import tempfile
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import expect, sync_playwright

from tests.browser.harness import PHONE, build_site, launch_options, set_date, wait_for_engine
from tests.browser.host import Host
from tests.browser.organiser import open_tournament
from tests.browser.scorer import (
    button,
    fill_names,
    heading,
    match_data,
    seed_script,
    tap,
    type_hands,
)
from tests.core.tournaments import CLUB, Evening
from web.build.tools import ROOT, WEB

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
SCREEN = {"viewport": {"width": 360, "height": 720}, "device_scale_factor": 1.5}
TABLET = {"viewport": {"width": 1024, "height": 640}, "device_scale_factor": 1.25}
SERIES = [[88, 97, 173, 204, 140, 162, 214, 135, 246], [114, 115, 94, 63, 189, 201, 224, 250, 389]]
MARGIN = 14
STRIPS = {
    "screens": ["sheet", "scoreboard", "entry", "result", "ranking"],
    "play": ["setup", "entry", "sheet"],
    "send": ["result", "send", "home"],
}
SHARE_SHEET = "navigator.share = async () => {}; navigator.canShare = () => true;"


def screens(page):
    """Play the last deal of an evening, and pause at each screen worth a picture."""
    yield "sheet"
    tap(page, "Scoreboard")
    expect(page.get_by_role("list", name="Scoreboard")).to_be_visible()
    yield "scoreboard"
    tap(page, "Back", "Lotte")
    type_hands(page, 28, 74)
    tap(page, "+20 joker", "Next", "5", "2")
    yield "entry"
    tap(page, "Save")
    expect(heading(page)).to_have_text("Lotte wins")
    yield "result"
    tap(page, "Send")
    expect(button(page, "Send picture and link")).to_be_visible()
    yield "send"
    set_date(page, datetime.now() + timedelta(weeks=1))
    page.reload()
    expect(page.get_by_text("For the others")).to_be_visible()
    yield "home"


def club_evening():
    evening = Evening(CLUB[:9], planned=3)
    for totals in SERIES:
        evening.seat().type(dict(zip(CLUB, totals, strict=False)))
    return evening.file


def picture(page):
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def save(image, path):
    image.quantize(dither=Image.Dither.NONE).save(path, optimize=True)


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        host = Host(build_site(Path(folder) / "site"))
        browser = playwright.chromium.launch(**launch_options())

        def device(screen, init_script):
            page = browser.new_page(**(PHONE | screen))
            page.add_init_script(SHARE_SHEET + init_script)
            page.goto(host.url)
            wait_for_engine(page)
            return page

        match = match_data(NAMES, DEALS, created=datetime.now().isoformat(timespec="seconds"))
        phone, tablet = (device(one, seed_script(match)) for one in (SCREEN, TABLET))
        shots = {name: picture(phone) for name in screens(phone)}
        organiser = open_tournament(partial(device, SCREEN), club_evening())
        tap(organiser, "Ranking")
        shots["ranking"] = picture(organiser)
        expect(tablet.get_by_role("img", name="Chart")).to_be_visible()
        shots["tablet"] = picture(tablet)
        newcomer = device(SCREEN, "")
        fill_names(newcomer, NAMES)
        shots["setup"] = picture(newcomer)
        host.stop()
    for wanted in json.loads((WEB / "manifest.json").read_bytes())["screenshots"]:
        save(shots[Path(wanted["src"]).stem], WEB / wanted["src"])
    for name, wanted in STRIPS.items():
        framed = [ImageOps.expand(shots[one], MARGIN, "#d8d4ca") for one in wanted]
        strip = Image.new("RGB", (sum(one.width for one in framed), framed[0].height))
        for index, one in enumerate(framed):
            strip.paste(one, (index * one.width, 0))
        save(strip, ROOT / f"docs/{name}.png")


if __name__ == "__main__":
    main()
