"""Playing through the page as a scorer does, by role and label, in English."""

import json
import time
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.harness import wait_for_engine

PRESS = Path(__file__).with_name("press.js").read_text(encoding="utf-8")
press_by_script = False  # conftest.py sets it, so the benchmark keeps its real clicks.
TRIO = ["Anna", "Ben", "Cara"]
FOUR = [*TRIO, "Dora"]
LONG_NAMES = [
    "Maximiliane von Hohenzollern",
    "Maximilian Müller-Lüdenscheidt",
    "Großtante Kunigunde",
    "Hans-Joachim",
    "Bartholomäus Wolfeschlegelsteinhausen",
    "Oma Annemarie",
]
WAYS = {
    "Finish now": ["End match", "Finish now"],
    "Delete match": ["End match", "Delete match"],
    "Print or save as PDF": ["Send or print", "Print"],
    "Archive": ["History"],
    "Season table": ["History", "Season"],
    "Only this match": ["Send or print", "Only this match"],
    "The whole book": ["Send or print", "The whole book"],
    "Install and storage": ["Settings and backup", "Install and storage"],
    **{
        tab: ["Rules and referee", tab]
        for tab in ("Can I open?", "Check a meld", "In one minute", "Full rules", "Blank sheet")
    },
}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def click(control):
    """Click a control. In a test a script presses it, at half the cost of Playwright's click.

    Playwright clicks with the real mouse if the script cannot, or if the page has set
    `window.realClicks`. Only that counts as a gesture, and brings up the double-tap cover.
    """
    if press_by_script:
        if control.evaluate_all(PRESS):
            return
        control.wait_for()
        if control.evaluate_all(PRESS):
            return
    # A tab behind another draws a frame a second, and each click waits for one.
    if len(control.page.context.pages) > 1:
        control.page.bring_to_front()
    control.click()


def tap(page, *names):
    """Click the buttons of these names in turn."""
    left = list(names)
    while left:
        if press_by_script:
            del left[: page.evaluate(PRESS, left)]
        if left:
            click(button(page, left.pop(0)))


def choose(within, name):
    option = within.get_by_role("radio", name=name, exact=True)
    click(option)
    expect(option).to_be_checked()


def select(page, label, option):
    page.get_by_role("combobox", name=label, exact=True).select_option(label=option)


def more(page, name, option):
    """Open the entry's further options, and tap one of a player's."""
    tap(page, "More")
    click(page.get_by_role("group", name=name).get_by_role("button", name=option))


def hands(page):
    """The figures in the entry."""
    return page.get_by_role("listitem").locator("b")


def heading(page):
    return page.get_by_role("heading", level=1)


def menu(page, entry):
    """Go by way of the menu to an entry, or to something that is one tap behind one."""
    tap(page, "Menu", *WAYS.get(entry, [entry]))
    # The archive stands until its neighbour has been fetched, and has some of the same words.
    if entry == "Season table":
        expect(heading(page)).to_have_text(entry)


def to_base(page):
    """Close every screen, down to the one with the menu."""
    while not button(page, "Menu").is_visible():
        tap(page, "Back")


def from_archive(page, entry):
    """Wait for the archive, and go from there to an entry of the menu."""
    expect(heading(page)).to_have_text("Archive")
    to_base(page)
    menu(page, entry)


def rule(page, name, role):
    """A house rule's control in the form, with every group unfolded."""
    expect(heading(page)).to_have_text("House rules")
    folded = page.get_by_role("main").locator("details:not([open]) > summary")
    if folded.evaluate_all("(all) => all.map((summary) => summary.click()).length"):
        expect(folded).to_have_count(0)
    return page.get_by_role(role, name=name, exact=True)


def set_rules(page, values):
    """By their English names: a number is typed, a word chosen, and True taps a switch."""
    for name, value in values.items():
        if isinstance(value, bool):
            click(rule(page, name, "switch"))
        elif isinstance(value, int):
            rule(page, name, "textbox").fill(str(value))
        else:
            choose(rule(page, name, "radiogroup"), value)


def fill_names(page, names):
    for seat, name in enumerate(names, 1):
        field = page.get_by_role("textbox", name=f"Player {seat}")
        if seat > 2 and not field.count():
            tap(page, "Add player")
        field.fill(name)


def start_match(page, names=TRIO):
    fill_names(page, names)
    tap(page, "Start match")
    expect(heading(page)).to_have_text("Deal 1")


