"""The manual's links lead somewhere, and the buttons that it names are on the screens."""

import re

import pytest

from tests.shipping.test_terms import texts_of
from web.build.tools import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
FOR_PLAYERS = ["using", "details", "tournament", "camera"]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^:)#]*)#?([^:)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


@pytest.mark.parametrize("name", FOR_PLAYERS)
def test_what_is_in_bold_and_capitalised_stands_on_a_screen(name):
    text = (ROOT / f"docs/{name}.md").read_text(encoding="utf-8").replace("'", "’")
    labels = re.findall(r"\*\*([A-Z][^*.]*)\*\*", text)
    screens = "\n".join(texts_of("en")).replace("{}", "1")
    assert labels
    assert [label for label in labels if label not in screens] == []
