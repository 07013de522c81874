"""An inbox as its mails: pasted text, one .eml file, or an mbox. Nothing here sends or fetches."""

import codecs
import email
import email.policy
import mailbox
import re
import tempfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from email.message import EmailMessage
from itertools import islice
from pathlib import Path
from typing import cast

from airsim.errors import BadInput
from airsim.formats.limits import check_size, decoded, storable
from airsim.pbem.mail.headers import QUOTING
from airsim.pbem.mail.markup import text_of_html, unflowed
from airsim.pbem.mail.pasted import pasted_in

MOST_BYTES, MOST_MAILS = 20_000_000, 1000
# Of a mail's markup, and of its text with quotations, no more than this is looked at.
_LONGEST_PAGE = 200_000
# The standard library's time over a header grows as the square of its length.
LONGEST_HEADER = 2000
_OVERLONG = re.compile(rb"(?im)^content-[\w-]{1,30}:(?:.|\n[ \t]){%d}" % LONGEST_HEADER)
_DAMAGED = "This mail is damaged. Paste its text instead."

_MBOX = re.compile(rb"From \S+ .*\d:\d\d.*\n[\w-]+:")
_RAW_HEADERS = re.compile(rb"(?:[\w-]+:.*\n(?:[ \t].*\n)*)+")
_MIME = re.compile(rb"(?im)^(?:mime-version|content-type|content-transfer-encoding|message-id):")


@dataclass(frozen=True)
class Mail:
    """`text` is all of it, quotations included, and `dated` is its date as it was written.

    `may_be_quoted` marks one that could be a quotation in the mail before it.
    `fault` says why it could not be read.
    """

    text: str
    sender: str = ""
    subject: str = ""
    dated: str = ""
    recipient: str = ""
    may_be_quoted: bool = False
    fault: str = ""


def mails_in(inbox: bytes | str) -> list[Mail]:
    check_size(inbox, MOST_BYTES, "inbox")
    is_text = isinstance(inbox, str)
    data = inbox.encode(errors="replace") if isinstance(inbox, str) else inbox
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data, is_text = decoded(data).encode(), True
    data = re.sub(rb"\r+\n?", b"\n", data.removeprefix(codecs.BOM_UTF8)).strip(b"\x1a \n") + b"\n"
    if b"\0\0" in data[:2000]:
        raise BadInput("That is not text or mail. Save the mail as .eml, mbox or plain text.")
    if _MBOX.match(data):
        return [_opened(raw, is_text) for raw in _in_mbox(data)]
    if (headers := _RAW_HEADERS.match(data)) and _MIME.search(headers[0]):
        return [_opened(raw, is_text) for raw in _in_sources(data)]
    pasted = list(islice(pasted_in(data.decode() if is_text else decoded(data)), MOST_MAILS + 1))
    _check_count(len(pasted))
    return [_mail(*each) for each in pasted]


def _check_count(mails: int) -> None:
    if mails > MOST_MAILS:
        raise BadInput(f"That is too many mails: the limit is {MOST_MAILS:,} at a time.")


def _in_mbox(data: bytes) -> list[bytes]:
    # `mailbox` starts a mail at every "From ", and not every program escapes one in a body.
    data = re.sub(rb"(?m)^(?=From )(?!%s)" % _MBOX.pattern, b">", data)
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "inbox")).write_bytes(data)
        with closing(mailbox.mbox(path, create=False)) as box:
            _check_count(len(box))
            return [re.sub(rb"(?m)^>(?=>*From )", b"", box.get_bytes(k)) for k in box.iterkeys()]


def _in_sources(data: bytes) -> list[bytes]:
    """One mail's source, or several run together. Headers that a mail quotes start no new one."""
    mails: list[list[bytes]] = [[]]
    for block in data.split(b"\n\n"):
        headers = _RAW_HEADERS.match(block.lstrip() + b"\n")
        is_new = headers and re.search(rb"(?im)^from:", headers[0])
        if is_new and headers and re.search(rb"(?im)^(?:mime-version|received):", headers[0]):
            before = mails[-1][-1] if mails[-1] else b""
            last_line = before.rpartition(b"\n")[2].decode(errors="replace")
            if before and b"message/rfc822" not in before and not QUOTING.match(last_line):
                mails.append([])
        mails[-1].append(block)
    _check_count(len(mails))
    return [b"\n\n".join(blocks).lstrip() for blocks in mails]


