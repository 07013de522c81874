"""Libraries that few pages need. Each has an archive, which a browser fetches on first import."""

import io
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from rulebook.site import loading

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


def archives(standard_library: bytes) -> dict[str, bytes]:
    """By their paths in a site, given Pyodide's archive of the standard library."""
    with ZipFile(io.BytesIO(standard_library)) as standard:
        files = [file for file in standard.namelist() if file.endswith(".py")]
        return {
            loading.archive_of(name): zipped(
                {file: standard.read(file) for file in files if file.startswith(needs)}
                | dict(_files(name))
            )
            for name, needs in _STANDARD_MODULES.items()
            if name in installed()
        }


def zipped(files: dict[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return packed.getvalue()


def _files(name: str) -> Iterator[tuple[str, bytes]]:
    spec = find_spec(name)
    assert spec and spec.origin  # noqa: PT018
    origin = Path(spec.origin)
    if origin.name != "__init__.py":
        yield origin.name, origin.read_bytes()
        return
    for file in origin.parent.rglob("*"):
        if file.is_file() and file.suffix not in _ONLY_FOR_THIS_MACHINE:
            yield f"{name}/{file.relative_to(origin.parent).as_posix()}", file.read_bytes()
