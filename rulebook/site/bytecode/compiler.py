"""Runs in Pyodide during a build: turns the archives in `given` into those in `made`."""

import marshal
import sys
from collections.abc import Mapping
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

GIVEN, MADE, BOOK = Path("/build/given"), Path("/build/made"), Path("/book")
ENGINE, LIBRARY, REST = "engine.zip", "pyodide/python_stdlib.zip", "pyodide/python_rest.zip"

_AT_THE_START = ("airsim", "icepool", "rulebook")
_HEADER = MAGIC_NUMBER + bytes(12)
_WHOLE, _WITHOUT_DOCSTRINGS = 0, 2

Files = Mapping[str, bytes]


def main() -> None:
    sources, library = _read(GIVEN / ENGINE), _read(GIVEN / LIBRARY)
    ours = {name: sources[name] for name in sources if name.startswith(_AT_THE_START)}
    engine = {name: sources[name] for name in sources.keys() - ours} | _compiled(ours, _WHOLE)
    _import_all(engine)
    used = _loaded_from(library)
    rest = {name: library[name] for name in library.keys() - used}
    # A module joins this list when it has loaded, so each comes after those that it imports.
    modules = [name for name in sys.modules if name.startswith(_AT_THE_START)]
    lists = {"rest.txt": _lines(sorted(rest)), "modules.txt": _lines(modules)}
    _write(MADE / ENGINE, engine | lists)
    _write(MADE / LIBRARY, _compiled(used, _WITHOUT_DOCSTRINGS))
    _write(MADE / REST, rest)


def _import_all(engine: Files) -> None:
    for name, content in engine.items():
        (BOOK / name).parent.mkdir(parents=True, exist_ok=True)
        (BOOK / name).write_bytes(content)
    sys.path.insert(0, str(BOOK))
    import_module("encodings.utf_8_sig")  # Loaded only when text is first read.
    for name in sorted(engine):
        if name.endswith(".pyc"):
            import_module(name.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))


def _loaded_from(library: Files) -> Files:
    paths = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    names = {path.partition(".zip/")[2] for path in paths}
    return {name: source for name, source in library.items() if name in names}


def _lines(names: list[str]) -> bytes:
    return "\n".join(names).encode()


def _compiled(files: Files, optimize: int) -> dict[str, bytes]:
    made = dict(files)
    for name in (name for name in files if name.endswith(".py")):
        code = compile(made.pop(name), name, "exec", dont_inherit=True, optimize=optimize)
        made[f"{name}c"] = _HEADER + marshal.dumps(code)
    return made


def _read(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _write(path: Path, files: Files) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(path, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)


if __name__ == "__main__":
    main()
