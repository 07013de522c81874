"""Players' email addresses, as a roster gives them and as a mail's header needs them."""

import re
import unicodedata

from airsim import words
from airsim.errors import BadInput

_ADDRESS = re.compile(r"[\w+'-]+(?:\.[\w+'-]+)*@[\w-]+(?:\.[\w-]+)+")
_LONGEST_ADDRESS, _LONGEST_CELL = 254, 1000
# What comes with an address that is copied from a mail program.
_TRIMMINGS = re.compile(r'"[^"@]*"|\([^()@]*\)|mailto:')
_DISPLAY_NAME = re.compile(r"(?<![^\s,;])[^@<>;]*<")
_JOINS = ("", "and", "or", "&")


def addresses_in(cell: str) -> tuple[str, ...]:
    """Every address, in each form that mail may come from. Anything left over is refused."""
    text = unicodedata.normalize("NFC", cell[:_LONGEST_CELL].lower())
    pieces = re.split(r'[\s,;/<>()"]', _DISPLAY_NAME.sub(" ", _TRIMMINGS.sub(" ", text)))
    found = [piece.rstrip(".").strip("'") for piece in pieces if piece not in _JOINS]
    if len(cell) > _LONGEST_CELL or not (found and all(map(_is_address, found))):
        raise BadInput(
            f"{words.quoted(cell)} is not an email address. "
            "Write it as ann@example.org, with no spaces, and a semicolon before any other."
        )
    return tuple(dict.fromkeys(form for one in found for form in (one, with_ascii_domain(one))))


def with_ascii_domain(address: str) -> str:
    """ann@münchen.example as ann@xn--mnchen-3ya.example."""
    mailbox, _, domain = address.rpartition("@")
    # Python's "idna" codec would send the mail for straße.example to strasse.example.
    labels = (
        p if p.isascii() else f"xn--{p.encode('punycode').decode()}" for p in domain.split(".")
    )
    return f"{mailbox}@{'.'.join(labels)}"


def _is_address(text: str) -> bool:
    return len(text) <= _LONGEST_ADDRESS and bool(_ADDRESS.fullmatch(text))
