"""What each release wrote still opens, and ids that are made from content never move.

The build of a488efc made tests/data/release-1, that of f89599d release-2, and the one that added
release-3 made that. Its links have another address than the one that served it. In ids.json,
only the texts under "given" are handwritten.
"""

import json
from dataclasses import replace

import pytest

from romme_core import Rules, read_match, read_matches, score
from romme_core.formats.arrival import arrival_of
from romme_core.formats.backup import backup_from_data, read_backed_up
from romme_core.formats.link import read_link
from romme_core.formats.tournament_file import read_tournament
from romme_core.game import edits as match_edits
from romme_core.game.rule_set import RuleSet, rule_set_of
from romme_core.scorebook.pairing import ids_of
from romme_core.tournament import edits as tournament_edits
from romme_core.tournament.ranking import rankings
from romme_core.tournament.results import table_match
from romme_core.tournament.seating import seated_for
from tests.core.formats.test_book_arrival import bring_in
from tests.core.matches import DATA, RELEASE


def text_of(name):
    return (DATA / "release-2" / name).read_bytes().decode()


def match_in(name):
    return read_link(text_of(name)) if "link" in name else read_match(text_of(name))


def backup_in(name):
    return backup_from_data(json.loads(text_of(name)))


def records_in(device):
    return json.loads(text_of(f"stores-{device}.json"))["indexedDB"]["matches"]


def totals(match):
    """In seat order, as in "Anna 0, Ben 65"."""
    total = {one.id: one.total for one in score(match).standings}
    return ", ".join(f"{one.name} {total[one.id]}" for one in match.players)


def deals_of(match):
    """Who went out, the marks, who took the average, and the fines and credits."""
    names = {one.id: one.name for one in match.players}
    return [
        (
            names.get(deal.out),
            {mark.key for mark in deal.all_marks},
            {names[one] for one in deal.average},
            {names[one]: points for one, points in deal.adjust.items()},
        )
        for deal in match.deals
    ]


def ids_on_arrival(match, known_as=None):
    arrival = arrival_of(match, known_as)
    return {"id": arrival.id, "spare_id": arrival.spare_id}


WRITTEN = json.loads((RELEASE / "written-v1.json").read_bytes())
IDS = json.loads(text_of("ids.json"))

OMAS_RULES = Rules(limit=300, first_meld=30, joker=30, never_melded_doubles=True, out_score=-10)
SUNDAY = RuleSet(
    Rules(joker=33, ace=25, joker_out_doubles=True, stake=2),
    "Sonntag",
    "Wer zu spät kommt, bringt Kuchen mit.",
)
CLUB_RULES = Rules(
    game_end="deals", deals=2, dealer_sits_out=True, scoring="club", stake=10, stake_to="kitty"
)
SHARED = {
    "v1": ("Oma Änne 137, Jörg 143, Cara 63, İpek 68", OMAS_RULES, "2026-04-03T19:30:02+02:00"),
    "v2-club": ("Anna 8, Jörg 8, Günther 2", CLUB_RULES, "2026-04-04T20:00:02+02:00"),
    "v2": (
        "Anna 56, Jörg 114, Cara 130, Oma Änne 80",
        replace(SUNDAY.rules, limit=400),
        "2026-04-05T19:00:00+02:00",
    ),
}
FAMILY = [
    "Anna 96, Fritz 95, Greta 91",
    "Oma Änne 512, Opa 230, Jörg 301",
    "Oma Änne 92, Jürgen 34",
    "Oma Änne 17, Jürgen 51",
    "Oma Änne 137, Jörg 143, Cara 63, İpek 68",
    "Anna 40, Fritz 25, Greta 31",
    "Anna 7, Fritz 23, Greta 40",
    "Anna 8, Jörg 8, Günther 2",
    "Anna 56, Jörg 114, Cara 130, Oma Änne 80",
]
TABLES = [
    "Lotte 97, Rosi 19, Uwe 77",
    "Paul 120, Frieda 140, Karl B. 204",
    "Jürgen 35, Erna 246, Inge 214",
    "Berta 173, Gisela 162, Helga 88",
    "Rosi 114, Jürgen 45, Uwe 94, Helga 63",
    "Lotte 82, Paul 19, Frieda 88",
    "Gisela 0, Berta 26, Karl B. 53",
]


