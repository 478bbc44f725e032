"""WebKitGTK and Firefox as the system ships them, which Playwright cannot drive.

Both speak WebDriver's commands: WebKit over HTTP, Firefox over its Marionette socket.
"""

import contextlib
import json
import os
import shutil
import socket
import subprocess
import time
from http.client import HTTPConnection

import pytest

PATIENCE = 120
# With no graphics card, compositing costs more than plain painting. And a page closes before
# optimising Python's WebAssembly has paid off.
LEAN_WEBKIT = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "false"}


def program(names, package):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    give_up = pytest.fail if os.environ.get("ROMME_REQUIRE_ENGINES") else pytest.skip
    return give_up(f"{names[0]} is not on PATH. On Debian: sudo apt-get install {package}")


def eventually(attempt):
    """The first result of `attempt` that raises nothing."""
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            return attempt()
        except (AssertionError, OSError, ValueError):
            if time.monotonic() > deadline:
                raise
            time.sleep(0.05)


@contextlib.contextmanager
def running(command, **options):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, **{**quiet, **options}) as process:
        try:
            yield process
        finally:
            process.terminate()


class Browser:
    """`send(name, path, **body)` takes a command's Marionette name and its HTTP path."""

    def __init__(self, send):
        self._send = send

    def goto(self, url):
        self._send("Navigate", "url", url=url)

    def reload(self):
        self._send("Refresh", "refresh")

    def evaluate(self, expression):
        return self._send("ExecuteScript", "execute/sync", script=f"return {expression}", args=[])

    def _find(self, xpath):
        (found,) = self._send("FindElement", "element", using="xpath", value=xpath).values()
        return found

    def tap(self, *names):
        def click(name):
            named = f"@aria-label='{name}' or normalize-space()='{name}' or span[small]/b='{name}'"
            found = self._find(f"//button[{named}]")
            self._send("ElementClick", f"element/{found}/click", id=found)

        for name in names:
            eventually(lambda name=name: click(name))

    def type(self, label, text):
        found = eventually(lambda: self._find(f"//input[@aria-label='{label}']"))
        self._send("ElementSendKeys", f"element/{found}/value", id=found, text=text)

    def pick(self, name, content):
        """Choose a file. The system's dialog is out of WebDriver's reach, so it is kept shut."""
        self.evaluate("void (HTMLInputElement.prototype.click = () => {})")
        self.tap(name)
        self.evaluate(f"""((input, files) => {{
            files.items.add(new File([new Uint8Array({list(content)})], "picked"));
            input.files = files.files;
            input.dispatchEvent(new Event("change"));
        }})(document.querySelector("input[type=file]"), new DataTransfer())""")

    def expect(self, selector, *texts):
        def check():
            shown = self.evaluate(
                f"[...document.querySelectorAll({selector!r})]"
                # A covered sheet stays in the page, with notices of its own.
                ".filter((one) => !one.closest('main[aria-hidden=true]'))"
                ".map((one) => one.innerText)"
            )
            assert [" ".join(text.split()) for text in shown] == list(map(str, texts)), shown

        eventually(check)


@contextlib.contextmanager
def webkit(folder):
    driver = program(["WebKitWebDriver"], "webkit2gtk-driver xvfb")
    screen = [program(["Xvfb"], "xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    def request(method, path, body=None):
        with contextlib.closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
            connection.request(method, path, None if body is None else json.dumps(body))
            response = connection.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    with running(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        environment = {
            **os.environ,
            **LEAN_WEBKIT,
            "DISPLAY": f":{xvfb.stdout.readline().strip()}",
            "HOME": str(folder),
            "LANGUAGE": "en",
        }
        with running([driver, f"--port={port}"], env=environment):
            eventually(lambda: request("GET", "/status"))
            session = "/session/" + request("POST", "/session", {"capabilities": {}})["sessionId"]
            try:
                yield Browser(lambda _, path, **body: request("POST", f"{session}/{path}", body))
            finally:
                request("DELETE", session)


@contextlib.contextmanager
def firefox(folder):
    command = [program(["firefox-esr", "firefox"], "firefox-esr"), "--headless", "--marionette"]
    (folder / "user.js").write_text(
        'user_pref("marionette.port", 0);\nuser_pref("intl.accept_languages", "en");\n'
    )
    with running([*command, "--no-remote", "--profile", folder]):
        port = eventually(lambda: int((folder / "MarionetteActivePort").read_text()))
        with socket.create_connection(("127.0.0.1", port), PATIENCE) as connection:
            replies = connection.makefile("rb")

            def receive():
                length = b"".join(iter(lambda: replies.read(1) or b":", b":"))
                return json.loads(replies.read(int(length)))

            def send(name, _path, **body):
                message = json.dumps([0, 1, f"WebDriver:{name}", body]).encode()
                connection.sendall(b"%d:%s" % (len(message), message))
                _, _, error, result = receive()
                assert not error, error
                return (result or {}).get("value")

            receive()
            send("NewSession", "")
            yield Browser(send)
