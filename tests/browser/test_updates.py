"""New releases, published by swapping the folder that the host serves."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import (
    build_site,
    expect_value,
    wait_for_engine,
    wait_until_offline_ready,
)
from tests.browser.release import expect_nothing_lost, fill_stores
from tests.browser.scorer import (
    button,
    choose,
    click,
    downloaded,
    enter_deal,
    expect_totals,
    heading,
    menu,
    set_rules,
    start_match,
    tap,
    type_hands,
)
from tests.checkout import copy_checkout, first_visit
from web.build.tools import PROJECT

pytestmark = [pytest.mark.journey, pytest.mark.xdist_group("updates")]

OLD, NEW = PROJECT["project"]["version"], "99.0.0"
# By the recipe in docs/architecture.md: two declarations and their words, in both languages.
NEW_RULE = [
    (
        "romme_core/game/rules.py",
        "    joker_out_doubles:",
        '    slow_doubles: bool = rule("points", False, _SWITCH)\n',
    ),
    ("romme_core/game/marks.py", 'Mark("joker_out"', 'Mark("slow", "slow_doubles", "holder"),'),
    *(
        (f"web/src/locales/{language}/house-rules.js", before, addition)
        for language in ("en", "de")
        for before, addition in [
            ("joker_out_doubles:", 'slow_doubles: { name: "Slow doubles", about: "…" },'),
            ("joker_out:", 'slow: { name: "Too slow", note: "dawdled", key: "s" },'),
        ]
    ),
]
CACHED_FILES = """async () => {
    const folder = new URL(".", location);
    const cache = await caches.open(`romme:${folder}`);
    return (await cache.keys()).map(({ url }) => url.replace(folder, "").split("?")[0]).sort();
}"""
LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise((resolve) => (worker.onstatechange = resolve));
    }
    return worker.state;
}"""


@pytest.fixture(scope="module")
def next_release(site, tmp_path_factory):  # noqa: ARG001 (The first build fills the cache.)
    """It has a new rule, and changes the first screen, its styles and a screen on demand."""
    root = copy_checkout(tmp_path_factory.mktemp("next"), with_tools=True)
    project = root / "pyproject.toml"
    project.write_text(project.read_text().replace(f'"{OLD}"', f'"{NEW}"', 1))
    for path, addition in {
        "romme_core/game/scoring.py": "NEWER = True",
        "web/src/main.js": "window.newerMain = true;",
        "web/src/screens/rules/rules.js": "window.newerRules = true;",
        "web/src/ui/layout/base.css": ".newer { color: red }",
    }.items():
        with (root / path).open("a") as file:
            print(addition, file=file)
    for path, before, addition in NEW_RULE:
        source = (root / path).read_text(encoding="utf-8")
        (root / path).write_text(source.replace(before, addition + before), encoding="utf-8")
    return build_site(root / "dist", root)


def visit(page, host):
    page.goto(host.url)
    start_match(page)
    wait_until_offline_ready(page)
    enter_deal(page, "Anna", 65, 40)
    return page


def expect_version(page, version):
    menu(page, "Settings and backup")
    expect(page.get_by_text(f"Rommé {version}")).to_be_visible()
    tap(page, "Back")


def test_an_update_is_small_waits_for_a_tap_and_never_mixes(new_page, new_tab, host, next_release):
    page = visit(new_page(service_workers="allow", visit=False), host)
    page.evaluate(
        """async () => {
            localStorage.setItem("other-app", "kept");
            await (await caches.open("other-app")).put("/other/page", new Response("kept"));
        }"""
    )
    tap(page, "Ben")
    type_hands(page, 84)

    host.folder = next_release
    host.log.clear()
    assert page.evaluate(LOOK_FOR_UPDATE) == "activated"
    assert host.requests("runtime/*") == []
    assert host.bytes_sent() < 960_000
    host.stop()

    # The entry goes on undisturbed, and the offer comes after it.
    expect(button(page, "Update")).to_have_count(0)
    tap(page, "Next", "5", "1", "Save")
    expect(button(page, "Update")).to_be_visible()

    # A second tab is a new start, and must leave the first the scripts that it has yet to load.
    second = new_tab(page)
    expect_version(second, NEW)
    wait_until_offline_ready(second)
    second.close()
    expect_version(page, OLD)
    tap(page, "House rules")
    expect(heading(page)).to_have_text("House rules")
    assert page.evaluate("[window.newerMain, window.newerRules]") == [None, None]
    tap(page, "Back", "Back")

    with page.expect_navigation():
        button(page, "Update").click()
    expect_totals(page, 84, 65, 91)
    expect_version(page, NEW)
    wait_until_offline_ready(page)
    kept = sorted(first_visit(next_release) - {"sw.js", ".nojekyll"})
    expect_value(page, f"({CACHED_FILES})()", kept)
    assert page.evaluate("localStorage.getItem('other-app')") == "kept"
    assert page.evaluate("caches.match('/other/page').then((kept) => kept.text())") == "kept"


def test_a_broken_release_is_refused_and_a_whole_one_takes_over_at_the_next_start(
    profile, host, next_release
):
    page = visit(profile.launch(), host)
    host.folder = next_release
    faults = {"app/rest*.js": "missing", "app/core*": "truncated", "index.html": "corrupt"}
    for pattern, how in faults.items():
        host.damage(pattern, how)
    assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    expect(button(page, "Update")).to_have_count(0)

    host.stop()
    page = profile.launch()
    page.goto(host.url)
    wait_for_engine(page)
    expect_version(page, OLD)
    wait_until_offline_ready(page)
    tap(page, "Back")

    host.start()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(button(page, "Update")).to_be_visible()
    host.stop()
    page = profile.launch()
    page.goto(host.url)
    wait_for_engine(page)
    expect_totals(page, 0, 65, 40)
    expect_version(page, NEW)


def test_the_first_releases_data_outlasts_an_update_that_brings_a_new_rule(
    new_page, host, next_release
):
    page = new_page(service_workers="allow", visit=False)
    fill_stores(page, host)
    page.goto(host.url)
    tap(page, "Play on", "Erase", "9")
    page.go_back()
    menu(page, "Install and storage")
    click(page.get_by_role("button", name="Download now").first)
    expect(page.get_by_text("CSV files open with no signal")).to_be_visible()
    tap(page, "Back", "Back", "Back", "Continue entering deal 3")

    host.folder = next_release
    host.log.clear()
    assert page.evaluate(LOOK_FOR_UPDATE) == "activated"
    assert host.requests("parts/*") == []
    host.stop()
    page.reload()
    expect_nothing_lost(page, new_rule="slow_doubles")

    expect_version(page, NEW)
    tap(page, "House rules")
    set_rules(page, {"Slow doubles": True})
    tap(page, "Apply", "Anna", "Too slow", "4", "Next", "5", "Save")
    expect_totals(page, 448, 151, 147)
    expect(page.get_by_role("cell", name="8 4 × 2 dawdled")).to_be_visible()
    menu(page, "Only this match")
    choose(page, "File")
    assert "slow,,x,,Too slow" in downloaded(page, "Save as a spreadsheet")[1].decode()
