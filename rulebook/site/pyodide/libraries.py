"""Libraries that few pages need. Each is a part, which a browser fetches on first import."""

from collections.abc import Iterator, Mapping
from importlib.util import find_spec
from pathlib import Path

_RESOURCES = ("importlib/readers.py", "importlib/resources/")
# Each is packed with the standard modules that it adds, which saves fetching all the others.
# dateutil needs six or tzdata, according to its version.
_STANDARD_MODULES = {
    "chardet": (*_RESOURCES, "encodings/"),
    "dateutil": (*_RESOURCES, "ctypes/", "decimal.py", "sysconfig/", "_sysconfig", "zoneinfo/"),
    "six": (),
    "tzdata": _RESOURCES,
}
_ONLY_FOR_THIS_MACHINE = (".pyc", ".pyd", ".so")


def installed() -> list[str]:
    return [name for name in _STANDARD_MODULES if find_spec(name)]


def files(library: str, standard: Mapping[str, bytes]) -> dict[str, bytes]:
    """Its own, and those that it needs of Pyodide's standard library."""
    needs = _STANDARD_MODULES[library]
    added = {name: content for name, content in standard.items() if name.startswith(needs)}
    return added | dict(_own_files(library))


def _own_files(name: str) -> Iterator[tuple[str, bytes]]:
    spec = find_spec(name)
    assert spec and spec.origin  # noqa: PT018
    origin = Path(spec.origin)
    if origin.name != "__init__.py":
        yield origin.name, origin.read_bytes()
        return
    for file in origin.parent.rglob("*"):
        if file.is_file() and file.suffix not in _ONLY_FOR_THIS_MACHINE:
            yield f"{name}/{file.relative_to(origin.parent).as_posix()}", file.read_bytes()
