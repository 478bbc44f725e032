"""The start of this checkout and of an earlier commit, in turns."""

import subprocess

from tests.benchmarks.bench import long_match
from tests.benchmarks.starting import in_turns
from tests.browser.harness import build_site
from web.build.tools import ROOT


def site_of(commit, folder):
    subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, folder], check=True)
    subprocess.run(["git", "checkout", "--quiet", commit], cwd=folder, check=True)
    return build_site(folder / "dist", folder)


def measure(bench):
    sites = {"then": site_of(bench.against, bench.folder / "earlier"), "now": bench.site}
    screens = {"new-match screen": None, "saved 30-deal match": long_match(30)}
    devices = {}
    for screen, match in screens.items():
        for build, site in sites.items():
            devices[screen, build], _ = bench.installed(match, site)
            devices[screen, build].close()
    # The second visit is where a browser keeps compiled code, so timing starts with the third.
    in_turns(devices, 1, 1)
    speeds = [in_turns(devices, slowdown, bench.rounds) for slowdown in (1, 4)]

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
    ]