def type_hands(page, *held):
    """Type each hand's digits, with Next between them."""
    tap(page, *[key for points in held for key in ("Next", *str(points))][1:])


def enter_deal(page, out, *held, hand_romme=False):
    """Enter the other players' points in seat order, and wait until the deal is on disk."""
    tap(page, out, *(["Hand-Rommé"] if hand_romme else []))
    type_hands(page, *held)
    tap(page, "Save")
    expect_saved(page)


def expect_saved(page, announcement="aved"):
    """The quiet sign in the bar, and what screen readers are told."""
    expect(page.get_by_role("main").get_by_text("Saved", exact=True)).to_be_visible()
    expect(page.locator("#app > [role=status]")).to_contain_text(announcement)


def message(page):
    """The passing message and any standing notices, as shown."""
    return page.get_by_role("main").locator(".notices")


def undo_by_message(page):
    click(message(page).get_by_role("button", name="Undo"))


def downloaded(page, name):
    with page.expect_download() as started:
        tap(page, name)
    return started.value.suggested_filename, Path(started.value.path()).read_bytes()


def pick(page, label, content):
    """Choose a file, given as bytes or, since large ones travel slowly, by its path."""
    given = {"name": "picked.csv", "mimeType": "text/plain", "buffer": content}
    with page.expect_file_chooser() as chooser:
        tap(page, label)
    chooser.value.set_files(content if isinstance(content, Path) else given)


def paste(page, text):
    page.get_by_role("textbox", name="Paste a link").fill(text)
    tap(page, "Preview")


def archived(page):
    return page.get_by_role("listitem").get_by_role("button")


def expect_totals(page, *totals):
    """The totals on the sheet, in seat order."""
    shown = page.get_by_role("table").get_by_role("columnheader").locator("b")
    expect(shown).to_have_text([str(total).replace("-", "−") for total in totals])


def expect_standings(page, *standings):
    """The result, as (rank, name, total)."""
    shown = page.get_by_role("list", name="Standings").get_by_role("listitem")
    expect(shown).to_have_text([" ".join(map(str, one)) for one in standings])


def match_data(names=TRIO, deals=(), **fields):
    """A match file's data. A deal is a dict, or a row of points with None for who went out."""
    ids = "abcdefghijkl"[: len(names)]

    def deal(row):
        held = {one: {"points": p} for one, p in zip(ids, row, strict=True) if p is not None}
        return {"out": ids[row.index(None)], "hands": held}

    return {
        "format": "romme-match",
        "version": 1,
        "id": "seeded",
        "rules": {},
        "players": [{"id": one, "name": name} for one, name in zip(ids, names, strict=True)],
        "deals": [one if isinstance(one, dict) else deal(one) for one in deals],
    } | fields


ONE_DEAL = match_data(deals=[[None, 65, 40]])
TWO_DEALS = match_data(deals=[[None, 65, 40], [84, None, 51]])


def stored_record(data, revision=1):
    """A match as the page stores it."""
    record = {"version": 1, "id": data.get("id", "seeded"), "revision": revision}
    return record | {"file": json.dumps(data), "queue": [], "undo": [], "redo": []}


def local_script(texts):
    """An init script that puts `texts` in localStorage, by key, before a device's first visit."""
    return f"""if (location.protocol === "http:" && !localStorage.getItem("test:seeded")) {{
        Object.assign(localStorage, {json.dumps(texts | {"test:seeded": "yes"})});
    }}"""


def seed_script(data, touched=None):
    """An init script that makes `data` the open match, by default of this very evening."""
    revision = round(1000 * (touched.timestamp() if touched else time.time()))
    return local_script({"romme:open": json.dumps(stored_record(data, revision))})


def open_match(new_page, data, **options):
    """A new device with this match open and scored."""
    page = new_page(init_script=seed_script(data), **options)
    wait_for_engine(page)
    return page


def expect_rows(page, table, *rows):
    cells = page.get_by_role("table", name=table, exact=True).locator("tbody :is(th, td)")
    expect(cells).to_have_text([str(cell) for row in rows for cell in row])


def expect_figure(page, table, label, text):
    """One of a person's figures, on the screen behind their name in the season table."""
    rows = page.get_by_role("table", name=table, exact=True).get_by_role("row")
    row = rows.filter(has=page.get_by_role("rowheader", name=label, exact=True))
    expect(row.get_by_role("cell")).to_have_text(str(text))


def tick(page, *names):
    for name in names:
        click(page.get_by_role("checkbox", name=name, exact=True))
