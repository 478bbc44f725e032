"""Judges the lines of `build.py photos`: `python3 -m tests.judging LABELS < LINES`."""

import json
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path


def verdicts(label, line):
    wanted, got = Counter(label.split()), Counter(line["cards"])
    return {
        "hands": 1,
        "right": wanted == got,
        "wrong, yet sure": wanted != got and line["sure"],
        "right, yet in doubt": wanted == got and not line["sure"],
        "all jokers named": 0 < wanted["JK"] <= got["JK"],
        "a joker left out, yet sure": got["JK"] < wanted["JK"] and line["sure"],
        "cards": wanted.total(),
        "found": (wanted & got).total(),
        "too many": (got - wanted).total(),
    }


def judged(labels, lines):
    """The sums for each kind of picture, which is the first word of its name in `labels`."""
    sums = defaultdict(Counter)
    for line in lines:
        name = next(name for name in labels if f"/{line['photo']}".endswith(f"/{name}"))
        sums[re.match(r"[a-z]*", name)[0]].update(verdicts(labels[name], line))
    return sums


if __name__ == "__main__":
    given = json.loads(Path(sys.argv[1]).read_bytes())
    for kind, sums in judged(given, map(json.loads, sys.stdin)).items():
        print(f"{kind}: ", "; ".join(f"{name} {count:d}" for name, count in sums.items()))
