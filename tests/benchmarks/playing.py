"""From a tap to the frame that shows its result, at 4× slowdown."""

from collections import defaultdict
from statistics import median

from tests.benchmarks.bench import FRAME, long_match
from tests.browser.scorer import button, expect_saved, menu, rule, tap

REPEATS = 15
THUMB_DOWN_MS = 80
ARM = """(selector) => {
    const shown = () => document.querySelector(selector)?.textContent;
    const before = shown();
    window.painted = new Promise((resolve, reject) => {
        setTimeout(reject, 20_000, new Error("The touch changed nothing"));
        const timeFrom = ({ timeStamp }) => requestAnimationFrame(() => {
            if (shown() === before) return timeFrom({ timeStamp });
            // A message posted in a frame arrives once that frame has been painted.
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => resolve(performance.now() - timeStamp);
            port2.postMessage(null);
        });
        addEventListener("touchend", timeFrom, { capture: true, once: true });
    });
}"""


def to_paint(device, control, changing):
    """Milliseconds from the thumb leaving `control` until `changing` is painted anew."""
    page = control.page
    control.click(trial=True)  # Waits until the guard against double taps has left it.
    box = control.bounding_box()
    thumb = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    page.mouse.move(-1, -1)  # A phone has no pointer to hover with.
    page.evaluate(ARM, f"main:not([aria-hidden=true]) {changing}")
    page.wait_for_timeout(300)  # A thumb does not follow on the heels of the last redraw.
    device.debugger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [thumb]})
    page.wait_for_timeout(THUMB_DOWN_MS)
    device.debugger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    return page.evaluate("painted")


def time_deal(device, page, times):
    """Enter a deal, and take it back so that the match keeps its length."""
    tap(page, "Anna")
    for _ in range(4):
        page.keyboard.type("2")
        page.keyboard.press("Enter")
    times["key"].append(to_paint(device, button(page, "7"), ".hands"))
    times["save"].append(to_paint(device, button(page, "Save"), "h1"))
    expect_saved(page)
    page.get_by_role("button", name="Undo").click()


def time_rule(device, page, times):
    menu(page, "House rules")
    doubles = rule(page, "Hand-Rommé doubles", "switch")
    times["preview"].append(to_paint(device, doubles, ".foot"))
    times["rule"].append(to_paint(device, button(page, "Apply"), "h1"))


def medians(device, page, steps):
    device.slow_down(4)
    times = defaultdict(list)
    for step in steps:
        for _ in range(REPEATS):
            step(device, page, times)
    device.close()
    return {name: median(samples) for name, samples in times.items()}


def measure(bench):
    short, long = (
        medians(*bench.installed(long_match(deals)), [time_deal, time_rule]) for deals in (30, 300)
    )

    def row(label, name):
        cells = (f"{each[name]:.0f} ms, {each[name] / FRAME:.1f} frames" for each in (short, long))
        return [label, *cells, f"{long[name] / short[name]:.1f}×"]

    return [
        ["To paint, six players, 4× slowdown", "30 deals", "300 deals", "300 ÷ 30"],
        row("Key press", "key"),
        row("Save a deal", "save"),
        row("Preview a rule change", "preview"),
        row("Apply a rule change", "rule"),
    ]
