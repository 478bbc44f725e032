"""A book that comes in again, through the calls that the page makes."""

import random
from dataclasses import replace
from datetime import timedelta

import pytest

from romme_core import read_match, read_matches, write_match
from romme_core.bridge import book
from romme_core.formats.content_id import content_id
from romme_core.history.spellings import look_alikes
from tests.core.formats import seasons
from tests.core.formats.test_books import totals
from tests.core.matches import opened, worked

JANUARY = "Datum;Partie;Ute;Kai\n07.01.2022;1;0;31\n07.01.2022;1;18;0\n07.01.2022;1;0;5\n"
FEBRUARY = "04.02.2022;2;0;9\n04.02.2022;2;40;0\n"


def verdicts_of(token, archive):
    days = {one: read_match(file).created or "" for one, file in archive.items()}
    for one in sorted(archive, key=days.get):
        book.hold(token, {"id": one, "file": archive[one]}, days[one][:10], "books")
    book.compare(token)
    worked(token)
    return book.verdicts(token)


def bring_in(text, archive, choices=()):
    """The verdicts. Whatever is new or changed goes into `archive`, unless it loses deals."""
    token = opened(text, {"wins": "lowest"} | dict(choices))
    verdicts = verdicts_of(token, archive)
    for index, (line, one) in enumerate(zip(book.view(token)["matches"], verdicts, strict=True)):
        if one["kind"] != "same" and not one["loses"]:
            known_as = one["here"] or next(own for own in line["ids"] if own not in archive)
            archive[known_as] = one["file"] or book.take(token, index, known_as)
            for gone in one["replaces"]:
                del archive[gone]
    book.close(token)
    return [one["kind"] for one in verdicts]


def content(matches):
    return sorted(
        (one.created or "", len(one.deals), sorted(totals(one).items())) for one in matches
    )


def held(archive):
    return content(map(read_match, archive.values()))


def test_the_same_book_adds_nothing_and_a_longer_one_only_what_is_new():
    archive = {}
    assert bring_in(JANUARY, archive) == ["new"]
    assert bring_in(JANUARY, archive) == ["same"]
    assert bring_in(JANUARY + "07.01.2022;1;7;0\n" + FEBRUARY, archive) == ["changed", "new"]
    matches = list(map(read_match, archive.values()))
    assert list(map(totals, matches)) == [{"Ute": 25, "Kai": 36}, {"Ute": 40, "Kai": 9}]
    assert all(one.finished for one in matches)


def test_a_corrected_figure_is_a_change_and_not_a_second_match():
    archive = {}
    bring_in(JANUARY + FEBRUARY, archive)
    assert bring_in(JANUARY.replace(";18;", ";81;") + FEBRUARY, archive) == ["changed", "same"]


def test_two_matches_of_one_evening_that_begin_alike_stay_two():
    archive, twins = {}, JANUARY + "07.01.2022;2;0;31\n07.01.2022;2;3;0\n"
    assert bring_in(twins, archive) == ["new", "new"]
    assert bring_in(twins, archive) == ["same", "same"]
    assert len(archive) == 2


def test_a_name_corrected_on_the_way_in_is_no_reason_to_add_it_again():
    archive = {}
    bring_in(JANUARY, archive, {"name:Ute": "Oma"})
    assert bring_in(JANUARY, archive) == ["same"]
    assert bring_in(JANUARY + "07.01.2022;1;7;0\n", archive) == ["changed"]
    assert [totals(read_match(one)) for one in archive.values()] == [{"Oma": 25, "Kai": 36}]


def test_a_date_and_a_note_given_here_survive_a_longer_copy_that_has_none():
    archive = {}
    bring_in("Ute;Kai\n0;31\n18;0", archive)
    ((known_as, file),) = archive.items()
    archive[known_as] = write_match(replace(read_match(file), created="2022-01-08", note="Ski"))
    bring_in("Ute;Kai\n0;31\n18;0\n7;0", archive)
    match = read_match(archive[known_as])
    assert (match.created, match.note, len(match.deals)) == ("2022-01-08", "Ski", 3)


