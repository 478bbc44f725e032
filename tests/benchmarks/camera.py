"""The camera, with a drawn video of thirteen cards, in turns with an earlier commit."""

from collections import defaultdict
from statistics import mean, median

from playwright.sync_api import expect

from tests.benchmarks import sizes
from tests.benchmarks.bench import WATCH_FRAMES
from tests.benchmarks.comparing import site_of
from tests.browser.drawn_hands import THIRTEEN, Video, fan
from tests.browser.harness import wait_for_engine, wait_until
from tests.browser.scorer import button, match_data, seed_script, tap

FRAMES = 12
NOTE_FRAMES = """window.frameTimes = [];
new PerformanceObserver((list) => {
    for (const { duration } of list.getEntriesByName("camera-frame")) frameTimes.push(duration);
}).observe({ type: "measure" });"""
# The page times itself, since the test's own polling is as slow as a frame.
NOTE_SETTLING = """addEventListener("click", () => { window.tapped = performance.now(); }, true);
new MutationObserver(() => {
    if (document.querySelector(".camera-held")) window.settled ??= performance.now() - tapped;
    else window.settled = null;
}).observe(document, { subtree: true, childList: true, attributeFilter: ["class"] });"""


def turn(bench, device):
    """One visit. The browser starts anew, and so does the model."""
    page = device.profile.launch(permissions=["camera"])
    page.add_init_script(seed_script(match_data()) + NOTE_FRAMES + NOTE_SETTLING)
    page.goto(device.url)
    wait_for_engine(page)

    def until_settled(name):
        tap(page, name)
        wait_until(page, "window.settled")
        return page.evaluate("settled")

    tap(page, "Anna")
    times = {"From the tap on Camera until the first hand has settled": until_settled("Camera")}
    times["From Read again until the hand has settled"] = until_settled("Read again")
    # It goes on looking while the hand that was just counted lies there.
    tap(page, "Next hand")
    expect(button(page, "Read now")).to_be_enabled()
    page.evaluate(f"frameTimes = []; {WATCH_FRAMES}")
    wait_until(page, f"frameTimes.length >= {FRAMES}")
    times["One frame, from the video to Python's answer"] = mean(page.evaluate("frameTimes"))
    times["The page's longest freeze meanwhile"] = page.evaluate("longestFreeze()")
    tap(page, "Back", "Cancel")
    bench.browser_version = f"Chromium {page.context.browser.version}"
    device.close()
    return times


def measure(bench):
    video = Video(bench.folder / "camera.y4m")
    video.show(fan(THIRTEEN))
    sites = site_of(bench.against, bench.folder / "earlier"), bench.site
    devices = [bench.device(site, video.flags) for site in sites]
    for device in devices:
        turn(bench, device)  # It downloads the reader.
    times = defaultdict(lambda: ([], []))
    for _ in range(bench.rounds):
        for at, device in enumerate(devices):
            for name, time in turn(bench, device).items():
                times[name][at].append(time)
    rows = [["Thirteen cards with four corners", "Now", bench.against, "Ratio"]]
    for name, both in times.items():
        then, now = map(median, both)
        rows.append([name, f"{now:.0f} ms", f"{then:.0f} ms", f"{now / then:.2f}"])
    then, now = (sizes.camera(site) / 1e6 for site in sites)
    return [
        *rows,
        ["The camera's download", f"{now:.2f} MB", f"{then:.2f} MB", f"{now / then:.2f}"],
    ]
