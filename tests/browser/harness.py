"""Helpers for driving the built site. conftest.py lists them along with the fixtures."""

import contextlib
import json
import os
import signal
import subprocess
import sys

from playwright.sync_api import Error, expect

from web.build.checks import installed_chromium
from web.build.tools import ROOT, WEB

TIMEOUT = 30_000
PHONE = {"viewport": {"width": 390, "height": 844}, "locale": "en-GB", "has_touch": True}
SMALL = {"width": 360, "height": 640}
CLIPBOARD = ["clipboard-read", "clipboard-write"]
REAL_CLICKS = "window.realClicks = true;"
NO_PYTHON = "delete window.WebAssembly;"
NOTE_CANVAS_TEXT = """window.written = [];
const { fillText } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    written.push(text);
    fillText.call(this, text, ...rest);
};"""
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.5 Mobile/15E148 Safari/604.1"
)
AS_IPHONE = 'Object.defineProperty(navigator, "platform", { value: "iPhone" });'
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`))"""
NOTE_REPORTS = """window.workerReports = [];
navigator.serviceWorker?.addEventListener("message", ({ data }) => workerReports.push(data));"""
COUNT_READS = """{
    window.openReads = 0;
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
        const begun = transaction.apply(this, given);
        if (begun.mode !== "readonly") return begun;
        openReads++;
        for (const end of ["complete", "abort"]) begun.addEventListener(end, () => openReads--);
        return begun;
    };
}"""

expect.set_options(timeout=15_000)


def build_site(out, root=ROOT):
    command = [sys.executable, root / "build.py", "--out", out]
    subprocess.run(command, check=True, timeout=300, stdout=subprocess.DEVNULL)
    return out


def launch_options(*, bare=False):
    program = installed_chromium(bare=bare)
    return {"executable_path": program} if program else {"channel": "chromium"}


def wait_until(page, condition, timeout=TIMEOUT):
    """Wait for a JavaScript expression to hold. `wait_for_function` would need unsafe-eval."""
    page.evaluate(
        f"""async (timeout) => {{
            for (let tries = timeout / 20; !(await ({condition})); tries--) {{
                if (tries < 0) throw new Error("Timed out waiting for " + {condition!r});
                await new Promise((resolve) => setTimeout(resolve, 20));
            }}
        }}""",
        timeout,
    )


def expect_value(page, expression, value):
    """Wait for a JavaScript expression to give `value`, and show what it gives if it never does."""
    wanted = json.dumps(json.dumps(value))
    with contextlib.suppress(Error):
        wait_until(
            page, f"JSON.stringify(await ({expression})) === JSON.stringify(JSON.parse({wanted}))"
        )
    found = page.evaluate(expression)
    assert found == value, f"{expression} is {found!r}, not {value!r}"


def set_date(page, moment):
    """Move the page's calendar, now and after a reload. Its clock and its timers keep running."""
    script = f"""{{
        const Real = (window.RealDate ??= Date);
        const shift = {moment.timestamp() * 1000:.0f} - Real.now();
        window.Date = class extends Real {{
            static now = () => Real.now() + shift;
            constructor(...given) {{ super(...(given.length ? given : [Date.now()])); }}
        }};
    }}"""
    page.add_init_script(script)
    page.evaluate(f"() => {script}")


def wait_for_engine(page):
    wait_until(page, "performance.getEntriesByName('engine-ready').length", 2 * TIMEOUT)


def wait_until_offline_ready(page):
    """Until the service worker has told the page that it holds every file."""
    wait_until(page, "window.workerReports.at(-1)?.complete", 2 * TIMEOUT)


def run_python(page, code, **given):
    """Run `code` in the app's own interpreter. It can read `given.name`, and must set `result`."""
    return page.evaluate(
        """([code, given]) => new Promise((resolve, reject) => {
            window.job = { code, given, resolve, reject };
            // PyScript runs any script that is added to the page.
            const script = Object.assign(document.createElement("script"), { type: "py" });
            script.setAttribute("async", "false");
            script.textContent = `
                import js, traceback
                try:
                    scope = {"given": js.job.given}
                    exec(js.job.code, scope)
                    js.job.resolve(scope["result"])
                except BaseException:
                    js.job.reject(traceback.format_exc())
            `;
            document.head.append(script);
        })""",
        [code, given],
    )


def install_part(page, site, part):
    """Add an optional part's modules to the running Python, as the app does on their first use."""
    (file,) = site.glob(f"parts/{part}-*")
    page.evaluate(
        """async (url) => {
            const { pyodide } = JSON.parse(document.querySelector("meta[name=runtime]").content);
            const { body } = await fetch(url);
            const archive = new Response(body.pipeThrough(new DecompressionStream("gzip")));
            const { install } = await import(new URL(pyodide.url, location));
            install(await archive.arrayBuffer());
        }""",
        f"parts/{file.name}",
    )


def assert_accessible(page, only=None):
    """Fail on anything that axe finds. It goes in through the debugger, so the policy stays on."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8") + ";0")
    findings = page.evaluate(
        """async (runOnly) => {
            const ending = document.getAnimations().filter(
                (animation) => animation.effect.getComputedTiming().endTime < 2000);
            await Promise.allSettled(ending.map((animation) => animation.finished));
            const options = { preload: false, resultTypes: ["violations"] };
            const { violations } = await axe.run(runOnly ? { ...options, runOnly } : options);
            return violations.flatMap(({ id, nodes }) =>
                nodes.map((node) => `${id}: ${node.html}\\n${node.failureSummary}`));
        }""",
        only,
    )
    assert not findings, "\n\n".join(findings)


def assert_accessible_in_both_themes(page):
    """Only the contrast depends on the theme. It leaves the page light."""
    for theme, rules in [("dark", ["color-contrast"]), ("light", None)]:
        page.emulate_media(color_scheme=theme)
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        assert_accessible(page, rules)


def watch(context, host, problems):
    """Note in `problems` each page error, policy violation and request that leaves the app."""

    def on_request(request):
        if not request.url.startswith((host.url, "blob:", "data:")):
            problems.append(f"Request outside the app: {request.url}")

    def on_console(message):
        if message.text.startswith("CSP violation"):
            problems.append(message.text)

    context.set_default_timeout(TIMEOUT)
    context.add_init_script(";".join([REPORT_VIOLATIONS, NOTE_REPORTS, COUNT_READS]))
    context.on("request", on_request)
    context.on("console", on_console)
    context.on("weberror", lambda event: problems.append(f"Page error: {event.error.stack}"))


class Profile:
    """A browser profile on disk, which keeps its storage and service worker between launches."""

    def __init__(self, playwright, folder, prepare=None, args=(), *, bare=False):
        self._chromium = playwright.chromium
        self._folder = folder
        self._prepare = prepare
        self._launching = {**launch_options(bare=bare), "args": list(args)}
        self.context = None

    def launch(self, **options):
        """Close the browser if it is running, start it again, and return a blank page."""
        self.close()
        self.context = self._chromium.launch_persistent_context(
            self._folder, **self._launching, **{**PHONE, **options}
        )
        if self._prepare:
            self._prepare(self.context)
        self._session = self.context.browser.new_browser_cdp_session()
        return self.context.pages[0]

    def kill(self):
        """End the browser that `launch` started, with no chance to write anything out."""
        processes = self._session.send("SystemInfo.getProcessInfo")["processInfo"]
        # The browser goes first, or it would see its helpers die and react.
        for process in sorted(processes, key=lambda process: process["type"] != "browser"):
            with contextlib.suppress(ProcessLookupError):
                os.kill(process["id"], getattr(signal, "SIGKILL", signal.SIGTERM))
        with contextlib.suppress(Error):
            self.context.close()
        self.context = None

    def close(self):
        if self.context:
            self.context.close()
            self.context = None
