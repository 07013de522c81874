"""Pyodide, the Python that runs in a reader's browser: fetched once, checked and cached."""

import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

import platformdirs

from airsim import BadInput
from rulebook.files import write_whole

VERSION = "314.0.8"
SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)

_TARBALL = f"pyodide-{VERSION}.tgz"
_WAYS_ROUND = (
    f"Or fetch {_TARBALL} elsewhere with `npm pack pyodide@{VERSION}` and give it as --runtime, "
    "or use --stills for a site with pictures but no live demos."
)


def find(given: Path | None) -> dict[str, bytes]:
    """The runtime's files, from a folder or tarball that was given, the cache, or npm."""
    if given and given.is_dir():
        if missing := [name for name in FILES if not (given / name).is_file()]:
            raise BadInput(f"{given} is not a copy of Pyodide {VERSION}: it has no {missing[0]}.")
        return {name: (given / name).read_bytes() for name in FILES}
    tarball = given or platformdirs.user_cache_path("rulebook") / _TARBALL
    if not given and not _is_genuine(tarball):
        _fetch(tarball)
    if not _is_genuine(tarball):
        problem = "its checksum differs" if tarball.exists() else "there is no such file"
        raise BadInput(f"{tarball} is not the Pyodide {VERSION} release: {problem}.")
    with tarfile.open(tarball) as archive:
        members = {name: archive.extractfile(f"package/{name}") for name in FILES}
        return {name: member.read() for name, member in members.items() if member}


def published(runtime: dict[str, bytes]) -> dict[str, bytes]:
    """Its files, by their paths in a site."""
    # Many hosts do not know `.mjs` for a script.
    return {f"pyodide/{name.replace('.mjs', '.js')}": content for name, content in runtime.items()}


def _is_genuine(tarball: Path) -> bool:
    return tarball.is_file() and hashlib.sha256(tarball.read_bytes()).hexdigest() == SHA256


def _fetch(tarball: Path) -> None:
    if not (npm := shutil.which("npm")):
        raise BadInput(
            "Live demos need Pyodide, which is fetched with npm, and npm is not installed. "
            f"Install Node.js from nodejs.org and try again. {_WAYS_ROUND}"
        )
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", f"pyodide@{VERSION}", "--ignore-scripts", "--loglevel=error"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        if done.returncode:
            cause = next(iter(done.stderr.strip().splitlines()), "no reason given")
            raise BadInput(f"npm could not fetch Pyodide ({cause}). Try again. {_WAYS_ROUND}")
        write_whole(tarball, Path(folder, _TARBALL).read_bytes())
