"""Each way to lose a deal, survived."""

import json

from playwright.sync_api import expect

from tests.browser.archives import (
    IN_DATABASE,
    NO_DATABASE,
    NO_LOCAL_STORAGE,
    in_database,
    local,
    put_local,
)
from tests.browser.harness import NO_PYTHON, assert_accessible, wait_for_engine, wait_until
from tests.browser.scorer import (
    ONE_DEAL,
    downloaded,
    enter_deal,
    expect_saved,
    expect_totals,
    heading,
    local_script,
    menu,
    message,
    open_match,
    seed_script,
    start_match,
    stored_record,
    tap,
    type_hands,
)
from tests.core.matches import DATA, NEWER

DEAF = """const listen = addEventListener;
window.addEventListener = (type, ...rest) => type === "storage" || listen(type, ...rest);"""
FILL_LOCAL = """() => {
    for (let size = 1 << 22, n = 0; size >= 1; ) {
        try { localStorage.setItem(`other:${n++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


def test_a_late_localstorage_brings_back_neither_old_scores_nor_a_deleted_match(new_page):
    page = open_match(new_page, ONE_DEAL)
    tap(page, "Ben")
    type_hands(page, 84, 51)
    late = local(page)
    tap(page, "Save")
    expect_saved(page)
    put_local(page, late)
    page.reload()
    expect_totals(page, 84, 65, 91)
    expect(heading(page)).to_have_text("Deal 3")

    menu(page, "Delete match")
    expect(message(page)).to_contain_text("Match deleted.")
    put_local(page, late)
    page.reload()
    expect(heading(page)).to_have_text("Rommé")
    assert in_database(page, "matches", "seeded")["deleted"]


def test_a_late_localstorage_does_not_replace_a_later_half_entered_deal(new_page):
    page = open_match(new_page, ONE_DEAL)
    tap(page, "Ben")
    type_hands(page, 84, 51)
    late = local(page)
    tap(page, "Save", "Cara", "2", "7")
    mirrored = f"JSON.stringify(await ({IN_DATABASE})(['values', 'drafts']))"
    wait_until(page, f"({mirrored} ?? '').includes('\"27\"')")
    put_local(page, late)
    page.reload()
    expect(heading(page)).to_have_text("Cara went out")
    tap(page, "Next", "9", "Save")
    expect_totals(page, 111, 74, 91)


def test_two_tabs_follow_each_other_and_overwrite_nothing(new_page, new_tab):
    one = open_match(new_page, ONE_DEAL)
    other = new_tab(one)
    wait_for_engine(other)
    enter_deal(one, "Ben", 84, 51)
    expect_totals(other, 84, 65, 91)
    expect(message(other)).to_contain_text("Something was changed in another window.")
    # One entry, begun here and finished there, is one deal.
    tap(other, "Cara", "7")
    tap(one, "Continue entering deal 3", "Next", "9", "Save")
    expect_totals(other, 91, 74, 91)


def test_a_correction_of_a_deal_that_another_tab_has_changed_is_asked_about(new_page, new_tab):
    one = new_page(init_script=DEAF + seed_script(ONE_DEAL))
    other = new_tab(one, DEAF)
    tap(one, "Correct deal 1", "2")
    tap(other, "Correct deal 1", "3", "Save")
    expect_saved(other, "Saved")
    tap(one, "Save")
    expect(one.get_by_role("group", name="Question")).to_contain_text(
        "Deal 1, Ben: which is right?"
    )
    tap(one, "3")
    expect_totals(one, 0, 3, 40)


def test_with_all_storage_blocked_the_match_goes_on_in_memory(new_page):
    page = new_page(init_script=NO_LOCAL_STORAGE + NO_DATABASE)
    start_match(page)
    tap(page, "Anna", "6", "Next", "4", "Save")
    expect_totals(page, 0, 6, 4)
    expect(page.get_by_role("alert")).to_contain_text("Storage is full or blocked.")
    expect(message(page)).to_contain_text("not stored")
    assert_accessible(page)
    menu(page, "New match")
    start_match(page, ["Ida", "Jonas", "Kim"])
    backup = downloaded(page, "Back up now")[1].decode()
    assert "Anna" in backup
    assert "Jonas" in backup


def test_with_localstorage_full_the_database_keeps_the_deal(new_page):
    page = open_match(new_page, ONE_DEAL)
    page.evaluate(FILL_LOCAL)
    others = {key for key in local(page) if key.startswith("other:")}
    enter_deal(page, "Ben", 84, 51)
    expect(page.get_by_role("alert")).to_contain_text("full or blocked")
    page.reload()
    expect_totals(page, 84, 65, 91)
    assert others <= local(page).keys()


def test_unreadable_data_is_kept_and_offered(new_page):
    refused = stored_record(ONE_DEAL | {"players": "Anna and Ben"})
    stored = {"romme:open": json.dumps(refused), "romme:view": "[", "romme:drafts": "<drafts"}
    page = new_page(init_script=local_script(stored))
    expect(heading(page)).to_have_text("Rommé")
    start_match(page)
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("could not be read")
    rescued = downloaded(page, "Download")[1].decode()
    assert json.dumps(refused["file"]) in rescued
    assert "<drafts" in rescued


def test_data_from_a_newer_release_is_left_untouched(new_page):
    record = stored_record(ONE_DEAL | {"version": NEWER})
    page = new_page(init_script=local_script({"romme:open": json.dumps(record)}))
    expect(page.get_by_role("alert")).to_contain_text("from a newer Rommé")
    start_match(page)
    enter_deal(page, "Anna", 65, 40)
    page.reload()
    expect_totals(page, 0, 65, 40)
    assert local(page)["romme:open"] == json.dumps(record)


def test_without_python_the_sheet_is_readable_and_can_be_exported(new_page):
    page = open_match(new_page, ONE_DEAL)
    expect_totals(page, 0, 65, 40)
    page.add_init_script(NO_PYTHON)
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("cannot add up in this browser")
    expect_totals(page, 0, 65, 40)
    enter_deal(page, "Ben", 8417, 51)
    assert "8417" in downloaded(page, "Back up now")[1].decode()

    # Another release's view is not trusted; the facts are shown as they were entered.
    view = json.loads(local(page)["romme:view"]) | {"build": "another"}
    put_local(page, {"romme:view": json.dumps(view)})
    page.reload()
    expect(page.get_by_role("row", name="not scored yet")).to_contain_text(["65", "8417"])


def test_storage_version_1_opens_whole(new_page):
    stored = json.loads((DATA / "storage-v1.json").read_text(encoding="utf-8"))
    page = new_page(init_script=local_script({key: json.dumps(one) for key, one in stored.items()}))
    tap(page, "Weiterspielen")
    expect(heading(page)).to_have_text("Cara hat ausgemacht")
    tap(page, "Weiter", "9", "Speichern")
    expect_totals(page, 91, 74, 91)
    tap(page, "Rückgängig", "Rückgängig", "Rückgängig")
    expect_totals(page, 0, 0, 0)
