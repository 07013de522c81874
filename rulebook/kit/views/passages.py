"""The parts of a chapter that make sense on paper, where there is nothing to tap."""

import re
from collections.abc import Iterable, Iterator, Sequence

HEADING, SPEECH, TIP, RULE = "heading", "speech", "tip", "rule"

# Its kind, and its text or a rule's id. It reaches the browser as JSON.
Passage = Sequence[str]

_STARTS = {HEADING: r"## +(.+)", SPEECH: r"> +(\*\*.+)", TIP: r"- +(\*\*[^[]+)$"}


def in_markdown(source: str) -> Iterator[Passage]:
    """Headings, and the quotations and list items that open in bold, less items with links."""
    for line in re.sub(r"\n>(?! *\*\*)", " ", source).splitlines():
        for kind, start in _STARTS.items():
            if found := re.match(start, line):
                yield kind, " ".join(found[1].split())


def texts(passages: Iterable[Passage], kind: str) -> list[str]:
    return [text for its_kind, text in passages if its_kind == kind]


def by_heading(passages: Iterable[Passage]) -> dict[str, list[Passage]]:
    """What comes before any heading is under an empty one."""
    found: dict[str, list[Passage]] = {}
    heading = ""
    for passage in passages:
        if passage[0] == HEADING:
            heading = passage[1]
        else:
            found.setdefault(heading, []).append(passage)
    return found
