"""A saved game made small enough to keep in a browser, beside a dozen others."""

import base64
import zlib
from functools import lru_cache

from airsim import intake, saves
from rulebook.kit.play.seat import AnySession

_recent: dict[str, AnySession] = {}


def stowed(session: AnySession) -> str:
    text = squeezed(saves.to_text(session))
    # The next run opens what this one has just saved.
    _recent.clear()
    _recent[text] = session
    return text


def unstowed(text: str) -> AnySession:
    return _recent.get(text) or _opened(text)


@lru_cache(maxsize=2)
def _opened(text: str) -> AnySession:
    return saves.from_text(unsqueezed(text))


def squeezed(text: str) -> str:
    return base64.b64encode(zlib.compress(text.encode(), 1)).decode()


def unsqueezed(text: str) -> bytes:
    return intake.from_code(text, saves.MOST_BYTES, "kept game")
