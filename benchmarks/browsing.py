"""What the browser benchmarks share: a built site, a web host for it, and an emulated phone."""

import gzip
import mimetypes
import statistics
import sys
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from rulebook.cli import main as rulebook
from tests.browser.driving import PATIENCE_MS, PHONE, launch

_COMPRESSED = {".css", ".html", ".js", ".json", ".mjs", ".svg", ".wasm"}

# Page scripts: `until(test)` waits on the page's own changes, and `painted()` for its next frame.
CLOCKS = """
window.until = (test) => new Promise((resolve) => {
    const look = () => test() && (watcher.disconnect(), resolve(performance.now()));
    const watcher = new MutationObserver(look);
    watcher.observe(document, { attributes: true, childList: true, subtree: true });
    look();
});
window.painted = () => new Promise((resolve) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now());
    port2.postMessage(null);
}));
"""


class Host(ThreadingHTTPServer):
    """Sends text and WebAssembly gzipped, as web hosts do, and counts the bytes."""

    request_queue_size = 64

    def __init__(self, files: dict[str, bytes]) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Handler, host=self))
        self.address, self.sent = f"http://127.0.0.1:{self.server_port}/", 0
        self.files = {
            name: gzip.compress(content, 6) if Path(name).suffix in _COMPRESSED else content
            for name, content in files.items()
        }
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, request: object, client_address: object) -> None:
        """A browser is closed in mid-download."""


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, *arguments: Any, host: Host) -> None:
        self._host = host
        super().__init__(*arguments)

    def do_GET(self) -> None:
        name = self.path.partition("?")[0].removeprefix("/")
        if (content := self._host.files.get(name)) is None:
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
        self.send_header("Content-Length", str(len(content)))
        if Path(name).suffix in _COMPRESSED:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self._host.sent += len(content)
        self.wfile.write(content)
        return None

    def log_message(self, *_: object) -> None:
        pass


def built_site() -> dict[str, bytes]:
    """The files of the site that the command line names, or of a new build of the whole book."""
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(sys.argv[1] if sys.argv[1:] else f"{temporary}/site")
        if not sys.argv[1:] and rulebook(["build", str(folder)]):
            sys.exit(1)
        found = (file for file in folder.rglob("*") if file.is_file())
        return {file.relative_to(folder).as_posix(): file.read_bytes() for file in found}


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield launch(playwright.chromium)


def new_page(browser: Browser, device: dict[str, Any] | None = None) -> Page:
    context = browser.new_context(**device or PHONE | {"device_scale_factor": 3})
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(CLOCKS)
    return context.new_page()


def p95(times: Sequence[float]) -> float:
    return statistics.quantiles(times, n=20, method="inclusive")[-1]
