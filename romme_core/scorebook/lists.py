"""Each column's role where the names stand in a column: a row for each player, or each winner."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import cast

from romme_core.errors import RommeError
from romme_core.game.match import MIN_PLAYERS
from romme_core.scorebook import words
from romme_core.scorebook.doubts import Asker, Asking
from romme_core.scorebook.layout import Layout, Roles, Stack, counts
from romme_core.scorebook.reading import Column, Form, Role
from romme_core.scorebook.words import is_name, mentions, only

_SAMPLE = 50


def likely_form(layout: Layout) -> Form:
    lists = list(filter(_holds_names, layout.stacks))
    figures = [one for one in layout.stacks if one.numbers and not one.holds_dates]
    is_headed = any(only(one.title, words.PLAYER) for one in lists)
    if not lists or not figures or _are_players(figures, lists, is_headed=is_headed):
        return "columns"
    wins = any(only(one.title, words.WINNER | words.LOSER) for one in lists)
    return "winners" if wins and not is_headed else "players"


def _are_players(figures: list[Stack], lists: list[Stack], *, is_headed: bool) -> bool:
    """Whether the figures stand under names, so that a column of names is only a label."""
    heads = " ".join(one.title for one in figures)
    if any(cell.text in heads for one in lists for cell in one.cells[:_SAMPLE] if is_name(cell)):
        return True
    players = sum(is_name(one.head) and not mentions(one.title, words.POINTS) for one in figures)
    return players >= MIN_PLAYERS and not (
        is_headed and mentions(heads, words.POINTS | words.TOTAL)
    )


def _holds_names(stack: Stack) -> bool:
    sample = stack.cells[:_SAMPLE]
    answers = all(cell.text.casefold() in words.YES | words.NO for cell in sample)
    varied = len({cell.text for cell in sample if cell.is_text}) > 1 or not is_name(stack.head)
    return 2 * sum(map(is_name, sample)) > len(sample) and varied and not answers


def list_roles(layout: Layout, form: Form, asker: Asker) -> Asking[list[Column]]:
    """The columns of points come likeliest first, since the first one shows who went out."""
    chosen = {one.at: asker.chosen("column", one.key) for one in layout.stacks}
    roles = _names_and_points(layout, form, {at: one for at, one in chosen.items() if one})
    has = Counter(roles.values())
    if not has["name"] + has["loser"] or has["points"] < max(1, has["loser"]):
        message = "a list of scores needs a column of names and a column of points"
        yield asker.fault(RommeError("sheet_list_columns", message))
        return [
            Column(one.at, one.key, cast(Role, roles.get(one.at, "skip"))) for one in layout.stacks
        ]
    names = next(at for at, role in roles.items() if role in ("name", "loser"))
    columns = []
    for stack in layout.stacks if has["loser"] > 1 else sorted(layout.stacks, key=_unlike_points):
        likely = (roles[stack.at],) if stack.at in roles else _likely(layout, stack, form, names)
        role = yield from layout.settle(stack, cast(Roles, likely), asker)
        columns.append(Column(stack.at, stack.key, role))
    return _with_one_numbering(columns, "match" if form == "players" else "label")


def _with_one_numbering(columns: list[Column], other: Role) -> list[Column]:
    """Of several, the last counts the deals."""
    earlier = sorted(one.at for one in columns if one.role == "deal")[:-1]
    return [one._replace(role=other) if one.at in earlier else one for one in columns]


def _names_and_points(layout: Layout, form: Form, chosen: dict[int, str]) -> dict[int, str]:
    roles = dict(chosen)

    def give(role: Role, likeliest_first: Iterable[Stack], most: int = 1) -> None:
        free = [one.at for one in likeliest_first if one.at not in roles]
        roles.update(dict.fromkeys(free[: 0 if role in chosen.values() else most], role))

    stacks, names = layout.stacks, list(filter(_holds_names, layout.stacks))
    give("date", sorted(filter(attrgetter("holds_dates"), stacks), key=attrgetter("unlike_a_date")))
    give("hand", filter(attrgetter("holds_hand_romme"), stacks))
    losers = [one for one in names if form == "winners" and mentions(one.title, words.LOSER)]
    give("loser", losers, len(losers))
    heading = words.PLAYER if form == "players" else words.WINNER
    names.sort(key=lambda one: (not mentions(one.title, heading), not is_name(one.head)))
    give("name", names)
    figures = [one for one in stacks if one.numbers and not one.holds_words]
    if len(losers) > 1:
        for loser in losers:  # Each has its points to its right.
            give("points", (one for one in figures if one.at > loser.at))
    elif figures and not _unlike_points(best := min(figures, key=_unlike_points))[0]:
        # A column that is headed as the points stays so when the user adds another.
        roles.setdefault(best.at, "points")
    if "points" not in roles.values():
        give("points", sorted(figures, key=_unlike_points))
    return roles


def _unlike_points(stack: Stack) -> tuple[bool, bool, bool, int]:
    title = stack.title
    return (
        not only(title, words.POINTS | words.DEAL) or not mentions(title, words.POINTS),
        only(title, words.NO_NAME - words.POINTS - words.TOTAL),
        mentions(title, words.TOTAL),
        -len(set(stack.numbers)),
    )


def _likely(layout: Layout, stack: Stack, form: Form, names: int) -> Roles:
    """The role of a column that holds neither the names nor the points."""
    title = stack.title
    last = ""
    values = [last := line.at(stack.at).plain or last for line in layout.body]
    runs = [one for one, _ in groupby(stack.numbers)]
    is_count = not mentions(title, words.NO_NAME) and counts(runs)
    if stack.cells and (is_count or only(title, words.NUMBERING | words.MATCH)):
        if form == "winners":
            return ("match",) if 3 * len(list(groupby(values))) <= 2 * len(values) else ("deal",)
        return (_numbering(values, [line.at(names).text for line in layout.body], title),)
    if not stack.numbers or stack.holds_words:
        return (stack.role_of_text,)
    if not any(stack.numbers) or only(title, words.LABEL | words.SUMMARY | words.PLAYER):
        return ("label",)
    return ("points", "skip") if mentions(title, words.FINE | words.POINTS) else ("skip", "points")


def _numbering(values: list[str], names: list[str], title: str) -> Role:
    """Tell deal numbers from match numbers: a name occurs only once under one deal number."""
    pairs = groupby(zip(values, names, strict=True), itemgetter(0))
    runs = [[name for _, name in run] for _, run in pairs]
    # A number that changes with every name is a seat or a place.
    if len(set(values)) == len(values) or len(runs) == len(values) == len(list(groupby(names))):
        return "label"
    repeats = sum(len(run) > len(set(run)) for run in runs)
    return "match" if 2 * repeats >= len(runs) or mentions(title, words.MATCH) else "deal"
