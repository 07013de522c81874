"""The reader's own copy of the book, which they may edit freely."""

import hashlib
import json
import os
import re
from difflib import SequenceMatcher
from pathlib import Path

from airsim import BadInput, Edition
from rulebook import outputs
from rulebook.book import UPGRADED, Book, read_chapter
from rulebook.chapter import Chapter, Json
from rulebook.files import write_whole

# What each chapter said when it was copied here. Running one changes its outputs, not this.
_LEDGER = ".as-shipped.json"
_OUR_TAG = re.compile(f"{outputs.OPEN}|system:.*")
# Where Jupyter notes that a cell is folded or scrolled.
_VIEW = {"jupyter", "collapsed", "scrolled"}


def update(book: Book, folder: Path, edition: Edition) -> tuple[list[Path], list[Path]]:
    """Copy in each chapter that the reader has not edited. Gives those copied and those left.

    Where both the reader and the book have changed a chapter, the book's goes beside theirs.
    """
    ledger = _read_ledger(folder)
    copied, edited = [], []
    for chapter in book:
        path, digest = chapter.path, _digest(chapter)
        content = book.files[path].read_bytes()
        if edition.data and not chapter.is_recipe:
            content = outputs.refreshed(chapter, edition)
        while not (renewed := _renewed(folder / path, content, {digest, ledger.get(path)})):
            edited.append(folder / path)
            if ledger.get(path) == digest:
                break
            path = beside(path)
            if ledger.get(path) == digest and not (folder / path).exists():
                break  # The reader has had this one, and has deleted it.
        else:
            write_whole(folder / path, renewed)
            ledger[path] = digest
            copied.append(folder / path)
    _remove_leftovers(folder, ledger, in_use={*copied, *edited})
    write_whole(folder / _LEDGER, json.dumps(ledger, indent=1))
    return copied, edited


def beside(path: str) -> str:
    """Where an upgrade puts our chapter, if the reader has edited the one at `path`."""
    return path.removesuffix(".ipynb") + UPGRADED


def _renewed(file: Path, content: bytes, our_digests: set[str | None]) -> bytes | None:
    """`content` with the reader's metadata from `file`, or None if their edits would be lost."""
    if not file.exists():
        return content
    if not (theirs := _unedited(file, our_digests)):
        return None
    notebook = json.loads(content)
    notebook["metadata"] |= theirs.notebook.get("metadata", {})
    old_cells = theirs.notebook["cells"]
    heirs = _heirs(old_cells, notebook["cells"])
    for place, cell in enumerate(old_cells):
        if place in heirs:
            _hand_down(cell, heirs[place])
        elif _marks(cell):
            return None
    return outputs.as_file(notebook)


def _heirs(old: list[Json], new: list[Json]) -> dict[int, Json]:
    """By its place, what has become of each old cell: the same one, or its rewriting."""
    before, after = (["".join(cell["source"]) for cell in cells] for cells in (old, new))
    changes = SequenceMatcher(None, before, after).get_opcodes()
    return {
        place: heir
        for _, start, end, new_start, new_end in changes
        for place, heir in zip(range(start, end), new[new_start:new_end], strict=False)
        if heir["cell_type"] == old[place]["cell_type"]
    }


def _hand_down(cell: Json, heir: Json) -> None:
    """Give a new cell what the reader set on the old one: their marks, and how it is folded."""
    old, new = cell["metadata"], heir["metadata"]
    marks = _marks(cell)
    if "tags" in marks:
        marks["tags"] = new.get("tags", []) + marks["tags"]
    is_shipped_folded = cell["cell_type"] == "code" and outputs.OPEN not in old.get("tags", ())
    view = {key: old[key] for key in _VIEW & old.keys()}
    if view != ({"jupyter": {"source_hidden": True}} if is_shipped_folded else {}):
        new.pop("jupyter", None)
        new |= view
    new |= marks


def _marks(cell: Json) -> Json:
    """The metadata that the reader has added to a cell, such as slide marks and tags."""
    marks = {key: value for key, value in cell["metadata"].items() if key not in _VIEW}
    if tags := [tag for tag in marks.pop("tags", ()) if not _OUR_TAG.fullmatch(tag)]:
        marks["tags"] = tags
    return marks


def _remove_leftovers(folder: Path, ledger: dict[str, str], in_use: set[Path]) -> None:
    """Delete what we once copied here and no longer need, unless the reader has touched it."""
    for file in set(folder.rglob("*.ipynb")) - in_use:
        path = file.relative_to(folder).as_posix()
        chapter = _unedited(file, {ledger[path]}) if path in ledger else None
        if chapter and not _bears_marks(chapter.notebook):
            file.unlink()
            del ledger[path]


def _bears_marks(notebook: Json) -> bool:
    has_own_keys = notebook.get("metadata", {}).keys() - {"kernelspec", "language_info"}
    return bool(has_own_keys) or any(map(_marks, notebook["cells"]))


def _read_ledger(folder: Path) -> dict[str, str]:
    try:
        return dict(json.loads((folder / _LEDGER).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}  # Then whatever differs from the book counts as edited, and is kept.


def _unedited(file: Path, our_digests: set[str | None]) -> Chapter | None:
    try:
        chapter = read_chapter(file.name, file)
    except BadInput:
        return None
    return chapter if _digest(chapter) in our_digests and os.access(file, os.W_OK) else None


def _digest(chapter: Chapter) -> str:
    # Running the last cell can add an empty one.
    sources = [cell.source for cell in chapter.cells if cell.source.strip()]
    return hashlib.sha256(json.dumps(sources).encode()).hexdigest()
