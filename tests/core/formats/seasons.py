"""Random seasons, and the ways in which people write one down."""

import csv
import io
import os
import random
import sys
from datetime import date, timedelta
from itertools import accumulate
from typing import NamedTuple

COUNT = int(os.environ.get("ROMME_SEASONS") or (2 if sys.platform == "emscripten" else 25))
PEOPLE = ["Oma Käthe", "Jürgen", "Lena", "Paul", "Max", "Mai", "Ott, Ina", "Zoë", "Tante Erika"]
MONTHS = "Januar Februar März April Mai Juni Juli August September Oktober November Dezember"
SPELLINGS = [
    lambda day: f"{day:%d.%m.%Y}",
    lambda day: f"{day.day}.{day.month}.{day:%y}",
    lambda day: f"Sa, {day:%d.%m.%Y}",
    lambda day: day.isoformat(),
    lambda day: f"{day.day}. {MONTHS.split()[day.month - 1]} {day.year}",
    lambda day: f"{day:%B} {day.day}, {day.year}",
    lambda day: f"{day:%d-%b-%y}",
]


class Evening(NamedTuple):
    day: date
    names: list
    deals: list

    @property
    def totals(self):
        return [sum(column) for column in zip(*self.deals, strict=True)]

    @property
    def running(self):
        return list(zip(*map(accumulate, zip(*self.deals, strict=True)), strict=True))


class Written(NamedTuple):
    """`answers` has what the book's owner would say, by the topic or the key of a question."""

    tabs: dict
    evenings: list
    dated: bool = True
    answers: dict = {}  # noqa: RUF012


def season(rng, count=None, *, seats=None, same_people=False, fewest=3):
    people = rng.sample(PEOPLE, seats or rng.randint(2, 6))
    day, evenings = date(2019, 1, 1), []
    for _ in range(count or rng.randint(1, 6)):
        day += timedelta(rng.randint(1, 40))
        names = people
        if not same_people:
            names = rng.sample(people, rng.randint(max(2, len(people) - 2), len(people)))
        # Where one player goes out every time, hands and running totals may look alike.
        outs = rng.sample(range(len(names)), 2)
        outs += rng.choices(range(len(names)), k=rng.randint(fewest, 12) - 2)
        rng.shuffle(outs)
        deals = [
            [0 if one == out else rng.randint(2, 110) for one in range(len(names))] for out in outs
        ]
        evenings.append(Evening(day, names, deals))
    return evenings


def everyone(evenings):
    return list({name: None for evening in evenings for name in evening.names})


def spread(evening, figures, names):
    own = dict(zip(evening.names, figures, strict=True))
    return [own.get(name, "") for name in names]


def marked(deal, mark):
    return [figure or mark for figure in deal]


def column_date(rng):
    return rng.choice([*SPELLINGS, lambda day: (day - date(1899, 12, 30)).days])


def one(rows, evenings, **more):
    return Written({"": rows}, evenings, **more)


def date_column(rng):
    evenings, spell = season(rng), column_date(rng)
    names, mark, once = everyone(evenings), rng.choice([0, "-"]), rng.random() < 0.3
    rows = [[rng.choice(["Datum", "Date"]), *names]]
    for evening in evenings:
        for at, deal in enumerate(evening.deals):
            day = "" if once and at else spell(evening.day)
            rows.append([day, *spread(evening, marked(deal, mark), names)])
        if rng.random() < 0.2:
            rows.append(["Summe", *spread(evening, evening.totals, names)])
    return one(rows, evenings)


def match_numbers(rng):
    evenings, spell = season(rng), column_date(rng)
    names, rows = everyone(evenings), []
    for number, evening in enumerate(evenings, 1):
        for at, deal in enumerate(evening.deals):
            # It may run past midnight.
            day = spell(evening.day + timedelta(at > 5))
            rows.append([len(rows) + 1, day, number, at + 1, *spread(evening, deal, names)])
    heads = rng.choice([["Id", "Date", "Session", "Round"], ["Nr.", "Datum", "Partie", "Runde"]])
    return one([[*heads, *names], *rows], evenings)


def numbers_begin_again(rng):
    evenings = season(rng)
    names = everyone(evenings)
    rows = [
        [number, *spread(evening, deal, names)]
        for evening in evenings
        for number, deal in enumerate(evening.deals, 1)
    ]
    return one([["Runde", *names], *rows], evenings, dated=False)


def block(rng, evening, figures=None, totals=True):
    numbered = rng.random() < 0.7
    rows = [["Runde", *evening.names]]
    rows += [[number, *deal] for number, deal in enumerate(figures or evening.deals, 1)]
    rows += [[rng.choice(["Summe", "Total", ""]), *evening.totals]] * (
        totals and rng.random() < 0.6
    )
    return rows if numbered else [row[1:] for row in rows if row[0] not in ("Summe", "Total")]


