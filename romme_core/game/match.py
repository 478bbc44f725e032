"""The record of a match: facts only. Every number is derived from these."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from romme_core.game.marks import HAND_ROMME, NEVER_MELDED, Marks
from romme_core.game.rules import Rules

MIN_PLAYERS = 2
MAX_PLAYERS_IN_DEAL = 6
MAX_PLAYERS_IN_MATCH = 12
MAX_NAME_LENGTH = 40
MAX_DEALS = 1000
MAX_NUMBER = 9999

# Each record's `extra` holds the fields of a file that scoring does not know, to write them back.
Extra = Mapping[str, object]
# The id of the match that this one was kept beside. It changes no score, so it is an extra field.
COPY_OF = "copy_of"


@dataclass(frozen=True, kw_only=True)
class Hand:
    """What a player was left with: `cards`, or else `points` (without jokers) and `jokers`."""

    cards: tuple[str, ...] | None = None
    points: int = 0
    jokers: int = 0
    marks: Marks = frozenset()
    extra: Extra = field(default_factory=dict)

    @property
    def never_melded(self) -> bool:
        return NEVER_MELDED in self.marks


@dataclass(frozen=True, kw_only=True)
class Deal:
    """One deal, by player id. A player in neither `out` nor `hands` sat it out.

    `average` has those who sat it out and agreed to record its average. `played` is a time in
    ISO 8601, on the clock of the phone that entered it.
    """

    out: str | None
    hands: Mapping[str, Hand]
    marks: Marks = frozenset()
    adjust: Mapping[str, int] = field(default_factory=dict)
    average: frozenset[str] = frozenset()
    dealer: str | None = None
    id: str | None = None
    played: str | None = None
    extra: Extra = field(default_factory=dict)

    @property
    def hand_romme(self) -> bool:
        return HAND_ROMME in self.marks

    @property
    def all_marks(self) -> Marks:
        """The marks of the deal and of its hands."""
        return self.marks.union(*[hand.marks for hand in self.hands.values()])

    def marks_at(self, player_id: str) -> Marks:
        """The marks shown by a player's figure. Those of the deal go with whoever went out."""
        if hand := self.hands.get(player_id):
            return hand.marks | self.marks if self.out is None else hand.marks
        return self.marks if player_id == self.out else frozenset()

    def played_by(self, player_id: str) -> bool:
        return player_id == self.out or player_id in self.hands


@dataclass(frozen=True, kw_only=True)
class Player:
    """A seat at the table. `joined_after` and `left_after` count the deals recorded by then."""

    id: str
    name: str
    start: int = 0
    joined_after: int = 0
    left_after: int | None = None
    extra: Extra = field(default_factory=dict)

    @property
    def has_left(self) -> bool:
        return self.left_after is not None

    def seated_for(self, deal_index: int) -> bool:
        return self.joined_after <= deal_index and (
            self.left_after is None or deal_index < self.left_after
        )


@dataclass(frozen=True, kw_only=True)
class Match:
    """House rules, the players in clockwise order, and the deals."""

    rules: Rules
    players: tuple[Player, ...]
    deals: tuple[Deal, ...] = ()
    finished: bool = False
    id: str | None = None
    created: str | None = None
    note: str | None = None
    extra: Extra = field(default_factory=dict)

    @property
    def all_marks(self) -> Marks:
        """The marks that any deal or hand has."""
        on_hands = {hand.marks for deal in self.deals for hand in deal.hands.values()}
        return frozenset().union(*on_hands, *{deal.marks for deal in self.deals})

    @property
    def counts(self) -> bool:
        """Whether anything was played: it has deals, or is known by its final totals."""
        return bool(self.deals) or self.totals_only

    @property
    def totals_only(self) -> bool:
        """Whether the players' `start` is their final total, and no deal is known."""
        return self.finished and not self.deals and any(one.start for one in self.players)

    @property
    def seated(self) -> tuple[Player, ...]:
        """The players who have not left."""
        return tuple(player for player in self.players if not player.has_left)