def _opened(raw: bytes, is_text: bool) -> Mail:
    if _OVERLONG.search(raw):
        return Mail("", fault=_DAMAGED)
    # A space after "base64", as copying leaves, would stop the parser from decoding it.
    raw, fields = re.sub(rb"(?im)^(content-transfer-encoding: *[\w-]+)[ \t]+$", rb"\1", raw), {}
    try:
        message = email.message_from_bytes(raw, policy=email.policy.default)
        # The first of each name. The topmost Received is the last server's, which is the umpire's.
        fields = {name.lower(): value for name, value in [*message.raw_items()][::-1]}
        body = "\n".join(_texts(message, is_text))
    # The parser's faults on a broken mail are of every kind, and none may stop the other mails.
    except (email.errors.MessageError, ValueError, LookupError, AttributeError, RecursionError):
        return Mail("", _header(fields.get("from", "")), fault=_DAMAGED)
    return _mail(fields, body)


def _texts(part: EmailMessage, is_text: bool) -> Iterator[str]:
    """Each text in turn. An attachment comes under a line that leaves it in doubt."""
    kind, inner = part.get_content_type(), cast("list[EmailMessage]", list(part.iter_parts()))
    if kind == "multipart/alternative":
        versions = ("\n".join(_texts(each, is_text)) for each in inner)
        yield next(filter(str.strip, versions), "")
    elif kind == "message/rfc822":
        forwarded = "\n".join(_texts(part.get_content(), is_text))
        yield re.sub("(?m)^", "> ", forwarded)
    elif inner:
        yield from (text for each in inner for text in _texts(each, is_text))
    else:
        name, is_readable = part.get_filename(), kind in ("text/plain", "text/html")
        if part.is_attachment():
            yield f"-- Attached: {' '.join((name or kind).split())} --"
        if is_readable:
            yield _text(part, is_text)


def _text(part: EmailMessage, is_text: bool) -> str:
    data = cast("bytes", part.get_payload(decode=True))
    # Pasted text has been decoded once already, whatever its headers say.
    is_coded = str(part["content-transfer-encoding"]).lower() in ("base64", "quoted-printable")
    charset = part.get_content_charset() if is_coded or not is_text else None
    try:
        text = storable(data.decode(charset or "utf-8"))[:_LONGEST_PAGE]
    except (LookupError, ValueError):
        text = decoded(data)[:_LONGEST_PAGE]
    if part.get_content_subtype() == "html":
        return text_of_html(text)
    if str(part.get_param("format")).lower() == "flowed":
        return unflowed(text, deletes_space=str(part.get_param("delsp")).lower() == "yes")
    return text


def _header(value: str) -> str:
    data = value[:LONGEST_HEADER].encode(errors="surrogateescape")
    text = " ".join((value[:LONGEST_HEADER] if value == storable(value) else decoded(data)).split())
    if "=?" in text:
        text = storable(str(email.policy.default.header_factory("subject", text)))
    return " ".join(text.split())


def _mail(fields: dict[str, str], body: str, may_be_quoted: bool = False) -> Mail:
    if re.match(r"(?i)\s*<(!doctype|html|body|div|p)\b", body):
        body = text_of_html(body[:_LONGEST_PAGE])
    sender, subject, date, received, to = (
        _header(fields.get(name, "")) for name in ("from", "subject", "date", "received", "to")
    )
    stamp = received.rpartition(";")[2].strip()
    dated = stamp if re.search(r"\d:\d\d", stamp) else date
    text = body[:_LONGEST_PAGE].strip()
    return Mail(text, sender[:200], subject[:200], dated[:100], to[:200], may_be_quoted)
