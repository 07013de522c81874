"""What a browser leaves until after the first page is live."""

import json
import sys
from collections.abc import Callable, Iterator
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import spec_from_file_location
from pathlib import Path
from zipimport import zipimporter

from airsim import catalogue

# Each lists names, one to a line. A site that was not compiled has neither.
REST, MODULES = "rest.txt", "modules.txt"
LIBRARIES = "libraries.json"
# Our modules that import a library are set aside here, so that nothing loads them ahead of need.
LATER = "later"

_REST_ARCHIVE = "pyodide/python_rest.zip"


class _OnDemand:
    """Finds the libraries and the standard modules that the engine does not start with."""

    def __init__(self, folder: str, fetch: Callable[[str], str]) -> None:
        self._rest = frozenset(_listed(folder, REST))
        self._libraries = frozenset(json.loads(Path(folder, LIBRARIES).read_bytes()))
        self._later, self._fetch = Path(folder, LATER), fetch
        self._fetched: list[str] = []

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        if (file := self._later / f"{stem}.py").exists():
            return spec_from_file_location(name, file)
        if name in self._libraries:
            address = archive_of(name)
        elif not self._rest.isdisjoint((f"{stem}.py", f"{stem}/__init__.py")):
            address = _REST_ARCHIVE
        else:
            return None
        # A library comes with the standard modules that it needs, so it may be here already.
        if not (spec := self._at_hand(name)):
            self._fetched.append(self._fetch(address))
        return spec or self._at_hand(name)

    def _at_hand(self, name: str) -> ModuleSpec | None:
        folders = (Path(archive, *name.split(".")).parent for archive in self._fetched)
        return next(filter(None, (zipimporter(str(f)).find_spec(name) for f in folders)), None)


def archive_of(library: str) -> str:
    return f"libraries/{library}.zip"


def import_on_demand(folder: str, fetch: Callable[[str], str]) -> None:
    """`fetch` gets one of the site's archives, and gives the path at which it has put it."""
    # Not last: Pyodide's own last finder refuses any standard module that it is asked for.
    sys.meta_path.insert(sys.meta_path.index(PathFinder) + 1, _OnDemand(folder, fetch))


def warming_up(folder: str) -> Iterator[object]:
    """Load what other pages will need, in steps too short for a reader to wait on."""
    yield from map(catalogue.system, catalogue.systems())
    yield from map(import_module, _listed(folder, MODULES))


def _listed(folder: str, name: str) -> list[str]:
    file = Path(folder, name)
    return file.read_text("utf-8").split() if file.exists() else []
