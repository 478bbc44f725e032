"""The camera, with a drawn video of thirteen cards."""

from statistics import median

from playwright.sync_api import expect

from tests.browser.drawn_hands import THIRTEEN, Video, fan
from tests.browser.harness import wait_for_engine, wait_until
from tests.browser.scorer import button, match_data, seed_script, tap

FRAMES = 30
NOTE_FRAMES = """window.frameTimes = [];
new PerformanceObserver((list) => {
    for (const { duration } of list.getEntriesByName("camera-frame")) frameTimes.push(duration);
}).observe({ type: "measure" });"""


def measure(bench):
    video = Video(bench.folder / "camera.y4m")
    video.show(fan(THIRTEEN))
    device = bench.device(bench.site, video.flags)
    page = device.profile.launch(permissions=["camera"])
    page.add_init_script(seed_script(match_data()) + NOTE_FRAMES)
    page.goto(device.url)
    wait_for_engine(page)

    def until_settled(name):
        started = page.evaluate("performance.now()")
        tap(page, name)
        wait_until(page, "document.querySelector('.camera-held')")
        return page.evaluate("performance.now()") - started

    tap(page, "Anna")
    until_settled("Camera")
    tap(page, "Back")
    opening = until_settled("Camera")
    again = [until_settled("Read again") for _ in range(bench.rounds)]
    # It goes on looking while the hand that was just counted lies there.
    tap(page, "Next hand")
    expect(button(page, "Read now")).to_be_enabled()
    page.evaluate("frameTimes = []")
    wait_until(page, f"frameTimes.length >= {FRAMES}")
    frame = median(page.evaluate("frameTimes"))
    bench.browser_version = f"Chromium {page.context.browser.version}"
    device.close()
    return [
        ["Thirteen cards with four corners", "Time"],
        [f"One frame, from the video to Python's answer, median of {FRAMES}", f"{frame:.0f} ms"],
        ["From Read again until the hand has settled, median", f"{median(again) / 1000:.1f} s"],
        ["From opening the camera again until a hand has settled", f"{opening / 1000:.1f} s"],
    ]
