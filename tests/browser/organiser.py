"""Running a tournament through the page as its organiser does, in English."""

import io
import json
import re
import subprocess

import zxingcpp
from PIL import Image, ImageFilter
from playwright.sync_api import expect

from romme_core.bridge import tournament as calls
from tests.browser.drawn_hands import SIDE, TABLE, jpeg
from tests.browser.harness import wait_for_engine
from tests.browser.scorer import click, heading, local_script, pick, tap


def add_players(page, text, count):
    tap(page, "Add players")
    page.get_by_role("textbox", name="Names").fill(text)
    tap(page, f"Add {count} player{'s' * (count > 1)}")


def table_card(page, number):
    return page.get_by_role("button", name=re.compile(f"^Table {number} "))


def seating(page, series):
    """The names at each table, as the page shows them."""
    cards = page.get_by_role("list", name=f"Series {series}").get_by_role("button")
    expect(cards.first).to_be_visible()
    return cards.evaluate_all(
        "(all) => all.map((one) => [...one.querySelectorAll('bdi')].map((name) => name.innerText))"
    )


def open_table(page, number, way):
    click(table_card(page, number))
    tap(page, way)


def type_totals(page, number, totals, way="Type the totals"):
    open_table(page, number, way)
    expect(page.get_by_role("list", name="Final totals")).to_be_visible()
    page.keyboard.type("".join(f"{total}\n" for total in totals))
    expect(table_card(page, number)).to_contain_text("typed")


def ranking_rows(page):
    return page.get_by_role("table", name="Ranking").locator("tbody").get_by_role("row")


def filmed_code(page):
    """The code on a page as another phone's camera sees it: askew, dull and a little blurred."""
    code = page.get_by_role("img", name="QR code of the link")
    shown = Image.open(io.BytesIO(code.screenshot())).convert("RGB")
    shown = shown.resize((SIDE * 3 // 4,) * 2, Image.Resampling.LANCZOS)
    picture = Image.new("RGB", (SIDE, SIDE), TABLE)
    picture.paste(shown.point(lambda value: 40 + value * 0.7), (SIDE // 8,) * 2)
    askew = picture.rotate(7, Image.Resampling.BICUBIC, fillcolor=TABLE)
    return askew.filter(ImageFilter.GaussianBlur(0.6))


def open_tournament(new_page, file, **options):
    """A new device that shows this tournament. It comes in as one that waited for the database."""
    key = json.loads(file)["id"]
    record = {"version": 1, "id": key, "revision": 1, "file": file}
    last = {"version": 1, "revision": 1, "value": {"id": key, "showing": True}}
    texts = {
        "romme:parked:seed": json.dumps(record | {"queue": [], "undo": [], "redo": []}),
        "romme:tournament": json.dumps(last),
    }
    script = local_script(texts) + options.pop("init_script", "")
    page = new_page(init_script=script, **options)
    wait_for_engine(page)
    expect(heading(page)).to_have_text(calls.view(file, [])["name"])
    return page


def printed(page, folder):
    """The text of each A4 page."""
    page.pdf(path=folder / "page.pdf", format="A4")
    text = subprocess.check_output(["pdftotext", "-layout", folder / "page.pdf", "-"], text=True)
    return text.split("\f")[:-1]


def show_code(page, text):
    """To the scanner, as a photo of a code that another library drew."""
    code = zxingcpp.create_barcode(text, zxingcpp.QRCode).to_image(scale=6)
    pick(page, "Choose a photo", jpeg(Image.frombytes("L", code.shape, bytes(memoryview(code)))))
