"""The German and English words that head a column or label a row, and are no one's name."""

import re


def _words(text: str) -> frozenset[str]:
    return frozenset(text.casefold().split())


DEAL = _words(
    "deal deals round rounds rnd rd game games hand hands turn match "
    "runde runden rde spiel spiele partie durchgang"
)
NUMBERING = DEAL | _words(
    "# no nr nº num number index id row lfd nummer zeile pos spielnr spielnummer rundennr"
)
TOTAL = _words(
    "σ ∑ = total totals sum sums subtotal result results overall standing standings "
    "summe summen gesamt gesamtsumme gesamtpunkte gesamtpunktzahl gesamtstand gesamtergebnis "
    "insgesamt zusammen ergebnis endergebnis endstand endsumme stand spielstand punktestand "
    "zwischensumme zwischenstand"
)
POINTS = _words("points pts score scores penalty punkte pkt minuspunkte strafpunkte augen")
START = _words("start starting carried carry startwert startpunkte übertrag vortrag")
STATISTIC = _words(
    "rank place position wins average avg mean median difference remaining "
    "platz platzierung rang siege ø ⌀ schnitt durchschnitt mittelwert differenz abstand rest"
)
REMARK = _words(
    "date day time when dealer winner went out note notes comment comments remark remarks label "
    "info datum tag zeit uhrzeit wann geber gewinner sieger ausgemacht notiz notizen kommentar "
    "kommentare bemerkung bemerkungen anmerkung anmerkungen hinweis ort rommé romme"
)
PLAYER = _words("player players name names spieler spielerin namen")


def words_of(text: str) -> frozenset[str]:
    """The words and the few signs that stand for one; numbers and punctuation fall away."""
    return frozenset(re.findall(r"[^\W\d_]+|[#∑⌀=]", text.casefold()))


def only(text: str, known: frozenset[str]) -> bool:
    words = words_of(text)
    return bool(words) and words <= known


def mentions(text: str, known: frozenset[str]) -> bool:
    return not words_of(text).isdisjoint(known)


def has_digit(text: str) -> bool:
    return re.search(r"\d", text) is not None
