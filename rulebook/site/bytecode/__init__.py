"""Compiling, once, the Python that every reader's browser would compile at every start.

Bytecode belongs to one version of Python, so Pyodide itself does the work, under Node.js.
"""

import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path

from airsim import BadInput
from rulebook.files import write_whole
from rulebook.site.pyodide import libraries

_PYTHON_FAILED = 70  # The exit status that start.mjs gives for it.
_LONGEST_CAUSE = 2000


class NodeFailed(Exception):
    """Node.js is missing, or could not run Pyodide. The sources will still do in a browser."""


def compiled(static: Mapping[str, bytes]) -> dict[str, bytes]:
    """The archives that replace the sources among the engine's files.

    Raises `NodeFailed`, or `BadInput` if the sources would not load in a browser either.
    """
    if not (node := shutil.which("node")):
        raise NodeFailed("Node.js is not installed. It comes from nodejs.org.")
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for name, content in static.items():
            write_whole(folder / "given" / name, content)
        for script in ("start.mjs", "compiler.py"):
            write_whole(folder / script, files(__name__).joinpath(script).read_bytes())
        write_whole(folder / "given/libraries.txt", " ".join(libraries.installed()))
        write_whole(folder / "package.json", '{"type": "module"}')
        _run_compiler(node, folder)
        made = (folder / "made").rglob("*.zip")
        return {file.relative_to(folder / "made").as_posix(): file.read_bytes() for file in made}


def _run_compiler(node: str, folder: Path) -> None:
    done = subprocess.run([node, "start.mjs"], cwd=folder, capture_output=True, check=False)
    cause = done.stderr.decode(errors="replace").strip()[-_LONGEST_CAUSE:]
    if done.returncode == _PYTHON_FAILED:
        raise BadInput(
            f"No demo would start: the browser's Python cannot load the engine.\n{cause}"
        )
    if done.returncode:
        raise NodeFailed(f"{node} stopped with status {done.returncode}. {cause}".strip())
