"""From a chapter of the site to its own sheets."""

import posixpath
from urllib.parse import urlencode

from rulebook.kit.guide import guide
from rulebook.kit.paper import Kind
from rulebook.tools.handouts import drills, forms

PAGE = "handouts.ipynb"

_LABELS = {Kind.BRIEFING: "a briefing for each side", Kind.SETUP: "a set-up sheet"}


def from_chapter(path: str) -> str:
    """A line of Markdown, or nothing if the chapter has no sheets."""
    page = posixpath.relpath(f"/{PAGE}", posixpath.dirname(f"/{path}")).replace(".ipynb", ".html")
    found = [
        (kind.value, name, _LABELS.get(kind) or f"“{form.title}”")
        for kind in Kind
        for name, form in forms.on_offer(kind).items()
        if form.chapter == path
    ]
    found += [
        ("drills", name, "a drill with its key")
        for name in drills.on_offer()
        if guide().chapter_of(name) == path
    ]
    links = [
        f"[{label}]({page}?{urlencode({f'handouts.{demo}.sheet': name})}#demo-handouts.{demo})"
        for demo, name, label in found
    ]
    return f"**To print:** {' · '.join(links)}" if links else ""
