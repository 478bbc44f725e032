"""Years of matches, put straight into the page's database. The benchmark uses these too."""

import json
import random
from datetime import datetime, timedelta

REGULARS = ["Anna", "Ben", "Cara", "Dora", "Emil", "Fritz", "Greta", "Hanne"]


def match_file(names, deals, **fields):
    """`deals` are rows of points in seat order: 0 went out, and None was not playing."""
    ids = "abcdefghijkl"
    seats = fields.pop("seats", {})
    data = {
        "format": "romme-match",
        "version": 1,
        "rules": {},
        "players": [
            {"id": one, "name": name} | seats.get(name, {})
            for one, name in zip(ids, names, strict=False)
        ],
        "deals": [
            {
                "out": ids[row.index(0)],
                "hands": {ids[seat]: {"points": points} for seat, points in enumerate(row) if points},
            }
            for row in deals
        ],
    }
    return json.dumps(data | fields)


def some_deals(count, seats, chance):
    rows = [[chance.randint(2, 90) for _ in range(seats)] for _ in range(count)]
    for row in rows:
        row[chance.randrange(seats)] = 0
    return rows


def many_matches(count):
    """Finished matches of four players and twelve deals, one every other evening."""
    chance = random.Random(1)
    last = datetime(2025, 11, 28, 19, 30)
    return [
        match_file(
            chance.sample(REGULARS, 4),
            some_deals(12, 4, chance),
            id=f"match-{number}",
            created=(last - timedelta(days=2 * number)).isoformat(),
            finished=True,
        )
        for number in range(count)
    ]


def store_matches(page, files):
    """Archive match files in a page that has opened the app, and so has made its database."""
    page.evaluate(
        """async (files) => {
            const opening = indexedDB.open("romme");
            await new Promise((resolve) => (opening.onsuccess = resolve));
            const writing = opening.result.transaction("matches", "readwrite");
            files.forEach((file, number) => {
                const id = JSON.parse(file).id ?? `stored-${number}`;
                const record = { version: 1, id, revision: 1, file, queue: [], undo: [], redo: [] };
                writing.objectStore("matches").put(record, id);
            });
            await new Promise((resolve) => (writing.oncomplete = resolve));
            opening.result.close();
        }""",
        files,
    )
