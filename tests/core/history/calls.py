"""The history's calls, made as the page makes them."""

import json

from romme_core import write_match
from romme_core.bridge import handle


def call(name, **arguments):
    return json.loads(handle(json.dumps({"call": f"history.{name}", "args": arguments})))["ok"]


def digests(matches):
    return [call("summary", file=write_match(match))["digest"] for match in matches]
