"""The worked example, an offline start, a workbook and the camera in the other two engines."""

import pytest

from tests.browser import engines
from tests.browser.drawn_hands import fan, jpeg, without_camera
from tests.core.formats.workbooks import SCORES, with_strays, xls

pytestmark = [
    pytest.mark.journey,
    pytest.mark.parametrize(
        "engine", [engines.webkit, pytest.param(engines.firefox, marks=pytest.mark.slow)]
    ),
]

TOTALS = "thead b"
DAMAGED = "The link is cut short or damaged. Ask for it again, or for a file instead."
# Who went out, whether with a Hand-Rommé, and the others' points in seat order.
DEALS = [
    ("Anna", False, 65, 40),
    ("Ben", False, 84, 51),
    ("Cara", True, 60, 48),
    ("Anna", False, 38, 72),
    ("Ben", False, 47, 63),
    ("Cara", False, 55, 91),
    ("Ben", True, 105, 22),
]

STALL_A_WRITE = """void ((get) => (IDBObjectStore.prototype.get = function (key) {
    const again = () => (get.call(this, key).onsuccess = again);
    if (this.transaction.mode === "readwrite") {
        again();
        document.documentElement.classList.add("stalled");
    }
    return get.call(this, key);
}))(IDBObjectStore.prototype.get)"""


def enter(browser, out, hand_romme, first, second):
    marks = ["Hand-Rommé"] if hand_romme else []
    browser.tap(out)
    browser.expect(".entry h1", f"{out} went out")
    browser.tap(*marks, *str(first), "Next", *str(second), "Save")


def expect_ready_offline(browser):
    browser.tap("Menu", "Settings and backup")
    browser.expect(".settings .link-card small", "Works with no signal")
    browser.tap("Back", "Back")


def test_the_worked_example_with_a_reload_and_an_offline_start(engine, host, tmp_path):
    with engine(tmp_path) as browser:
        browser.goto(host.url)
        browser.type("Player 1", "Anna")
        browser.type("Player 2", "Ben")
        browser.tap("Add player")
        browser.type("Player 3", "Cara")
        browser.tap("Start match")
        expect_ready_offline(browser)
        assert len(host.requests("*.wasm")) == 1

        for deal in DEALS[:3]:
            enter(browser, *deal)
        browser.expect(TOTALS, 204, 161, 91)
        browser.reload()
        browser.expect(TOTALS, 204, 161, 91)
        for deal in DEALS[3:5]:
            enter(browser, *deal)
        browser.expect("h1", "Deal 6")
        browser.tap(DEALS[5][0], *"55", "Next", *"91")
        # The page is left in the middle of a write, which must not block the next one.
        browser.evaluate(STALL_A_WRITE)
        browser.tap("Save")
        browser.expect(f".stalled {TOTALS}", 306, 290, 226)

        host.stop()
        browser.goto("about:blank")
        browser.goto(host.url)
        browser.expect(TOTALS, 306, 290, 226)
        enter(browser, *DEALS[6])
        browser.expect(".standings li", "1 Cara 270", "2 Ben 290", "3 Anna 516")
        browser.evaluate("void (navigator.clipboard.writeText = async (all) => (self.sent = all))")
        browser.tap("Send", "Copy link")
        browser.expect(".notices p", "Copied. Paste it into your chat.")
        link = browser.evaluate("self.sent").partition("#")[2]
        browser.evaluate(f"void (location.hash = {link[:-20] + link[-20:].swapcase()!r})")
        browser.expect("[role=alert]", DAMAGED)
        browser.evaluate(f"void (location.hash = {link!r})")
        browser.expect(".arrival [role=status]", "Nothing new for this phone.")
        browser.tap("Done")
        expect_ready_offline(browser)
    assert host.strays == []


def test_a_workbook_is_read_offline_once_its_reader_has_been_fetched(engine, host, tmp_path):
    def shows(text):
        assert text in browser.evaluate("document.body.innerText")

    with engine(tmp_path) as browser:
        browser.goto(host.url)
        expect_ready_offline(browser)
        browser.tap("Open a link or file")
        browser.pick("Choose a file", with_strays("Z1048576"))
        engines.eventually(lambda: shows("as far as cell Z1048576"))
        host.stop()
        browser.goto("about:blank")
        browser.goto(host.url)
        browser.tap("Open a link or file")
        browser.pick("Choose a file", xls(*SCORES, more=b"\xe5\0\0\0"))  # Rust panics at this.
        engines.eventually(lambda: shows("This file is damaged"))
        browser.tap("Close")
        browser.pick("Choose a file", xls(*SCORES))
        engines.eventually(lambda: shows("Jörg"))


@pytest.mark.slow
def test_the_model_reads_a_picture(engine, host, tmp_path):
    with engine(tmp_path) as browser:
        browser.goto(host.url)
        browser.evaluate(f"(() => {{ {without_camera()} }})()")
        browser.type("Player 1", "Anna")
        browser.type("Player 2", "Ben")
        browser.tap("Start match", "Anna", "Camera")
        browser.pick("Choose a photo", jpeg(fan("7H 7H QS JK 10D")))
        browser.expect(".camera-held .sum", "5 cards 7 + 7 + 10 + 20 + 10 54")
        browser.tap("Done", "Save")
        browser.expect(TOTALS, 0, 54)
