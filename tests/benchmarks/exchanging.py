"""How long a link and the whole book are, and how long the book takes to reach another phone."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.bench import WATCH_FRAMES
from tests.browser import filming
from tests.browser.drawn_hands import camera_flags
from tests.browser.harness import wait_until
from tests.browser.scorer import button, downloaded, menu, message, pick, tap
from web.build.tools import node

# Matches, and how many scans are timed.
BOOKS = {"One evening": (1, 5), "A year": (50, 5), "Ten years": (500, 1)}
PATIENCE_MS = 600_000
SHARE_SHEET = """navigator.canShare = ({ text }) => Boolean(text);
    navigator.share = async ({ text }) => { window.text = text; };"""


def with_book(bench, matches):
    command = [node(), Path(__file__).with_name("years.js"), str(matches)]
    path = bench.folder / "years.json"
    path.write_bytes(
        subprocess.check_output(command, env=os.environ | {"ROMME_PYTHON": sys.executable})
    )
    device = bench.device(bench.site)
    page = device.visit(init_script=filming.HURRY + SHARE_SHEET)
    page.set_default_timeout(PATIENCE_MS)
    menu(page, "Settings and backup")
    pick(page, "Open a backup", path)
    tap(page, "Restore")
    message(page).get_by_text("restored").wait_for()
    return device, page


def link_of(page):
    menu(page, "Send or print")
    carried = re.search(r"and (\d+) other|$", page.get_by_text("The link has").inner_text())[1]
    tap(page, "Send picture and link")
    wait_until(page, "window.text")
    return f"{len(page.evaluate('text').split()[-1]):,}, {1 + int(carried or 0)}"


def time_scan(bench, video):
    device = bench.device(bench.site, camera_flags(video))
    page = device.visit()
    page.set_default_timeout(PATIENCE_MS)
    menu(page, "Open a link or file")
    tap(page, "Scan a QR code")
    start = time.perf_counter()
    page.get_by_role("heading", name="A Rommé book").wait_for()
    taken = time.perf_counter() - start
    device.close()
    return taken


def time_taking_in(bench, book):
    device, page = bench.installed()
    page.set_default_timeout(PATIENCE_MS)
    menu(page, "Open a link or file")
    pick(page, "Choose a file", book)
    button(page, "Keep on this phone").wait_for()
    page.evaluate(WATCH_FRAMES)
    start = time.perf_counter()
    tap(page, "Keep on this phone")
    page.get_by_text("the same book").wait_for()
    taken = f"{time.perf_counter() - start:.1f} s, {page.evaluate('longestFreeze()'):.0f} ms"
    device.close()
    return taken


def measure(bench):
    rows = [
        ["Matches of twelve deals"],
        ["The link: characters, matches in it"],
        ["The whole book as a file"],
        ["Scanning it: median, slowest"],
        ["Adding it to an empty phone: total, longest freeze"],
    ]
    for name, (matches, scans) in BOOKS.items():
        device, page = with_book(bench, matches)
        link = link_of(page)
        tap(page, "Send or print", "The whole book")
        book = downloaded(page, "Send the whole book")[1]
        tap(page, "Show a QR code")
        videos = [bench.folder / f"code-{seed}.y4m" for seed in range(scans)]
        for seed, video in enumerate(videos):
            filming.film(video, filming.shown_frames(page, 60 + 7 * len(book) // 2000), seed)
        device.close()
        times = [time_scan(bench, video) for video in videos]
        for video in videos:
            video.unlink()
        scanning = f"{median(times):.1f} s" + (f", {max(times):.1f} s" if scans > 1 else "")
        size = f"{len(book) / 1000:.1f} kB"
        cells = [f"{name}: {matches}", link, size, scanning, time_taking_in(bench, book)]
        for row, cell in zip(rows, cells, strict=True):
            row.append(cell)
    return rows
