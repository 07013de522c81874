"""Why cards that can be read may still not be meant, or not be the cards that they seem.

A word that touches a card may change it, and no list holds every such word. So the lists here are
mostly of words that are known to do no harm.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from airsim import words
from airsim.pbem.orders import keywords, order_prefix
from airsim.pbem.orders.runs import tokens_in

NO_ARROWS = "An arrow could be a turn, a sideslip or a change of height. Please name the cards."
AGAIN = "Please name the cards: I cannot work from an earlier order."
CHANGED = "You seem to change a card afterwards. Please send the cards as you want them."
_NOT_MEANT = "I cannot tell whether those cards are your order. Please send them by themselves."

_UNDECIDED = re.compile(
    r"(?:\A|[\n.!?] ?)(?:(?:otherwise|else|or|if not)[\s:,]*|(?:is|can i (?:do|fly)) \"?)\Z"
)
_HARMLESS = (
    r"(?:q+|and|then|to|so|for|as|because|cards?|please|pls|thanks|thx|ta|cheers|hope\w*|sorry|"
    r"again|hold\w*|fire|open|don't|leav\w+|loop|zoom)\b"
)
_QUALIFIER = re.compile(
    r"\b(?:(?:hard|sharp|tight|wide|steep|gentl|shallow|slow|fast|big|small)(?:e|e?r|e?st|l?y)?"
    r"|(?:short|long)(?![- ]range)|half|drift|skid|degrees?|other way)\b|°"
)
_ASIDE = re.compile(r"[(\[]([^()\[\]\n]{1,80})[)\]]")
_SEPARATOR = re.compile(r"[,;:/|\t()\[\]=>!?\n→-]|\. ")
# A line of a card's word and then names is more likely somebody signing off, as “Rt Hon Bob”.
_SIGNED = re.compile(r"\n[ \t]*[A-Z][a-z]*\.?(?: [A-Z][a-z]+\.?)+[ \t]*(?:\n|\Z)")


@dataclass(frozen=True)
class Wording:
    """A text as typed, in lower case, and `masked`, with false card words blotted out."""

    text: str
    lower: str
    masked: str


@dataclass(frozen=True)
class Place:
    """Some cards lie from `start` to `end`, and the words round them from `since` to `until`.

    `heading` is where their line begins or, if that is later, where the turn's number ends.
    """

    since: int
    heading: int
    start: int
    end: int
    until: int


def misgiving(said: Wording, at: Place, pilots: Sequence[str], before_turn: str) -> str:
    """The question to ask about these cards, or nothing."""
    lead, after = said.lower[at.heading : at.start], said.lower[at.end : at.until]
    if _UNDECIDED.search(before_turn) or keywords.NOT_MEANT.search(lead) or after.startswith("?"):
        return _NOT_MEANT
    if keywords.ARROWS.search(after) and keywords.CHANGE.search(after):
        return NO_ARROWS
    signed = _SIGNED.match(said.text, max(at.start, said.text.rfind("\n", at.start, at.end)))
    if signed and said.text[at.end : signed.end()].strip(" .\t\n"):
        return "Your last card may be part of a signature. Please send the cards on one line."
    if has_card(re.split("[:.!]", said.masked[at.heading : at.start])[-1], letters=2):
        return "There is a word among the cards that I do not know. Please send them again."
    if any(map(is_second_thought, re.split(r"[.!]\s|\n", said.masked[at.end : at.until]))):
        return CHANGED
    if beside := _word_before(said, at, pilots) or _word_after(said, at) or _aside(said, at):
        return f"{words.quoted(beside)} may change a card. Please send just the cards' names."
    return _NOT_MEANT if not pilots and strange_words(said, at, pilots) else ""


def strange_words(said: Wording, at: Place, pilots: Sequence[str]) -> list[str]:
    """Those before the cards, in their sentence, that sound like chat."""
    return order_prefix.strange_words(
        re.split(r"[.!?] ", said.masked[at.heading : at.start])[-1], pilots
    )


def has_card(masked: str, letters: int = 1) -> bool:
    return any(token.is_card and token.end - token.start >= letters for token in tokens_in(masked))


def is_second_thought(masked: str) -> bool:
    """As "swap those" or "sorry, the last one is a right"."""
    is_change = keywords.SECOND_THOUGHTS.search(masked) and has_card(masked, letters=3)
    return bool(is_change or keywords.TAKEN_BACK.search(masked))


def _word_before(said: Wording, at: Place, pilots: Sequence[str]) -> str:
    touching = _SEPARATOR.split(said.masked[at.heading : at.start].rstrip(" -"))[-1]
    is_parted = said.masked[: at.start].endswith((" - ", "- ", " -"))
    strange = [] if is_parted else order_prefix.strange_words(touching, pilots)
    before = said.lower[at.heading : at.start]
    if aside := re.search(r"\([^()]*\) *$", before):
        strange += _QUALIFIER.findall(aside[0])
    if number := re.search(r"(?<![\w.])\d\d+ *$", said.masked[at.heading : at.start]):
        strange.append(number[0].strip())
    return strange[-1] if strange else ""


def _word_after(said: Wording, at: Place) -> str:
    clause = re.split(r"[.!?;\n]", said.masked[at.end : at.until], maxsplit=1)[0]
    touching = re.match(rf"-?(?:{_HARMLESS}|(\w+))| +(?:{_HARMLESS}|(\w+))", clause)
    is_spaced_out = said.lower[at.end : at.end + 2].strip().startswith("(")
    if touching and (word := touching[1] or touching[2]) and not is_spaced_out:
        return word
    return found[0] if (found := _QUALIFIER.search(clause)) else ""


def _aside(said: Wording, at: Place) -> str:
    """A remark in brackets, among the cards or just after them, that is not plainly harmless."""
    for aside in _ASIDE.finditer(said.lower, at.start, at.until):
        if said.lower[at.end : aside.start()].strip():
            break
        remark = keywords.IDIOMS.sub("q", aside[1])
        is_read = re.match(r"\d|x\d", remark) and not said.masked[aside.start()].isspace()
        if is_read or keywords.speaks_of_fire(remark) or re.match("loop|zoom|leav", remark):
            continue
        is_chat = re.match(_HARMLESS, remark) or len(remark.split()) > 3
        if (
            not is_chat
            or has_card(remark, 3)
            or _QUALIFIER.search(remark)
            or keywords.IF.search(remark)
        ):
            return aside[0]
    return ""
