"""From the bytes or text that someone hands over to a match."""

from romme_core.errors import RommeError
from romme_core.match import Match
from romme_core.match_file import read_match_file
from romme_core.plain_data import check_size


def read_match(data: bytes | str) -> Match:
    """Read a match file. Anything else raises a `RommeError` that names the cause."""
    check_size(len(data))
    try:
        text = data if isinstance(data, str) else data.decode()
    except UnicodeDecodeError:
        raise RommeError("not_text", "the file is not text") from None
    return read_match_file(text.removeprefix("\ufeff"))
