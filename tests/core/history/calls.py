"""The history's calls, made as the page makes them."""

import json

from romme_core import write_match
from romme_core.bridge import handle, season


def call(name, **arguments):
    return json.loads(handle(json.dumps({"call": f"history.{name}", "args": arguments})))["ok"]


def digests(matches):
    return [call("summary", file=write_match(match))["digest"] for match in matches]


def asked(
    name,
    found,
    period="",
    *,
    today="2099-01-01",
    guests=(),
    measure=None,
    at_least=None,
    **arguments,
):
    """Load these digests, and ask the season's call `name` about them."""
    season.load(0, found, today)
    measure = {"by": "wins", "scoring": None, "best": None} | (measure or {})
    choices = {"period": period, "measure": measure, "atLeast": at_least, "guests": list(guests)}
    return json.loads(json.dumps(getattr(season, name)(choices, **arguments)))


def stats_of(found, *names):
    return [asked("career", found, key=name.lower())["stats"] for name in names]


def rival(found, one, other):
    """How often `one` finished ahead of `other`, level with them, and behind."""
    rivals = asked("career", found, key=one.lower())["rivals"]
    return next((tuple(it.values())[1:] for it in rivals if it["name"] == other), None)
