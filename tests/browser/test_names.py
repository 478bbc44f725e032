"""A name is shown whole where it fits, is otherwise cut at its end, and turns nothing round."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import CLIPBOARD, NOTE_CANVAS_TEXT, SMALL, wait_until
from tests.browser.scorer import (
    LONG_NAMES,
    button,
    heading,
    match_data,
    menu,
    open_match,
    seed_script,
    tap,
)

# The left edge of each character of the last figure in an element's text.
EDGES = """(element, figure) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (texts.nextNode() && !texts.currentNode.data.includes(figure));
    const node = texts.currentNode, range = new Range();
    const at = node.data.indexOf(figure);
    return [...figure].map((_, index) => {
        range.setStart(node, at + index);
        range.setEnd(node, at + index + 1);
        return range.getBoundingClientRect().left;
    });
}"""


def test_names_with_a_title_are_whole_on_the_sheet_in_sentences_and_in_shared_text(new_page):
    names = ["Tante Erika", "Frau Müller", "Ben"]
    data = match_data(names, [[None, 65, 40]])
    page = open_match(new_page, data, viewport=SMALL, permissions=CLIPBOARD)
    expect(page.get_by_role("columnheader").locator("bdi")).to_have_text(names)
    expect(page.get_by_role("group", name="Who went out?").locator("bdi")).to_have_text(names)
    tap(page, "Frau Müller")
    expect(heading(page)).to_have_text("Frau Müller went out")
    tap(page, "Cancel")
    menu(page, "Finish now")
    expect(heading(page)).to_have_text("Tante Erika wins")
    tap(page, "Menu", "Send or print", "Only this match", "Copy text")
    wait_until(page, "(await navigator.clipboard.readText()).includes('Tante Erika wins')")


def test_names_wrap_before_they_are_cut_and_the_picture_has_them_in_full(new_page):
    names = ["Mama und Papa", "Papa von Lena", "Oma & Opa", "Ben"]
    page = open_match(new_page, match_data(names), viewport=SMALL)
    expect(page.get_by_role("columnheader").locator("bdi")).to_have_text(names)

    names = [*LONG_NAMES[:2], "Александра Константиновна Рождественская", "W" * 40, *names[:2]]
    data = match_data(names, [[None, 1, 2, 3, 4, 5]], finished=True)
    page = new_page(init_script=NOTE_CANVAS_TEXT + seed_script(data), viewport=SMALL)
    tap(page, "Send")
    expect(button(page, "Save picture")).to_be_visible()
    written = "".join(page.evaluate("written")).replace(" ", "")
    assert [name for name in names if name.replace(" ", "") not in written] == []
    tap(page, "Back", "Sheet")
    expect(page.get_by_role("columnheader", name=names[0]).locator("bdi")).to_contain_text("…")
    shown = page.get_by_role("columnheader").locator("bdi").all_inner_texts()
    assert len(set(shown)) == len(names)
    assert all(name.startswith(one.split("…")[0]) for name, one in zip(names, shown, strict=True))


@pytest.mark.parametrize("name", ["\u202eBen", "\u2067Ben", "בן"])
def test_no_name_turns_the_figures_round(new_page, name):
    data = match_data(["Anna", name], [[None, 200]], rules={"limit": 200})
    page = open_match(new_page, data)
    edges = page.get_by_text("reached 200").evaluate(EDGES, "reached 200")
    assert edges == sorted(edges)
