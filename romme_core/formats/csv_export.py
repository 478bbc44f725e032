"""Our own CSV: marked as ours, with a notation that csv_import.py reads back without guessing."""

from collections.abc import Iterable, Mapping

from romme_core.formats.csv_text import write_csv
from romme_core.formats.match_file import match_version
from romme_core.game.marks import AVERAGE, HAND_ROMME, MARKS, Mark, in_order
from romme_core.game.match import Match
from romme_core.game.replay import score
from romme_core.game.rules import Rules, rules_to_data
from romme_core.game.scoring import counted_value, deal_average

# All within Windows-1252, in which a spreadsheet may save the file again.
START, AGREED, TOTAL = "Start", "±", " ="
SAT_OUT, STAR, MARKED = "/", " *", "x"
IN_HAND = "in_hand"
SEATING = ("joined_after", "left_after")
ABOUT = ("id", "created", "finished", "rules")

_Row = list[str | int | None]


def write_exported(match: Match, separator: str, words: Mapping[str, str]) -> str:
    """`words` has the headings `deal`, `out` and `total`, and names for other rows by key."""
    players, result, version = match.players, score(match), match_version(match)
    ids = [player.id for player in players]
    names = [player.name for player in players]
    calls = dict(zip(ids, called_names(names), strict=True))
    rows: list[_Row] = [[f"Rommé CSV {version}"], [words["deal"], *names, words["out"]]]
    if any(player.start for player in players):
        rows.append([START, *(player.start for player in players)])
    for number, (deal, row) in enumerate(zip(match.deals, result.rows, strict=True), 1):
        played = {
            one: own.value - own.adjust for one, own in row.figures.items() if deal.played_by(one)
        }
        out = None if deal.out is None else calls[deal.out] + STAR * deal.hand_romme
        rows.append([number, *(played.get(one, SAT_OUT) for one in ids), out])
        for mark in in_order(deal.all_marks & marks_in_rows(version)):
            crosses = [MARKED if mark in deal.marks_at(one) else None for one in ids]
            rows.append([mark.key, *crosses, words.get(mark.key)])
        if hides_hands(match.rules):
            held = {one: counted_value(hand, match.rules) for one, hand in deal.hands.items()}
            rows.append([IN_HAND, *map(held.get, ids), words.get(IN_HAND)])
        if deal.average:
            average = deal_average(deal, match.rules)
            takers = [average if one in deal.average else None for one in ids]
            rows.append([AVERAGE, *takers, words.get(AVERAGE)])
        if deal.adjust:
            rows.append([AGREED, *map(deal.adjust.get, ids)])
    totals = {standing.id: standing.total for standing in result.standings}
    rows += [[words["total"] + TOTAL, *map(totals.get, ids)], []]
    if any(player.joined_after or player.has_left for player in players):
        rows += [[key, *(getattr(player, key) for player in players)] for key in SEATING]
    spelt = rules_to_data(match.rules, version)
    rules = " ".join(f"{key}={value}".lower() for key, value in spelt.items())
    about = (match.id, match.created, "yes" if match.finished else None, rules)
    rows += [[key, value] for key, value in zip(ABOUT, about, strict=True) if value]
    return write_csv(rows, separator)


def join_exported(exports: Iterable[str]) -> str:
    """Many matches in one file: each export as it is, with an empty row between."""
    return "\ufeff" + "\r\n".join(one.removeprefix("\ufeff") for one in exports)


def marks_in_rows(version: int) -> set[Mark]:
    """A Hand-Rommé has its star, and version 1 has no other mark."""
    known = {mark for mark in MARKS if mark.version <= version}
    return known - {HAND_ROMME} if version > 1 else set()


def hides_hands(rules: Rules) -> bool:
    """Whether the hands need a row of their own, because undoubling the figures will not do."""
    return rules.scoring != "penalty" or bool(rules.never_melded_flat)


def called_names(names: list[str]) -> list[str]:
    """What the last column calls each player: the name, with the seat if names could be mixed."""
    plain = {name.removesuffix(STAR) for name in names}
    if len(plain) == len(names) and plain == set(names):
        return names
    return [f"{name} ({seat})" for seat, name in enumerate(names, 1)]
