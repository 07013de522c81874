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
from datetime import datetime
from email.header import decode_header, make_header
from email.message import EmailMessage
from pathlib import Path

from airsim.errors import BadInput
from airsim.intake import check_size, decoded
from airsim.pbem.orders.bodies import own_words, text_of_html
from airsim.pbem.orders.deadlines import moment_in

MOST_BYTES, MOST_MAILS, LONGEST_MAIL = 20_000_000, 1000, 20_000
# Of a mail's markup, and of its text with quotations, no more than this is looked at.
_LONGEST_PAGE = 200_000
# The standard library's time over a header grows as the square of its length.
LONGEST_HEADER = 2000
_OVERLONG = re.compile(rb"(?im)^content-[\w-]{1,30}:(?:.|\n[ \t]){%d}" % LONGEST_HEADER)
_DAMAGED = "This mail is damaged. Paste its text instead."
ADDRESS = re.compile(r"[\w.+'-]{1,64}@[\w-]+(?:\.[\w-]+)*")

_MBOX = re.compile(rb"From \S+ .*\d:\d\d.*\r?\n[\w-]+:")
_RAW_HEADERS = re.compile(rb"(?:[\w-]+:.*\n(?:[ \t].*\n)*)+")
_MIME = re.compile(rb"(?im)^(?:mime-version|content-type|content-transfer-encoding|message-id):")
_HEADER = r"(?:from|to|cc|date|sent|received|subject|reply-to|importance):.*(?:\n[ \t]+\S.*)*"
_HEADERS = re.compile(rf"(?:^[ \t]*{_HEADER}(?:\n|\Z))+", re.IGNORECASE | re.MULTILINE)
# What a web mail page gives when it is copied: the sender, the time, and "to me".
_WEB_HEADERS = re.compile(
    r"^(.{0,80}<[^\s@]{1,64}@\S{1,99}>)\s{1,9}(.{0,40}\d:\d\d.{0,40})\s{1,9}to .*$", re.MULTILINE
)
_QUOTE_MARK = re.compile(r"(?i)(?:original|forwarded) message[-: ]*$")


@dataclass(frozen=True)
class Mail:
    """`fault` says why it could not be read."""

    text: str
    sender: str = ""
    subject: str = ""
    received: datetime | None = None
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
    return list(_pasted(decoded(data)))


def _check_count(mails: int) -> None:
    if mails > MOST_MAILS:
        raise BadInput(f"That is too many mails: the limit is {MOST_MAILS:,} at a time.")


def _in_mbox(data: bytes) -> list[bytes]:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "inbox")).write_bytes(data)
        with closing(mailbox.mbox(path, create=False)) as box:
            _check_count(len(box))
            return [box.get_bytes(key) for key in box.iterkeys()]


def _in_sources(data: bytes) -> list[bytes]:
    """One mail's source, or several run together."""
    mails: list[list[bytes]] = [[]]
    for block in data.split(b"\n\n"):
        headers = _RAW_HEADERS.match(block.lstrip() + b"\n")
        is_new = headers and _MIME.search(headers[0]) and re.search(rb"(?im)^from:", headers[0])
        if is_new and mails[-1] and b"message/rfc822" not in mails[-1][-1]:
            mails.append([])
        mails[-1].append(block)
    _check_count(len(mails))
    return [b"\n\n".join(blocks).lstrip() for blocks in mails]


def _opened(raw: bytes, is_text: bool) -> Mail:
    if _OVERLONG.search(raw):
        return Mail("", fault=_DAMAGED)
    # A space after "base64", as copying leaves, would stop the parser from decoding it.
    raw, sender = re.sub(rb"(?im)^(content-transfer-encoding: *[\w-]+)[ \t]+$", rb"\1", raw), ""
    try:
        message = email.message_from_bytes(raw, policy=email.policy.default)
        # The first of each name. The topmost Received is the last server's, which is the umpire's.
        headers = {name.lower(): _header(value) for name, value in [*message.raw_items()][::-1]}
        sender = headers.get("from", "")
        return _mail(_body(message, is_text), headers)
    # The parser's faults on a broken mail are of every kind, and none may stop the other mails.
    except Exception:
        return Mail("", sender, fault=_DAMAGED)


def _header(value: str) -> str:
    text = " ".join(decoded(value[:LONGEST_HEADER].encode(errors="surrogateescape")).split())
    try:
        return str(make_header(decode_header(text))) if "=?" in text else text
    except (LookupError, ValueError, email.errors.MessageError):
        return text


def _body(message: EmailMessage, is_text: bool) -> str:
    for kind in ("plain", "html"):
        part = message.get_body((kind,))
        if not (part and isinstance(data := part.get_payload(decode=True), bytes) and data.strip()):
            continue
        # Pasted text has been decoded once already, whatever its headers say.
        is_coded = str(part["content-transfer-encoding"]).lower() in ("base64", "quoted-printable")
        charset = part.get_content_charset() if is_coded or not is_text else None
        try:
            text = data.decode(charset or "utf-8")
        except (LookupError, ValueError):
            text = decoded(data)
        return text_of_html(text[:_LONGEST_PAGE]) if kind == "html" else text
    return ""


def _pasted(text: str) -> Iterator[Mail]:
    text = _WEB_HEADERS.sub(r"From: \1\nDate: \2", text)
    blocks = ((found, _fields(found[0])) for found in _HEADERS.finditer(text))
    starts: list[tuple[re.Match[str], dict[str, str]]] = []
    for found, fields in blocks:
        before = text[max(0, found.start() - 200) : found.start()].rstrip()
        # Outlook quotes a mail under its headers, and is alone in calling the date "Sent".
        is_outlooks = "sent" in fields and (
            before.endswith("____") or (starts and "sent" not in starts[-1][1])
        )
        is_quoted = before and (is_outlooks or _QUOTE_MARK.search(before))
        if not is_quoted and {"from", "subject"} & fields.keys():
            starts.append((found, fields))
            _check_count(len(starts))
    ends = [*(found.start() for found, _ in starts), len(text)]
    if (first := text[: ends[0]]).strip():
        yield _mail(first, {})
    for (found, fields), end in zip(starts, ends[1:], strict=True):
        yield _mail(text[found.end() : end], fields)


def _fields(block: str) -> dict[str, str]:
    pairs = (header.partition(":") for header in re.findall(_HEADER, block, re.IGNORECASE))
    return {name.lower(): _header(value) for name, _, value in reversed(list(pairs))}


def _mail(body: str, headers: dict[str, str]) -> Mail:
    stamps = (headers.get(name, "").rpartition(";")[2] for name in ("received", "date", "sent"))
    received = next(filter(None, map(moment_in, stamps)), None)
    if re.match(r"(?i)\s*<(!doctype|html|body|div|p)\b", body):
        body = text_of_html(body[:_LONGEST_PAGE])
    text = own_words(body[:_LONGEST_PAGE])
    fault = f"This mail is over {LONGEST_MAIL:,} characters long." * (len(text) > LONGEST_MAIL)
    sender, subject = headers.get("from", "")[:200], headers.get("subject", "")[:200]
    return Mail("" if fault else text, sender, subject, received, fault)
