"""Finding the links of a built site that lead nowhere."""

import posixpath
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit


class _Page(HTMLParser):
    def __init__(self, file: Path) -> None:
        super().__init__()
        self.ids = {""}
        self.links: dict[str, None] = {}
        self.feed(file.read_text("utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if name == "id" and value:
                self.ids.add(value)
            elif name in ("href", "src") and value:
                self.links[value] = None


def broken(site: Path) -> Iterator[tuple[str, str]]:
    """Each with the page that it is on."""
    pages = {f.relative_to(site).as_posix(): _Page(f) for f in sorted(site.rglob("*.html"))}
    for path, page in pages.items():
        for link in page.links:
            parts = urlsplit(link)
            if parts.scheme or parts.netloc:
                continue
            beside = posixpath.join(posixpath.dirname(path), unquote(parts.path))
            target = posixpath.normpath(beside) if parts.path else path
            if target in pages:
                # One with an "=" gives a demo an input, and is no place on the page.
                is_there = "=" in parts.fragment or unquote(parts.fragment) in pages[target].ids
            else:
                is_there = not target.startswith(("..", "/")) and (site / target).is_file()
            if not is_there:
                yield path, link
