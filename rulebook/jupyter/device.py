"""The reader's device, for Jupyter: a folder with a file for each text that is kept."""

import os
from collections.abc import Iterator, MutableMapping
from functools import cache
from pathlib import Path

import platformdirs

from rulebook.files import write_whole
from rulebook.jupyter import settings
from rulebook.kit.keeping.storage import Device

# The device's folder, in the reader's copy of the book.
KEPT = ".kept"


class Folder(MutableMapping[str, str]):
    def __init__(self, path: Path) -> None:
        self._path = path

    def __getitem__(self, name: str) -> str:
        try:
            return self._file(name).read_text("utf-8", "replace")
        except FileNotFoundError:
            raise KeyError(name) from None

    def __setitem__(self, name: str, text: str) -> None:
        write_whole(self._file(name), text)

    def __delitem__(self, name: str) -> None:
        self._file(name).unlink(missing_ok=True)

    def __iter__(self) -> Iterator[str]:
        return (file.stem for file in sorted(self._path.glob("*.json")))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _file(self, name: str) -> Path:
        return self._path / f"{name}.json"


def usual_copy() -> Path:
    """Where `rulebook` keeps the reader's copy of the book, unless it is given a folder."""
    return platformdirs.user_data_path("rulebook") / "book"


@cache
def device() -> Device:
    """The reader's own Jupyter shares the folder of their usual copy of the book.

    Where no Jupyter server started the kernel, as in a test or an export, nothing outlives it.
    """
    if folder := os.environ.get(settings.KEPT_FOLDER):
        return Folder(Path(folder))
    return Folder(usual_copy() / KEPT) if "JPY_SESSION_NAME" in os.environ else {}