def blocks(rng):
    evenings, spell, rows = season(rng), rng.choice(SPELLINGS), []
    title, gap = rng.choice(["{}", "Rommé {}", "Spielabend am {} bei Oma"]), rng.randint(0, 1)
    for evening in evenings:
        rows += [[title.format(spell(evening.day))], *[[]] * gap, *block(rng, evening)]
        rows += [[]] * rng.randint(0, 2)
    return one(rows, evenings)


def dates_in_corners(rng):
    evenings, spell, rows = season(rng), rng.choice(SPELLINGS), []
    for evening in evenings:
        rows += [[spell(evening.day), *evening.names]]
        rows += [[number, *deal] for number, deal in enumerate(evening.deals, 1)]
    return one(rows, evenings)


def dates_between_deals(rng):
    evenings, spell = season(rng, same_people=True), rng.choice(SPELLINGS)
    rows = [evenings[0].names]
    for evening in evenings:
        rows += [[spell(evening.day)], *evening.deals]
    return one(rows, evenings)


def tab_for_each(rng):
    evenings, spell = season(rng), rng.choice(SPELLINGS)
    tabs = {spell(evening.day): block(rng, evening) for evening in evenings}
    return Written(tabs | {"Regeln": [["Joker zählt 20"], ["Ass", "elf"]]}, evenings)


def two_heading_rows(rng):
    (evening,) = evenings = season(rng, 1)
    rows = [["Runde", *(part for name in evening.names for part in (name, ""))]]
    rows += [["", *rng.choice([["Runde", "Gesamt"], ["Score", "Total"]]) * len(evening.names)]]
    for number, pair in enumerate(zip(evening.deals, evening.running, strict=True), 1):
        rows.append([number, *(part for both in zip(*pair, strict=True) for part in both)])
    return one(rows, evenings, dated=False)


def helper_columns(rng):
    (evening,) = evenings = season(rng, 1, fewest=5)
    head = rng.choice(["Summe", "{} gesamt", "Total {}"])
    rows = [["Nr", *(part for name in evening.names for part in (name, head.format(name))), "Diff"]]
    for number, (deal, sums) in enumerate(zip(evening.deals, evening.running, strict=True), 1):
        both = (part for pair in zip(deal, sums, strict=True) for part in pair)
        rows.append([number, *both, sums[0] - sums[1]])
    return one(rows, evenings, dated=False)


def unknown_columns(rng):
    evenings = season(rng, rng.randint(2, 5), same_people=True, fewest=4)
    rows = [["Treffpunkt", *evenings[0].names, "Lücke"]]
    last = rng.choice([lambda deal: deal[0] - deal[1], sum, lambda _: 2])
    for number, evening in enumerate(evenings, 1):
        rows += [[number, *deal, last(deal)] for deal in evening.deals]
    answers = {"column:Treffpunkt": "match", "column:Lücke": "skip"}
    return one(rows, evenings, dated=False, answers=answers)


def empty_rows_between(rng):
    evenings = season(rng, rng.randint(2, 5), same_people=True, fewest=4)
    rows = [row for evening in evenings for row in [*evening.deals, []]]
    return one([evenings[0].names, *rows], evenings, dated=False, answers={"split": "gap"})


def totals_between(rng):
    evenings, label = season(rng, same_people=True), rng.choice(["Summe", "Total"])
    rows = [["", *evenings[0].names]]
    for evening in evenings:
        rows += [*(["", *deal] for deal in evening.deals), [label, *evening.totals]]
    return one(rows, evenings, dated=False, answers={"split": "block"})


def running_totals(rng):
    evenings, rows = season(rng), []
    for evening in evenings:
        rows += [[evening.day], *block(rng, evening, evening.running, totals=False), []]
    return one(rows, evenings, answers={"rows": "running"})


def running_without_breaks(rng):
    evenings = season(rng, same_people=True, fewest=9)
    rows = [row for evening in evenings for row in evening.running]
    return one([evenings[0].names, *rows], evenings, dated=False, answers={"rows": "running"})


def running_with_marks(rng):
    # Fewer deals than these may be just what a sheet of deals would hold.
    evenings, mark, rows = season(rng, fewest=8), rng.choice([0, "-"]), []
    for evening in evenings:
        pairs = zip(evening.deals, evening.running, strict=True)
        figures = [
            [total if own else mark for own, total in zip(*pair, strict=True)] for pair in pairs
        ]
        rows += [[evening.day], *block(rng, evening, figures, totals=False)]
    return one(rows, evenings, answers={"rows": "running"})


def subtotals(rng):
    evenings, rows, first = season(rng), [], rng.randint(0, 1)
    for evening in evenings:
        pairs = [row for pair in zip(evening.deals, evening.running, strict=True) for row in pair]
        rows += [[evening.day], evening.names, pairs[0], *pairs[1 + first :]]
    return one(rows, evenings, answers={"rows": "subtotals"})


def word_cells(rng):
    (evening,) = evenings = season(rng, 1)
    word = rng.choice(["Game", "x", "aus", "Rommé", "Klopf"])
    rows = block(rng, evening, [marked(deal, word) for deal in evening.deals])
    return one(rows, evenings, dated=False, answers={"word": "out"})


