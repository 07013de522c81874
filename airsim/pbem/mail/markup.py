"""HTML, flowed text and a forum's tags as plain lines, with “>” before each that is quoted."""

import re
from html.parser import HTMLParser

_UNSEEN = {"head", "script", "style", "title", "s", "strike", "del"}
_STRUCK_OUT = re.compile(r"line-through|display: ?none")
# Gmail's own "gmail_quote" is left out: it also holds what is typed between the quotations.
_QUOTED = re.compile(r"(?i)(?<!gmail_)quoted?\b")
_BLOCKS = {"br", "div", "p", "li", "tr", "hr", "table", "pre", "blockquote", "h1", "h2", "h3", "h4"}
_VOID = {"br", "hr", "img", "meta", "link"}
_FORUM_TAG = re.compile(r"(?i)(\[quote\b[^\]\n]{0,200}\]|\[/quote\])")
_FORUM_STYLE = re.compile(
    r"(?i)\[s\][^\[\n]*\[/s\]|\[/?(?:[biu]|color|size|font)(?:=[^\]\n]{0,40})?\]"
)


def text_of_html(html: str) -> str:
    reader = _HtmlText()
    # Never closed: that would read an unfinished tag afresh from each "<" in it.
    reader.feed(f"{html}\n")
    return "\n".join(line.strip(" ,") for line in "".join(reader.parts).splitlines())


def unflowed(text: str, *, deletes_space: bool) -> str:
    """RFC 3676: a line that ends in a space runs on into the next, if that is quoted as deeply."""
    parts, open_marks = [], None
    for line in text.splitlines():
        said = line.lstrip(">")
        marks, said = line[: len(line) - len(said)], said.removeprefix(" ")
        is_open = said.endswith(" ") and said != "-- "
        parts.append("" if marks == open_marks else f"\n{marks}")
        parts.append(said[:-1] if is_open and deletes_space else said)
        open_marks = marks if is_open else None
    return "".join(parts).removeprefix("\n")


def text_of_post(text: str) -> str:
    parts, depth = [], 0
    for place, part in enumerate(_FORUM_TAG.split(_FORUM_STYLE.sub("", text))):
        if place % 2:
            depth = max(0, depth + (-1 if part[1] == "/" else 1))
        else:
            parts.append(re.sub("(?m)^", ">", part) if depth else part)
    return "\n".join(parts)


class _HtmlText(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        # The element that is unseen, and the one that is quoted, and how many of its kind are open.
        self._unseen, self._unseen_depth = "", 0
        self._quoted, self._quoted_depth = "", 0
        self._keeps_lines = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        marks = " ".join(value or "" for name, value in attrs if name in ("class", "id", "style"))
        if self._unseen_depth:
            self._unseen_depth += tag == self._unseen
            return
        if tag not in _VOID and (tag in _UNSEEN or _STRUCK_OUT.search(marks)):
            self._unseen, self._unseen_depth = tag, 1
            return
        if self._quoted_depth:
            self._quoted_depth += tag == self._quoted
        elif tag == "blockquote" or (tag == "div" and _QUOTED.search(marks)):
            self._quoted, self._quoted_depth = tag, 1
        self._keeps_lines |= tag == "pre"
        if tag in _BLOCKS:
            self._new_line(is_forced=tag == "br")

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _VOID:
            self.handle_starttag(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        if self._unseen_depth:
            self._unseen_depth -= tag == self._unseen
            return
        self._quoted_depth -= bool(self._quoted_depth) and tag == self._quoted
        self._keeps_lines &= tag != "pre"
        if tag in _BLOCKS:
            self._new_line()
        elif tag in ("td", "th"):
            self.parts.append(
                " " if self.parts[-1:] and self.parts[-1].endswith((":", ": ")) else ", "
            )

    def handle_data(self, data: str) -> None:
        if self._unseen_depth:
            return
        for place, line in enumerate(data.split("\n") if self._keeps_lines else [data]):
            if place:
                self._new_line(is_forced=True)
            if line.strip() or not self._is_at_line_start():
                self.parts.append(re.sub(r"\s+", " ", line))

    def _is_at_line_start(self) -> bool:
        return not self.parts or self.parts[-1].startswith("\n")

    def _new_line(self, *, is_forced: bool = False) -> None:
        if self.parts and self._is_at_line_start() and not is_forced:
            self.parts.pop()
        self.parts.append("\n>" if self._quoted_depth else "\n")
