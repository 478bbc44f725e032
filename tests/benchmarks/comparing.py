"""The start and the saving of this checkout and of an earlier commit, in turns."""

import subprocess
from collections import defaultdict
from datetime import datetime, timedelta
from statistics import median

from tests.benchmarks.bench import long_match
from tests.benchmarks.playing import time_deal
from tests.benchmarks.starting import in_turns
from tests.browser.harness import build_site
from web.build.tools import ROOT

SAVED = "saved 30-deal match"


def site_of(commit, folder):
    if folder.exists():
        return folder / "dist"
    subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, folder], check=True)
    subprocess.run(["git", "checkout", "--quiet", commit], cwd=folder, check=True)
    return build_site(folder / "dist", folder)


def saving(devices, rounds):
    """Each device's median, at 4× slowdown, over five deals in each turn."""
    times = {name: defaultdict(list) for name in devices}
    for _ in range(rounds):
        for name, device in devices.items():
            page = device.visit()
            device.slow_down(4)
            for _ in range(5):
                time_deal(device, page, times[name])
            device.close()
    return {name: median(own["save"]) for name, own in times.items()}


def measure(bench):
    sites = {"then": site_of(bench.against, bench.folder / "earlier"), "now": bench.site}
    screens = {
        "new-match screen": (None, None),
        SAVED: (long_match(30), None),
        "the same a week later": (long_match(30), datetime.now() - timedelta(weeks=1)),
    }
    devices = {}
    for screen, (match, touched) in screens.items():
        for build, site in sites.items():
            devices[screen, build], _ = bench.installed(match, site, touched)
            devices[screen, build].close()
    # The second visit is where a browser keeps compiled code, so timing starts with the third.
    in_turns(devices, 1, 1)
    speeds = [in_turns(devices, slowdown, bench.rounds) for slowdown in (1, 4)]

    playing = {key: device for key, device in devices.items() if key[0] == SAVED}
    for key, time in saving(playing, bench.rounds).items():
        speeds[1][key]["save"] = time

    def cell(speed, screen, key):
        then, now = (speed[screen, build][key] for build in sites)
        return f"{now:.0f} ms against {then:.0f}, {now / then:.2f}×"

    return [
        [f"Against {bench.against}", "Normal speed", "4× slowdown"],
        *(
            [f"`{key}`, {screen}", *(cell(speed, screen, key) for speed in speeds)]
            for key in ("sheet-painted", "engine-ready", "freeze")
            for screen in screens
        ),
        ["Save a deal, to paint, 30 deals", "", cell(speeds[1], SAVED, "save")],
    ]
