"""A mail's own words: without markup, quotations or a signature."""

import re
import unicodedata
from html.parser import HTMLParser

from airsim import words

_UNSEEN = {"blockquote", "head", "script", "style", "title", "s", "strike", "del"}
_UNSEEN_MARKS = re.compile("gmail_quote|signature|yahoo_quoted|moz-cite-prefix", re.IGNORECASE)
_BLOCKS = {"br", "div", "p", "li", "tr", "hr", "table", "pre", "h1", "h2", "h3", "h4"}
_VOID = {"br", "hr", "img", "meta", "link"}
_CONTROL_CODES = re.compile(r"\x1b\[[\d;]*[A-Za-z]|[\x00-\x08\x0e-\x1f\x7f\xad]")
_WROTE = re.compile(
    r"^(?:(?:On|Am|Le|El|Il|Op)\b.{0,160}(?:\n.{0,160})?|.{0,160})"
    r"\b(?:wrote|writes|schrieb|a écrit|escribió|ha scritto|schreef|skrev)\b"
    r"(?:.{0,80}\n?.{0,80}>)? ?:[ ]*$"
    r"|^Quoting .{0,160}:$|^You (?:wrote|said): .*",
    re.MULTILINE,
)
# An order quoted under some other mark, and the unmarked end of one that a mail program wrapped.
_ODDLY_QUOTED = re.compile(
    r"^(?:\w{1,20}>+|\|) ?(?:turn|t) ?\d[^|>\n]*$|^>[> ]*(?:turn|t) ?\d.*,\n(?!>|(?:turn|t) ?\d).+",
    re.MULTILINE | re.IGNORECASE,
)
_THE_END = re.compile(
    r"^(?:-- ?$|[-_ ]*(?:Original Message|Forwarded message|Ursprüngliche Nachricht)"
    r"|Begin forwarded message|Sent (?:from|with|via) |Get Outlook for"
    r"|\*?(?:From|Von|De) ?:.*\n\*?(?:Sent|Date|To|Subject|Gesendet|Envoyé) ?:)",
    re.MULTILINE | re.IGNORECASE,
)


def text_of_html(html: str) -> str:
    reader = _Reader()
    # Never closed: that would read an unfinished tag afresh from each "<" in it.
    reader.feed(f"{html}\n")
    return "\n".join(line.strip(" ,") for line in "".join(reader.parts).splitlines())


def own_words(body: str) -> str:
    text = words.straightened(unicodedata.normalize("NFKC", _CONTROL_CODES.sub("", body)))
    text = "\n".join(line.strip() for line in text.splitlines())
    if end := _THE_END.search(text):
        text = text[: end.start()]
    done = 0
    # An order may lie under a marked quotation. An unmarked one runs to the end.
    while wrote := _WROTE.search(text, done):
        rest, done = text[wrote.end() :], wrote.start()
        text = text[: wrote.start()] + (rest if rest.lstrip().startswith(">") else "")
    text = _ODDLY_QUOTED.sub(">", text)
    return "\n".join(line for line in text.splitlines() if not line.startswith(">")).strip()


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        # The element that is being passed over, and how many of its kind are open.
        self._unseen, self._depth = "", 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        marks = " ".join(value or "" for name, value in attrs if name in ("class", "id"))
        if self._depth:
            self._depth += tag == self._unseen
        elif tag not in _VOID and (tag in _UNSEEN or _UNSEEN_MARKS.search(marks)):
            self._unseen, self._depth = tag, 1
            self.parts.append("\n>\n" if tag in ("blockquote", "div") else "")
        elif tag in _BLOCKS:
            self.parts.append("\n")

    def handle_endtag(self, tag: str) -> None:
        if self._depth:
            self._depth -= tag == self._unseen
        elif tag in _BLOCKS or tag in ("td", "th"):
            self.parts.append("\n" if tag in _BLOCKS else ", ")

    def handle_data(self, data: str) -> None:
        if not self._depth:
            self.parts.append(re.sub(r"\s+", " ", data))
