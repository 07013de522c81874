"""Compiling, once, the Python that every reader's browser would compile at every start.

Bytecode belongs to one version of Python, so Pyodide itself does the work, under Node.js.
"""

import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path

from rulebook.files import write_whole


def compiled(static: Mapping[str, bytes]) -> dict[str, bytes]:
    """The archives that replace the sources among the engine's files; none, if it cannot be."""
    if not (node := shutil.which("node")):
        return {}
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for name, content in static.items():
            write_whole(folder / "given" / name, content)
        for script in ("start.mjs", "compiler.py"):
            write_whole(folder / script, files(__name__).joinpath(script).read_bytes())
        write_whole(folder / "package.json", '{"type": "module"}')
        done = subprocess.run([node, "start.mjs"], cwd=folder, capture_output=True, check=False)
        made = () if done.returncode else (folder / "made").rglob("*.zip")
        return {file.relative_to(folder / "made").as_posix(): file.read_bytes() for file in made}
