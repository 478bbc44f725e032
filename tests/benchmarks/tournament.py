"""The draw and the ranking of a large tournament, in the browser."""

import json

from tests.browser.harness import run_python
from tests.core.tournaments import Evening

# Players, table size and series.
FIELDS = [(14, 4, 3), (46, 4, 5), (200, 4, 10), (200, 6, 10)]
TIME_DRAWS = """
import time
from romme_core import draw_tables
players, earlier, result = [str(one) for one in range(given.count)], [], 0
for _ in range(given.series):
    start = time.perf_counter()
    earlier.append(draw_tables(players, earlier, seed=1, size=given.size))
    result = max(result, 1000 * (time.perf_counter() - start))
"""
TIME_A_RESULT = """
import json, time
from romme_core.bridge import handle
def ask(call, **args):
    return json.loads(handle(json.dumps({"call": call, "args": {"local": [], **args}})))["ok"]
ask("tournament.view", file=given.file)
start = time.perf_counter()
changed = ask("tournament.edit", file=given.file, change=json.loads(given.change))
ask("tournament.view", file=changed)
result = 1000 * (time.perf_counter() - start)
"""


def three_series(count, size):
    """With every total typed, and a change to the last table's."""
    names = [f"Player {number}" for number in range(count)]
    evening = Evening(names, planned=3, table_size=size)
    for _ in range(3):
        evening.seat().type({name: len(name) for name in names})
    return evening.file, {"kind": "clear_result", "table": evening.tables()[-1]["id"]}


def measure(bench):
    device, page = bench.installed()
    rows = [["Field", "Slowest draw", "A change, and the ranking of three series"]]
    for count, size, series in FIELDS:
        draw = run_python(page, TIME_DRAWS, count=count, size=size, series=series)
        file, change = three_series(count, size)
        ranked = run_python(page, TIME_A_RESULT, file=file, change=json.dumps(change))
        field = f"{count} players at tables of {size}, {series} series"
        rows.append([field, f"{draw:.0f} ms", f"{ranked:.0f} ms"])
    device.close()
    return rows
