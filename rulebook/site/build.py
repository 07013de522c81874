"""Building the site. Nothing reaches its folder until all of it is good."""

import json
import re
import shutil
import tempfile
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from airsim import BadInput, Edition, catalogue
from airsim.edition import UNNAMED
from rulebook.book import CONTENTS, Book
from rulebook.chapter import Chapter
from rulebook.files import write_whole
from rulebook.kit.courses import published
from rulebook.plots import figure
from rulebook.site import (
    bytecode,
    downloads,
    fallbacks,
    folder,
    links,
    look_up,
    offline,
    presenter,
    previews,
    theme,
)
from rulebook.site.pages import Pages
from rulebook.site.pyodide import engine, parts, runtime

_OTHER_RULES = "other-rules.ipynb"


def build(
    out: Path,
    book: Book,
    edition: Edition,
    systems: Iterable[str],
    *,
    name: str = "",
    address: str = "",
    pyodide: Path | None = None,
    stills: bool = False,
    say: Callable[[str], None] = print,
) -> None:
    folder.check(out)
    address = previews.folder_address(address)
    systems = tuple(systems)
    book = book.only(systems)
    if not stills:
        say("Getting the browser's Python…")
    browser_files = {} if stills else runtime.find(pyodide)
    name = _clubs_name(name, edition)
    title = name or book.chapters[CONTENTS].name
    homeless = _unshown_rules(book, catalogue.with_needs(systems))
    homes = dict.fromkeys(homeless, _OTHER_RULES) | book.homes
    pages = Pages(book, edition, systems, homes, is_live=not stills, name=name)
    with tempfile.TemporaryDirectory() as temporary:
        stage, built = (Path(temporary).resolve() / name for name in ("stage", "built"))
        _stage(pages, stage, built, say)
        chapters = list(book)
        if homeless:
            chapters.append(_other_rules(homeless))
            notebook = pages.notebook(chapters[-1])
            notebook["metadata"]["orphan"] = True
            write_whole(stage / _OTHER_RULES, json.dumps(notebook))
        say(f"Laying out the pages, with {len(book.demos)} demos…")
        shared = previews.Previews(built, title, address)
        theme.render(stage, built, title, partial(_frame, pages, shared))
        for chapter in chapters:
            downloads.add_to(built, pages, chapter)
        (built / ".nojekyll").touch()
        preview = shared.tags(presenter.PAGE, "A lesson", "Try each question, then see the ruling.")
        write_whole(built / presenter.PAGE, presenter.page(preview, is_live=not stills))
        look_up.write(built / "_static", pages.links, edition, systems)
        courses = published.data(pages.guide, pages.links.to_chapter, is_live=not stills)
        write_whole(built / "_static/courses.json", json.dumps(courses, separators=(",", ":")))
        if not stills:
            _add_engine(pages, browser_files, built / "_static", say)
        say("Checking every link…")
        if broken := [
            f"{page}: the link to {link} leads nowhere." for page, link in links.broken(built)
        ]:
            raise BadInput("\n".join(broken).replace(".html", ".ipynb"))
        fallbacks.add_to(built)
        offline.add_to(built, title)
        folder.install(built, out)
    for system in systems:
        if notice := catalogue.system(system).notice:
            say(f"Before you publish: {notice}")


def _frame(pages: Pages, shared: previews.Previews, page: str, opening: str) -> dict[str, object]:
    """For the templates of a page, given its path with no ending and its first paragraph."""
    path = f"{page}.ipynb"
    chapter = pages.book.chapters.get(path)
    title = chapter.name if chapter and path != CONTENTS else shared.name
    picture = pages.first_picture(chapter) if chapter else None
    return pages.frame(path) | {"preview": shared.tags(f"{page}.html", title, opening, picture)}


def _clubs_name(given: str, edition: Edition) -> str:
    """Empty if the club has not named itself."""
    name = given.strip() or ("" if edition.name == UNNAMED else edition.name)
    return " ".join(name.split())


def _stage(pages: Pages, stage: Path, built: Path, say: Callable[[str], None]) -> None:
    chapters = list(pages.book)
    for number, chapter in enumerate(chapters, start=1):
        say(f"[{number}/{len(chapters)}] {chapter.path}")
        if pages.is_live:
            engine.check_imports(chapter)
        write_whole(stage / chapter.path, json.dumps(pages.notebook(chapter)))
        _copy_linked_files(chapter, pages.book.files[chapter.path], (stage, built))


def _copy_linked_files(chapter: Chapter, notebook: Path, roots: Iterable[Path]) -> None:
    """Only the pictures and downloads that a chapter links to are published."""
    for link in re.findall(r"""(?:\]\(<?|(?:src|href)=["'])([^)>"'#:]+)""", chapter.prose):
        name = unquote(link.strip())
        source = notebook.parent / name
        for root in roots if source.is_file() and source.suffix != ".ipynb" else ():
            if (copy := (root / chapter.path).parent.joinpath(name).resolve()).is_relative_to(root):
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source, copy)


def _add_engine(
    pages: Pages, browser_files: dict[str, bytes], static: Path, say: Callable[[str], None]
) -> None:
    files = runtime.published(browser_files)
    files[parts.ENGINE] = engine.archive(pages)
    say("Compiling the engine…")
    try:
        files |= bytecode.compiled(files)
    except bytecode.NodeFailed as cause:
        say(f"It was not compiled, so the demos will work but take longer to start. {cause}")
    for name, content in parts.split(files).items():
        write_whole(static / name, content)
    write_whole(static / "figure.json", json.dumps(figure.blank()))
    write_whole(static / "bokeh.min.js", figure.BOKEH_JS.read_bytes())


def _unshown_rules(book: Book, systems: Iterable[str]) -> list[str]:
    ids = (rule_id for system in systems for rule_id in catalogue.system(system).rules)
    return [rule_id for rule_id in ids if rule_id not in book.homes]


def _other_rules(ids: list[str]) -> Chapter:
    """Somewhere for a why to lead, when a club's book shows only some of the rules."""
    code = f"from rulebook.notebook import rule\nrule(*{ids!r})"
    cells = [("markdown", "# Other rules"), ("code", code)]
    notebook = {
        "cells": [{"cell_type": kind, "source": text, "metadata": {}} for kind, text in cells]
    }
    return Chapter(_OTHER_RULES, notebook)
