import random
from itertools import pairwise

from playwright.sync_api import expect

from tests.browser.archives import some_deals
from tests.browser.harness import assert_accessible
from tests.browser.scorer import LONG_NAMES, click, enter_deal, match_data, open_match, tap


def picture(page):
    return page.get_by_role("img", name="Chart of the running totals")


def lines(page):
    """Each line's points as (percent across, em down), from the top line to the bottom one."""
    drawn = [line.get_attribute("points") for line in picture(page).locator("polyline").all()]
    return [[tuple(map(float, point.split(","))) for point in one.split()] for one in drawn]


def test_the_chart_follows_play_below_zero_and_from_a_latecomers_start(new_page):
    data = match_data(rules={"limit": 100, "out_score": -20})
    data["players"][2] |= {"start": 30}
    page = open_match(new_page, data)
    tap(page, "Scoreboard", "Chart")
    expect(page.get_by_text("After the first deal")).to_be_visible()

    data["players"][2] |= {"joined_after": 1}
    data["deals"] = [{"out": "a", "hands": {"b": {"points": 30}}}]
    page = open_match(new_page, data)
    enter_deal(page, "Anna", 35, 0)
    tap(page, "Scoreboard", "Chart")
    expect(picture(page)).to_have_accessible_name(
        "Chart of the running totals over 2 deals. Now: Anna −40, Cara 30, Ben 65. Limit 100."
    )
    # The 140 points from the limit down to −40 take 14 em.
    assert lines(page) == [
        [(0, 10), (50, 7), (100, 3.5)],
        [(50, 7), (100, 7)],
        [(0, 10), (50, 12), (100, 14)],
    ]
    expect(picture(page).locator("line.end")).to_have_attribute("y1", "0em")
    click(page.get_by_text("Totals in figures"))
    expect(page.get_by_role("table").locator("tbody :is(th, td)")).to_have_text(
        ["Start", "0", "0", "–", "1", "−20", "30", "30", "2", "−40", "65", "30"]
    )
    assert_accessible(page)


def test_six_long_names_and_a_hundred_deals_stay_apart_on_a_small_screen_and_on_paper(new_page):
    data = match_data(LONG_NAMES, some_deals(100, 6, random.Random(1)))
    page = open_match(new_page, data, viewport={"width": 320, "height": 640}, color_scheme="dark")
    expect(picture(page).locator("polyline")).to_have_count(6)
    assert [len(line) for line in lines(page)] == [101] * 6
    dashes = [one.get_attribute("stroke-dasharray") for one in page.locator("polyline").all()]
    assert len(set(dashes)) == 6
    assert_accessible(page)

    for size in ("100%", "200%"):
        page.evaluate("size => document.documentElement.style.fontSize = size", size)
        labels = page.locator(".chart-names > span")
        expect(labels).to_have_count(6)
        boxes = [label.bounding_box() for label in labels.all()]
        assert all(box["x"] + box["width"] <= 320 for box in boxes)
        assert all(one["y"] + one["height"] <= other["y"] for one, other in pairwise(boxes))

    page.emulate_media(media="print")
    expect(page.locator("svg.ink-0 polyline")).to_have_css("stroke", "rgb(163, 33, 25)")


def test_a_two_line_name_at_the_bottom_keeps_clear_of_the_axis(new_page):
    page = open_match(new_page, match_data(LONG_NAMES[:2], [[None, 12]]))
    tap(page, "Scoreboard", "Chart")
    lowest = picture(page).locator(".chart-names > span").last.bounding_box()
    axis = picture(page).get_by_text("Deal", exact=True).bounding_box()
    assert lowest["y"] + lowest["height"] <= axis["y"]
