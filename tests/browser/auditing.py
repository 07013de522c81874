"""What a page must be for every reader: clean by axe-core, fit for a thumb, and no wider."""

import hashlib
import subprocess
import tarfile
import tempfile
from functools import cache
from pathlib import Path

import platformdirs

from rulebook.files import write_whole

AXE_VERSION = "4.14.1"
AXE_SHA256 = "e6b0ce02b84d892e2e33e403485e7f3d6c29e2be6df65daf44d89ba564139745"
AUDIT = Path(__file__).with_name("audit.js").read_text("utf-8")


@cache
def axe_source():
    name = f"axe-core-{AXE_VERSION}.tgz"
    tarball = platformdirs.user_cache_path("rulebook") / name
    if not tarball.is_file():
        with tempfile.TemporaryDirectory() as folder:
            command = ["npm", "pack", f"axe-core@{AXE_VERSION}", "--ignore-scripts", "--silent"]
            subprocess.run(command, cwd=folder, check=True, capture_output=True)
            write_whole(tarball, Path(folder, name).read_bytes())
    digest = hashlib.sha256(tarball.read_bytes()).hexdigest()
    assert digest == AXE_SHA256, f"{tarball} is not the pinned release: delete it"
    with tarfile.open(tarball) as archive:
        return archive.extractfile("package/axe.min.js").read().decode()


def faults(page, within="html", *, is_touched=True, is_generated=False):
    """Those of the page as it stands, in light and in dark, with every fold opened."""
    if page.evaluate("typeof audit") == "undefined":
        page.evaluate(axe_source())
        page.evaluate(AUDIT)
    found = page.evaluate("(given) => audit.structure(...given)", [within, is_generated])
    if is_touched:
        found += page.evaluate("(within) => audit.smallTargets(within)", within)
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        found += page.evaluate("(given) => audit.colours(...given)", [within, scheme])
    return found
