"""Each column's role in a table that has a column for each player."""

import re
from itertools import groupby, pairwise
from operator import attrgetter

from romme_core.errors import RommeError, excerpt
from romme_core.formats.spreadsheet.grid import no_names
from romme_core.game.match import MAX_PLAYERS_IN_MATCH, MIN_PLAYERS
from romme_core.history.people import person_key
from romme_core.scorebook import words
from romme_core.scorebook.doubts import Asker, Asking
from romme_core.scorebook.layout import Layout, Roles, Stack, counts
from romme_core.scorebook.reading import Column, Role
from romme_core.scorebook.strangers import is_derived, is_missed, strangers, summed_player
from romme_core.scorebook.words import is_name, mentions, only, words_of

# So many consecutive numbers are surely a count. A shorter run could be a player's scores.
_SURE_COUNT = 5
_HELPERS = words.SUMMARY | words.HAND_ROMME | words.YEAR | {"joker", "jokers"}


def column_roles(layout: Layout, asker: Asker) -> Asking[list[Column]]:
    roles: dict[int, Role] = {}

    def having(*wanted: Role) -> list[Stack]:
        return [one for one in layout.stacks if roles.get(one.at) in wanted]

    left: list[Stack] = []
    for stack in layout.stacks:
        roles[stack.at] = yield from layout.settle(stack, _likely(layout, stack, left), asker)
        left = [*left[-MAX_PLAYERS_IN_MATCH:], stack] if roles[stack.at] == "player" else left
    for stack in strangers(layout, having("player")):
        roles[stack.at] = yield from layout.settle(stack, ("skip", "player"), asker)
    players = having("player")
    for stack in having("label", "hand", "deal"):
        if is_missed(stack, players, layout.body):
            roles[stack.at] = yield from layout.settle(stack, ("player", "skip"), asker)
    # Of several numberings, the one that restarts most often shows where matches begin.
    for stack in sorted(having("deal"), key=lambda one: one.numbers.count(1))[:-1]:
        roles[stack.at] = "label"
    for stack in sorted(having("date"), key=attrgetter("unlike_a_date"))[1:]:
        roles[stack.at] = "label"
    names = _names(players := having("player"))
    yield from _faults(players, names, asker.on(layout.blocks[0].tab))
    # A further column of points belongs to the player on its left.
    for stack in having("points"):
        names[stack.at] = next((names[one.at] for one in players[::-1] if one.at < stack.at), "")
    for stack in having("total"):
        player = summed_player(stack, players, layout.body)
        if player and not mentions(stack.title, words.STATISTIC):
            names[stack.at] = names[player.at]
    return [Column(one.at, one.key, roles[one.at], names.get(one.at, "")) for one in layout.stacks]


def _likely(layout: Layout, stack: Stack, left: list[Stack]) -> Roles:
    """`left` has the nearest players to its left."""
    title = stack.title
    if stack.holds_dates and (stack.holds_words or not left or only(title, words.DATE)):
        return ("date",)
    if stack.holds_hand_romme:
        return ("hand",)
    if only(title, words.WINNER) and stack.holds_words:
        return ("name",)
    if stack.unit and is_name(stack.head._replace(text=stack.name)):
        return _under_a_unit(layout, stack, left)
    if _is_helper(layout, stack):
        return _helper(layout, stack, left, is_known=True)
    if is_name(stack.head) or stack.head.is_figure:
        return _under_a_name(layout, stack, left) if stack.numbers else _no_numbers(layout, stack)
    if not stack.numbers:
        is_match = mentions(title, words.MATCH | words.DEAL) and _groups(layout, stack)
        return ("match",) if is_match and stack.cells else (stack.role_of_text,)
    return _under_a_keyword(layout, stack, left) if title else _unnamed(layout, stack, left)


def _under_a_unit(layout: Layout, stack: Stack, left: list[Stack]) -> Roles:
    """Of the columns under one name, the first that is no total or the like has the scores."""
    group = [one for one in layout.stacks if one.name == stack.name]
    if stack is next((one for one in group if not only(one.unit, _HELPERS)), group[0]):
        return ("player",)
    is_known = only(stack.unit, _HELPERS) or not stack.numbers
    return _helper(layout, stack, [*left, *group[group.index(stack) + 1 :]], is_known=is_known)


def _is_helper(layout: Layout, stack: Stack) -> bool:
    """Whether the heading is like "Diff", or like "Anna total" beside a column for Anna."""
    if not mentions(stack.title, _HELPERS):
        return False
    whose = words_of(stack.title) - _HELPERS - words.POINTS
    others = (words_of(one.title) - words.POINTS for one in layout.stacks if one is not stack)
    return whose in others if whose else mentions(stack.title, _HELPERS - words.HAND_ROMME)


def _helper(layout: Layout, stack: Stack, left: list[Stack], *, is_known: bool) -> Roles:
    if stack.numbers and (
        is_derived(stack, left, layout.body) or summed_player(stack, left, layout.body)
    ):
        return ("total",)
    if is_known:
        return ("label",)
    if left and mentions(f"{stack.title} {stack.unit}", words.FINE):
        return ("points", "skip")
    return ("skip", "points") if stack.unit else ("skip", "player")


