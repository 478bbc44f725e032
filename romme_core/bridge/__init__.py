"""The page's one door to Python: a JSON request in, a JSON reply out.

A request is `{"call": "game.view", "args": {…}}`. The reply is `{"ok": …}`, or
`{"error": {"code", "fields", "message"}}` for refused input. Each module lists its `CALLS` and
is imported on first use. The build turns their annotations into the page's types.
"""

import json
from importlib import import_module

from romme_core.errors import RommeError
from romme_core.formats.strict_json import dump_json


def handle(request: str) -> str:
    asked = json.loads(request)
    module, name = asked["call"].split(".")
    call = {one.__name__: one for one in import_module(f"{__name__}.{module}").CALLS}[name]
    try:
        return dump_json({"ok": call(**asked["args"])})
    except RommeError as error:
        refusal = {"code": error.code, "fields": error.fields, "message": str(error)}
        return dump_json({"error": refusal})
