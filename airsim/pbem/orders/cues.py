"""The everyday words round an order that change what it means. All are in lower case."""

import re

from airsim.pbem.gunnery import Fire
from airsim.pbem.orders.runs import runs_in

# Card words in their everyday senses.
IDIOMS = re.compile(
    r"(?:that'?s|that is|this is|it'?s|is that|all|got (?:it|that|this)) right\b|\bright(?=\?)"
    r"|(?:shots?|ammo|rounds?|points?|have|has|\bi|i've|\bhe) left\b|straight away|\bp\.? ?s\b"
    r"|right (?:now|away|then(?=[,.!]))|\b(?:last|this|next|my|your|per|each|every) turn\b"
    r"|\S+@\S+|https?://\S+|\b(?:lt|st)\.? (?=[a-z]{4,},)(?!left|right|stall|straight|climb|dive)"
)
IF = re.compile(r"\b(?:if|unless|otherwise|else|or|either|depending|maybe)\b")
CHANGE = re.compile(
    r"\b(?:make (?:that|it)|actually|correction|instead(?! of)|i meant?|change|scratch that|"
    r"scrap that|no wait|second thoughts?|should (?:be|read|have been))\b"
)
SECOND_THOUGHTS = re.compile(
    rf"{IF.pattern}|{CHANGE.pattern}|\b(?:no|not|sorry|oops|swap|rather)\b"
)
NOT_MEANT = re.compile(
    r"\b(?:not|don't|never|if|unless|instead of|rather than|last (?:turn|time|week)|"
    r"flew|was|were|ignore|cancel|e\.g|example|would|could|can i)\b[^.!:;\n]*$"
)
SAME_AGAIN = re.compile(r"\b(?:same (?:as|again|orders|cards)|as (?:before|last)|repeat|ditto)\b")
_SIGN_OFF = re.compile(
    r"(?im)^(?:cheers|(?:kind |best )?regards|best(?: wishes)?|thanks|yours|tally[- ]ho)\b.{0,20}$"
)
_STANDING = {
    Fire.SHORT: r"(?:close|short)[- ]range|unless (?:\w+ ){0,2}(?:close|short)|no long[- ]range",
    Fire.AT_WILL: r"(?:fire|shoot) at will|open fire|weapons free",
    Fire.HOLD: r"hold(?:ing)? (?:\w+ )?fire|(?:don't|do not) (?:fire|shoot)|no (?:firing|shooting)",
}
_LEAVING = (
    r"\b(?:leav\w+|exit\w*|fly\w* off) (?:the )?(?:table|mat|board|game|map|edge|on purpose)"
    r"|\(leav\w+\)"
)
TAKEN_BACK = re.compile(
    r"\b(?:swap|other way|reverse)\b"
    r"|\b(?:(?:ignore|cancel|disregard|scrap|scratch) (?:that|this|the above))\b"
)


def before_signature(text: str) -> str:
    """After an order and a sign-off, only a postscript or another turn's line counts."""
    order = next((run for run in runs_in(text.lower()) if len(run) > 2), None)
    if not (order and (found := _SIGN_OFF.search(text, order[-1].end))):
        return text
    rest = text[found.end() :]
    more = re.search(rf"(?im)^(?:p\.? ?s\b|(?:turn|t) ?\d|.*{CHANGE.pattern})", rest)
    return text[: found.start()] + (rest[more.start() :] if more else "")


def standing_order(remark: str) -> Fire | None:
    return next((fire for fire, said in _STANDING.items() if re.search(said, remark.lower())), None)


def is_leaving(remark: str) -> bool:
    if not (found := re.search(_LEAVING, remark := remark.lower())):
        return False
    return not re.search(r"(?:not|n't|never|if|avoid)\b[^,.;]*$", remark[: found.start()])
