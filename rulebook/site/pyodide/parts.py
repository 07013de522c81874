"""Splitting the browser's Python into parts, so that a page fetches only what it imports."""

import hashlib
import io
import json
import lzma
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from airsim import catalogue
from rulebook.site import loading
from rulebook.site.pyodide import libraries

ENGINE = "engine.zip"

_STANDARD, _REST = "pyodide/python_stdlib.zip", "pyodide/python_rest.zip"
_CORE = "core"
_LOADER = re.compile(r"rulebook/(site/)?(__init__|loading)\.pyc?")
_MODULE = re.compile(r"(.+?)(/__init__)?\.pyc?")
# What every page imports, and the games, which are listed by looking in their folders.
_ALWAYS = re.compile(r"tools/lessons|club_scenarios/(__init__|kept)\.|/game/scenarios/")
_OWN_PART = re.compile(r"(icepool|segno|yaml)/|rulebook/tools/(\w+)/")
_XZ_PRESET = 4

Files = Mapping[str, bytes]


def split(static: Files) -> dict[str, bytes]:
    """A site's files, given those that have the whole engine in one archive.

    That archive is left with only the loader and its index. A part is named for its contents, so
    an engine can never be given a part of another build.
    """
    made = dict(static)
    parts: dict[str, dict[str, bytes]] = defaultdict(dict)
    for name, content in unzipped(made[ENGINE]).items():
        parts[ENGINE if _LOADER.fullmatch(name) else _part_of(name)][name] = content
    loader = parts.pop(ENGINE)
    if _REST in made:
        parts["standard"] = unzipped(made.pop(_REST))
    modules = {part: _modules(files) for part, files in parts.items()}
    standard = unzipped(made[_STANDARD]) | parts.get("standard", {})
    for library in libraries.installed():
        parts[library], modules[library] = libraries.files(library, standard), [library]
    index, readers = {}, {}
    for part, files in parts.items():
        # As a whole: it comes to half of what a zip makes of it, file by file.
        packed = lzma.compress(zipped(files, ZIP_STORED), preset=_XZ_PRESET)
        address = f"parts/{part}.{hashlib.sha256(packed).hexdigest()[:12]}.xz"
        made[address], index[address], readers[address] = packed, modules[part], _readers(part)
    made[ENGINE] = zipped(loader | {loading.INDEX: json.dumps(index).encode()})
    return made | {"parts.json": json.dumps(readers).encode()}


def zipped(files: Files, method: int = ZIP_DEFLATED) -> bytes:
    """The same files always give the same bytes."""
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(ZipInfo(name), content, method)
    return packed.getvalue()


def unzipped(content: bytes) -> dict[str, bytes]:
    with ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _part_of(file: str) -> str:
    """Data stays in the core, since no import announces that it is wanted."""
    if _ALWAYS.search(file) or not (module := _MODULE.fullmatch(file)):
        return _CORE
    if own := _OWN_PART.match(file):
        return own[1] or own[2]
    names = module[1].replace("show/missions", "wings").split("/")
    return next((name for name in names if name in catalogue.systems()), _CORE)


def _modules(files: Iterable[str]) -> list[str]:
    return [found[1].replace("/", ".") for found in map(_MODULE.fullmatch, files) if found]


def _readers(part: str) -> list[str]:
    """How the chapters' paths start that are sure to want it. They fetch it while Python starts."""
    if part == _CORE:
        return [""]
    return [f"{name}/" for name in catalogue.systems() if part in catalogue.with_needs([name])]
