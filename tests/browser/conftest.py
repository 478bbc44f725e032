"""Fixtures for driving the built site in Chromium, with the real Python runtime.

A test runs on the warm phone of warm.py, where Python has started already. One that is marked
`journey` starts everything afresh, at about three times the cost. It must be one if it needs two
devices at once, a service worker, a profile, Playwright's clock, `run_python` or a stopped host.

page       A phone (390×844, English, touch) that has opened the app. Python may still be starting.
new_page   `new_page(**options)` gives such a phone with Playwright's options (viewport, locale,
           color_scheme, user_agent, ...), `init_script="..."` and `visit=False`. Each has empty
           storage. On the warm phone it closes the one before. In a journey it is a device of
           its own, and `service_workers="allow"` allows those.
new_tab    `new_tab(page)` opens the app in a second tab of the same device.
profile    A browser on disk, with service workers: `page = profile.launch()` (again to relaunch),
           then `page.goto(host.url)`; `profile.kill()`. `new_profile(flags)` makes another.
video      What the camera shows, in a browser with `video.flags`: `video.show(picture)`.
host       The server, under a sub-path: `.url`, `.stop()`, `.start()`, `.folder = other`,
           `.hold("*.wasm")` (returns a gate to `.release()`), `.damage(glob, how)`, `.mend()`,
           `.requests(glob)`, `.bytes_sent()`.
problems   Page errors, policy violations and requests outside the app's folder. Any that are left
           in this list fail the test.
site       The folder of the site, built once per run.

From tests.browser.harness: `wait_for_engine(page)`, `wait_until(page, "expression")`,
`expect_value(page, "expression", value)` and `assert_accessible(page)`.

`tap` presses buttons by script. A test of what only a real click does sets
`window.realClicks = true` in its page.

A screen that waits for Python or storage leaves the last one standing until then. So before a
read that does not wait, such as `all()`, `count()` or `evaluate()`, expect something that only the
new screen has.
"""

from contextlib import ExitStack
from functools import partial

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import scorer
from tests.browser.drawn_hands import Video
from tests.browser.harness import PHONE, Profile, launch_options, watch
from tests.browser.host import Host
from tests.browser.warm import WarmPhone

scorer.press_by_script = True

UNUSED_FEATURES = [
    # Each window would start a process to draw its address bar, a seventh of the tests' time.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIReloadButton"),
    *("InitialWebUI", "PreloadTopChromeWebUI"),
    # The flag replaces Playwright's own, which keeps these from calling out or holding up a page.
    *("AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying"),
    *("OptimizationHints", "PreconnectToSearch", "HttpsUpgrades", "PaintHolding"),
    *("HttpsFirstBalancedModeAutoEnable", "DestroyProfileOnBrowserClose"),
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    # A process kept ready for a page that never comes.
    "SpareRendererForSitePerProcess",
]
# For tests only: the benchmark measures the browser as it comes.
LEAN = [
    f"--disable-features={','.join(UNUSED_FEATURES)}",
    # With no graphics card, a process of its own only adds messages to each frame.
    *("--disable-gpu", "--in-process-gpu"),
    # The headless shell would otherwise set text wider than a phone does.
    "--font-render-hinting=none",
]
# Most tests close their page before optimising Python's WebAssembly has paid off.
BRIEF = [*LEAN, "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"]


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    launched = playwright.chromium.launch(**launch_options(bare=True), args=BRIEF)
    yield launched
    launched.close()


@pytest.fixture(scope="session")
def warm_phones(browser):  # noqa: ARG001 (It must be closed after them.)
    """The warm phone of this process, once a test has needed it."""
    phones = []
    yield phones
    for phone in phones:
        phone.close()


@pytest.fixture
def warm_phone(request, browser, warm_phones, site, tmp_path):
    """None in a journey. A phone is used again only after a test that has passed."""
    if request.node.get_closest_marker("journey"):
        yield None
        return
    failures = request.session.testsfailed
    phone = warm_phones.pop() if warm_phones else WarmPhone(browser, site, tmp_path)
    with ExitStack() as closing:
        closing.callback(phone.close)
        yield phone
        if request.session.testsfailed == failures and not phone.problems + phone.host.strays:
            phone.reset()
            warm_phones.append(phone)
            closing.pop_all()


@pytest.fixture
def host(site, warm_phone):
    if warm_phone:
        yield warm_phone.host
    else:
        server = Host(site)
        yield server
        server.stop()


@pytest.fixture
def problems(host, warm_phone):
    found = warm_phone.problems if warm_phone else []
    yield found
    assert not found + host.strays


@pytest.fixture
def new_page(browser, warm_phone, host, problems):
    devices = []

    def open_page(*, init_script=None, visit=True, **options):
        if warm_phone:
            if devices:
                warm_phone.wipe()
            page = warm_phone.new_tab(**options)
        else:
            context = browser.new_context(**PHONE | {"service_workers": "block"} | options)
            watch(context, host, problems)
            page = context.new_page()
        devices.append(page.context)
        if init_script:
            (page if warm_phone else page.context).add_init_script(init_script)
        if visit:
            page.goto(host.url)
        return page

    yield open_page
    for context in [] if warm_phone else devices:
        context.close()


@pytest.fixture
def new_tab(warm_phone, host):
    def open_tab(page, init_script=None):
        tab = warm_phone.new_tab() if warm_phone else page.context.new_page()
        if init_script:
            tab.add_init_script(init_script)
        tab.goto(host.url)
        return tab

    return open_tab


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def new_profile(playwright, tmp_path, host, problems, warm_phone):
    assert not warm_phone, "Only a journey has a profile."
    with ExitStack() as closing:

        def make(flags):
            prepare = partial(watch, host=host, problems=problems)
            kept = Profile(playwright, tmp_path / "profile", prepare, flags, bare=True)
            closing.callback(kept.close)
            return kept

        yield make


@pytest.fixture
def profile(new_profile):
    return new_profile(BRIEF)


@pytest.fixture
def video(tmp_path):
    return Video(tmp_path / "camera.y4m")
