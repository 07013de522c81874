"""Pasted text as the mails in it.

Headers in a paste may begin the next mail, or one that the last was quoting. Either way they say
who wrote what follows, and when. So unless a line says that it is quoted, it is a mail of its own.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from airsim.pbem.mail.headers import QUOTING, Headers, headers_in

_WHO = r"(?P<who>[^\n:<>]{0,80}<[^\s@]{1,64}@[^\s>]{1,99}>)"
_WHEN = r"(?:Attachments\s*)?(?P<when>[^\n<]{0,40}(?:\d:\d\d|\d \w+ ago)[^\n<]{0,40})"
_GAP = r"[\s\u200b]{1,9}"
# What a web mail page gives when it is copied: the sender, the time and the recipient, unlabelled.
_WEB_PAGES = [
    re.compile(rf"(?m)^{layout}$")
    for layout in (
        rf"{_WHO}{_GAP}{_WHEN}{_GAP}(?:to |To: ?|an mich|à moi).*",
        rf"(?P<who>[^\n:<>]{{2,60}})\n\s{{0,9}}{_WHEN}{_GAP}to me\b.*",
        rf"{_WHO}{_GAP}To: ?.*{_GAP}(?![\w-]+: ){_WHEN}",
    )
]
_OUTLOOKS_RULE = re.compile("_{20,}")
_A_MARK = re.compile(r"[-_=]{2}|.*:$")


class Pasted(NamedTuple):
    fields: dict[str, str]
    body: str
    may_be_quoted: bool = False


def pasted_in(text: str) -> Iterator[Pasted]:
    for layout in _WEB_PAGES:
        text = layout.sub(r"From: \g<who>\nDate: \g<when>", text)
    lines = text.split("\n")
    fields, start, may_be_quoted = dict[str, str](), 0, False
    for block in headers_in(lines):
        above = _lines_above(lines, block, start)
        is_first = not fields and (not above or (len(above) == 1 and QUOTING.match(above[0])))
        if not is_first:
            if _is_part_of(fields, block, above[0] if above else ""):
                continue
            yield Pasted(fields, "\n".join(lines[start : block.start]), may_be_quoted)
            may_be_quoted = bool(above and _A_MARK.match(above[0])) or _is_answer(fields, block)
        fields, start = block.fields, block.end
    if (body := "\n".join(lines[start:])).strip() or fields:
        yield Pasted(fields, body, may_be_quoted)


def _lines_above(lines: list[str], block: Headers, start: int) -> list[str]:
    """The last two with anything on them, the nearer first."""
    filled = (text for n in range(block.start - 1, start - 1, -1) if (text := lines[n].strip()))
    return list(filter(None, (next(filled, ""), next(filled, ""))))


def _is_part_of(fields: dict[str, str], block: Headers, above: str) -> bool:
    """Do these headers belong to the text of the mail before them?"""
    is_quoted = QUOTING.match(above) or (not fields and _OUTLOOKS_RULE.fullmatch(above))
    return bool(is_quoted) or "from" not in block.fields


def _is_answer(fields: dict[str, str], block: Headers) -> bool:
    """Is the last mail's subject this one's, after “Re:” or the like?"""
    _, colon, subject = fields.get("subject", "").partition(":")
    return bool(colon) and subject.strip() == block.fields.get("subject")
