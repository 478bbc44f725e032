"""Writing our own CSV: the score sheet, and below it the facts that its figures do not show.

The title in the first cell tells the reader to guess nothing, so headings may be in any language.
The label of the totals ends in `=`, and the columns that have a total are the players'. A fact
stands under its player, and a deal's mark under whoever went out. `sat_out` marks one whose figure
is only a fine, and `struck` a figure that does not count in a knock-out. `paper` has a tally's
totals from paper. The last row has the rules that differ from their defaults.
"""

from collections.abc import Iterable, Mapping

from romme_core.formats.csv_text import write_csv
from romme_core.formats.match_file import PLAYED
from romme_core.formats.versions import VERSION
from romme_core.game.days import deal_days, match_day
from romme_core.game.marks import AVERAGE, in_order
from romme_core.game.match import COPY_OF, Deal, Match
from romme_core.game.replay import ScoredDeal, score
from romme_core.game.rule_set import RULES_ID, RULES_NAME, RULES_NOTE, rule_set_of
from romme_core.game.rules import unusual_rules
from romme_core.game.tally import TALLY, tally_tag
from romme_core.history.people import person_key

# The notation is the same in every language, and survives being saved in Windows-1252.
START, TOTAL, NONE, MARKED = "Start", " =", "/", "x"
SAT_OUT, STRUCK, PAPER = "sat_out", "struck", "paper"
SEATING = ("joined_after", "left_after")
TEXTS = ("id", "created", "note", RULES_NAME, RULES_NOTE, RULES_ID, COPY_OF)

_Row = list[str | int | None]


def write_exported(match: Match, separator: str, words: Mapping[str, str]) -> str:
    """`words` has the headings `deal`, `out` and `total`, and what to call each fact by its key."""
    players, result = match.players, score(match)
    ids, names = [one.id for one in players], [one.name for one in players]
    called: dict[str | None, str] = {None: NONE, **dict(zip(ids, called_names(names), strict=True))}
    sheet: list[_Row] = [[f"Rommé CSV {VERSION}"], [words["deal"], *names, words["out"]]]
    if any(player.start for player in players):
        sheet.append([START, *(player.start for player in players)])
    facts: list[_Row] = []
    days = [match_day(match) if match.created else None, *deal_days(match)]
    for number, (deal, row) in enumerate(zip(match.deals, result.rows, strict=True), 1):
        figures = sheet_figures(row)
        sheet.append([number, *(figures.get(one, NONE) for one in ids), called[deal.out]])
        by_seat = [_facts(deal, one, figures[one]) if one in figures else {} for one in ids]
        for one in row.struck:
            by_seat[ids.index(one)][STRUCK] = MARKED
        # Only the deal with which another day begins needs its time.
        if deal.played and days[number] != days[number - 1]:
            by_seat[0][PLAYED] = deal.played
        facts += [
            [f"#{number} {key}", *(own.get(key) for own in by_seat), words.get(key)]
            for key in dict.fromkeys(key for own in by_seat for key in own)
        ]
    totals = {one.id: one.total for one in result.standings}
    sheet.append([words["total"] + TOTAL, *map(totals.get, ids)])
    return write_csv([*sheet, [], *facts, *_about(match)], separator)


def sheet_figures(row: ScoredDeal) -> dict[str, int]:
    """A figure that does not count is written as 0, so that each column adds up to its total."""
    return {one: 0 if one in row.struck else own.value for one, own in row.figures.items()}


def _facts(deal: Deal, player: str, figure: int) -> dict[str, str | int]:
    """The facts behind a player's figure. A hand whose points equal the figure needs none."""
    facts: dict[str, str | int] = {mark.key: MARKED for mark in in_order(deal.marks_at(player))}
    if hand := deal.hands.get(player):
        if hand.cards:
            facts["cards"] = " ".join(hand.cards)
        elif hand.points != figure:
            facts["points"] = hand.points
        if hand.jokers:
            facts["jokers"] = hand.jokers
    elif player != deal.out:
        facts[AVERAGE if player in deal.average else SAT_OUT] = MARKED
    if player in deal.adjust:
        facts["adjust"] = deal.adjust[player]
    return facts


def _about(match: Match) -> list[_Row]:
    rows: list[_Row] = []
    if any(player.joined_after or player.has_left for player in match.players):
        rows += [[key, *(getattr(player, key) for player in match.players)] for key in SEATING]
    if tally := tally_tag(match):
        rows += [[TALLY, tally["id"]], [PAPER, *(tally["paper"].get(p.id) for p in match.players)]]
    if match.finished:
        rows.append(["finished", MARKED])
    rules, *of_set = rule_set_of(match)
    origin = match.extra.get(COPY_OF)
    texts = (
        match.id,
        match.created,
        match.note,
        *of_set,
        origin if isinstance(origin, str) else None,
    )
    rows += [[key, text] for key, text in zip(TEXTS, texts, strict=True) if text]
    spelt = " ".join(f"{key}={value}".lower() for key, value in unusual_rules(rules).items())
    return [*rows, ["rules", spelt]]


def called_names(names: list[str]) -> list[str]:
    """What the last column calls each player. The seat is added if names could be mixed up."""
    if len({NONE, *map(person_key, names)}) > len(names):
        return names
    return [f"{name} ({seat})" for seat, name in enumerate(names, 1)]


def join_exported(exports: Iterable[str]) -> str:
    """Many matches in one file: each export as it is, with an empty row between."""
    return "\ufeff" + "\r\n".join(one.removeprefix("\ufeff") for one in exports)
