"""A link as a QR code."""

from functools import lru_cache
from itertools import groupby

from airsim import BadInput
from rulebook.kit.drawing import Drawing, box
from rulebook.kit.html import Html, tag

# A denser code than this is hard to scan from a phone's screen.
MOST_BYTES = 1200

_QUIET_ZONE = 4
# Rows overlap a little, so that no pale seam shows between them.
_BLEED = 0.04


def fits(text: str) -> bool:
    return len(text.encode()) <= MOST_BYTES


@lru_cache(maxsize=16)
def image(text: str, alt: str) -> Html:
    """As an <img>, which is far quicker to make and to show. `text` must be one that `fits`."""
    import segno

    # Trying every mask takes most of the time, and gains nothing on a code that is squeezed.
    code = segno.make_qr(text, error="L", mask=0)
    return tag("img", alt=alt, src=code.svg_data_uri(light="#fff", omitsize=True), class_="rb-qr")


def qr_code(text: str, alt: str) -> Drawing:
    """One unit of the drawing is one square of the code."""
    if not fits(text):
        raise BadInput(f"That is too long for a QR code: the limit is {MOST_BYTES:,} characters.")
    rows = _squares(text)
    low, high = -_QUIET_ZONE, len(rows) + _QUIET_ZONE
    drawing = Drawing(low, low, high, high, alt)
    drawing.ground.area(box(low, low, high, high), "#ffffff")
    for south, row in enumerate(reversed(rows)):
        west = 0
        for is_dark, run in groupby(row):
            east = west + len(list(run))
            if is_dark:
                drawing.pieces.area(box(west, south - _BLEED, east, south + 1 + _BLEED), "#000000")
            west = east
    return drawing


@lru_cache(maxsize=16)
def _squares(text: str) -> tuple[bytes, ...]:
    import segno

    return tuple(map(bytes, segno.make_qr(text, error="L").matrix))
