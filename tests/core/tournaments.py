"""Tournaments for tests, made through the calls that the page makes."""

import json
from datetime import datetime, timedelta

from romme_core.bridge import tournament as calls
from romme_core.bridge.game import edit as edit_match

CLUB = [
    *("Helga", "Lotte", "Berta", "Karl B.", "Frieda", "Gisela", "Inge"),
    *("Jürgen", "Erna", "Otto", "Paul", "Rosi", "Uwe", "Walter"),
]


def today():
    """A day runs until six in the morning."""
    return (datetime.now() - timedelta(hours=6)).date().isoformat()


def set_up(name="Preisrommé", day="2026-03-14", rules=(), **more):
    chosen = {"planned": 2, "table_size": 4, "drop_worst": False, "rules_name": "", **more}
    rules = {"game_end": "deals", "deals": 2, **dict(rules)}
    return {"kind": "set_up", "name": name, "day": day, "rules": rules, "rules_note": "", **chosen}


class Evening:
    """A tournament's file, and the matches of the tables that are scored on this device, by id."""

    def __init__(self, names=CLUB, key="cup", **settings):
        self.file = calls.create(key, set_up(**settings))
        self.local = {}
        self.edit("enter", names=list(names))

    @property
    def given(self):
        local = [{"id": key, "file": file} for key, file in self.local.items()]
        return {"file": self.file, "local": local}

    @property
    def view(self):
        return calls.view(**self.given)

    def edit(self, kind, **arguments):
        self.file = calls.edit(**self.given, change={"kind": kind, **arguments})
        return self

    def id_of(self, name):
        return next(one["id"] for one in self.view["entrants"] if one["name"] == name)

    def seat(self, seating="draw", seed="seed"):
        series = len(self.view["series"]) + 1
        return self.edit("seat", series=series, seating=seating, seed=seed)

    def tables(self, series=0):
        """Of the last series, unless one is named."""
        return self.view["series"][series - 1]["tables"]

    def type(self, totals, numbers=None):
        """By name, for the tables with these numbers or for all."""
        for table in self.tables():
            if numbers is None or table["number"] in numbers:
                typed = {seat["id"]: totals[seat["name"]] for seat in table["seats"]}
                self.edit("type_totals", table=table["id"], totals=typed)
        return self

    def play(self, table, *deals):
        """The table's match with these deals: points in seat order, and None for who went out."""
        file = calls.local_match(**self.given, table=table["id"])
        seats = [one["id"] for one in json.loads(file)["players"]]
        for row in deals:
            hands = {one: {"points": p} for one, p in zip(seats, row, strict=True) if p is not None}
            deal = {"out": seats[row.index(None)], "hands": hands}
            file = edit_match(file, {"kind": "add_deal", "deal": deal})["file"]
        return file

    def places(self):
        return [(one["place"], one["name"], one["total"]) for one in self.view["ranking"]]
