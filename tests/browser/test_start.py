"""Python's start: nobody waits for it, and one that fails or hangs says why."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import AS_IPHONE, IPHONE, NO_PYTHON, assert_accessible, wait_for_engine
from tests.browser.scorer import button, enter_deal, expect_totals, start_match

pytestmark = pytest.mark.journey

# The names that every WebAssembly instance exports, however it was made.
WATCH_EXPORTS = """window.exported = [];
const note = (instance) => (exported.push(...Object.keys(instance.exports)), instance);
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct: (Instance, args) => note(new Instance(...args)),
});
for (const name of ["instantiate", "instantiateStreaming"]) {
    const make = WebAssembly[name];
    WebAssembly[name] = (...args) => make(...args).then((one) => (note(one.instance ?? one), one));
}"""


def failure(page):
    return page.get_by_role("alert").filter(has_text="Deals that you enter are kept")


def try_again(page):
    with page.expect_navigation():
        # A script that pressed it would not live to return.
        button(page, "Try again").click()


def test_a_slow_download_shows_progress_and_only_a_stalled_one_times_out(new_page, host):
    gate = host.hold("*.wasm", after=0.2)
    page = new_page(init_script=WATCH_EXPORTS, visit=False)
    page.clock.install()
    page.goto(host.url)
    for share, percent in [(0.2, "2"), (0.5, "5"), (0.8, "8")]:
        gate.release(share)
        expect(page.get_by_role("progressbar", name=f": {percent}")).to_be_visible()
        page.clock.run_for(15_000)
        expect(failure(page)).to_have_count(0)

    page.clock.run_for(16_000)
    expect(failure(page)).to_contain_text("taking too long")
    assert_accessible(page)

    start_match(page)
    enter_deal(page, "Anna", 65, 40)
    gate.release()
    expect_totals(page, 0, 65, 40)
    expect(failure(page)).to_have_count(0)
    assert "trampoline_call" in page.evaluate("exported"), "Only an iPhone goes without it."


def test_a_broken_download_is_named_and_does_not_poison_the_retry(new_page, host):
    page = new_page(visit=False)
    for pattern, how, named in [
        ("*.wasm", "corrupt", ".wasm: "),
        ("runtime/stdlib*", "truncated", "runtime/stdlib"),
        ("app/core*", "missing", ".bin: HTTP 404"),
        ("runtime/pyscript*", "truncated", "runtime/pyscript"),
    ]:
        host.mend()
        host.damage(pattern, how)
        if page.url == host.url:
            try_again(page)
        else:
            page.goto(host.url)
        expect(failure(page)).to_contain_text("could not be downloaded")
        expect(failure(page)).to_contain_text(named)
    host.mend()
    try_again(page)
    wait_for_engine(page)
    expect(failure(page)).to_have_count(0)


def test_a_browser_without_webassembly_is_told_so(new_page, host):
    page = new_page(init_script=NO_PYTHON)
    expect(failure(page)).to_contain_text("in Lockdown Mode")
    assert host.requests("runtime/*") == []


def test_a_runtime_that_cannot_get_its_memory_says_so(new_page):
    page = new_page(
        init_script="""const { instantiate } = WebAssembly;
        WebAssembly.instantiate = (module, imports) => imports?.env
            ? Promise.reject(new RangeError("Out of memory")) : instantiate(module, imports);"""
    )
    expect(failure(page)).to_contain_text("because of an error")
    expect(failure(page)).to_contain_text("Out of memory")


def test_it_starts_as_an_iphone_from_a_host_that_does_not_know_wasm(new_page, host):
    host.types[".wasm"] = "application/octet-stream"
    page = new_page(user_agent=IPHONE, init_script=AS_IPHONE + WATCH_EXPORTS)
    start_match(page)
    enter_deal(page, "Anna", 65, 40)
    expect_totals(page, 0, 65, 40)
    marks = page.evaluate("performance.getEntriesByType('mark').map((mark) => mark.name)")
    assert marks == ["sheet-painted", "engine-ready"]
    assert page.evaluate("customElements.get('py-script') !== undefined")
    # Calling through this trampoline crashes iOS 18, so Pyodide must leave it out there.
    assert "trampoline_call" not in page.evaluate("exported")
