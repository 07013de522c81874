"""Putting a finished site in its folder, without touching anything that a build did not make."""

import shutil
from contextlib import suppress
from pathlib import Path

from airsim import BadInput
from rulebook.book import SITE_MANIFEST
from rulebook.files import write_whole


def check(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise BadInput(f"{out} is a file. Give a folder for the site.")
    if out.exists() and any(out.iterdir()) and not (out / SITE_MANIFEST).is_file():
        raise BadInput(f"{out} holds other files, and was left alone. Give a new or empty folder.")


def install(built: Path, out: Path) -> None:
    new = {file.relative_to(built).as_posix() for file in built.rglob("*") if file.is_file()}
    manifest = out / SITE_MANIFEST
    old = set(manifest.read_text("utf-8").splitlines()) if manifest.exists() else set()
    write_whole(manifest, "\n".join(sorted(old | new)))
    for name in sorted(new):
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.move(built / name, out / name)
    for stale in (out / name for name in old - new):
        if stale.is_file() and stale.resolve().is_relative_to(out.resolve()):
            stale.unlink()
            with suppress(OSError):
                stale.parent.rmdir()
    write_whole(manifest, "\n".join(sorted(new)))