def test_a_book_that_is_parted_anew_replaces_its_matches_either_way():
    archive, both = {}, JANUARY + FEBRUARY
    assert bring_in(both, archive, {"split": "none"}) == ["new"]
    assert bring_in(both, archive) == ["changed", "changed"]
    assert [deals for _, deals, _ in held(archive)] == [3, 2]
    assert bring_in(both, archive, {"split": "none"}) == ["changed"]
    assert [deals for _, deals, _ in held(archive)] == [5]


@pytest.mark.parametrize("kinds", [("deals", "running"), ("running", "deals")])
def test_a_book_that_is_read_another_way_changes_its_matches(kinds):
    sheet, archive = "Oma;Papa;Mia\n0;34;71\n92;34;98\n107;82;98\n107;90;130", {}
    assert [bring_in(sheet, archive, {"rows": one}) for one in kinds] == [["new"], ["changed"]]


def test_an_older_and_shorter_copy_takes_no_deal_away():
    archive = {}
    bring_in(JANUARY + "07.01.2022;1;7;0\n", archive)
    before = dict(archive)
    assert bring_in(JANUARY, archive) == ["changed"]
    assert archive == before


def test_the_differences_are_named():
    archive = {}
    bring_in(JANUARY + FEBRUARY, archive)
    mended = (
        (JANUARY + FEBRUARY).replace("07.01", "08.01").replace("Kai", "Kay").replace("40", "44")
    )
    verdicts = verdicts_of(opened(mended, {"wins": "highest"}), archive)
    name, wins = ("player", "Kai", "Kay", "", 0), ("wins", "lowest", "highest", "", 0)
    assert [[tuple(one.values()) for one in own["differences"]] for own in verdicts] == [
        [("day", "2022-01-07", "2022-01-08", "", 0), name, wins],
        [name, wins, ("figure", "40", "44", "Ute", 2)],
    ]


def written(evenings, *, dated, as_totals):
    names = seasons.everyone(evenings)
    rows = [["Datum", "Partie", *names][not dated :]]
    for number, one in enumerate(evenings, 1):
        deals = [[total + 100 for total in one.totals]] if as_totals else one.deals
        rows += [[one.day, number, *seasons.spread(one, own, names)][not dated :] for own in deals]
    return "\n".join("\t".join(map(str, row)) for row in rows)


def mend_a_date(evenings, at, _):
    evenings[at] = evenings[at]._replace(day=evenings[at].day + timedelta(1))


def mend_a_name(evenings, at, _):
    old = evenings[at].names[0]
    evenings[:] = [
        one._replace(names=[name + "e" * (name == old) for name in one.names]) for one in evenings
    ]


def mend_a_first_figure(evenings, at, rng):
    first, *rest = evenings[at].deals
    seat = rng.choice([seat for seat, one in enumerate(first) if one])
    evenings[at] = evenings[at]._replace(
        deals=[[one + 7 * (own == seat) for own, one in enumerate(first)], *rest]
    )


def swap_two_columns(evenings, at, _):
    deals = [[deal[1], deal[0], *deal[2:]] for deal in evenings[at].deals]
    evenings[at] = evenings[at]._replace(deals=deals)


def insert_a_deal(evenings, at, rng):
    deals = list(evenings[at].deals)
    deals.insert(rng.randint(0, len(deals)), [0, *(rng.randint(2, 110) for _ in deals[0][1:])])
    evenings[at] = evenings[at]._replace(deals=deals)


def insert_a_match(evenings, at, rng):
    deals = [[one and rng.randint(2, 110) for one in deal] for deal in evenings[at].deals]
    evenings.insert(at, evenings[at]._replace(deals=deals))


def part_a_match(evenings, at, rng):
    one, cut = evenings[at], rng.randint(2, len(evenings[at].deals) - 2)
    evenings[at : at + 1] = one._replace(deals=one.deals[:cut]), one._replace(deals=one.deals[cut:])


def join_two_matches(evenings, at, _):
    evenings[at : at + 2] = [
        evenings[at]._replace(deals=evenings[at].deals + evenings[at + 1].deals)
    ]