# The first release took every sheet for deals in which the lowest total wins.
AS_THEN = {"rows": "deals", "wins": "lowest"}


@pytest.mark.parametrize("was", WRITTEN, ids=lambda was: was["id"])
def test_what_came_into_the_first_release_gets_the_same_ids_and_went_out_readable(was):
    given, stored = read_match(was["given"], AS_THEN), read_match(was["file"])
    assert ids_on_arrival(given) == {"id": was["id"], "spare_id": was["spare_id"]}
    assert replace(given, id=was["id"]) == stored
    assert read_link(was["link"]) == stored
    assert totals(read_match(was["csv"])) == totals(stored)


@pytest.mark.parametrize("was", WRITTEN[:5], ids=lambda was: was["id"])
def test_a_spreadsheet_that_the_first_release_imported_is_recognised(was):
    assert bring_in(was["given"], {was["id"]: was["file"]}, AS_THEN) == ["same"]


def test_the_first_releases_csv_export_opens():
    match = read_match((RELEASE / "export-v1.csv").read_bytes())
    assert [(one.name, one.total, one.rank) for one in score(match).standings] == [
        ("Oma Änne", 92, 1),
        ("Jörg", 110, 2),
        ("Dora", 110, 2),
        ("İpek", 193, None),
    ]
    assert [deal.hand_romme for deal in match.deals] == [False, True, False]
    assert (match.rules, match.finished) == (Rules(limit=200), True)


def test_links_to_house_rules_open():
    link = (RELEASE / "rules-link-v1.txt").read_text(encoding="utf-8")
    assert read_link(link) == Rules(first_meld=30, joker=50, opening="left")
    assert read_link(text_of("rules-link-v1.txt")) == OMAS_RULES
    assert read_link(text_of("rules-link-v2.txt")) == SUNDAY


def test_the_edits_that_stored_undo_steps_name_are_all_there():
    released = "add_deal replace_deal delete_deal change_rules play_on finish set_note set_dealer"
    released += " join leave come_back change_player move_seat"
    assert set(released.split()) <= match_edits.EDITS.keys()
    steps = records_in("tournament")["i3dxTPpHV4aQ"]["undo"]
    assert {step["label"]["edit"] for step in steps} <= tournament_edits.EDITS.keys()


@pytest.mark.parametrize("match", SHARED)
@pytest.mark.parametrize(
    "form", ["match-{}.json", "link-{}.txt", "export-{}-comma.csv", "export-{}-semicolon.csv"]
)
def test_a_match_opens_in_each_form_that_it_was_shared_in(match, form):
    opened = match_in(form.format(match))
    assert (totals(opened), opened.rules, opened.created) == SHARED[match]


@pytest.mark.parametrize("name", ["match-v1.json", "link-v1.txt"])
def test_a_version_1_match_keeps_its_facts(name):
    match = match_in(name)
    late = match.players[3]
    assert (late.start, late.joined_after, match.players[1].left_after) == (50, 2, 3)
    assert (match.note, match.finished) == ("Karfreitag bei Oma; „schön“ war’s", True)
    assert [deal.dealer for deal in match.deals] == ["a", "b", "c", late.id]
    assert deals_of(match) == [
        ("Oma Änne", set(), set(), {}),
        ("Jörg", {"hand_romme"}, set(), {}),
        ("Cara", {"never_melded"}, set(), {"Oma Änne": 25}),
        (None, set(), set(), {"İpek": -5}),
    ]
    typed, tapped = match.deals[0].hands["b"], match.deals[1].hands["c"]
    assert (typed.points, typed.jokers, tapped.cards) == (35, 1, ("A1", "2", "3"))


