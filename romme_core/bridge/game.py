"""The calls behind the score sheet."""

from typing import Annotated, Any, NamedTuple

from romme_core.bridge.encoding import call, decode, edit_arguments
from romme_core.bridge.view import View, match_view
from romme_core.formats.match_file import write_match
from romme_core.formats.misfits import FittedMatch, read_fitted
from romme_core.formats.strict_json import MAX_MATCH_BYTES, check_bytes
from romme_core.game.edits import apply_edit
from romme_core.game.match import Deal, Match

# The `kind` of an edit, which is the name of a function in `game/edits.py`, beside its arguments.
Edit = Annotated[dict[str, Any], "Edit"]


class Edited(NamedTuple):
    file: str
    view: View


# The page sends back the file that it was last given, which need not be parsed again.
_last: dict[str, FittedMatch] = {}


def open_match(file: str) -> Match:
    return _open(file).match


def _open(file: str) -> FittedMatch:
    return _last.get(file) or _remember(file, read_fitted(file))


def _remember(file: str, fitted: FittedMatch) -> FittedMatch:
    _last.clear()
    _last[file] = fitted
    return fitted


def edited(match: Match, change: Edit) -> Match:
    arguments = edit_arguments(change)
    deals = {name: decode(Deal, arguments[name]) for name in ("was", "deal") if name in arguments}
    return apply_edit(match, change["kind"], arguments | deals)


@call
def ping() -> bool:
    return True


@call
def view(file: str) -> View:
    return match_view(*_open(file))


@call
def edit(file: str, change: Edit) -> Edited:
    """The page gives it the fitted file, and stores the facts that differ in the new one."""
    old = open_match(file)
    new = edited(old, change)
    if new != old:
        # A match that is over the size limit already can be played on.
        was_within, file = len(file) <= MAX_MATCH_BYTES, write_match(new)
        if was_within:
            check_bytes(file, MAX_MATCH_BYTES)
    return Edited(file, match_view(*_remember(file, FittedMatch(new, []))))
