"""The page's one door to Python: a JSON request in, a JSON reply out.

A request is `{"call": "play.view", "args": {…}}`. The reply is `{"ok": …}`, or
`{"error": {"code", "fields", "message"}}` for refused input. Each part lists its `CALLS` and is
imported on first use.
"""

import json
from importlib import import_module

from romme_core.errors import RommeError
from romme_core.plain_data import dump_json


def handle(request: str) -> str:
    asked = json.loads(request)
    part, name = asked["call"].split(".")
    call = import_module(f"{__name__}.{part}").CALLS[name]
    try:
        return dump_json({"ok": call(**asked["args"])})
    except RommeError as error:
        refusal = {"code": error.code, "fields": error.fields, "message": str(error)}
        return dump_json({"error": refusal})