def move_a_boundary(evenings, at, _):
    one, other = evenings[at : at + 2]
    evenings[at : at + 2] = (
        one._replace(deals=one.deals[:-2]),
        other._replace(deals=one.deals[-2:] + other.deals),
    )


MENDS = [mend_a_date, mend_a_name, mend_a_first_figure, swap_two_columns, insert_a_match]
PARTINGS = [insert_a_deal, part_a_match, join_two_matches, move_a_boundary]


@pytest.mark.parametrize("dated", [True, False])
@pytest.mark.parametrize(
    ("change", "as_totals"),
    [*((one, False) for one in MENDS + PARTINGS), *((one, True) for one in MENDS)],
)
def test_after_any_change_the_archive_holds_just_what_the_book_does(change, as_totals, dated):
    for seed in range(2 + seasons.COUNT // 10):
        rng = random.Random(seed)
        evenings = seasons.season(rng, 5, same_people=True, fewest=5)
        choices = {"rows": "matches" if as_totals else "deals", "wins": "lowest"}
        first = written(evenings[:4], dated=dated, as_totals=as_totals)
        # The first release stored a match under the digest of its content, without its date.
        matches = read_matches(first, choices)
        archive = {content_id(replace(one, created=None)): write_match(one) for one in matches}
        archive = archive if seed % 2 else {}
        bring_in(first, archive, choices)
        change(evenings, rng.randrange(3), rng)
        second = written(evenings, dated=dated, as_totals=as_totals)
        verdicts = bring_in(second, archive, choices)
        assert held(archive) == content(read_matches(second, choices)), seed
        assert verdicts.count("new") == 1 + (change is insert_a_match), seed
        assert set(bring_in(second, archive, choices)) == {"same"}, seed


@pytest.mark.parametrize("as_totals", [True, False])
@pytest.mark.parametrize("dated", [True, False])
def test_another_book_of_the_same_people_is_all_new(dated, as_totals):
    evenings = seasons.season(random.Random(1), 60, seats=2, same_people=True)
    archive, choices = {}, {"rows": "matches" if as_totals else "deals"}
    for half in (evenings[:30], evenings[30:]):
        assert set(bring_in(written(half, dated=dated, as_totals=as_totals), archive, choices)) == {
            "new"
        }


def test_choices_are_recalled_for_a_book_that_has_grown_and_a_correction_follows_its_row():
    first = JANUARY.replace("18", "1B") + FEBRUARY
    memory = book.remember(opened(first), {"wins": "lowest", "cell:C3": "18"})
    grown = opened("Rommé\n" + first + "04.02.2022;2;0;77\n")
    assert book.recall(grown, [memory])["choices"] == {"wins": "lowest", "cell:C4": "18"}
    mended = opened(first.replace("1B", "19"))
    assert book.recall(mended, [memory])["choices"] == {"wins": "lowest"}
    other = opened("Datum;Partie;Ute;Kai\n07.01.2022;1;0;31\n07.01.2022;1;0;44\n")
    assert book.recall(other, [memory])["which"] is None


def test_names_that_look_alike_are_pointed_out_unless_they_sat_together():
    tables = [["Oma", "Opa", "Jürgen"], ["Juergen", "Tante Gisela", "OMA"], ["Gisela", "Omi", "Al"]]
    assert look_alikes(tables) == [
        ("Oma", "Omi"),
        ("Jürgen", "Juergen"),
        ("Tante Gisela", "Gisela"),
    ]


def test_the_grid_is_the_users_own_even_if_it_is_read_across():
    token = opened("Ostern\nName;1;2;Summe\nUte;0;18;18\nKai;31;0;31")
    cells = book.cells(token, "", None, 24, [3, 3])
    assert [[(one["text"], one["role"]) for one in row["cells"]] for row in cells["rows"]][:3] == [
        [("Ostern", "note"), *[("", None)] * 3],
        [("Name", "label"), ("1", "label"), ("2", "label"), ("Summe", "label")],
        [("Ute", "name"), ("0", "figure"), ("18", "figure"), ("18", "total")],
    ]
    roles = [(one["called"], one["key"], one["value"]) for one in cells["picked"]["roles"]]
    assert roles == [("3", "column:Ute", "player"), ("C", "row:C", "scores")]
