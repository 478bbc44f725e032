"""The start of the app and of the baseline, in turns, each in a relaunched browser."""

import shutil
from statistics import median

from tests.benchmarks.bench import WATCH_FRAMES, long_match
from web.build.tools import WEB

BASELINE_PAGE = """<!doctype html>
<meta charset="utf-8">
<link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<body>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js
js.performance.mark("engine-ready")
</script>
"""


def baseline_site(folder):
    """PyScript and Pyodide as published, in the versions that the app pins."""
    shutil.copytree(WEB / "node_modules/@pyscript/core/dist", folder / "pyscript")
    shutil.copytree(WEB / "node_modules/pyodide", folder / "pyodide")
    (folder / "index.html").write_text(BASELINE_PAGE)
    return folder


def time_start(device, slowdown):
    page = device.visit(slowdown, WATCH_FRAMES)
    times = page.evaluate(
        """async () => ({
            freeze: await longestFreeze(),
            ...Object.fromEntries(
                performance.getEntriesByType("mark").map((mark) => [mark.name, mark.startTime])),
        })"""
    )
    device.close()
    return times


def in_turns(devices, slowdown, rounds):
    """The median of each figure, by device."""
    runs = [
        {name: time_start(one, slowdown) for name, one in devices.items()} for _ in range(rounds)
    ]
    return {
        name: {key: median(run[name][key] for run in runs) for key in runs[0][name]}
        for name in devices
    }


def measure(bench):
    devices = {"baseline": bench.device(baseline_site(bench.folder / "baseline"))}
    time_start(devices["baseline"], 1)
    for name, match in {"new": None, "saved": long_match(30), "iphone": long_match(30)}.items():
        devices[name], _ = bench.installed(match)
        devices[name].close()
    # Pyodide then calls between Python and C by a slower path.
    devices["iphone"].as_iphone = True
    # The second visit is where a browser keeps compiled code, so timing starts with the third.
    in_turns(devices, 1, 1)
    speeds = [in_turns(devices, 1, bench.rounds), in_turns(devices, 4, bench.rounds)]

    def baseline(label, key):
        return [label, *(f"{speed['baseline'][key]:.0f} ms" for speed in speeds)]

    def row(label, name, key):
        against = "freeze" if key == "freeze" else "engine-ready"
        cells = (
            f"{speed[name][key]:.0f} ms, {speed[name][key] / speed['baseline'][against]:.3f}×"
            for speed in speeds
        )
        return [label, *cells]

    return [
        ["Measure, and its ratio to the baseline", "Normal speed", "4× slowdown"],
        baseline("Baseline ready", "engine-ready"),
        baseline("Baseline's longest freeze", "freeze"),
        row("`sheet-painted`, new-match screen", "new", "sheet-painted"),
        row("`sheet-painted`, saved 30-deal match", "saved", "sheet-painted"),
        row("`engine-ready`, new-match screen", "new", "engine-ready"),
        row("`engine-ready`, saved 30-deal match", "saved", "engine-ready"),
        row("`sheet-painted`, the same as an iPhone", "iphone", "sheet-painted"),
        row("`engine-ready`, the same as an iPhone", "iphone", "engine-ready"),
        row("Longest freeze, saved 30-deal match", "saved", "freeze"),
    ]
