"""Reading, filling and blocking the page's storage directly. The benchmark uses these too."""

import json
import random
from datetime import datetime, timedelta

from tests.browser.harness import wait_until
from tests.browser.scorer import match_data, stored_record

REGULARS = ["Anna", "Ben", "Cara", "Dora", "Emil", "Fritz", "Greta", "Hanne"]
DENIED = 'throw new DOMException("denied", "SecurityError");'
NO_DATABASE = f"IDBFactory.prototype.open = () => {{ {DENIED} }};"
NO_LOCAL_STORAGE = f'Object.defineProperty(window, "localStorage", {{ get() {{ {DENIED} }} }});'
IN_DATABASE = """([store, key, value]) => new Promise((resolve) => {
    indexedDB.open("romme").onsuccess = ({ target: { result: db } }) => {
        const objects = db.transaction(store, "readwrite").objectStore(store);
        const request = value ? objects.put(value, key) : objects.get(key);
        objects.transaction.oncomplete = () => resolve(request.result);
        db.close();
    };
})"""


def in_database(page, store, key, value=None):
    return page.evaluate(IN_DATABASE, [store, key, value])


def local(page):
    return page.evaluate("({...localStorage})")


def put_local(page, values):
    page.evaluate("(values) => { Object.assign(localStorage, values) }", values)


def some_deals(count, seats, chance):
    rows = [[chance.randint(2, 90) for _ in range(seats)] for _ in range(count)]
    for row in rows:
        row[chance.randrange(seats)] = None
    return rows


def many_matches(count):
    """Finished matches of four players and twelve deals, one every other evening."""
    chance = random.Random(1)
    last = datetime(2025, 11, 28, 19, 30)
    return [
        match_data(
            chance.sample(REGULARS, 4),
            some_deals(12, 4, chance),
            id=f"match-{number}",
            created=(last - timedelta(days=2 * number)).isoformat(),
            finished=True,
        )
        for number in range(count)
    ]


def saved_sets_script(sets):
    """An init script that gives a device these saved sets of house rules."""
    text = json.dumps(json.dumps({"version": 1, "revision": 1, "value": sets}))
    return f"""if (location.protocol === "http:") localStorage["romme:rule-sets"] ??= {text};"""


def store_matches(page, matches, *, played_here=False):
    """Archive matches in a page that has opened the app, once that has made its database."""
    step = {"label": {"kind": "set_note"}, "at": 1, "cut": 0, "text": '"note": "x", '}
    wait_until(
        page, "indexedDB.databases().then((all) => all.some(({ name }) => name === 'romme'))"
    )
    page.evaluate(
        """async (records) => {
            const opening = indexedDB.open("romme");
            await new Promise((resolve) => (opening.onsuccess = resolve));
            const writing = opening.result.transaction("matches", "readwrite");
            for (const record of records) writing.objectStore("matches").put(record, record.id);
            await new Promise((resolve) => (writing.oncomplete = resolve));
            opening.result.close();
        }""",
        [stored_record(data) | {"undo": [step] if played_here else []} for data in matches],
    )
