"""How long the worst input takes to refuse, on CPython and Node with their memory capped."""

import json
import os
import subprocess
import sys
from pathlib import Path

from tests.core.formats.floods import FLOODS
from web.build.tools import node

CAP = 256_000_000
REFUSE = f"""
import resource, sys, time
resource.setrlimit(resource.RLIMIT_AS, ({CAP}, {CAP}))
from romme_core import RommeError
from romme_core.bridge import formats
text = sys.stdin.read()
start = time.perf_counter()
try:
    formats.receive(text)
except RommeError as error:
    print(error.code, round(1000 * (time.perf_counter() - start)))
"""


def measure(_bench):
    rows = [["Input", "Size", "Refused as", "Time"]]
    for name, (_, make) in FLOODS.items():
        text = make()
        command = [sys.executable, "-c", REFUSE]
        ran = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
        code, time = ran.stdout.split()
        rows.append([name, f"{len(text) / 1e6:.2f} MB", f"`{code}`", f"{time} ms"])
    command = [
        node(),
        f"--max-old-space-size={CAP // 10**6}",
        Path(__file__).with_name("forging.js"),
    ]
    setting = os.environ | {"ROMME_PYTHON": sys.executable}
    return rows + json.loads(subprocess.check_output(command, env=setting, timeout=120))
