"""Before Python is up, the page works out who takes cards. It must agree with Python."""

import json
import random
import subprocess

from romme_core.bridge import game
from tests.core.game.test_calls import Table
from tests.core.matches import deal, file_data
from web.build.tools import WEB, generate, node

IN_THE_PAGE = """
import { readFileSync } from "node:fs";
const { outlineOf } = await import(process.argv[1]);
const { withDeal } = await import(process.argv[2]);
const added = (file, deal) => JSON.stringify(withDeal(file, deal));
const records = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(records.map(({ file, queue }) =>
    outlineOf({ file: queue.reduce(added, file) }, null).turns)));
"""


def next_deal(table):
    *others, out = table.view["turns"][0]["playing"]
    return deal(out, **dict.fromkeys(others, 1))


def some_table(chance):
    passes = chance.choice(["clockwise", "to_winner"])
    rules = {"dealer_sits_out": chance.random() < 0.7, "deal_passes": passes}
    table = Table(file_data(seats=chance.randint(2, 6), rules=rules, version=2))
    for step in range(chance.randrange(10)):
        player = chance.choice(table.view["players"])["id"]
        kind, arguments = chance.choice(
            [
                *[("add_deal", {"deal": next_deal(table)})] * 3,
                *((kind, {"player": player}) for kind in ("leave", "come_back", "set_dealer")),
                ("join", {"player": f"late{step}", "name": f"Late {step}", "start": 0}),
                ("move_seat", {"player": player, "by": 1}),
            ]
        )
        table.edit(kind, **arguments)
    return table


def test_the_page_names_the_same_dealers_and_players_as_python():
    records, expected = [], []
    for seed in range(300):
        chance = random.Random(seed)
        table = some_table(chance)
        record = {"id": "m", "file": table.file, "queue": []}
        for _ in range(chance.randrange(3)):
            record["queue"].append(next_deal(table))
            assert table.edit("add_deal", deal=record["queue"][-1]) is None
        records.append(record)
        turns = game.view(table.file)["turns"]
        expected.append([{"dealer": one["dealer"], "playing": [*one["playing"]]} for one in turns])
    generate()
    modules = [(WEB / f"src/{one}.js").as_uri() for one in ("session/outline", "data/changes")]
    command = [node(), "--input-type=module", "-e", IN_THE_PAGE, *modules]
    ran = subprocess.run(
        command, input=json.dumps(records), capture_output=True, text=True, check=True
    )
    assert json.loads(ran.stdout) == expected
    assert any(turn["dealer"] not in turn["playing"] for turns in expected for turn in turns)
