"""Writing files so that an interruption loses nothing."""

import os
from pathlib import Path


def write_whole(path: Path, content: str | bytes) -> None:
    """The file ends up either as it was or as asked, never half written."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