def _under_a_keyword(layout: Layout, stack: Stack, left: list[Stack]) -> Roles:
    title = stack.title
    if mentions(title, words.COUNTED):
        return ("label",)
    numbering = only(title, words.NUMBERING | words.MATCH | words.DATE | words.PLAYER)
    if numbering and _groups(layout, stack):
        return ("match", "skip") if mentions(title, words.ROUND) else ("match",)
    if stack.holds_words or mentions(title, words.NOTE):
        return (stack.role_of_text,)
    if counts(stack.numbers) or (numbering and not left):
        return ("deal",)
    return _helper(layout, stack, left, is_known=only(title, words.LABEL | words.NUMBERING))


def _groups(layout: Layout, stack: Stack) -> bool:
    """Whether each value stands for a run of rows: repeated, or written at the run's top."""
    runs, count = len(list(groupby(cell.plain for cell in stack.cells))), len(stack.cells)
    filled = [stack.at in line.cells for line in layout.body]
    is_sparse = 2 * sum(map(all, pairwise(filled))) < count and 2 * runs <= len(filled)
    if mentions(stack.title, words.MATCH):
        return runs < count or is_sparse
    is_grouped = 0 < 3 * runs <= 2 * count or (is_sparse and runs > 1)
    return is_grouped and 0 not in stack.numbers[1:]


def _no_numbers(layout: Layout, stack: Stack) -> Roles:
    """Under a name, that is somebody who was away or always went out, or else remarks."""
    texts = {one.text.casefold() for one in stack.cells if not one.is_dash}
    is_full = len(stack.cells) == len(layout.body)
    if texts <= words.ABSENT | words.TICKS or (
        is_full and len(texts) == 1 and texts < words.WENT_OUT
    ):
        return ("player",)
    if all(one.is_date for one in stack.cells):
        return ("label",)
    # Mistyped scores are reported cell by cell.
    if all(re.fullmatch(r"(?!.*[^\W\d]{3})\W{0,2}\d.{0,12}", text) for text in texts):
        return ("player",) if is_full else ("player", "skip")
    return (stack.role_of_text,) if len(layout.body) > 1 else ("note", "player")


def _under_a_name(layout: Layout, stack: Stack, left: list[Stack]) -> Roles:
    numbers = stack.numbers
    if len(layout.stacks) <= MIN_PLAYERS:
        return ("player",)
    if stack.holds_words and len({one.text for one in stack.cells if one.is_text}) > 2:
        return ("note", "player")
    if _is_aside(layout, stack, left) or mentions(stack.title, words.MEASURES):
        return ("skip", "player")
    # It may count the deals or the matches under a heading that we do not know.
    if _counts_matches(layout, stack):
        return ("match", "player")
    if len(numbers) >= _SURE_COUNT and counts(numbers):
        return ("deal", "player") if left else ("deal",)
    is_count = _mostly_counts(numbers) and (numbers[0] == 1 or len(numbers) > 3)
    return ("deal", "player") if is_count and not left else ("player",)


def _is_aside(layout: Layout, stack: Stack, left: list[Stack]) -> bool:
    """Whether it stands to the right of the players' names, in a small table of its own."""
    beside = (line.at(stack.at - 1) for line in layout.body[:MAX_PLAYERS_IN_MATCH])
    names = {one.name for one in left}
    return sum(cell.text in names for cell in beside) > 1 and stack.at > left[-1].at + 2


def _mostly_counts(numbers: list[int]) -> bool:
    rises = [after - before for before, after in pairwise(numbers)]
    return 3 * rises.count(1) >= 2 * len(rises) or counts(numbers)


def _counts_matches(layout: Layout, stack: Stack) -> bool:
    numbers = stack.numbers
    rises = {after - before for before, after in pairwise(numbers)}
    is_enough = numbers[0] == 1 or len(numbers) >= _SURE_COUNT
    return is_enough and numbers[0] > 0 and rises - {0} == {1} and _groups(layout, stack)


def _unnamed(layout: Layout, stack: Stack, left: list[Stack]) -> Roles:
    numbers = stack.numbers
    if not left and _counts_matches(layout, stack):
        return ("match", "skip")
    is_count = set(numbers) == {1} or (len(numbers) > 1 and _mostly_counts(numbers))
    return ("deal",) if is_count and not left else _helper(layout, stack, left, is_known=False)


def _names(players: list[Stack]) -> dict[int, str]:
    """The columns "Anna points" and "Ben points" are Anna's and Ben's."""
    units = words.POINTS | words.TOTAL | words.PAYS
    shared = units.intersection(*(words_of(one.name) for one in players))
    names = {}
    for stack in players:
        rest = " ".join(word for word in re.split(r"[ _]", stack.name) if not only(word, shared))
        name = re.sub(r"['’]s$", "", rest.strip(" :-")) if shared and rest else stack.name
        names[stack.at] = name or stack.head.letter
    return names


def _faults(players: list[Stack], names: dict[int, str], asker: Asker) -> Asking[None]:
    if len(players) < MIN_PLAYERS:
        yield asker.fault(no_names())
    firsts = {person_key(names[one.at]): one for one in reversed(players)}
    for stack in [one for one in players if firsts[person_key(names[one.at])] is not one][:1]:
        fields = stack.head.fields | {"value": excerpt(names[stack.at])}
        message = f"{stack.head.place}: the name {fields['value']} heads two columns"
        yield asker.fault(RommeError("sheet_repeated_name", message, **fields), stack.head)
