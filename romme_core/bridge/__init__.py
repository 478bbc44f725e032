"""The page's only way to call Python. It takes a JSON request and gives a JSON reply.

A request is `{"call": "game.view", "args": {…}}`, and names a function that is marked with
`encoding.call`. The reply is `{"ok": …}`, or `{"error": {"code", "fields", "message"}}` for
refused input. Each module is imported on first use.
"""

import json
from importlib import import_module

from romme_core.bridge.encoding import encode
from romme_core.errors import RommeError
from romme_core.formats.strict_json import dump_json


def handle(request: str) -> str:
    asked = json.loads(request)
    module, name = asked["call"].split(".")
    call = getattr(import_module(f"{__name__}.{module}"), name)
    try:
        return dump_json({"ok": call(**asked["args"])})
    except RommeError as error:
        return dump_json({"error": encode(error)})
