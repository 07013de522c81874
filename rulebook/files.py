"""Writing a user's files, so that neither an interruption nor a second command loses anything."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from airsim import BadInput

LONGEST_WAIT_S = 60


def write_whole(path: Path, content: str | bytes) -> None:
    """Leave the file either as it was or as asked, never half written.

    It keeps its mode and group, and a symbolic link stays one. A read-only file is refused.
    """
    real = Path(os.path.realpath(path))
    real.parent.mkdir(parents=True, exist_ok=True)
    draft = real.with_name(f".{secrets.token_hex(8)}.draft")
    try:
        if real.exists():
            _create_like(real, draft)
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        draft.replace(real)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None  # Not the draft's name.
    finally:
        draft.unlink(missing_ok=True)


def write_new(path: Path, content: bytes) -> None:
    """Raise FileExistsError rather than write over anything."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(exist_ok=False)
    try:
        write_whole(path, content)
    except BaseException:
        path.unlink()
        raise


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Wait for any other command that is changing the file. Hold it from reading to writing."""
    from filelock import FileLock, Timeout  # Slow to import, and few commands need it.

    real = Path(os.path.realpath(path))
    try:
        held = FileLock(real.with_name(f".{real.name}.lock")).acquire(LONGEST_WAIT_S)
    except Timeout:
        raise BadInput(f"Another command is still changing {path}. Let it finish first.") from None
    with held:
        yield


def _create_like(old: Path, draft: Path) -> None:
    if not os.access(old, os.W_OK):
        raise PermissionError(errno.EACCES, "It is read-only, and was left alone")
    draft.touch(0o600)
    if hasattr(os, "chown"):
        was = old.stat()
        with suppress(OSError):  # Only a group's member may give it a file, and only root an owner.
            os.chown(draft, -1, was.st_gid)
            os.chown(draft, was.st_uid, -1)
    shutil.copymode(old, draft)
