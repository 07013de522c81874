"""Web hosts as clubs find them, on loopback."""

import re
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urljoin

COMMON_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "application/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".zip": "application/zip",
}


class PlainHost(SimpleHTTPRequestHandler):
    """Knows only the common file types. Not even WebAssembly is one."""

    def guess_type(self, path):
        return COMMON_TYPES.get(Path(path).suffix, "application/octet-stream")

    def handle(self):
        with suppress(ConnectionError):  # A browser may leave in mid-download.
            super().handle()

    def end_headers(self):
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, *_):
        pass


class TidyHost(PlainHost):
    """Drops `.html` from addresses and from each page's links, as Netlify does."""

    def do_GET(self):
        path, mark, query = self.path.partition("?")
        if path.endswith(".html"):
            self.send_response(301)
            self.send_header("Location", _tidied(path) + mark + query)
            return self.end_headers()
        page = Path(self.translate_path(path + ("index.html" if path.endswith("/") else ".html")))
        if not page.is_file():
            return super().do_GET()
        text = re.sub(
            r'(<a [^>]*href=")([^":#?]+\.html)',
            lambda link: link[1] + _tidied(urljoin(path, link[2])),
            page.read_text("utf-8"),
        )
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        return self.wfile.write(text.encode())


def _tidied(path):
    return re.sub(r"(?<=/)index\.html$|\.html$", "", path)


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


@contextmanager
def running(server):
    with server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def server_of(folder, host, port):
    return _Server(("127.0.0.1", port), partial(host, directory=folder))
