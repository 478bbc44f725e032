"""A dumb static host on loopback that tests can stop, restock, slow down and break."""

import contextlib
import fnmatch
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from romme_core.server import SiteHandler

BASE = "/club/romme/"


class Host:
    """Serves `folder` at `url`, the way GitHub Pages does. Patterns are globs within the site."""

    def __init__(self, folder):
        self.folder = Path(folder)  # Assign another to publish a new release.
        self.cache_control = "max-age=600"
        self.types = {**SiteHandler.extensions_map, ".mjs": "text/javascript"}
        self.log = []  # (path, bytes of body) for each response.
        self.strays = []  # Requests outside the app's folder.
        self._faults = {}
        self._gates = {}
        self._connections = set()
        self._server = None
        self.port = 0
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{BASE}"

    def start(self):
        """Start, or start again on the same port."""
        self._server = _Server(("127.0.0.1", self.port), _Handler)
        self._server.host = self
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None
        for connection in list(self._connections):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        self.mend()

    def hold(self, pattern="*.wasm", after=0.0):
        """Send only the share `after` of matching files, until the returned gate moves on."""
        self._gates[pattern] = Gate(after)
        return self._gates[pattern]

    def damage(self, pattern, how):
        """Answer with a 404 ("missing"), "truncated" or "corrupt" content, or a "portal" page."""
        self._faults[pattern] = how

    def mend(self, pattern=None):
        """Undo the `damage` of one pattern or of all, and release every `hold`."""
        for mended in [pattern] if pattern else list(self._faults):
            del self._faults[mended]
        for gate in self._gates.values():
            gate.release()
        self._gates.clear()

    def requests(self, pattern="*"):
        return [path for path, _ in self.log if fnmatch.fnmatch(path, pattern)]

    def bytes_sent(self):
        return sum(size for _, size in self.log)


class Gate:
    def __init__(self, share):
        self.share = share
        self._moved = threading.Condition()

    def release(self, share=1.0):
        """Let the response go on, up to `share` of its length."""
        with self._moved:
            self.share = share
            self._moved.notify_all()

    def wait_beyond(self, share):
        with self._moved:
            self._moved.wait_for(lambda: self.share > share)
            return self.share


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


def _matching(rules, path):
    return next((rule for glob, rule in list(rules.items()) if fnmatch.fnmatch(path, glob)), None)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        connections = self.server.host._connections
        connections.add(self.connection)
        with contextlib.suppress(OSError):
            super().handle()
        connections.discard(self.connection)

    def log_message(self, *_):
        pass

    def do_GET(self):
        host = self.server.host
        address = unquote(urlsplit(self.path).path)
        if not address.startswith(BASE):
            host.strays.append(address)
            return self._send(404)
        if address == f"{BASE}index.html":
            return self._send(301, {"Location": BASE})
        path = address.removeprefix(BASE) or "index.html"
        file, fault = host.folder / path, _matching(host._faults, path)
        if fault == "missing" or ".." in path or not file.is_file():
            return self._send(404)
        body = file.read_bytes()
        if fault == "truncated":
            body = body[: len(body) // 2]
        elif fault == "corrupt":
            body = body[::-1]
        elif fault == "portal":
            body = b"<!doctype html><title>Sign in to the hotel's network</title>"
        kind = host.types.get(file.suffix, "application/octet-stream")
        headers = {"Content-Type": kind, "Cache-Control": host.cache_control}
        host.log.append((path, len(body)))
        return self._send(200, headers, body, _matching(host._gates, path))

    def _send(self, status, headers=None, body=b"", gate=None):
        share = gate.wait_beyond(0) if gate else 1
        self.send_response(status)
        for name, value in {**(headers or {}), "Content-Length": len(body)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        sent = 0
        while True:
            end = int(len(body) * share)
            self.wfile.write(body[sent:end])
            if share >= 1:
                return
            sent, share = end, gate.wait_beyond(share)
