"""Loading Python in a browser. Each part of it is fetched when something first imports from it."""

import io
import json
import lzma
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from zipfile import ZipFile

# Each part's address, with the modules that it is fetched for.
INDEX = "index.json"
# The engine's modules, each after those that it imports. An uncompiled site has no list.
MODULES = "modules.txt"

_ENDINGS = (".pyc", ".py", "/__init__.pyc", "/__init__.py")


class PartFinder:
    """An import hook. `fetch` gives the bytes at an address, which are unpacked into `folder`."""

    def __init__(self, folder: str, fetch: Callable[[str], bytes]) -> None:
        self._folder, self._fetch = Path(folder), fetch
        index = json.loads(Path(folder, INDEX).read_bytes())
        self._homes = {module: address for address, modules in index.items() for module in modules}

    def install(self) -> None:
        # First, or a folder that so far holds only a system's data would pass for its package.
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self._homes:
            return None
        stem = self._folder.joinpath(*name.split("."))
        if not any(Path(f"{stem}{ending}").exists() for ending in _ENDINGS):
            with ZipFile(io.BytesIO(lzma.decompress(self._fetch(self._homes[name])))) as part:
                part.extractall(self._folder)
            # Not invalidate_caches(), which has the standard library indexed again.
            for place in [p for p in sys.path_importer_cache if p.startswith(str(self._folder))]:
                del sys.path_importer_cache[place]
        return PathFinder.find_spec(name, [str(stem.parent)])


def warm_up(folder: str) -> bool:
    """Import one more module of a system that is being read. False if there is none."""
    file = Path(folder, MODULES)
    for name in file.read_text("utf-8").split() if file.exists() else ():
        if name not in sys.modules and ".".join(name.split(".")[:2]) in sys.modules:
            import_module(name)
            return True
    return False
