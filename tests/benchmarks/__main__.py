"""Measure the built app against a stock PyScript page, for docs/performance.md."""

import argparse
import os
import platform
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.benchmarks import (
    archive,
    camera,
    comparing,
    exchanging,
    importing,
    memory,
    playing,
    referee,
    refusing,
    restoring,
    sizes,
    starting,
    tally,
    tournament,
)
from tests.benchmarks.bench import Bench
from tests.browser.harness import build_site

PARTS = {
    "start": starting,
    "compare": comparing,
    "size": sizes,
    "play": playing,
    "memory": memory,
    "referee": referee,
    "camera": camera,
    "tournament": tournament,
    "archive": archive,
    "tally": tally,
    "restore": restoring,
    "exchange": exchanging,
    "books": importing,
    "refusals": refusing,
}


def processor():
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = (line.partition(": ")[2] for line in lines if line.startswith("model name"))
    return next(names, platform.processor() or platform.machine())


def main():
    parser = argparse.ArgumentParser(prog="build.py bench", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; default: all")
    parser.add_argument("--rounds", type=int, default=5, help="of starts; default: %(default)s")
    parser.add_argument("--against", default="HEAD", help="for compare and camera; default: HEAD")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - PARTS.keys():
        parser.error(f"no such part: {', '.join(unknown)}")

    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(temporary)
        with Bench(playwright, folder, build_site(folder / "site"), arguments.rounds) as bench:
            bench.against = arguments.against
            for name in arguments.parts or PARTS:
                head, *rows = PARTS[name].measure(bench)
                print(f"\n## {name}\n")
                for row in [head, ["---"] * len(head), *rows]:
                    print(f"| {' | '.join(row)} |", flush=True)
            print(f"\n{bench.browser_version}, {os.cpu_count()} cores of {processor()}")


main()
