"""A match or a set of house rules, packed into the fragment of a link."""

import binascii
import re
import zlib

from romme_core.errors import RommeError
from romme_core.formats.csv_text import separator_of_export
from romme_core.formats.match_file import match_from_data, match_to_data
from romme_core.formats.read import parse_arriving
from romme_core.formats.strict_json import MAX_MATCH_BYTES, check_size, dump_json
from romme_core.formats.versions import VERSION, read_version, rule_set_from_data
from romme_core.game.match import Match
from romme_core.game.rule_set import RuleSet
from romme_core.game.rules import Rules, unusual_rules

# Text that most matches have in common, which a link then need not carry. Never change either:
# a link unpacks only with the very bytes that packed it.
_DICTIONARY_1_AND_2 = (
    b'"note":"","finished":true,"next_dealer":"","agreed_end":{"start":,"joined_after":'
    b',"left_after":,"adjust":{"never_melded":true,"hand_romme":true,"jokers":1},'
    b'{"cards":["A1","JK","10","K","Q","J","A"]},'
    b'{"format":"romme-match","version":1,"id":"","created":"202'
    b'","rules":{"game_end":"limit","limit":500,"deals":6,"first_meld":40,"joker":20,'
    b'"hand_romme_doubles":true,"never_melded_doubles":false,"out_score":0,'
    b'"low_ace_in_hand":true,"first_meld_jokers":"count","first_meld_runs_only":false,'
    b'"discard_to_finish":true,"jokers_in_meld":"free","round_the_corner":false,'
    b'"jokers_in_pack":6,"opening":"dealer","meld_in_first_round":true,"dealer_sits_out":false},'
    b'"players":[{"id":"","name":""},{"id":"}],"deals":[{"id":"","dealer":"","out":"",'
    b'"hands":{"":{"points":'
)
_DICTIONARY = _DICTIONARY_1_AND_2 + (
    b'}}],"tournament":{"id":"","name":"","series":1,"table":1},"rules_name":"","rules_note":"'
    b'{"game_end":"deals","limit":300,"first_meld":30,"joker":30,"hand_romme_doubles":false,'
    b'"never_melded_doubles":true,"out_score":-10,"low_ace_in_hand":false,"opening":"left",'
    b'"meld_in_first_round":false,"dealer_sits_out":true,"joker_out_doubles":true,"scoring":"club"}'
    b'{"format":"romme-match","version":3,"id":"","created":"202:00+01:00","rules":{},'
    b'"players":[{"id":"a","name":""},{"id":"b","name":""},{"id":"c","name":""},{"id":"d","name":"'
    b'"}],"deals":[{"id":"","dealer":"a","out":"a","hands":{"b":{"points":'
    b'\1w\4null!\1\0note@\1w\1\x31(\1\0\x17replaced/finished@\1w\4true(\1\0\14kind~\1w\7"match"'
    b'(\1\0\12id~\1w\16"(\1\0\15order~\1w\15\x31(\1\0\17created~\1w\33"202(\1\0\22rule/'
    b'\1w\4true(\1\0\25player/a/name~"(\1\0\20player/b~(\1\0\27player/c/number~(\1\0\23deal/'
    b'\1wK{"out":"c","hands":{"a":{"points":},"b":{"points":},"d":{"points":}}}(\1\0\32deal/'
    b'/dealer@\1w\3"a"(\1\0\31deal//after@\1w\12["'
)
# No JSON begins with this byte.
_MERGE_STATE = b"\0"
KINDS = "match|rules"
# Mail programs wrap long lines, and quote them.
_LINK = re.compile(rf"(?:#|%23)({KINDS})(\d{{1,9}})(?:=|%3D)([\w\s>-]*)", re.ASCII)
_TO_URL = bytes.maketrans(b"+/", b"-_")
_FROM_URL = bytes.maketrans(b"-_", b"+/")


def write_link(shared: Match | Rules | RuleSet) -> str:
    """The fragment, from its `#`. Rules at their default are left out, to keep it short."""
    if isinstance(shared, Match):
        kind, data = "match", match_to_data(shared) | {"rules": unusual_rules(shared.rules)}
    else:
        rules, name, note, _ = RuleSet(shared) if isinstance(shared, Rules) else shared
        named = {"name": name, "note": note} if name else {}
        kind, data = "rules", {**unusual_rules(rules), **named}
    return _pack(kind, dump_json(data).encode())


def write_merge_link(update: bytes) -> str:
    """The fragment of a link that carries a match as the page's merge state."""
    return _pack("match", _MERGE_STATE + update)


def _pack(kind: str, content: bytes) -> str:
    check_size(len(content), MAX_MATCH_BYTES)
    packer = zlib.compressobj(9, zdict=_DICTIONARY)
    packed = packer.compress(content) + packer.flush()
    if len(packed) % 3 == 0:
        packed += b"\0"  # This keeps the link from ending in - or _, which chat apps cut off.
    payload = binascii.b2a_base64(packed).translate(_TO_URL, b"=\n").decode()
    return f"#{kind}{VERSION}={payload}"


def has_link(text: str) -> bool:
    """A link in the note of an exported match does not count."""
    return _LINK.search(text) is not None and separator_of_export(text) is None


def read_link(text: str) -> Match | Rules | RuleSet | bytes:
    """Open the first link in a text, which may be a whole message. Merge state stays packed."""
    check_size(len(text))
    found = _LINK.search(text)
    if found is None:
        raise RommeError("not_a_link", "this is no link to a Rommé match or to house rules")
    version = read_version(int(found[2]))
    content = _unpack(found[3], _DICTIONARY if version >= 3 else _DICTIONARY_1_AND_2)
    if isinstance(content, bytes):
        return content
    data = parse_arriving(content)
    if found[1] == "match":
        return match_from_data(data)
    shared = rule_set_from_data(data, "rules", version)
    return shared if shared.rules_name else shared.rules


def _unpack(payload: str, dictionary: bytes) -> str | bytes:
    letters = payload.encode().translate(_FROM_URL, b" \t\n\r\f\v>")
    unpacker = zlib.decompressobj(zdict=dictionary)
    try:
        # The stream marks its own end, so the padding and any words after the link do no harm.
        packed = binascii.a2b_base64(letters + b"A" * (-len(letters) % 4))
        unpacked = unpacker.decompress(packed, MAX_MATCH_BYTES + 1)
        check_size(len(unpacked), MAX_MATCH_BYTES)
        if unpacker.eof:
            return unpacked[1:] if unpacked.startswith(_MERGE_STATE) else unpacked.decode()
    except (zlib.error, UnicodeDecodeError):
        pass
    raise RommeError("damaged_link", "the link is cut short or damaged: ask for it again")
