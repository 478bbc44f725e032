"""What the measurements share: devices with a warm cache, a slowed CPU, and a sample match."""

import random
from contextlib import ExitStack
from datetime import datetime

from tests.browser.harness import AS_IPHONE, IPHONE, Profile, wait_for_engine, wait_until
from tests.browser.host import Host
from tests.browser.scorer import match_data, seed_script

FRAME = 1000 / 60
SIX = ["Anna", "Ben", "Cara", "Dora", "Emil", "Fritz"]
SETTLE_MS = 1000

# Notes when each frame begins, so that a freeze shows as a gap.
WATCH_FRAMES = """(() => {
    const frames = [performance.now()];
    let watching = true;
    const note = () => {
        frames.push(performance.now());
        if (watching) requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
    window.longestFreeze = async () => {
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
        watching = false;
        return Math.max(...frames.slice(1).map((time, index) => time - frames[index]));
    };
})()"""


def long_match(deals):
    """Six players, still below the limit of 1000, with a Hand-Rommé in every tenth deal."""
    chance = random.Random(1)
    most = 1400 // deals
    rows = [[chance.randint(most // 4, most) for _ in SIX] for _ in range(deals)]
    for number, row in enumerate(rows):
        row[number % len(SIX)] = None
    created = datetime.now().astimezone().isoformat(timespec="seconds")
    data = match_data(SIX, rows, rules={"limit": 1000}, created=created)
    for number, deal in enumerate(data["deals"]):
        # With the fields that the page gives each deal.
        deal.update(id=f"{chance.getrandbits(64):016x}", dealer="abcdef"[number % len(SIX)])
        if number % 10 == 0:
            deal["hand_romme"] = True
    return data


class Device:
    """A browser profile that is relaunched for each visit."""

    def __init__(self, profile, url):
        self.as_iphone = False
        self.profile = profile
        self.url = url

    def visit(self, slowdown=1, init_script=None):
        page = self.profile.launch(**({"user_agent": IPHONE} if self.as_iphone else {}))
        if self.as_iphone:
            page.add_init_script(AS_IPHONE)
        if init_script:
            page.add_init_script(init_script)
        self.debugger = page.context.new_cdp_session(page)
        page.wait_for_timeout(SETTLE_MS)  # The browser's own start is not the page's.
        self.slow_down(slowdown)
        page.goto(self.url, wait_until="commit")
        wait_for_engine(page)
        return page

    def slow_down(self, rate):
        self.debugger.send("Emulation.setCPUThrottlingRate", {"rate": rate})

    def close(self):
        self.profile.close()


class Bench(ExitStack):
    def __init__(self, playwright, folder, site, rounds):
        super().__init__()
        self.folder = folder
        self.site = site
        self.rounds = rounds
        self.against = None
        self.browser_version = "No browser"
        self._playwright = playwright
        self._devices = 0

    def device(self, site, flags=()):
        host = Host(site)
        host.cache_control = "max-age=86400"
        self.callback(host.stop)
        self._devices += 1
        profile = Profile(self._playwright, self.folder / f"profile-{self._devices}", args=flags)
        self.callback(profile.close)
        return Device(profile, host.url)

    def installed(self, match=None, site=None, touched=None):
        """A device that holds the app offline, with `match` open, and the page it visited."""
        device = self.device(site or self.site)
        listen = """navigator.serviceWorker?.addEventListener(
            "message", ({ data }) => (window.cached = data.complete));"""
        page = device.visit(init_script=listen + (seed_script(match, touched) if match else ""))
        wait_until(page, "window.cached")
        self.browser_version = f"Chromium {page.context.browser.version}"
        return device, page
