"""The book: its chapters in reading order, and where each demo and rule is to be found."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote

from airsim import BadInput, catalogue
from airsim.errors import find
from rulebook.chapter import Chapter
from rulebook.kit.demo import Demo

CONTENTS = "index.ipynb"
UNLISTED, CLUBS = "More chapters", "Our club’s scenarios"
LARGEST_NOTEBOOK = 20_000_000
# Ends the name of the chapter that an upgrade puts beside one that the reader has edited.
UPGRADED = " (upgraded).ipynb"
# In a built site's folder. It lists the files of the last build.
SITE_MANIFEST = ".rulebook-site"

_PACKAGE = Path(__file__).parent
# A wheel holds the notebooks inside the package; a checkout has them beside it.
SHIPPED = next(
    path for path in (_PACKAGE / "notebooks", _PACKAGE.parent / "notebooks") if path.is_dir()
)


class Book:
    """`files` are by their path in the book. The chapters of a club's scenarios are `made`."""

    def __init__(self, files: dict[str, Path], made: Mapping[str, Chapter] | None = None) -> None:
        self.files = files
        self.made = {path: chapter for path, chapter in (made or {}).items() if path in files}
        self._made_pages = {p.path: p for c in self.made.values() for p in (c, *c.annexes)}

    @classmethod
    def open(cls, folder: Path | None = None) -> Book:
        """Ours. A club's folder adds to it or, if it has a contents page, is the whole book."""
        if folder is None:
            return cls(notebooks_in(SHIPPED))
        if not folder.is_dir():
            raise BadInput(f"{folder} is not a folder. Give the folder that holds your notebooks.")
        if not ((own := notebooks_in(folder)) or yaml_files_in(folder)):
            raise BadInput(f"{folder} holds no notebooks (.ipynb files) or scenarios (.yaml).")
        return cls(own if CONTENTS in own else notebooks_in(SHIPPED) | own)

    def only(self, systems: Iterable[str]) -> Book:
        """Without the chapters of any other system."""
        left_out = set(catalogue.systems()).difference(systems)
        files = {p: f for p, f in self.files.items() if self.chapters[p].system not in left_out}
        return Book(files, self.made)

    def adding(self, made: Mapping[Path, Chapter]) -> Book:
        """With these chapters, each by the file that it was made from."""
        files = self.files | {p.path: file for file, c in made.items() for p in (c, *c.annexes)}
        return Book(files, self.made | {chapter.path: chapter for chapter in made.values()})

    def chapter(self, path: str) -> Chapter:
        """One chapter, without waiting for the rest to be read."""
        return self._made_pages.get(path) or read_chapter(path, self.files[path])

    @cached_property
    def chapters(self) -> dict[str, Chapter]:
        return {path: self.chapter(path) for path in self.files}

    @cached_property
    def parts(self) -> dict[str, list[Chapter]]:
        """The chapters under each heading of the contents page, then any that it does not link."""
        parts: dict[str, list[Chapter]] = {}
        unlisted = {CONTENTS, *self.annexes}
        unplaced = {path: c for path, c in self.chapters.items() if path not in unlisted}
        heading, doors = "", []
        pattern = r"^##+ +(.+)|\]\(<?(?:\./)?([^)#>]+\.ipynb)"
        for found in re.finditer(pattern, self.chapters[CONTENTS].prose, re.MULTILINE):
            if found[1]:
                heading = found[1].strip()
            elif not heading:
                doors.append(unquote(found[2]))
            elif chapter := unplaced.pop(unquote(found[2]), None):
                parts.setdefault(heading, []).append(chapter)
        # A link above the first heading may be a short cut to a chapter that is listed below.
        if first := [unplaced.pop(path) for path in doors if path in unplaced]:
            parts = {"": first} | parts
        for chapter in unplaced.values():
            parts.setdefault(CLUBS if chapter.scenario else UNLISTED, []).append(chapter)
        return parts

    def __iter__(self) -> Iterator[Chapter]:
        yield self.chapters[CONTENTS]
        for part in self.parts.values():
            for chapter in part:
                yield from self.with_annexes(chapter)

    @cached_property
    def annexes(self) -> dict[str, str]:
        """The pages that are in no menu, such as a game's own, each with its chapter's path.

        An annex is in a folder below a chapter that links to it, as wings/games/ is below wings/.
        Of several such chapters, it belongs to the one of its own name, or else to the first.
        """
        found: dict[str, str] = {}
        for path, chapter in self.chapters.items():
            folder, _, name = path.rpartition("/")
            for link in re.findall(r"\]\(([\w-]+/[\w-]+\.ipynb)", chapter.prose):
                page = f"{folder}/{link}"
                if page in self.files and (page not in found or link.endswith(f"/{name}")):
                    found[page] = path
        listed = self.chapters[CONTENTS].prose
        return {page: path for page, path in found.items() if f"({page}" not in listed}

    def with_annexes(self, chapter: Chapter) -> list[Chapter]:
        own = (page for page, path in self.annexes.items() if path == chapter.path)
        return [chapter, *(p for page in own for p in self.with_annexes(self.chapters[page]))]

    @cached_property
    def demos(self) -> dict[str, Chapter]:
        found: dict[str, Chapter] = {}
        for chapter in self:
            for name in chapter.demo_names:
                if name in found:
                    raise BadInput(
                        f"{chapter.path}: {found[name].path} already has a demo called {name}. "
                        "Give this one another name."
                    )
                found[name] = chapter
        return found

    def demo(self, name: str) -> Demo:
        name = find("demo", name, self.demos)
        return self.demos[name].demo(name)

    @cached_property
    def homes(self) -> dict[str, str]:
        """For each rule shown, the chapter named after it, or else the first to show it."""
        homes: dict[str, str] = {}
        for chapter in self:
            own = chapter.path.removesuffix(".ipynb").replace("/", ".") + "."
            for rule_id in chapter.rule_ids:
                if rule_id not in homes or rule_id.startswith(own):
                    homes[rule_id] = chapter.path
        return homes


def notebooks_in(folder: Path) -> dict[str, Path]:
    """By their paths. The downloads of a site that was built in `folder` are not among them."""
    sites = {manifest.parent for manifest in folder.rglob(SITE_MANIFEST)}
    found = {file.relative_to(folder).as_posix(): file for file in sorted(folder.rglob("*.ipynb"))}
    return {
        path: file
        for path, file in found.items()
        if "/." not in f"/{path}" and not path.endswith(UPGRADED) and sites.isdisjoint(file.parents)
    }


def yaml_files_in(folder: Path) -> list[Path]:
    files = (file for file in sorted(folder.iterdir()) if not file.name.startswith("."))
    return [file for file in files if file.suffix.casefold() in (".yaml", ".yml")]


def read_chapter(path: str, file: Path) -> Chapter:
    # nbformat would take longer to import than a whole command is allowed.
    try:
        if file.stat().st_size > LARGEST_NOTEBOOK:
            raise OSError(0, f"it is over {LARGEST_NOTEBOOK // 1_000_000} MB")
        return Chapter(path, json.loads(file.read_bytes()))
    except OSError as error:
        raise BadInput(f"{file} cannot be opened: {error.strerror}.") from None
    except json.JSONDecodeError as error:
        raise BadInput(f"{file}, line {error.lineno}: this notebook is damaged.") from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise BadInput(f"{file} is not a notebook. Save it again from JupyterLab.") from None
