"""Serving a built site on this machine. A browser will not run its scripts from a bare file."""

import errno
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from airsim import BadInput

USUAL_PORT = 8000


class _Handler(SimpleHTTPRequestHandler):
    # Windows takes these from its registry, where they are often wrong.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".wasm": "application/wasm",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:  # noqa: A002
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request: object, client_address: object) -> None:
        """A browser that leaves in mid-download is nothing to report."""


def server(site: Path, port: int | None = None) -> ThreadingHTTPServer:
    """With no port given, the usual one or, if that is taken, any."""
    if not any(site.glob("index.html")) and not any(site.glob("*/index.html")):
        raise BadInput(f"{site} is not a built site. Build it first: rulebook build {site}")
    handler = partial(_Handler, directory=str(site))
    try:
        return _Server(("127.0.0.1", USUAL_PORT if port is None else port), handler)
    except OSError as error:
        if port is None and error.errno == errno.EADDRINUSE:
            return server(site, 0)
        raise BadInput(f"Port {port} cannot be used: {error.strerror}. Try another.") from None
