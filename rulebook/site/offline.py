"""What lets a phone install the site, and read it in a hall with no signal."""

import hashlib
import json
from importlib.resources import files
from pathlib import Path

from PIL import Image, ImageDraw

from rulebook.files import write_whole
from rulebook.kit.drawing import BLUE, PAPER, RED

_ICON_SIZES = (192, 512)
_RINGS = ((0.4, BLUE), (0.26, "#ffffff"), (0.125, RED))
_NEVER_ASKED_FOR = {".inv", ".map"}


def add_to(site: Path, title: str) -> None:
    """Call it last: the service worker lists every file, and is named for their contents."""
    icons = [_icon(site, size) for size in _ICON_SIZES]
    manifest = {
        "name": title,
        "start_url": "index.html",
        "display": "standalone",
        "background_color": PAPER,
        "icons": icons,
    }
    write_whole(site / "manifest.json", json.dumps(manifest))
    found = sorted(filter(_is_wanted, site.rglob("*")))
    names = [file.relative_to(site).as_posix() for file in found]
    version = hashlib.sha256(json.dumps(names).encode())
    for file in found:
        version.update(file.read_bytes())
    build = json.dumps({"version": version.hexdigest()[:16], "files": names})
    script = files("rulebook").joinpath("site/service-worker.js").read_text("utf-8")
    write_whole(site / "service-worker.js", f"const BUILD = {build};\n{script}")


def _is_wanted(file: Path) -> bool:
    return file.is_file() and not file.name.startswith(".") and file.suffix not in _NEVER_ASKED_FOR


def _icon(site: Path, size: int) -> dict[str, str]:
    large = size * 3  # Drawn large and shrunk, for smooth edges.
    image = Image.new("RGB", (large, large), PAPER)
    for share, colour in _RINGS:
        ImageDraw.Draw(image).circle((large / 2, large / 2), large * share, colour)
    name = f"_static/roundel-{size}.png"
    image.reduce(3).save(site / name)
    return {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
