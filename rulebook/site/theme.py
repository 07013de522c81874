"""Sphinx, myst-nb and furo, set up to turn staged notebooks into pages."""

import html
import io
import re
import shutil
from importlib.resources import as_file, files
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.errors import SphinxError
from sphinx.util.docutils import docutils_namespace

from airsim import BadInput

_COLOURS = ("color-brand-primary", "color-brand-content", "color-brand-visited")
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
        "light_css_variables": dict.fromkeys(_COLOURS, "#1c4f91"),
        "dark_css_variables": dict.fromkeys(_COLOURS, "#8fbaf5"),
    },
    "html_static_path": ["_static"],
    "html_css_files": ["book.css", "site.css", "look-up.css"],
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
# What Sphinx and furo leave unsaid to a screen reader.
_MENDS = {
    '<p class="caption" role="heading">': '<p class="caption" role="heading" aria-level="2">',
    '<aside class="sidebar-drawer"': '<aside aria-label="Chapters" class="sidebar-drawer"',
    '<aside class="toc-drawer': '<aside aria-label="On this page" class="toc-drawer',
    '<div id="search-results">': '<h1>Search the chapters</h1><div id="search-results">',
}


def render(stage: Path, built: Path, title: str) -> None:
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
            Sphinx(stage, stage, built, doctrees, "html", config, None, warnings).build()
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
