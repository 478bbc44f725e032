"""The German and English words that head a column or label a row, and are no one's name."""

import re
from functools import lru_cache

from romme_core.formats.spreadsheet.cells import Cell
from romme_core.formats.spreadsheet.grid import Line
from romme_core.scorebook.dates import when_in


def _words(text: str) -> frozenset[str]:
    return frozenset(text.casefold().split())


ROUND = _words("deal deals round rounds rnd rd hand hands turn runde runden rde")
DEAL = ROUND | _words("game games match spiel spiele partie durchgang")
MATCH = _words(
    "match session sitting evening night partie sitzung abend spielabend spieltag serie treffen "
    "matches sessions evenings nights partien abende spieltage"
)
REMATCH = _words("revanche rückspiel rematch revenge neues neue nächstes nächste new next")
NUMBERING = DEAL | _words(
    "# no nr nº num number index id row lfd nummer zeile pos spielnr spielnummer rundennr"
)
COUNTED = _words("played gespielt gespielte anzahl")
SUBTOTAL = _words("subtotal zwischensumme zwischenstand")
TOTAL = SUBTOTAL | _words(
    "σ ∑ = total totals sum sums result results overall standing standings "
    "summe summen gesamt gesamtsumme gesamtpunkte gesamtpunktzahl gesamtstand gesamtergebnis "
    "insgesamt zusammen ergebnis endergebnis endstand endsumme stand spielstand punktestand "
    "running cumulative kumuliert laufend ges"
)
POINTS = _words("points pts score scores penalty punkte pkt minuspunkte strafpunkte augen")
PAYS = _words("pays owes zahlt")
START = _words("start starting carried carry startwert startpunkte übertrag vortrag")
STATISTIC = _words(
    "rank place position wins won average avg mean median difference diff delta δ remaining lead "
    "platz platzierung rang siege gewonnen gewonnene ø ⌀ schnitt durchschnitt mittelwert "
    "differenz abstand vorsprung rückstand rest margin"
)
DATE = _words("date day when played datum tag wann am gespielt")
YEAR = _words("year jahr")
WINNER = _words("winner went out gewinner gewinnerin sieger siegerin ausgemacht gewonnen won")
LOSER = _words("loser lost verlierer verliererin verloren")
HAND_ROMME = _words("hand hr rommé romme handrommé handromme handspiel")
FINE = _words("strafe strafen fine fines bonus extra zuschlag abzug")
# Figures under these are seldom a player's.
MEASURES = _words("auslage erstauslage karten cards stock talon turns züge melds pot topf limit")
# What stands under these headings is kept as the match's note.
NOTE = _words(
    "note notes comment comments remark remarks label info notiz notizen kommentar kommentare "
    "bemerkung bemerkungen anmerkung anmerkungen hinweis ort where wo location venue"
)
LABEL = COUNTED | _words(
    "date day time when dealer winner went out datum tag zeit uhrzeit wann geber gewinner sieger "
    "ausgemacht rommé romme joker jokers year jahr month monat duration dauer minutes minuten "
    "stake einsatz kasse euro seat sitz sitzplatz"
)
PLAYER = _words("player players name names spieler spielerin namen")
SUMMARY = TOTAL | STATISTIC | START
NO_NAME = NUMBERING | MATCH | NOTE | LABEL | POINTS | PLAYER | SUMMARY | LOSER | HAND_ROMME | FINE
# The names of tabs that hold other figures than scores.
ASIDE = _words(
    "rules regeln hausregeln stats statistics statistik auswertung members mitglieder kasse "
    "kitty adressen addresses termine notes notizen"
)

# These words may stand in a player's cell in place of a figure.
WENT_OUT = HAND_ROMME | _words(
    "out aus raus game gin rummy win won winner sieg sieger gewonnen gewinner fertig ausgemacht"
)
ABSENT = _words("absent away abwesend fehlt krank pause aussetzen ausgesetzt")
DITTO = ('"', "„", "“", "”", "〃", "''", "dto.", "dito", "-", "–")
TICKS = _words("x * ✓ ✔ √ ★")
YES = TICKS | HAND_ROMME | _words("ja j yes y true wahr 1")
NO = _words("nein n no false falsch 0 normal")


# A title may say who wins: "highest score wins", "Sieger ist, wer die wenigsten Punkte hat".
_WINS, _POINTS = r"(?:wins?|winner|gewinnt|sieg(?:er|t)?)\b", r"(?:score|total|point|punkt|summe)"
WAYS = {
    way: re.compile(
        rf"\b(?:{best})\w*(?: {_POINTS}\w*)?(?: hat)?,? {_WINS}"
        rf"|\b{_WINS}(?:\W+(?:is|ist|has|hat|wer|who|the|die|der))*\W+(?:{best})\w* {_POINTS}",
        re.IGNORECASE,
    )
    for way, best in (
        ("lowest", "low|fewest|least|niedrigst|wenigst|kleinst"),
        ("highest", "high|most|höchst|meist"),
    )
}
PENALTY = PAYS | _words("penalty penalties minuspunkte strafpunkte")


@lru_cache(maxsize=1024)
def words_of(text: str) -> frozenset[str]:
    """The words and the few signs that stand for one; numbers and punctuation fall away."""
    words = re.findall(r"[^\W\d_]+|[#∑⌀=]", text.casefold())
    # German compounds such as "Jahressumme" count as "Summe".
    return frozenset(
        "summe" if one.endswith("summe") and one not in TOTAL else one for one in words
    )


def only(text: str, known: frozenset[str]) -> bool:
    words = words_of(text)
    return bool(words) and words <= known


def mentions(text: str, known: frozenset[str]) -> bool:
    return not words_of(text).isdisjoint(known)


def has_digit(text: str) -> bool:
    return re.search(r"\d", text) is not None


def is_word(cell: Cell) -> bool:
    return cell.is_text and not cell.is_date and when_in(cell.text) is None


def is_name(cell: Cell) -> bool:
    """Whether the cell could be a player's name. "Player 1" counts as one."""
    text = cell.text
    if not is_word(cell):
        return False
    numbered = only(text, PLAYER) and has_digit(text)
    return numbered or not (only(text, NO_NAME) or text.endswith(":") or text[0] == "=")


def count_numbers(line: Line) -> int:
    return sum(cell.number is not None for cell in line.cells.values())


def text_of(line: Line) -> str:
    return " ".join(dict.fromkeys(cell.text for cell in line.cells.values()))


def says_total(label: str) -> bool:
    if has_digit(label) and not mentions(label.partition(" ")[0], TOTAL):
        return False
    return mentions(label, TOTAL) or only(label, POINTS | {"final"})


def says_start(label: str) -> bool:
    return mentions(label, START) and not has_digit(label)


def says_statistic(label: str) -> bool:
    known = NO_NAME | WENT_OUT | {"pro", "per", "of"}
    return mentions(label, STATISTIC) and not has_digit(label) and only(label, known)


def says_new_match(text: str) -> bool:
    """Whether it is a title such as "Partie 2", "2nd game" or "Revanche"."""
    plain = re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text)
    nouns = (MATCH | DEAL | {"nr", "no", "#"}) - ROUND
    if has_digit(text) and mentions(plain, nouns):
        return only(plain, nouns | HAND_ROMME | REMATCH)
    return mentions(text, REMATCH) and only(text, REMATCH | nouns)
