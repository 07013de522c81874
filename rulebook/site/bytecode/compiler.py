"""Runs in Pyodide during a build: turns the archives in `given` into those in `made`."""

import marshal
import sys
from collections.abc import Mapping
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

GIVEN, MADE, BOOK = Path("/build/given"), Path("/build/made"), Path("/book")
ENGINE, LIBRARY, REST = "engine.zip", "pyodide/python_stdlib.zip", "pyodide/python_rest.zip"

_OURS = ("airsim", "icepool", "rulebook")
_HEADER = MAGIC_NUMBER + bytes(12)
_WHOLE, _WITHOUT_DOCSTRINGS = 0, 2

Files = Mapping[str, bytes]


def main() -> None:
    sources, library = _read(GIVEN / ENGINE), _read(GIVEN / LIBRARY)
    engine = _compiled(sources, _WHOLE)
    _import_all(engine)
    used = _loaded_from(library)
    rest = {name: library[name] for name in library.keys() - used}
    # A module joins this list when it has loaded, so each comes after those that it imports.
    modules = [name for name in sys.modules if name.startswith("airsim.")]
    _write(MADE / ENGINE, engine | {"modules.txt": "\n".join(modules).encode()})
    _write(MADE / LIBRARY, _compiled(used, _WITHOUT_DOCSTRINGS))
    _write(MADE / REST, rest)


def _import_all(engine: Files) -> None:
    for name, content in engine.items():
        (BOOK / name).parent.mkdir(parents=True, exist_ok=True)
        (BOOK / name).write_bytes(content)
    sys.path.insert(0, str(BOOK))
    import_module("encodings.utf_8_sig")  # Loaded only when text is first read.
    libraries = (GIVEN / "libraries.txt").read_text("utf-8").split()
    for name in sorted(n for n in engine if n.startswith(_OURS) and n.endswith(".pyc")):
        try:
            import_module(name.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))
        except ModuleNotFoundError as error:
            if error.name not in libraries:  # Those bring their own standard modules.
                raise


def _loaded_from(library: Files) -> Files:
    paths = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    names = {path.partition(".zip/")[2] for path in paths}
    return {name: source for name, source in library.items() if name in names}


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
    method = ZIP_DEFLATED if path == MADE / LIBRARY else ZIP_STORED  # The rest is packed again.
    with ZipFile(path, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(ZipInfo(name), content, method)


if __name__ == "__main__":
    main()
