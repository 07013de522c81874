"""What a browser leaves until after the first page is live."""

import sys
from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from zipimport import zipimporter

from airsim import catalogue

# Each lists names, one to a line. A site that was not compiled has neither.
REST, MODULES = "rest.txt", "modules.txt"


class _RestOfTheLibrary:
    """Finds the standard modules that the engine does not start with."""

    def __init__(self, files: list[str], fetch: Callable[[], str]) -> None:
        self._files, self._fetch = frozenset(files), cache(fetch)

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        if self._files.isdisjoint((f"{stem}.py", f"{stem}/__init__.py")):
            return None
        return zipimporter(str(Path(self._fetch(), stem).parent)).find_spec(name)


def fall_back_on_the_rest(folder: str, fetch: Callable[[], str]) -> None:
    """`fetch` gets the rest of the standard library, and gives the path of its archive."""
    # Not last: Pyodide's own last finder refuses any standard module that it is asked for.
    place = sys.meta_path.index(PathFinder) + 1
    sys.meta_path.insert(place, _RestOfTheLibrary(_listed(folder, REST), fetch))


def warming_up(folder: str) -> Iterator[object]:
    """Load what other pages will need, in steps too short for a reader to wait on."""
    yield from map(catalogue.system, catalogue.systems())
    yield from map(import_module, _listed(folder, MODULES))


def _listed(folder: str, name: str) -> list[str]:
    file = Path(folder, name)
    return file.read_text("utf-8").split() if file.exists() else []
