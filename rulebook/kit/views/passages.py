"""The parts of a chapter that make sense on paper, where there is nothing to tap."""

import re
from collections.abc import Iterable, Iterator, Sequence

HEADING, SPEECH, TIP, RULE = "heading", "speech", "tip", "rule"

# Its kind, and its text or a rule's id. It reaches the browser as JSON.
Passage = Sequence[str]

_STARTS = {HEADING: r"## +(.+)", SPEECH: r"> +(\*\*.+)", TIP: r"- +(\*\*[^[]+)$"}
_TO_A_RULE = re.compile(r"\]\([^)#]+\.ipynb#(\w+\.[\w-]+\.[\w-]+)>?\)")


def linked_rules(source: str) -> list[str]:
    """The ids of the rules in other chapters that some Markdown links to."""
    return _TO_A_RULE.findall(source)


def in_markdown(source: str) -> Iterator[Passage]:
    """Headings, rules that are linked to, and quotations and linkless items that open in bold."""
    for line in re.sub(r"\n>(?! *\*\*)", " ", source).splitlines():
        for kind, start in _STARTS.items():
            if found := re.match(start, line):
                yield kind, " ".join(found[1].split())
        yield from ((RULE, rule) for rule in linked_rules(line))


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
