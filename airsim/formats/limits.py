"""The guards that every reader of outside input shares: size, encoding, nesting and expansion.

`noun` says what was expected, as in "This saved game is cut short".
"""

import base64
import json
import math
import re
import zlib
from collections.abc import Sized
from itertools import accumulate

from airsim.errors import BadInput

DEEPEST = 40

_NOT_PUNCTUATION = bytes(set(range(256)) - set(b'[]{}"'))
_NESTING = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_HALF_A_LETTER = re.compile("[\ud800-\udfff]")
# In JSON, a letter such as an emoji is two escapes. The group is one that has lost its partner.
_ESCAPES = re.compile(r"(?i)\\(?:\\|ud[89ab]\w\w\\ud[c-f]\w\w|(ud[89a-f]\w\w))")


def check_size(given: Sized, most_bytes: int, noun: str) -> None:
    if len(given) > most_bytes:
        limit = f"{most_bytes // 10**6} MB" if most_bytes >= 10**6 else f"{most_bytes // 1000} kB"
        raise BadInput(f"This {noun} is too big: the limit is {limit}.")


def decoded(given: str | bytes) -> str:
    """A file's content as text, in whatever encoding it was saved."""
    if isinstance(given, str):
        return storable(given)
    import chardet  # A browser fetches it only when a reader opens a file.

    found = chardet.detect(
        given,
        max_bytes=len(given) + 1,
        prefer_superset=True,
        # A few names are little to go by. Mac and Baltic encodings would often win by mistake.
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        exclude_encodings=["cp1257"],
    )
    return given.decode(found["encoding"] or "utf-8", errors="replace")


def storable(text: str) -> str:
    """A browser or a terminal can hand over half a letter, which no file can hold."""
    return text if text.isascii() else _HALF_A_LETTER.sub("\ufffd", text)


def text_of(given: str | bytes, most_bytes: int, noun: str) -> str:
    """Without whatever an editor has put before or after it."""
    check_size(given, most_bytes, noun)
    return decoded(given).strip("\ufeff\x1a \t\r\n")


def from_json(given: str | bytes, most_bytes: int, noun: str) -> object:
    """Data in which every number is finite and every text can be stored."""
    if not (text := text_of(given, most_bytes, noun)):
        raise BadInput(f"This {noun} is empty.")
    if not text.startswith(("{", "[")):
        raise BadInput(f"This is not a {noun}.")
    depths = _depths(text)
    if max(depths) > DEEPEST:
        raise BadInput(f"This {noun} is damaged: it is nested more than {DEEPEST} deep.")
    if "\\ud" in text or "\\uD" in text:
        text = _ESCAPES.sub(lambda escape: "\ufffd" if escape[1] else escape[0], text)
    try:
        return json.loads(text, parse_float=_finite, parse_constant=_finite)
    except json.JSONDecodeError as error:
        if depths[-1] > 0:
            raise BadInput(f"This {noun} is cut short. Copy or download it again.") from None
        raise BadInput(f"This {noun} is damaged: line {error.lineno} cannot be read.") from None
    except ValueError:
        raise BadInput(f"This {noun} is damaged: it holds an impossible number.") from None


def to_code(text: str) -> str:
    """Short, and safe in an address."""
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def from_code(code: str, most_bytes: int, noun: str, advice: str = "") -> str:
    """Counted as it expands. Spaces and line breaks, as a mail program adds, do no harm."""
    expander = zlib.decompressobj()
    try:
        squeezed = base64.urlsafe_b64decode("".join(code.split()) + "==")
        content = expander.decompress(squeezed, most_bytes + 1)
    except (ValueError, zlib.error):
        content = b""
    check_size(content, most_bytes, noun)
    if not (content and expander.eof):
        raise BadInput(f"This {noun} is cut short or damaged. {advice}".strip())
    return content.decode(errors="replace")


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number


def _depths(text: str) -> list[int]:
    """How deep each bracket lies, found before a parser can run out of stack."""
    unescaped = text.encode().replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(None, _NOT_PUNCTUATION).replace(b'""', b"")
    brackets = b"".join(marks.split(b'"')[::2])
    return list(accumulate(map(_NESTING.__getitem__, brackets), initial=0))
