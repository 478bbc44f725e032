"""How long the worst input takes to refuse, on CPython and Node with their memory capped."""

import json
import os
import subprocess
import sys
from itertools import chain
from pathlib import Path

from tests.core.formats import workbooks
from tests.core.formats.floods import FLOODS
from web.build.tools import node

CAP = 256_000_000
REFUSE = f"""
import resource, sys, time
resource.setrlimit(resource.RLIMIT_AS, ({CAP}, {CAP}))
from romme_core import RommeError, read_matches
from romme_core.bridge import formats
data, outcome = sys.stdin.buffer.read(), "not refused"
is_book = data.startswith((b"PK", b"Name"))
read, data = (read_matches, data) if is_book else (formats.receive, data.decode())
start = time.perf_counter()
try:
    read(data)
except RommeError as error:
    outcome = f"`{{error.code}}`"
print(round(1000 * (time.perf_counter() - start)), outcome)
"""


def wide_csv(columns):
    rows = ([(row * 37 + at * at) % 99 for at in range(columns)] for row in range(20))
    names = [f"Name {at}" for at in range(columns)]
    return "\n".join(";".join(map(str, row)) for row in (names, *rows)).encode()


def measure(_bench):
    rows = [["Input", "Size", "Refused as", "Time"]]
    texts = ((name, make().encode()) for name, (_, make) in FLOODS.items())
    books = ((f"Workbook: {name}", make()) for name, make in workbooks.FLOODS.items())
    wide = ((f"A CSV of 20 rows by {n:,} columns", wide_csv(n)) for n in (250, 500, 1000))
    for name, data in chain(texts, wide, books):
        printed = subprocess.check_output([sys.executable, "-c", REFUSE], input=data, timeout=120)
        time, outcome = printed.decode().strip().split(maxsplit=1)
        rows.append([name, f"{len(data) / 1e6:.2f} MB", outcome, f"{time} ms"])
    command = [
        node(),
        f"--max-old-space-size={CAP // 10**6}",
        Path(__file__).with_name("forging.js"),
    ]
    setting = os.environ | {"ROMME_PYTHON": sys.executable}
    return rows + json.loads(subprocess.check_output(command, env=setting, timeout=120))
