"""The stylesheets in `web/`, which every host loads."""

import base64
import posixpath
import re
from importlib.resources import files

from rulebook.kit.html import Html, join, tag

_TYPES = {"woff2": "font/woff2", "svg": "image/svg+xml"}


def stylesheets(*own: str, folder: str = "") -> list[str]:
    """book.css, then a host's `own`, then the rest. `folder` goes before those in `web/`."""
    names = sorted(file.name for file in files("rulebook").joinpath("web").iterdir())
    rest = (folder + name for name in names if name.endswith(".css") and name != "book.css")
    return [f"{folder}book.css", *own, *rest]


def font_links(folder: str) -> Html:
    """For a page's head, so that the typefaces in `folder` come before its text is first drawn."""
    names = sorted(file.name for file in files("rulebook").joinpath("web/fonts").iterdir())
    links = (
        tag("link", rel="preload", as_="font", crossorigin=True, href=f"{folder}fonts/{name}")
        for name in names
        if name.endswith(".woff2")
    )
    return join(links, tag("link", rel="stylesheet", href=f"{folder}fonts/faces.css"))


def self_contained(name: str) -> str:
    """The stylesheet at this path in the package, holding its fonts and pictures, for Jupyter."""

    def embedded(link: re.Match[str]) -> str:
        file = files("rulebook").joinpath(posixpath.dirname(name), link[1])
        data = base64.b64encode(file.read_bytes()).decode()
        return f'url("data:{_TYPES[link[2]]};base64,{data}")'

    text = files("rulebook").joinpath(name).read_text("utf-8")
    text = text.replace("font-display: optional", "font-display: block")  # They cannot be late.
    return re.sub(r'url\("([\w./-]+\.(woff2|svg))"\)', embedded, text)
