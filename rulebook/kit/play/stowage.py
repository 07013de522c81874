"""A saved game made small enough to keep in a browser, beside a dozen others."""

import base64
import zlib
from functools import lru_cache

from airsim import intake, saves
from rulebook.kit.play.seat import AnySession

_PIECES_IN_A_BLOCK = 64
# As in RFC 1950: what comes before a stream's blocks, and the empty block that ends them.
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"

_recent: dict[str, AnySession] = {}


def stowed(session: AnySession) -> str:
    text = base64.b64encode(_deflated(saves.in_runs(session))).decode()
    # The next run opens what this one has just saved.
    _recent.clear()
    _recent[text] = session
    return text


def unstowed(text: str) -> AnySession:
    return _recent.get(text) or _opened(text)


def from_file(content: bytes) -> AnySession:
    """A downloaded game: JSON or, if two were playing it in secret, what `stowed` wrote."""
    is_stowed = content.startswith(base64.b64encode(_ZLIB_HEADER)[:2])
    return unstowed(content.decode("latin-1").strip()) if is_stowed else saves.from_text(content)


@lru_cache(maxsize=2)
def _opened(text: str) -> AnySession:
    return saves.from_text(unsqueezed(text))


def _deflated(runs: list[saves.Run]) -> bytes:
    """One zlib stream of blocks that stand alone, so only those that changed are squeezed again."""
    blocks, checksum = [], zlib.adler32(b"")
    for run in runs:
        for first in range(0, len(run), _PIECES_IN_A_BLOCK):
            blocks.append(_block(run[first : first + _PIECES_IN_A_BLOCK]))
        for piece in run:
            checksum = zlib.adler32(piece, checksum)
    return b"".join((_ZLIB_HEADER, *blocks, _LAST_BLOCK, checksum.to_bytes(4)))


@lru_cache(maxsize=256)
def _block(pieces: saves.Run) -> bytes:
    squeezer = zlib.compressobj(wbits=-zlib.MAX_WBITS)
    return squeezer.compress(b"".join(pieces)) + squeezer.flush(zlib.Z_SYNC_FLUSH)


def squeezed(text: str) -> str:
    return base64.b64encode(zlib.compress(text.encode(), 1)).decode()


def unsqueezed(text: str) -> str:
    return intake.from_code(text, saves.MOST_BYTES, "kept game")
