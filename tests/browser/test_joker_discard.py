"""A rule that is only declared and worded shows wherever a deal does."""

import json

from playwright.sync_api import expect

from romme_core import read_match
from romme_core.formats.link import write_link
from tests.browser.harness import (
    NOTE_CANVAS_TEXT,
    SMALL,
    assert_accessible,
    expect_value,
    wait_for_engine,
)
from tests.browser.scorer import (
    button,
    choose,
    click,
    downloaded,
    expect_totals,
    heading,
    match_data,
    menu,
    message,
    open_match,
    set_rules,
    start_match,
    tap,
    type_hands,
)

MARK = "Joker discard"
RULE = {"Joker discard doubles": True}


def test_it_is_in_the_entry_sheet_undo_csv_picture_print_and_guide(new_page, host):
    gate = host.hold("*.wasm")
    page = new_page(init_script=NOTE_CANVAS_TEXT, viewport=SMALL)
    tap(page, "Change")
    set_rules(page, RULE)
    tap(page, "Done")
    start_match(page)
    tap(page, "Anna", MARK, "6", "5", "Next", "4", "0", "Save")
    expect(page.get_by_role("row", name="not scored yet")).to_contain_text("with joker")
    gate.release()
    wait_for_engine(page)
    expect_totals(page, 0, 130, 80)

    tap(page, "Ben", "Hand-Rommé")
    page.keyboard.press("x")
    type_hands(page, 84, 51)
    page.reload()
    expect(page.get_by_role("button", name="Anna")).to_contain_text("84 × 2 × 2 · total 336")
    expect(page.get_by_role("listitem").last).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    tap(page, "Save")
    expect_totals(page, 336, 130, 284)
    expect(page.get_by_role("cell", name="with joker")).to_have_count(2)

    tap(page, "Correct deal 1", MARK, "Save")
    expect_totals(page, 336, 65, 244)
    tap(page, "Undo")
    expect_totals(page, 336, 130, 284)

    tap(page, "Menu", "Send or print")
    expect(button(page, "Only this match")).to_be_visible()
    page.evaluate("written.length = 0")
    tap(page, "Only this match")
    choose(page, "File")
    expect_value(page, "written.filter((text) => text === 'with joker').length", 2)
    assert downloaded(page, "Save as a spreadsheet")[1].decode().count(f",{MARK}\r\n") == 2
    tap(page, "Back", "Print")
    paper = page.get_by_role("region", name="Preview")
    expect(paper.get_by_role("cell", name="with joker")).to_have_count(2)
    expect(paper).to_contain_text("Joker discard doubles: Yes")
    tap(page, "Back", "Back", "Rules and referee", "Full rules")
    expect(page.get_by_role("region", name="Scoring")).to_contain_text("discarding a joker doubles")


def test_with_the_rule_off_it_is_one_tap_further_and_counts_once_the_rule_is_on(new_page):
    page = open_match(new_page, match_data())
    tap(page, "Anna")
    expect(button(page, MARK)).to_have_count(0)
    tap(page, "More")
    click(page.get_by_role("switch", name=MARK))
    tap(page, "Done", "6", "Next", "4", "Save")
    expect_totals(page, 0, 6, 4)
    tap(page, "Correct deal 1", MARK)
    expect(button(page, MARK)).to_have_attribute("aria-pressed", "false")
    tap(page, "Cancel", "Nobody")
    expect(button(page, MARK)).to_have_count(0)
    tap(page, "Cancel")

    menu(page, "House rules")
    set_rules(page, RULE)
    expect(page.get_by_text("This changes deal 1")).to_be_visible()
    tap(page, "Apply")
    expect_totals(page, 0, 12, 8)
    tap(page, "Undo", "Undo")
    expect(message(page)).to_contain_text("Undone: deal 1.")
    menu(page, "Settings and backup")
    (saved,) = json.loads(downloaded(page, "Back up now")[1])["matches"]
    match = read_match(saved["file"])
    assert (len(match.deals), match.rules.joker_out_doubles) == (0, False)


def test_an_unknown_field_with_the_marks_name_does_not_stop_a_correction(new_page, host):
    deal = {"out": "a", "hands": {"b": {"points": 5}, "c": {"points": 6}}, "joker_out": True}
    page = new_page(visit=False)
    page.goto(host.url + write_link(read_match(json.dumps(match_data(deals=[deal])))))
    tap(page, "Play on", "Correct deal 1")
    expect(heading(page)).to_have_text("Anna went out")
    expect(button(page, MARK)).to_have_count(0)
    tap(page, "7", "Save")
    expect_totals(page, 0, 7, 6)
