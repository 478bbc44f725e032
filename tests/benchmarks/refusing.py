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
read, data = (read_matches, data) if data.startswith(b"PK") else (formats.receive, data.decode())
start = time.perf_counter()
try:
    read(data)
except RommeError as error:
    outcome = f"`{{error.code}}`"
print(round(1000 * (time.perf_counter() - start)), outcome)
"""


def measure(_bench):
    rows = [["Input", "Size", "Refused as", "Time"]]
    texts = ((name, make().encode()) for name, (_, make) in FLOODS.items())
    books = ((f"Workbook: {name}", make()) for name, make in workbooks.FLOODS.items())
    for name, data in chain(texts, books):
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
