"""What a large backup costs, from choosing its file to having it in the archive."""

import json
import time

from tests.benchmarks.bench import WATCH_FRAMES
from tests.browser.archives import many_matches
from tests.browser.harness import wait_until
from tests.browser.scorer import button, menu, message, pick, tap

SIZES = (1250, 2500, 5000)
PATIENCE_MS = 300_000


def time_restore(bench, paths):
    """The time and the longest freeze, and the device."""
    device, page = bench.installed()
    page.set_default_timeout(PATIENCE_MS)
    page.evaluate(WATCH_FRAMES)
    start = time.perf_counter()
    for path in paths:
        menu(page, "Settings and backup")
        pick(page, "Open a backup", path)
        tap(page, "Restore")
        message(page).get_by_text("restored").wait_for()
    taken = time.perf_counter() - start
    return f"{taken:.1f} s, {page.evaluate('longestFreeze()'):.0f} ms", device, page


def own_backup(page, folder):
    downloads = []
    page.on("download", lambda one: downloads.append(one))  # noqa: PLW0108 (Playwright cannot wrap a built-in.)
    menu(page, "Settings and backup")
    button(page, "Back up now").click()
    page.get_by_role("main").get_by_text("Last backup").wait_for()
    wait_until(page, "new Promise((resolve) => setTimeout(resolve, 3000, true))")
    paths = [folder / f"own-{at}.json" for at in range(len(downloads))]
    for download, path in zip(downloads, paths, strict=True):
        download.save_as(path)
    return paths


def measure(bench):
    rows = [
        ["Matches of twelve deals"],
        ["An earlier release's backup: total, longest freeze"],
        ["A backup with merge state: total, longest freeze"],
        ["Its size"],
    ]
    for size in SIZES:
        matches = [{"id": one["id"], "file": json.dumps(one)} for one in many_matches(size)]
        path = bench.folder / "released.json"
        path.write_text(json.dumps({"format": "romme-backup", "version": 2, "matches": matches}))
        released, device, page = time_restore(bench, [path])
        paths = own_backup(page, bench.folder)
        device.close()
        own, device, _ = time_restore(bench, paths)
        device.close()
        megabytes = sum(one.stat().st_size for one in paths) / 1e6
        for row, cell in zip(
            rows, [f"{size:,}", released, own, f"{megabytes:.1f} MB"], strict=True
        ):
            row.append(cell)
    return rows