@pytest.mark.parametrize(
    "name", ["match-v2.json", "link-v2.txt", "export-v2-comma.csv", "export-v2-semicolon.csv"]
)
def test_a_version_2_match_keeps_its_marks_average_and_fine(name):
    assert deals_of(match_in(name)) == [
        ("Anna", {"joker_out"}, set(), {}),
        ("Jörg", set(), {"Oma Änne"}, {}),
        ("Cara", {"hand_romme"}, set(), {"Jörg": 10}),
    ]


@pytest.mark.parametrize("name", ["match-v2.json", "link-v2.txt"])
def test_a_version_2_match_keeps_its_cards_and_the_name_of_its_rules(name):
    match = match_in(name)
    assert match.deals[0].hands["c"].cards == ("A", "Q")
    assert match.extra == {"rules_name": SUNDAY.rules_name, "rules_note": SUNDAY.rules_note}


@pytest.mark.parametrize("name", ["export-v2-club-comma.csv", "export-v2-club-semicolon.csv"])
def test_an_export_of_club_points_keeps_the_hands_that_part_a_tie(name):
    ranks = [(one.name, one.rank, one.held) for one in score(match_in(name)).standings]
    assert ranks == [("Anna", 1, 4), ("Jörg", 2, 9), ("Günther", 3, 51)]


@pytest.mark.parametrize(
    ("name", "expected"), [("export-all.csv", FAMILY), ("export-all-german.csv", FAMILY + TABLES)]
)
def test_the_export_of_all_matches_opens(name, expected):
    assert list(map(totals, read_matches(text_of(name)))) == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("backup-v1.json", [SHARED["v1"][0]]),
        ("backup-v2.json", FAMILY),
        (
            "backup-v2-waiting.json",
            ["Ida 114, Jörg 18, Käthe 50", "Anna 84, Ben 65, Cara 91", "Anna 0, Ben 3, Cara 40"],
        ),
        ("backup-v3.json", TABLES[-1:]),
    ],
)
def test_a_backup_has_its_matches_under_the_same_ids(name, expected):
    entries = backup_in(name).matches
    matches = [read_backed_up(entry)[0] for entry in entries]
    assert sorted(map(totals, matches)) == sorted(expected)
    known_as = [entry.id for entry in entries]
    assert list(map(ids_on_arrival, matches, known_as)) == IDS["backups"][name]


def test_a_backup_has_the_last_table_and_the_saved_rules():
    first, second = backup_in("backup-v1.json"), backup_in("backup-v2.json")
    assert (first.open, first.rules) == ("lwiIWm6nz8dq", OMAS_RULES)
    assert second.last_players == ["Anna", "Jörg", "Cara", "Oma Änne"]
    assert (len(second.known_players), second.known_players[-1]) == (14, "Opa")
    assert second.rule_sets == [(RuleSet(CLUB_RULES, "Rommé-Club Süd"), ["Verein"]), (SUNDAY, [])]


def test_a_tournament_has_the_results_of_its_exported_ranking():
    backup = backup_in("backup-v3.json")
    assert [one.file for one in backup.tournaments] == [text_of("tournament-v1.json")]
    tournament = read_tournament(backup.tournaments[0].file)
    assert (tournament.name, tournament.day) == ("Frühjahrs-Preisrommé", "2026-04-11")
    assert (tournament.planned, tournament.drop_worst) == (3, True)
    assert [one.name for one in tournament.entrants if one.dropped_out] == ["Otto"]
    sheets = {one.id: one.file for one in backup.matches}
    tables = [table_match(tournament, place, sheets) for place in tournament.slots()]
    assert list(map(totals, tables)) == [*TABLES, "Inge 0, Erna 0, Walter 0"]
    rows = [line.split(",") for line in text_of("ranking.csv").splitlines()[1:]]
    # The release added up the second series too, which was still coming in.
    assert {one.name: one.scores for one in rankings(tournament, sheets).singles} == {
        row[1]: tuple(int(cell) if cell else None for cell in row[2:4]) for row in rows
    }