def across(rng):
    evenings, rows = season(rng), []
    head = rng.choice([None, "{}", "Runde {}", "R{}"])
    for evening in evenings:
        numbers = range(1, len(evening.deals) + 1)
        rows += [[evening.day]]
        rows += [["Spieler", *map(head.format, numbers), "Summe"]] if head else []
        for name, *figures in zip(evening.names, *evening.deals, strict=True):
            rows.append([name, *figures, *[sum(figures)] * bool(head)])
        rows += [[]] * rng.randint(0, 1)
    return one(rows, evenings, answers={"direction": "across", "column": "deal"})


def row_for_each_player(rng):
    evenings, spell = season(rng), column_date(rng)
    rows = [
        [spell(evening.day), match, number, name, figure, rng.randint(0, 2)]
        for match, evening in enumerate(evenings, 1)
        for number, deal in enumerate(evening.deals, 1)
        for name, figure in zip(evening.names, deal, strict=True)
    ]
    heads = rng.choice(
        ["date game round player points jokers", "Datum Spiel Runde Name Punkte Joker"]
    )
    kept = rng.choice([range(6), (0, 2, 3, 4), (0, 3, 4)])
    return one([[row[at] for at in kept] for row in [heads.split(), *rows]], evenings)


def as_totals(evenings):
    # Nobody ends an evening without a point.
    return [one._replace(deals=[[total + 100 for total in one.totals]]) for one in evenings]


def final_totals(rng):
    evenings, spell = as_totals(season(rng, fewest=6)), column_date(rng)
    names, absent = everyone(evenings), rng.choice(["", "-"])
    rows = [[spell(one.day), *marked(spread(one, one.totals, names), absent)] for one in evenings]
    return one([["Datum", *names], *rows], evenings, answers={"rows": "matches", "wins": "lowest"})


def totals_for_each_player(rng):
    evenings = as_totals(season(rng, fewest=6))
    rows = [
        [one.day, *pair] for one in evenings for pair in zip(one.names, one.totals, strict=True)
    ]
    answers = {"rows": "player_totals", "wins": "lowest"}
    return one([["Date", "Player", "Score"], *rows], evenings, answers=answers)


def winners(rng):
    evenings, doubled = season(rng, seats=2, same_people=True, fewest=5), rng.choice(["yes", "no"])
    rows = [["Datum", "Sieger", "Verlierer", "Punkte", "Hand"]]
    for evening in evenings:
        for deal in evening.deals:
            out, times = deal.index(0), rng.choice([1, 1, 2])
            paid = sum(deal) * (times if doubled == "yes" else 1)
            names = evening.names[out], evening.names[1 - out]
            rows.append([evening.day, *names, paid, "ja" if times > 1 else "nein"])
            deal[1 - out] *= times
    if len({row[1] for row in rows}) == 3 and rng.random() < 0.5:
        rows = [row[:2] + row[3:] for row in rows]
    return one(rows, evenings, answers={"wins": "lowest", "doubled": doubled})


def highest_wins(rng):
    evenings, rows = season(rng, seats=rng.randint(3, 5), same_people=True, fewest=6), []
    lose, gain = rng.choice([(-1, 1), (0, 1), (-1, 0)])
    for evening in evenings:
        for deal in evening.deals:
            deal[:] = [lose * hand if hand else gain * sum(deal) for hand in deal]
        rows += [[evening.day], *block(rng, evening, totals=False)]
    return one(rows, evenings, answers={"wins": "highest", "zeros": "points"})


PLAIN = [
    *(date_column, match_numbers, numbers_begin_again, blocks, dates_in_corners),
    *(dates_between_deals, tab_for_each, two_heading_rows, helper_columns, row_for_each_player),
]
OTHERS = [
    *(unknown_columns, empty_rows_between, totals_between, running_totals, running_without_breaks),
    *(running_with_marks, subtotals, word_cells, across, final_totals, totals_for_each_player),
    *(winners, highest_wins),
]


def as_file(written, rng):
    if "" in written.tabs:
        text = io.StringIO()
        csv.writer(text, delimiter=rng.choice(",;\t")).writerows(written.tabs[""])
        return text.getvalue()
    return workbook(written.tabs)


def workbook(tabs):
    from openpyxl import Workbook

    book, file = Workbook(write_only=True), io.BytesIO()
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append([None if cell == "" else cell for cell in row])
    book.save(file)
    return file.getvalue()


def large_book(matches=1000, deals=10):
    """A club's book, with a row for each deal."""
    rng, rows = random.Random(1), [["Datum", "Partie", *PEOPLE[:4]]]
    for number in range(matches):
        for _ in range(deals):
            out = rng.randrange(4)
            hands = [0 if seat == out else rng.randint(2, 110) for seat in range(4)]
            rows.append([date(2005, 1, 1) + timedelta(7 * number), number + 1, *hands])
    return rows
