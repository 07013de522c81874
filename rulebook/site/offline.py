"""What lets a phone install the site, and read it in a hall with no signal."""

import base64
import hashlib
import json
import re
from importlib.resources import files
from pathlib import Path

from PIL import Image, ImageDraw

from rulebook.files import write_whole
from rulebook.kit.drawing import BLUE, PAPER, RED
from rulebook.site import fallbacks, previews

_ICON_SIZES = (192, 512)
_RINGS = ((0.4, BLUE), (0.26, "#ffffff"), (0.125, RED))
_WORKER = "service-worker.js"
_STAMP = re.compile(rb'<meta name="rulebook-build".*?(?=</head>)')


def add_to(site: Path, title: str) -> None:
    """Call it last: the service worker lists every file, and is named for their contents."""
    write_whole(site / "manifest.json", json.dumps(_manifest(site, title)))
    pages = {page: _STAMP.sub(b"", page.read_bytes()) for page in fallbacks.pages_in(site)}
    names = {file: file.relative_to(site).as_posix() for file in sorted(site.rglob("*"))}
    names = {file: name for file, name in names.items() if _is_wanted(file, name)}
    hashes = {name: _hash(pages.get(file) or file.read_bytes()) for file, name in names.items()}
    version = hashlib.sha256(json.dumps(hashes).encode()).hexdigest()[:16]
    for page, content in pages.items():
        stamp = _stamp(version, root="../" * names[page].count("/"))
        page.write_bytes(content.replace(b"</head>", f"{stamp}</head>".encode(), 1))
        # Some hosts add to the pages that they serve, so a page is known by its stamp instead.
        hashes[names[page]] = ""
    build = json.dumps({"version": version, "files": hashes})
    script = files("rulebook").joinpath("site", _WORKER).read_text("utf-8")
    write_whole(site / _WORKER, f"const BUILD = {build};\n{script}")


def _manifest(site: Path, title: str) -> dict[str, object]:
    return {
        "name": title,
        "start_url": "index.html",
        "display": "standalone",
        "background_color": PAPER,
        "icons": [_icon(site, size) for size in _ICON_SIZES],
    }


def _stamp(version: str, root: str) -> str:
    return (
        f'<meta name="rulebook-build" content="{version}">'
        f'<link rel="manifest" href="{root}manifest.json">'
        f'<link rel="apple-touch-icon" href="{root}_static/roundel-192.png">'
    )


def _hash(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


def _is_wanted(file: Path, name: str) -> bool:
    is_for_reading = file.name != _WORKER and file.suffix != ".ipynb"
    is_hidden = file.name.startswith(".") or name.startswith(f"{previews.FOLDER}/")
    return file.is_file() and is_for_reading and not is_hidden


def _icon(site: Path, size: int) -> dict[str, str]:
    large = size * 3  # Drawn large and shrunk, for smooth edges.
    image = Image.new("RGB", (large, large), PAPER)
    for share, colour in _RINGS:
        ImageDraw.Draw(image).circle((large / 2, large / 2), large * share, colour)
    name = f"_static/roundel-{size}.png"
    image.reduce(3).save(site / name)
    return {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
