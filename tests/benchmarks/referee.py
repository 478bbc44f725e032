"""The search for the best opening, through the bridge in the browser."""

import json

from tests.browser.harness import run_python

HANDS = {
    "An ordinary hand": ("3C 7C 8C KC 4S 10S QS 4H 9H KH 4D 6D AD JK", {}),
    "The worst hand found": (
        "2C 7C 8C 9C 10C JC QC KC AC JK JK JK JK JK",
        {"round_the_corner": True},
    ),
}
TIME_CALLS = """
import json, time
from romme_core.bridge import handle
times = []
for _ in range(9):
    start = time.perf_counter()
    reply = handle(given.request)
    times.append(1000 * (time.perf_counter() - start))
assert "ok" in json.loads(reply), reply
result = json.dumps([times[0], sorted(times)[4]])
"""


def measure(bench):
    device, page = bench.installed()
    rows = [["Best opening", "Cards", "First call", "Median of 9"]]
    for label, (cards, rules) in HANDS.items():
        arguments = {"rules": rules, "cards": cards}
        request = json.dumps({"call": "referee.open_hand", "args": arguments})
        first, usual = json.loads(run_python(page, TIME_CALLS, request=request))
        rows.append([label, cards, f"{first:.0f} ms", f"{usual:.0f} ms"])
    device.close()
    return rows
