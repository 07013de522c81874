"""The reader's device, for Jupyter: a folder with a file for each text that is kept."""

import os
from collections.abc import Iterator, MutableMapping
from functools import cache
from pathlib import Path

from rulebook.files import write_whole
from rulebook.jupyter import settings
from rulebook.kit.storage import Device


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


@cache
def device() -> Device:
    """In a kernel that `rulebook` did not start, such as a test's, nothing outlives the kernel."""
    folder = os.environ.get(settings.KEPT_FOLDER)
    return Folder(Path(folder)) if folder else {}