def test_a_tables_links_open_and_the_one_that_comes_back_finds_its_table():
    out, back = match_in("table-link-out.txt"), match_in("table-link-back.txt")
    assert (totals(out), totals(back)) == ("Lotte 0, Paul 0, Frieda 0", TABLES[5])
    _, place = seated_for(read_tournament(text_of("tournament-v1.json")), {}, back)
    assert (place.series, place.number, place.table.id) == (2, 2, out.id)


@pytest.mark.parametrize("name", IDS["files"])
def test_a_file_or_link_arrives_under_the_same_ids(name):
    assert ids_on_arrival(match_in(name)) == IDS["files"][name]


@pytest.mark.parametrize("name", IDS["matches"])
def test_the_same_content_gets_the_same_ids(name):
    was = IDS["matches"][name]
    assert ids_on_arrival(read_match(was["given"])) == {key: was[key] for key in ("id", "spare_id")}


@pytest.mark.parametrize("name", IDS["books"])
def test_the_matches_of_a_book_get_the_same_ids(name):
    was = IDS["books"][name]
    # Ids are made from the names as the book spells them.
    choices = {key: value for key, value in was["choices"].items() if not key.startswith("name:")}
    way = "highest" if "plus and minus" in name else "lowest"
    matches = read_matches(was["given"], {"wins": way} | choices)
    for (own, spare), released in zip(ids_of(matches), was["ids"], strict=True):
        # A spare id is made from the rules too, which are now those of free scoring.
        assert own == released["own"]
        assert spare == released["spare"] or way == "highest"


def test_the_spare_id_is_that_of_a_copy_that_a_release_kept_beside_another():
    kept = read_match(records_in("family")["4f56a2022ca80624"]["file"])
    # It arrived under the other copy's id, before Anni was merged into Anna.
    players = (replace(kept.players[0], name="Anni"), *kept.players[1:])
    arrived = replace(kept, id=kept.extra["copy_of"], players=players, extra={})
    assert arrival_of(arrived).spare_id == "4f56a2022ca80624"


def test_the_same_seed_gives_the_same_tables_under_the_same_ids():
    tournament = read_tournament(text_of("tournament-v1.json"))
    first, second = tournament.series
    # Walter entered after the first series, and Otto dropped out then.
    entrants = tuple(replace(one, dropped_out=False) for one in tournament.entrants[:-1])
    for before, series in [
        (replace(tournament, entrants=entrants, series=()), first),
        (replace(tournament, series=(first,)), second),
    ]:
        number = len(before.series) + 1
        seated = tournament_edits.seat(before, {}, number, series.seating, series.seed)
        assert seated.series[-1].tables == tuple(table.emptied for table in series.tables)


def third(name):
    return (DATA / "release-3" / name).read_bytes().decode()


@pytest.mark.parametrize("name", ["match-v3.json", "export-v3.csv"])
def test_a_match_of_version_3_opens(name):
    match = read_match(third(name))
    assert totals(match) == "Oma Änne 84, Jörg 65, Cara 56"
    assert rule_set_of(match)[:2] == (Rules(joker=30, stake=2), "Sonntag")
    assert deals_of(match) == [("Oma Änne", set(), set(), {}), ("Jörg", {"hand_romme"}, set(), {})]


def test_house_rules_of_version_3_open():
    house = read_link(third("rules-link-v3.txt"))
    assert (house.rules, house.rules_name) == (Rules(joker=30, stake=2), "Sonntag")


def test_a_tournament_of_version_2_opens():
    tournament = read_tournament(third("tournament-v2.json"))
    names = {one.id: f"{one.name} {one.town}".strip() for one in tournament.entrants}
    typed = {
        names[one]: total
        for table in tournament.series[0].tables
        for one, total in zip(table.seats, table.totals, strict=True)
    }
    assert typed == {"Uta Köln": 10, "Kai": 20, "Eva": 30, "Tom": 40, "Ida": 50, "Udo": 60}
