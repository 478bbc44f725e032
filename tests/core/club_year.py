"""A club's year under club points, and its season tables worked out without the core."""

import json
import random
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from tests.core.tournaments import CLUB, Evening

MEMBERS = [
    *CLUB,
    "Anni",
    "Bruno",
    "Christa",
    "Dieter",
    "Elfriede",
    "Fritz",
    "Hanne",
    "Ilse",
    "Kurt",
    "Meta",
]
DEALS = 15


class Year(NamedTuple):
    """`results` has the day and each player's total, for every series at every table."""

    evenings: list
    results: list


def _play(evening, table, chance):
    """A table's match, and its totals by the club's own rule."""
    data, totals = (
        json.loads(evening.play(table)),
        dict.fromkeys((one["id"] for one in table["seats"]), 0),
    )
    for _ in range(DEALS):
        out = chance.choice(list(totals))
        held = {one: chance.randint(2, 45) for one in totals if one != out}
        data["deals"].append({"out": out, "hands": {one: {"points": held[one]} for one in held}})
        totals[out] += 5
        for one, points in held.items():
            totals[one] += (points <= 10) + (points <= 20) + (points <= 30)
    return json.dumps(data), totals


@cache
def club_year(weeks=45):
    chance, year = random.Random(30), Year([], [])
    for week in range(weeks):
        day = (date(2025, 1, 9) + timedelta(weeks=week + week // 10)).isoformat()
        present = [name for at, name in enumerate(MEMBERS) if chance.random() > at / 40]
        rules = {"scoring": "club", "deals": DEALS}
        evening = Evening(present, f"week{week}", name="Donnerstag", day=day, rules=rules)
        for series in range(2):
            for table in evening.seat(seed=day).tables():
                file, totals = _play(evening, table, chance)
                if table["number"] > 1:
                    evening.edit("type_totals", table=table["id"], totals=totals)
                elif series:
                    evening.edit("take_result", file=file)
                else:
                    evening.edit("use_sheet", table=table["id"]).local[table["id"]] = file
                year.results.append(
                    (day, {one["name"]: totals[one["id"]] for one in table["seats"]})
                )
        year.evenings.append(evening)
    return year


def expected_table(results, by, best=None, at_least=1):
    """Rows of place, name, days, series and value."""
    rows = []
    for name in {name for _, totals in results for name in totals}:
        own = [(day, totals[name]) for day, totals in results if name in totals]
        counting = sorted((total for _, total in own), reverse=True)[:best]
        value = sum(counting) / len(counting) if by == "average" else sum(counting)
        rows.append((name, len({day for day, _ in own}), len(own), value))
    ranked = [value for *_, series, value in rows if series >= at_least]
    placed = [
        (1 + sum(one > row[3] for one in ranked) if row[2] >= at_least else None, *row)
        for row in rows
    ]
    return sorted(placed, key=lambda row: (row[0] is None, -row[4], row[1].lower()))
