"""Several groups on one phone."""

from playwright.sync_api import expect

from tests.browser.archives import store_matches
from tests.browser.scorer import (
    archived,
    button,
    click,
    downloaded,
    enter_deal,
    expect_rows,
    expect_totals,
    from_archive,
    heading,
    match_data,
    menu,
    message,
    paste,
    pick,
    select,
    tap,
    tick,
)

FAMILY, FRIENDS = ["Oma", "Mama"], ["Oma", "Erna", "Hilde"]
BOOK = "Strafpunkte\nDatum;Oma;Erna\n1.2.2019;0;5\n1.2.2019;7;0\n1.2.2019;0;9\n"


def played(day, names, deal, **fields):
    return match_data(names, [deal], id=day, created=day, finished=True, **fields)


def with_two_groups(page):
    """The friends' matches go to Thursday, which is then the current group."""
    store_matches(
        page,
        [
            played("2025-01-01", FAMILY, [9, None]),
            played("2025-01-02", FRIENDS, [None, 5, 6]),
            played("2025-01-09", FRIENDS[1:], [None, 5], rules={"limit": 300}),
        ],
    )
    menu(page, "Archive")
    tap(page, "Names", "Keep some people’s matches apart")
    page.get_by_label("Name of the new group").fill("family")
    page.get_by_label("Name for the matches so far").fill("Family")
    tick(page, *FRIENDS)
    expect(page.get_by_text("2 matches will move")).to_be_visible()
    tap(page, "Create group")
    expect(page.get_by_role("alert")).to_contain_text("already")
    page.get_by_label("Name of the new group").fill("Thursday")
    tap(page, "Create group")
    expect(heading(page)).to_have_text("Thursday")


def enter(page, group):
    menu(page, "Groups")
    click(page.get_by_role("listitem").get_by_role("button", name=group))


def rename(page, old, new):
    menu(page, "Archive")
    tap(page, "Names")
    click(page.get_by_role("button", name=old))
    page.get_by_role("textbox", name="Name").fill(new)
    tap(page, "Rename")
    expect(message(page)).to_contain_text(f"is now {new}")
    tap(page, "Back")


def test_each_group_has_its_own_people_rules_matches_and_table(page):
    with_two_groups(page)
    expect(page.get_by_role("checkbox")).to_have_text(["Erna", "Hilde", "Oma"])
    expect(button(page, "Change")).to_have_accessible_description(
        "Standard rules, changed · to 300"
    )
    tap(page, "Start today’s match")
    enter_deal(page, "Hilde", 8)

    enter(page, "Family")
    expect(page.get_by_role("checkbox")).to_have_text(FAMILY)
    rename(page, "Oma", "Mutti")
    tap(page, "Season")
    expect_rows(page, "Season table", (1, "Mama", 1, 1), (2, "Mutti", 1, 0))
    tap(page, "Back", "Back")

    # Tonight's match is still on Thursday's sheet, and Oma is still Oma there.
    enter(page, "Thursday")
    expect_totals(page, 8, 0)
    menu(page, "Archive")
    click(archived(page).filter(has_text="Oma won"))
    select(page, "Group", "Family")
    expect(archived(page)).to_have_count(2)
    tap(page, "Back", "Back")
    enter(page, "Family")
    expect(page.get_by_role("button", name="Last time")).to_contain_text("Mutti won")


def test_groups_come_back_from_a_backup_and_removing_one_deletes_no_match(page, new_page):
    with_two_groups(page)
    menu(page, "Settings and backup")
    backup = downloaded(page, "Back up now")[1]

    other = new_page()
    menu(other, "Settings and backup")
    pick(other, "Open a backup", backup)
    expect(other.get_by_text("The group Thursday is new here.")).to_be_visible()
    tap(other, "Restore")
    expect(heading(other)).to_have_text("Thursday")
    menu(other, "Groups")
    expect(other.get_by_role("listitem")).to_contain_text(["Family 1 match", "Thursday 2 matches"])
    tap(other, "Rename or remove", "Remove this group")
    expect(heading(other)).to_have_text("Rommé")
    menu(other, "Archive")
    expect(archived(other)).to_have_count(3)


def test_what_arrives_goes_to_the_current_group_and_follows_its_names(page):
    with_two_groups(page)
    menu(page, "Open a link or file")
    paste(page, BOOK + "8.2.2019;3;0\n8.2.2019;0;4\n")
    tap(page, "Add 2 matches")
    expect(archived(page)).to_have_count(4)
    tap(page, "Back")
    rename(page, "Erna", "Ernie")
    from_archive(page, "Open a link or file")
    paste(page, BOOK + "8.2.2019;3;0\n8.2.2019;0;4\n15.2.2019;30;0\n15.2.2019;0;2\n")
    tap(page, "Add 1 match")
    expect(archived(page)).to_have_count(5)
    expect(archived(page).filter(has_text="Ernie")).to_have_count(5)
    expect(page.get_by_text("With open questions")).to_have_count(0)
