"""A text squeezed into a link, which opens the demo that receives it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from airsim import BadInput
from airsim.formats import limits
from rulebook.kit.controls import Text
from rulebook.kit.result import Copy, Note, View
from rulebook.kit.views import qr

# Web servers commonly refuse an address of over 8 kB.
LONGEST_CODE = 6000
# For a host that cannot tell where members read the book.
SITE = Text(hint="https://example.org/rulebook", label="Members read the book at", more=True)

_THIS_MACHINE = ("127.0.0.1", "localhost")


@dataclass(frozen=True)
class Receiver:
    """A `demo` with an input called `link`, on a `page` at the top of the site."""

    page: str
    demo: str

    def link_to(self, text: str, address: str) -> str:
        """`address` is that of the site, or of a page at the top of it."""
        if not address:
            raise BadInput("A link needs a site to lead to. Give its address under “More options”.")
        if len(code := limits.to_code(text)) > LONGEST_CODE:
            raise BadInput("This is too long for a link. Send the file instead.")
        site = re.sub(rf"(/[^/]*\.html|/{self.page})?/?([?#].*)?$", "", address.strip(), count=1)
        site = site if "://" in site else f"https://{site}"
        return f"{site}/{self.page}.html?{self.demo}.link={code}#demo-{self.demo}"


def text_in(link: str, most_bytes: int) -> str:
    """From a whole link or just its code, even if an email has folded it."""
    code = "".join(link.split()).strip("<>").rpartition(".link=")[2]
    code = re.split("[#&]", code)[0]
    if len(code) > LONGEST_CODE:
        raise BadInput(f"This link is too long: the limit is {LONGEST_CODE:,} characters.")
    return limits.from_code(code, most_bytes, "link", "Ask for it again.")


def views_of(link: str, what: str) -> Iterator[View]:
    """Its QR code, and the link to copy. `what` it leads to is for a screen reader."""
    if qr.fits(link):
        yield qr.qr_code(link, f"A QR code of the link to {what}.")
    else:
        yield Note("This is too long for a QR code, so send the link or the file.")
    yield Copy("The link for members", link)
    if any(f"//{host}" in link.partition("?")[0] for host in _THIS_MACHINE):
        yield Note("Only this computer can open it. Give your site’s address under “More options”.")
