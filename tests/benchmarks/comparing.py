"""The start and the saving of this checkout and of an earlier commit, in turns."""

import subprocess
from collections import defaultdict
from datetime import datetime, timedelta
from statistics import median

from tests.benchmarks import sizes
from tests.benchmarks.bench import long_match
from tests.benchmarks.playing import time_deal
from tests.benchmarks.starting import in_turns
from tests.browser.harness import build_site
from web.build.tools import ROOT

SLOWDOWN = 4
SHORT, LONG = "30 deals", "300 deals"
STARTS = {
    "sheet-painted": "First screen",
    "freeze": "Longest freeze",
    "engine-ready": "Python ready",
}


def site_of(commit, folder):
    if folder.exists():
        return folder / "dist"
    subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, folder], check=True)
    subprocess.run(["git", "checkout", "--quiet", commit], cwd=folder, check=True)
    return build_site(folder / "dist", folder)


def playing(devices, rounds):
    """Each device's medians, over five deals in each turn."""
    times = {name: defaultdict(list) for name in devices}
    for _ in range(rounds):
        for name, device in devices.items():
            page = device.visit()
            device.slow_down(SLOWDOWN)
            for _ in range(5):
                time_deal(device, page, times[name])
            device.close()
    return {name: {key: median(own[key]) for key in own} for name, own in times.items()}


def measure(bench):
    sites = {"then": site_of(bench.against, bench.folder / "earlier"), "now": bench.site}

    def installed(screens):
        devices = {}
        for screen, (match, touched) in screens.items():
            for build, site in sites.items():
                devices[screen, build], _ = bench.installed(match, site, touched)
                devices[screen, build].close()
        # The second visit is where a browser keeps compiled code, so timing starts with the third.
        in_turns(devices, 1, 1)
        return devices

    screens = {
        "nothing stored": (None, None),
        SHORT: (long_match(30), None),
        "the same a week later": (long_match(30), datetime.now() - timedelta(weeks=1)),
    }
    devices = installed(screens)
    starts = in_turns(devices, SLOWDOWN, bench.rounds)
    sheets = {key: device for key, device in devices.items() if key[0] == SHORT}
    taps = playing(sheets | installed({LONG: (long_match(300), None)}), 1 + bench.rounds // 3)

    def row(label, times, key, screen):
        then, now = (times[screen, build][key] for build in sites)
        return [f"{label}, {screen}", f"{now:.0f} ms", f"{then:.0f} ms", f"{now / then:.2f}"]

    then, now = (sizes.without_parts(site) / 1e6 for site in sites.values())
    return [
        [f"At {SLOWDOWN}× slowdown", "Now", bench.against, "Ratio"],
        *(row(label, starts, key, one) for key, label in STARTS.items() for one in screens),
        row("A key", taps, "key", SHORT),
        *(row("Saving a deal", taps, "save", one) for one in (SHORT, LONG)),
        ["The first download", f"{now:.2f} MB", f"{then:.2f} MB", f"{now / then:.2f}"],
    ]
