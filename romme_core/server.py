"""Serve the built site on loopback. Never sent to the browser."""

import contextlib
import errno
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

# Browsers keep storage per port, so a fixed default finds yesterday's matches again.
DEFAULT_PORT = 8000
HOST = "127.0.0.1"


class CannotServeError(Exception):
    """The server could not start; the message says what to do about it."""


class SiteHandler(SimpleHTTPRequestHandler):
    # Spelled out because the system's own table is wrong or incomplete on some machines.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".png": "image/png",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
        ".woff2": "font/woff2",
    }

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # A tab closed during a download.
            super().handle()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:  # noqa: A002
        """Requests are not logged, so that the address stays in view."""


def serve(site: Path, port: int) -> None:
    """Serve `site` until interrupted. Port 0 takes any free one."""
    if not 0 <= port <= 65535:
        raise CannotServeError(f"{port} is not a port. Choose one from 1 to 65535.")
    try:
        server = ThreadingHTTPServer((HOST, port), partial(SiteHandler, directory=str(site)))
    except OSError as error:
        cause = "it is already in use" if error.errno == errno.EADDRINUSE else error.strerror
        message = f"Cannot serve on port {port}: {cause}. Choose another with --port."
        raise CannotServeError(message) from error
    with server, contextlib.suppress(KeyboardInterrupt):
        print(f"Serving at http://{HOST}:{server.server_port}/ (Ctrl+C stops)", flush=True)
        server.serve_forever()
