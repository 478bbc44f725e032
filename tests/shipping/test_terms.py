"""Each thing has one name on every screen, and no screen uses a programmer's word."""

import re

import pytest

from web.build.tools import WEB

# The app's word for a thing, and the words that it must not use for it.
TERMS = {
    "de": {
        "Runde": r"(ein|kein|je|Je|für|nach) Spiel\b|\bSpiele\b|(von|nach|\}) Spielen\b",
        "Person": r"\bSpieler(n|in|zahl)?\b|Mitspielende|Teilnehmer",
        "Handy": r"Gerät|Telefon|Smartphone",
        "Spieltag": r"\bAbend",
        "senden": r"[Ss]chick(en|t)|[Gg]eteilte (Partie|Haus)|(?<!„)\bTeilen\b(?! übernehmen)",
        "öffnen": r"Import|[Ee]inlesen",
        "sichern": r"[Ee]xport|Backup",
        "löschen": r"[Vv]erw[eo]rfen",
        "korrigieren": r"[Bb]erichtig|[Bb]earbeiten",
        "zusammenlegen": r"[Zz]usammen(ge)?führ|vereinen",
        "Weiterspielen": r"[Ww]eiter(zu)?(schreiben|zählen)",
        "Noch einmal": r"[Ee]rneut|noch ?mal",
        "ankreuzen": r"abhaken",
        "ablegen": r"abwerfen",
        "Hausregeln": r"Regels[aä]tz",
        "Spielregeln": r"Anleitung",
        "Tabelle": r"Arbeitsmappe",
        "App": r"[Pp]rogramm\b(?! als)|WebAssembly|Python",
        "Fenster": r"\bTab\b",
        "Platz": r"Platzierung|\bRang\b",
        "Darf ich auslegen": r"Kann ich auslegen",
    },
    "en": {
        "deal": r"\b[Rr]ounds?\b(?! the corner)",
        "match": r"\b[Gg]ames\b|Game ends",
        "phone": r"[Dd]evice",
        "send": r"\b[Ss]hared\b|\bShare (?!a place|of wins|in the print)",
        "open": r"\b[Ii]mport",
        "save": r"\b[Ee]xport",
        "delete": r"Discard(ing)? (it|match)|[Ee]ntry discarded",
        "correct": r"\b[Ee]dit\b",
        "Combine": r"\b[Mm]erg(e|ed|ing)\b",
        "Play on": r"[Cc]arry on|\b[Rr]esume\b|go on scoring",
        "Undo": r"^Take back$",
        "house rules": r"[Ss]ets? of rules",
        "spreadsheet": r"[Ww]orkbook",
        "app": r"\bscorer\b|WebAssembly|Python",
        "window": r"another tab\.",
        "place": r"\b(no|their) rank\b|without a rank",
        "Total": r"\b[Ii]n all\b",
    },
}


def texts_in(source):
    """The strings of a script, with `{}` for whatever a template fills in."""
    source = re.sub(
        r"/\*.*?\*/|^\s*//.*?$|^import .*?;$", "", source, flags=re.DOTALL | re.MULTILINE
    )
    # It has a text for each string that is open, and None for each pair of braces around code.
    stack, texts = [None], []
    for token in re.findall(r'\\.|\$\{|["`{}]|[^\\"`{}$]+|\$', source, flags=re.DOTALL):
        top = stack[-1]
        if top is None and token in '"`{':
            stack.append(None if token == "{" else token)
        elif top is None:
            stack = stack[:-1] if token == "}" else stack
        elif token == top[0]:
            texts.append(stack.pop()[1:])
        elif token == "${":
            stack[-1:] = [top + "{}", None]
        else:
            stack[-1] += token
    assert stack == [None]
    return texts


def texts_of(language):
    paths = sorted((WEB / "src/locales" / language).glob("*.js"))
    texts = (text for path in paths for text in texts_in(path.read_text(encoding="utf-8")))
    # A single word in lower case is a key that the code compares with.
    return [text for text in texts if not re.fullmatch(r"[a-z_]+s", text)]


def strays(language, texts):
    return [
        f"{text!r} should say {term!r}"
        for term, others in TERMS[language].items()
        for text in texts
        if re.search(others, text)
    ]


@pytest.mark.parametrize("language", TERMS)
def test_each_thing_has_one_name(language):
    texts = texts_of(language)
    assert strays(language, texts) == []
    assert [term for term in TERMS[language] if not any(term in text for text in texts)] == []


def test_a_stray_word_is_found_deep_in_a_template():
    source = 'const device = { a: (n) => `Hier ${n ? `${n} "Geräte"` : "keins"}.` }; /* Tab */'
    assert texts_in(source) == ['{} "Geräte"', "keins", "Hier {}."]
    assert len(strays("de", texts_in(source))) == 1
