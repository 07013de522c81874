"""The reader's own copy of the book, which they may edit freely."""

import hashlib
import json
from pathlib import Path

from airsim import BadInput, Edition
from rulebook import outputs
from rulebook.book import Book, read_chapter
from rulebook.chapter import Chapter
from rulebook.files import write_whole

# What each chapter said when it was copied here. Running one changes its outputs, not this.
_LEDGER = ".as-shipped.json"


def update(book: Book, folder: Path, edition: Edition) -> tuple[list[Path], list[Path]]:
    """Copy in each chapter that the reader has not edited. Gives those copied and those left."""
    ledger = _read_ledger(folder)
    copied, edited = [], []
    for chapter in book:
        file, digest = folder / chapter.path, _digest(chapter)
        if file.exists() and _digest_of(file) not in (ledger.get(chapter.path), digest):
            edited.append(file)
            continue
        is_clubs = bool(edition.data)
        shipped = book.files[chapter.path]
        write_whole(file, outputs.refreshed(chapter, edition) if is_clubs else shipped.read_bytes())
        ledger[chapter.path] = digest
        copied.append(file)
    write_whole(folder / _LEDGER, json.dumps(ledger, indent=1))
    return copied, edited


def _read_ledger(folder: Path) -> dict[str, str]:
    try:
        return dict(json.loads((folder / _LEDGER).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}  # Then whatever differs from the book counts as edited, and is kept.


def _digest_of(file: Path) -> str:
    try:
        return _digest(read_chapter(file.name, file))
    except BadInput:
        return "unreadable"


def _digest(chapter: Chapter) -> str:
    # Running the last cell can add an empty one.
    sources = [cell.source for cell in chapter.cells if cell.source.strip()]
    return hashlib.sha256(json.dumps(sources).encode()).hexdigest()
