"""What each page needs in a browser that will not run its scripts, or blocks their storage."""

import re
from collections.abc import Iterator
from pathlib import Path

# `static/notice.js` removes the line, if it runs. The script is plain enough for any browser.
# The books on one host share its storage, so each key names the book's folder.
_OPENING = """<p class="rb-inert rb-error" role="alert">This browser is not running the book’s \
JavaScript, so its demos and look-up will not work. The text and pictures still read.</p>
<script>(function (line) {
  line.hidden = true;
  addEventListener("load", function () { line.hidden = false; });
  var root = document.documentElement, book = document.createElement("a");
  book.href = root.getAttribute("data-content_root");
  var own = "rulebook-view " + book.pathname + " ";
  window.anyStorage = {};
  ["getItem", "setItem", "removeItem"].forEach(function (verb) {
    anyStorage[verb] = function (key, text) {
      try { return localStorage[verb](own + key, text); } catch (error) { return null; }
    };
  });
  root.setAttribute("data-code", anyStorage.getItem("code") || "hidden");
})(document.querySelector(".rb-inert"))</script>"""
# Sphinx's and furo's own, which stop where storage throws: the search would find nothing.
_TRUSTING = ("searchtools.js", "sphinx_highlight.js", "scripts/furo.js")
_STORAGE = re.compile(rb"\blocalStorage(?=\.(get|set|remove)Item\()")
_THEME = b'Storage.getItem("theme")'


def add_to(site: Path) -> None:
    for page in pages_in(site):
        content = page.read_bytes().replace(b"local" + _THEME, b"any" + _THEME, 1)
        page.write_bytes(content.replace(b"<body>", f"<body>{_OPENING}".encode(), 1))
    for script in (site / "_static" / name for name in _TRUSTING):
        script.write_bytes(_STORAGE.sub(b"anyStorage", script.read_bytes()))


def pages_in(site: Path) -> Iterator[Path]:
    """Those that the build made, and not one that a club's chapter offers as a download."""
    return (page for page in site.rglob("*.html") if b"_static/roundel.svg" in page.read_bytes())
