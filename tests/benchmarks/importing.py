"""What a large score book costs, from choosing its file to having it in the archive."""

import time

from tests.benchmarks.bench import WATCH_FRAMES
from tests.browser.scorer import archived, button, pick, tap
from tests.core.formats.seasons import large_book, workbook

SIZES = (250, 500, 1000)
PATIENCE_MS = 120_000


def as_csv(rows):
    return "".join(";".join(map(str, row)) + "\n" for row in rows).encode()


KINDS = {"CSV": as_csv, "Workbook": lambda rows: workbook({"Rommé": rows})}


def timed(page, act, done):
    page.evaluate(WATCH_FRAMES)
    start = time.perf_counter()
    act()
    done.wait_for(timeout=PATIENCE_MS)
    return f"{time.perf_counter() - start:.1f} s, {page.evaluate('longestFreeze()'):.0f} ms"


def time_book(bench, write, size):
    device, page = bench.installed()
    tap(page, "Open a link or file")
    # The reader's download is not the book's cost.
    pick(page, "Choose a file", write(large_book(2)))
    button(page, "Add 2 matches").wait_for(timeout=PATIENCE_MS)
    tap(page, "Back")
    path = bench.folder / "book"
    path.write_bytes(write(large_book(size)))
    add = button(page, f"Add {size} matches")
    reading = timed(page, lambda: pick(page, "Choose a file", path), add)
    adding = timed(page, add.click, archived(page).filter(has_text="won").first)
    device.close()
    return reading, adding


def measure(bench):
    rows = [["Matches of ten deals", *(f"{size:,}" for size in SIZES)]]
    for kind, write in KINDS.items():
        reading, adding = zip(*(time_book(bench, write, size) for size in SIZES), strict=True)
        rows.append([f"{kind}, until its reading shows: total, longest freeze", *reading])
        rows.append([f"{kind}, adding them all: total, longest freeze", *adding])
    return rows
