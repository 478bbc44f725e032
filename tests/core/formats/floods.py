"""Small or cheap input that would take seconds and gigabytes to build, by the code it gets."""

import json

from tests.core.formats.test_exchange import link_to
from tests.core.matches import file_data


def _with(value):
    return json.dumps(file_data(unknown="here")).replace('"here"', value)


def _brackets(count):
    return _with("[" + "[[[[[[[[]]]]]]]]," * count + "0]")


def _hands(count):
    hands = ",".join(f'"{at}":{{"points":1}}' for at in range(count))
    return json.dumps(file_data(["here"])).replace('"here"', f'{{"hands":{{{hands}}}}}')


def _backup(value):
    return f'{{"format":"romme-backup","version":1,"matches":[],"unknown":{value}}}'


FLOODS = {
    "A link of 19 MB of brackets": ("too_large", lambda: link_to(_brackets(1_100_000).encode())),
    "A link of 4 MB of brackets": ("too_many_values", lambda: link_to(_brackets(240_000).encode())),
    "A deal with 900,000 hands": ("too_large", lambda: _hands(900_000)),
    "A deal with 200,000 hands": ("too_many_values", lambda: _hands(200_000)),
    "A backup of empty texts": ("too_many_values", lambda: _backup("[" + '"",' * 6_000_000 + "0]")),
    "A backup of empty lists": ("too_many_values", lambda: _backup("[" + "[]," * 6_000_000 + "0]")),
}
