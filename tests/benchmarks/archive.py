"""What years of archived matches cost."""

from tests.benchmarks.bench import WATCH_FRAMES, long_match
from tests.benchmarks.playing import medians, time_deal
from tests.benchmarks.starting import in_turns
from tests.browser.archives import many_matches, store_matches
from tests.browser.scorer import tap

SIZES = (0, 1000, 5000)
# Timed in the page, since Playwright looks at growing intervals.
OPEN_SEASON = """async () => {
    const start = performance.now();
    const named = (name) => [...document.querySelectorAll("main button")]
        .find((one) => one.innerText.startsWith(name));
    const drawn = async (find) => {
        while (!find()) await new Promise(requestAnimationFrame);
        return find();
    };
    named("History").click();
    (await drawn(() => named("Season"))).click();
    await drawn(() => document.querySelector(".season-table, .season .empty"));
    return performance.now() - start;
}"""


def time_season(device):
    page = device.visit()
    tap(page, "Menu")
    page.wait_for_timeout(500)
    page.evaluate(WATCH_FRAMES)
    taken = page.evaluate(OPEN_SEASON)
    page.wait_for_timeout(2000)  # The summaries are stored after they are shown.
    freeze = page.evaluate("longestFreeze()")
    device.close()
    return f"{taken:.0f} ms, {freeze:.0f} ms"


def measure(bench):
    devices = {}
    for size in SIZES:
        devices[size], page = bench.installed(long_match(30))
        store_matches(page, many_matches(size))
        devices[size].close()
    first, again = ([time_season(device) for device in devices.values()] for _ in range(2))
    starts = in_turns(devices, 1, bench.rounds // 2 + 1).values()
    saves = [medians(device, device.visit(), [time_deal]) for device in devices.values()]
    return [
        ["Archived matches", *(f"{size:,}" for size in SIZES)],
        ["`sheet-painted`", *(f"{start['sheet-painted']:.0f} ms" for start in starts)],
        ["`engine-ready`", *(f"{start['engine-ready']:.0f} ms" for start in starts)],
        ["Save a deal, to paint, 4× slowdown", *(f"{save['save']:.0f} ms" for save in saves)],
        ["Season table after an update, with the migration: total, longest freeze", *first],
        ["Season table, after a relaunch: total, longest freeze", *again],
    ]
