"""Sphinx, myst-nb and furo, set up to turn staged notebooks into pages."""

import html
import io
import re
import shutil
from collections.abc import Callable
from importlib.resources import as_file, files
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.errors import SphinxError
from sphinx.util.docutils import docutils_namespace

from airsim import BadInput
from rulebook.chapter import Json
from rulebook.styles import font_links, stylesheets

# furo's variables, as book.css's.
_LOOK = {
    "font-stack": "var(--rb-text-font)",
    "font-stack--headings": "var(--rb-title-font)",
} | {
    f"color-{theirs}": f"var(--rb-{ours})"
    for ours, names in {
        "page": "background-primary",
        "panel": "background-secondary background-hover highlight-on-target",
        "line": "background-border",
        "edge": "foreground-border link-underline link-underline--visited",
        "ink": "foreground-primary",
        "soft": "foreground-secondary foreground-muted",
        "accent": "brand-primary brand-content brand-visited",
    }.items()
    for theirs in names.split()
}
_AT_NIGHT = {"rb-night": "100%", "rb-lamp": "brightness(0.8) sepia(0.2)"}
_CONFIG = {
    "extensions": ["myst_nb"],
    "nb_execution_mode": "off",
    "nb_ipywidgets_js": {},  # These would come from a CDN.
    "myst_all_links_external": True,  # Links are checked afterwards, rule ids and all.
    "myst_heading_anchors": 3,
    "suppress_warnings": ["myst.header", "misc.highlighting_failure"],
    "html_theme": "furo",
    "html_theme_options": {
        "top_of_page_buttons": [],
        "light_css_variables": _LOOK,
        "dark_css_variables": _LOOK | _AT_NIGHT,
    },
    "templates_path": [str(Path(__file__).with_name("templates"))],
    "html_static_path": ["_static"],
    "html_css_files": stylesheets("site.css", "binding.css", "look-up.css"),
    "html_js_files": [
        ("old-browser.js", {"defer": "defer"}),
        *((name, {"type": "module"}) for name in ("site.js", "drawers.js")),
    ],
    "html_favicon": "_static/roundel.svg",
    "html_copy_source": False,
    "html_use_index": False,
    "html_show_copyright": False,
    "html_show_sphinx": False,
    "html_permalinks_icon": "#",
}
# Sphinx's and furo's own, which no reader needs and few hosts know the endings of.
_UNUSED = (".buildinfo", "objects.inv", "_static/**/*.map")
# What Sphinx and furo leave unsaid to a screen reader, and a credit that docs/sources.md gives.
_MENDS = {
    '<aside class="sidebar-drawer"': '<aside aria-label="Chapters" class="sidebar-drawer"',
    '<aside class="toc-drawer': '<aside aria-label="On this page" class="toc-drawer',
    '<div id="search-results">': '<h1>Search the chapters</h1><div id="search-results">',
    'Made with \n            <a href="https://github.com/pradyunsg/furo">Furo</a>': "",
}


def render(stage: Path, built: Path, title: str, frame: Callable[[str, str], Json]) -> None:
    """`frame(page, its first paragraph)` gives what our templates need."""

    def add_frame(_: Sphinx, page: str, __: str, context: Json, tree: Any) -> None:
        opening = tree and tree.next_node(lambda node: node.tagname == "paragraph")
        context.update(frame(page, opening.astext() if opening else ""), font_links=font_links)

    for folder in ("web", "site/static"):
        with as_file(files("rulebook") / folder) as assets:
            shutil.copytree(assets, stage / "_static", dirs_exist_ok=True)
    (stage / "conf.py").touch()
    # furo writes these into the page as they are.
    config = _CONFIG | dict.fromkeys(("project", "html_title"), html.escape(title))
    warnings = io.StringIO()
    try:
        with docutils_namespace():
            doctrees = stage.with_name("doctrees")
            sphinx = Sphinx(stage, stage, built, doctrees, "html", config, None, warnings)
            sphinx.connect("html-page-context", add_frame)
            sphinx.build()
    except SphinxError as error:
        warnings.write(str(error))
    if problems := re.sub(r"\x1b\[[\d;]*m", "", warnings.getvalue()).strip():
        raise BadInput(problems.replace(f"{stage}/", ""))
    for pattern in _UNUSED:
        for file in built.glob(pattern):
            file.unlink()
    for page in built.rglob("*.html"):
        content = page.read_bytes()
        for theirs, ours in _MENDS.items():
            content = content.replace(theirs.encode(), ours.encode())
        page.write_bytes(content)
