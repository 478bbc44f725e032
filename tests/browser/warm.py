"""A phone on which Python keeps running from one test to the next.

Starting a browser's process and Python costs more than most tests do. So each test process starts
the real site once, in a page that stays open. A test gets empty storage and a new tab that this
page opens. The tab loads a copy of the site in which only the runtime's files are swapped, for
stand-ins that pass each call to the opener's Python. The app itself starts as usual.
"""

import gzip
import json
import re
import shutil

from tests.browser.harness import PHONE, install_part, run_python, wait_for_engine, watch
from tests.browser.host import Host

SCRIPT = """
export function supply({ wasm, archives, onCrash }) {
    self.downloads = Promise.all([wasm, ...archives]);
    downloads.catch(onCrash);
}
export const bridgeFrom = () => downloads.then(() => self.handle = (request) => {
    try {
        return opener.handle(request);
    } catch ({ name, message }) {
        throw Object.assign(new Error(message), { name }); // The opener has an Error of its own.
    }
});
export function install() {} // The opener has every optional part from the start.
"""
STAND_INS = {".js": SCRIPT.encode(), ".wasm": b"\0asm\1\0\0\0", ".bin": gzip.compress(b"")}
SHARE_HANDLE = "import js, romme_core.bridge; js.handle = romme_core.bridge.handle; result = None"
EMPTY_STORAGE = """async () => {
    localStorage.clear();
    for (const { name } of await indexedDB.databases()) {
        await new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = resolve));
    }
}"""


def without_runtime(site, copy):
    """Copy the site, with a stand-in for each file that the page downloads to start Python."""
    shutil.copytree(site, copy)
    page = (copy / "index.html").read_text(encoding="utf-8")
    listed = re.search("<meta name=\"runtime\" content='(.*?)'>", page)[1]
    files = json.loads(listed)
    for file in files.values():
        path = copy / file["url"]
        file["size"] = path.write_bytes(STAND_INS[path.suffix])
    (copy / "index.html").write_text(page.replace(listed, json.dumps(files)), encoding="utf-8")
    return copy


class WarmPhone:
    def __init__(self, browser, site, folder):
        self.host, self.problems = Host(site), []
        # Nothing that one test has downloaded may be there for the next.
        self.host.cache_control = "no-store"
        self._context = browser.new_context(has_touch=True, service_workers="block")
        watch(self._context, self.host, self.problems)
        self._opener = self._context.new_page()
        self._opener.goto(self.host.url)
        wait_for_engine(self._opener)
        for part in ("spreadsheets", "workbooks", "camera-core"):
            install_part(self._opener, site, part)
        run_python(self._opener, SHARE_HANDLE)
        # This removes the app's page and listeners, so that it does not follow the tests' tabs.
        self._opener.evaluate("void document.open().close()")
        self.host.folder = without_runtime(site, folder / "site")
        self.reset()

    def new_tab(self, **options):
        """A blank tab, with those options of Playwright's contexts that one tab can have."""
        with self._opener.expect_popup() as opened:
            self._opener.evaluate("void open()")
        self._emulate(opened.value, **PHONE | options)
        return opened.value

    def _emulate(
        self,
        tab,
        *,
        viewport,
        locale,
        has_touch,
        timezone_id="",
        user_agent="",
        permissions=(),
        **media,
    ):
        tab.set_viewport_size(viewport)
        if media:
            tab.emulate_media(**media)
        if permissions:
            self._context.grant_permissions(permissions)
        send = self._context.new_cdp_session(tab).send
        send("Emulation.setTouchEmulationEnabled", {"enabled": has_touch})
        send("Emulation.setUserAgentOverride", {"userAgent": user_agent, "acceptLanguage": locale})
        # These two hold for all tabs, until the one that set them is closed.
        if len(self._context.pages) == 2:
            send("Emulation.setLocaleOverride", {"locale": locale})
            send("Emulation.setTimezoneOverride", {"timezoneId": timezone_id})

    def wipe(self):
        """Close the tests' tabs, and remove all that they stored or were allowed."""
        for tab in self._context.pages[1:]:
            tab.close()
        self._context.clear_permissions()
        self._opener.evaluate(EMPTY_STORAGE)

    def reset(self):
        self.wipe()
        self.host.mend()
        self.host.log.clear()
        is_real = self._opener.evaluate("`${Date.now}`.includes('[native code]')")
        assert is_real, "Playwright's clock cannot be taken back. Mark the test as a journey."

    def close(self):
        self._context.close()
        self.host.stop()
