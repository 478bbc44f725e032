"""The page's types follow the core, so a mistake on either side fails the type check."""

import json
import re
import subprocess
import sys

from tests.checkout import copy_checkout
from tests.core.matches import file_data
from web.build.checks import TSC
from web.build.tools import node

# Where it is made, what it changes, and where and how the type checker must complain.
MISTAKES = [
    ("romme_core/bridge/view.py", "to_limit:", "remaining:", "sheet/head.js", "'toLimit'"),
    ("romme_core/history/stats.py", "def penalty_deals(", "def x(", "figures.js", "'penaltyDeals'"),
    ("romme_core/tournament/ranking.py", "lantern:", "last:", "projector.js", "'lantern'"),
    ("web/src/screens/rules/rules.js", "preview.rules", "preview.none", "rules.js", "none"),
    ("web/src/screens/players/players.js", '"move_seat"', '"mvoe_seat"', "players.js", "mvoe_seat"),
    ("romme_core/game/edits.py", "note: str", "text: str", "archived-match.js", "'note'"),
    ("romme_core/game/marks.py", '"joker_out",', '"wordless",', "house-rules.js", "joker_out"),
]


def test_a_renamed_field_an_unknown_call_a_misspelt_edit_and_missing_words_are_caught(tmp_path):
    root = copy_checkout(tmp_path, with_tools=True)
    for path, right, wrong, *_ in MISTAKES:
        source = (root / path).read_text(encoding="utf-8")
        assert right in source
        (root / path).write_text(source.replace(right, wrong), encoding="utf-8")
    generate = "from web.build.tools import generate; generate()"
    subprocess.run([sys.executable, "-c", generate], cwd=root, check=True)
    command = [node(), TSC, "--project", root / "web/tsconfig.json"]
    complaints = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    for *_, file, word in MISTAKES:
        assert [line for line in complaints.splitlines() if file in line and word in line], word


VIEW_AND_TYPES = """
import sys
from romme_core.bridge import handle
from web.build.bridge_types import bridge_types
print(handle(sys.argv[1]), bridge_types(), sep="\\n")
"""


def test_a_new_field_in_the_core_reaches_the_page_with_its_type(tmp_path):
    root = copy_checkout(tmp_path, with_tools=False)
    replay, last = root / "romme_core/game/replay.py", "    knocked_out_after: int | None = None\n"
    added = f"{last}    lucky_cards: frozenset[str] = frozenset('KA')\n"
    replay.write_text(replay.read_text("utf-8").replace(last, added), "utf-8")
    request = json.dumps({"call": "game.view", "args": {"file": json.dumps(file_data())}})
    command = [sys.executable, "-c", VIEW_AND_TYPES, request]
    reply, types = subprocess.check_output(command, cwd=root, text=True).split("\n", 1)
    assert json.loads(reply)["ok"]["players"][0]["luckyCards"] == ["A", "K"]
    assert re.search(r"type PlayerView = .* luckyCards: Array<string>;", types)
