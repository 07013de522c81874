"""What a chat shows of a link to a page: its title, a description and a picture."""

import textwrap
from dataclasses import dataclass
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from urllib.parse import quote, urlsplit

from PIL import Image

from airsim import BadInput
from rulebook.files import write_whole
from rulebook.kit.drawing import BLUE, Drawing
from rulebook.kit.html import Html, join, tag
from rulebook.plots import png

FOLDER = "_previews"

_WIDTH, _HEIGHT, _MARGIN = 800, 420, 16
_LONGEST_DESCRIPTION = 200


@dataclass(frozen=True)
class Previews:
    """`name` is the site's. `address` is where it will be published, or is empty."""

    site: Path
    name: str
    address: str

    def tags(self, page: str, title: str, description: str, drawing: Drawing | None = None) -> Html:
        """Writes the page's picture, which is the cover if it has no `drawing`."""
        file = f"{FOLDER}/{page.removesuffix('.html') if drawing else '_cover'}.png"
        cover = files("rulebook").joinpath("site/cover.png")
        write_whole(self.site / file, _card(drawing) if drawing else cover.read_bytes())
        description = textwrap.shorten(description, _LONGEST_DESCRIPTION, placeholder="…")
        # No og:url, since a chat would open it in place of a link that holds a demo's inputs.
        said = {
            "type": "website",
            "site_name": self.name,
            "title": title,
            "description": description,
            "image": (self.address or "../" * page.count("/")) + quote(file),
        }
        return join(
            (tag("meta", property=f"og:{key}", content=text) for key, text in said.items()),
            tag("meta", name="description", content=description),
            tag("meta", name="twitter:card", content="summary_large_image"),
        )


def folder_address(given: str) -> str:
    """The site's address as a user gave it, ending in a slash. Empty if none was given."""
    address = given.strip().removesuffix("index.html")
    try:
        parts = urlsplit(address)
        is_whole = parts.scheme in ("http", "https") and parts.hostname
    except ValueError:
        is_whole = False
    if address and (not is_whole or parts.query or parts.fragment):
        raise BadInput(
            f"“{given}” is not a site's address. Give one like https://example.org/rules/."
        )
    return address and quote(address.rstrip("/"), safe=":/%[]") + "/"


def _card(drawing: Drawing) -> bytes:
    """The drawing is in the middle, since some chats crop a picture to a square."""
    picture = png.image(drawing, _WIDTH - 2 * _MARGIN, _HEIGHT - 2 * _MARGIN)
    card = Image.new("RGB", (_WIDTH, _HEIGHT), BLUE)
    card.paste(picture, ((_WIDTH - picture.width) // 2, (_HEIGHT - picture.height) // 2))
    card.save(content := BytesIO(), "png", compress_level=3)
    return content.getvalue()
