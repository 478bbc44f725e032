"""The call behind "Add a past match"."""

from dataclasses import replace

from romme_core.bridge.encoding import call
from romme_core.bridge.game import Edited
from romme_core.bridge.view import match_view
from romme_core.formats.match_file import write_match
from romme_core.game.dates import checked_day
from romme_core.history.past import past_match


@call
def build(
    match_id: str, totals: list[tuple[str, int]], day: str | None, today: str, *, highest_wins: bool
) -> Edited:
    played = None if day is None else checked_day(day, today)
    match = replace(past_match(totals, played, highest_wins=highest_wins), id=match_id)
    return Edited(write_match(match), match_view(match))
