"""What the years of a running tally cost."""

import random
from collections import defaultdict
from datetime import date, datetime, timedelta
from statistics import median

from playwright.sync_api import expect

from tests.benchmarks.playing import to_paint
from tests.benchmarks.starting import in_turns
from tests.browser.archives import some_deals, store_matches
from tests.browser.scorer import button, expect_saved, match_data, tap

SIZES = (30, 10_000, 20_000)
A_DAY = 10
PATIENCE_MS = 300_000


def days_of(deals):
    """Today's comes first."""
    chance = random.Random(1)
    fields = {"version": 3, "rules": {"game_end": "open"}, "tally": {"id": "t", "paper": {}}}
    today = (datetime.now() - timedelta(hours=6)).date()
    days = (today - timedelta(days=back) for back in range(deals // A_DAY))
    return [
        match_data(
            ["Anna", "Ben"], some_deals(A_DAY, 2, chance), id=f"t-{day}", created=day, **fields
        )
        for day in map(date.isoformat, days)
    ]


def with_tally(bench, deals):
    today, *earlier = days = days_of(deals)
    device, page = bench.installed(today)
    store_matches(page, earlier)
    page = device.visit()
    hands = [deal["hands"] for day in days for deal in day["deals"]]
    totals = [sum(one[seat]["points"] for one in hands if seat in one) for seat in "ab"]
    shown = [f"overall {total}" for total in totals]
    expect(page.locator(".overall")).to_have_text(shown, timeout=PATIENCE_MS)
    page.wait_for_timeout(2000)  # The summaries are stored after they are shown.
    device.close()
    return device


def saving(devices, rounds):
    times = defaultdict(list)
    for _ in range(rounds):
        for deals, device in devices.items():
            page = device.visit()
            device.slow_down(4)
            for _ in range(5):
                tap(page, "Anna", "7")
                times[deals].append(to_paint(device, button(page, "Save"), "h1"))
                expect_saved(page)
                tap(page, "Undo")
            device.close()
    return [median(own) for own in times.values()]


def measure(bench):
    devices = {deals: with_tally(bench, deals) for deals in SIZES}
    starts = in_turns(devices, 1, bench.rounds).values()

    def row(label, times):
        return [label, *(f"{one:.0f} ms, {one / times[0]:.2f}×" for one in times)]

    return [
        ["Deals in the tally, and the ratio to 30", *(f"{size:,}" for size in SIZES)],
        *(
            row(f"`{key}`", [one[key] for one in starts])
            for key in ("sheet-painted", "engine-ready")
        ),
        row("Longest freeze until then", [one["freeze"] for one in starts]),
        row("Save a deal, to paint, 4× slowdown", saving(devices, bench.rounds)),
    ]
