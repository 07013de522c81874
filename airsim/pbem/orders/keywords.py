"""The everyday words round an order that change what it means. All are in lower case."""

import re

from airsim.pbem.gunnery import StandingOrder
from airsim.pbem.orders.runs import runs_in

# Card words in their everyday senses.
IDIOMS = re.compile(
    r"(?:that'?s|that is|this is|it'?s|is that|all|got (?:it|that|this)) right\b|\bright(?=\?)"
    r"|(?:shots?|ammo|rounds?|points?|have|has|\bi|i've|\bhe) left\b|straight away|\bp\.? ?s\b"
    r"|right (?:now|away|you are|then(?=[,.!]))|\b(?:last|this|next|my|your|per|each|every) turn\b"
    r"|\b(?:an|my|the|his|your|old|a new|digital) slr\b|\bslr camera"
    r"|\b(?:look\w*|not|or|please) forward\b|\ball rights\b"
    r"|(?<!\S)[^\s@]*@\S+|https?://\S+"
    r"|\b(?:lt|st)\.? (?=[a-z]{4,},)(?!left|right|stall|straight|climb|dive)"
)
IF = re.compile(r"\b(?:if|unless|otherwise|else|or|either|depending|maybe)\b")
CHANGE = re.compile(
    r"\b(?:make (?:that|it)|actually|correction|instead(?! of)|i meant?|change|scratch that|"
    r"scrap that|no wait|second thoughts?|should (?:be|read|have been))\b"
)
SECOND_THOUGHTS = re.compile(
    rf"{IF.pattern}|{CHANGE.pattern}|\b(?:no|not|sorry|oops|swap|rather)\b"
    r"|\b(?:first|second|third|middle|last) (?:card|one) is\b"
)
A_CARD_CHANGED = re.compile(
    rf"{CHANGE.pattern}|\b(?:instead|rather|(?:first|second|third|middle|last) (?:card|one))\b"
)
NOT_MEANT = re.compile(
    r"\b(?:not|don't|never|if|unless|instead of|rather than|last (?:turn|time|week)|"
    r"flew|was|were|ignore|cancel|e\.g|example|would|could|can i|expect|predict|"
    r"s?he(?:'ll| will)|(?:think|reckon|guess|bet) (?!i\b|we\b)\w+ will)\b[^.!:;\n]*$"
)
# Just before a turn's number: an old order that is only being mentioned, or one not yet decided.
DISOWNED = re.compile(
    r"\b(?:replaces|supersedes|instead of|rather than|not|ignore|cancel|disregard)"
    r"(?: (?:my|the|old|earlier|previous))* \"?\Z"
    r"|\b(?:old|earlier|previous|original) orders? (?:was|were)[\s:\"]*\Z"
)
# Between that number and some cards, these show that the cards are new after all.
AFRESH = re.compile(rf"[.!] |[\n:]|\b(?:orders?|above|new|now|use|with)\b|{CHANGE.pattern}")
SAME_AGAIN = re.compile(r"\b(?:same (?:as|again|orders|cards)|as (?:before|last)|repeat|ditto)\b")
_ARROW = "[←-↙↩↪↰-↳⇐-⇓⇦-⇩➔➜➡⤴⤵⬅-⬇]\ufe0f?"
ARROWS = re.compile(
    rf"(?:{_ARROW}[\s,;/]{{0,3}}){{3}}|(?<!\S)(?:[<>^][ ,/]{{1,2}}){{2}}[<>^]|\^[<>]{{2}}"
)
# In capitals, as typed. S, L and R alone have been read as cards by now, but for SSL and SSR.
INITIALS = re.compile(r"[ ,:][SLRICDH]{2,4}[ .!]*$")
_SIGN_OFF = re.compile(
    r"(?im)^(?:cheers|(?:kind |best )?regards|best(?: wishes)?|thanks|yours|tally[- ]ho)\b.{0,20}$"
)
_INITIAL = re.compile(r"(?m)^(?=.*,)(.*\w\.?)\n\n+[A-Z]\.?\Z")
_QUESTION = re.compile(r"(?:^|(?<=[\n.!?(]))\W?(?:why|who|what|is|was|did|does)\b[^\n.!?(]*\?")
_CLOSE = r"(?:close|short)[- ]range"
_STANDING = {
    StandingOrder.SHORT: rf"(?:fir[ei]|shoot|shot|only|ammo|save)[^.!\n]{{0,40}}{_CLOSE}"
    rf"|{_CLOSE}(?: only| fire| sho|(?=\)))"
    r"|(?:hold (?:\w+ )?fire|don't (?:fire|shoot)) unless (?:\w+ ){0,2}(?:close|short)"
    r"|no long[- ]range",
    StandingOrder.AT_WILL: r"(?:fire|shoot) at will|open fire|weapons free"
    r"|(?:don't|do not|stop|no longer|cancel) hold(?:ing)? (?:\w+ )?fire",
    StandingOrder.HOLD: r"hold(?:s|ing)? (?:\w+ )?fire"
    r"|(?:don't|do not) (?:fire|shoot)|no (?:firing|shooting)",
}
# With nothing before it in its clause but a courtesy, and no condition after it.
_PLAINLY = (
    r"(?:^|[\n.,;:!(-]| and )\W{0,4}"
    r"(?:(?:p\.? ?s|please|pls|and|then|also|but|now|i|i'll|i'm|will|am)\W{1,4}){0,4}"
    r"(?:%s)(?![^.!;\n)]{0,80}\b(?:if|unless|until|when|except|on (?!my)|at (?!all)|never|not)\b)"
)
_AFTERTHOUGHT = re.compile(
    rf"(?i)^(?:p\.? ?s\b|sorry|oops|(?:turn|t) ?\d)|{CHANGE.pattern}|\b(?:card|last one|swap)\b"
)
_LEAVING = (
    r"\b(?:leav\w+|exit\w*|fly\w* off) (?:the )?(?:table|mat|board|map|edge|on purpose)"
    r"|\(leav\w+\)"
)
TAKEN_BACK = re.compile(
    r"\b(?:swap|other way|reverse|the (?:short|hard|sharp|tight|wide|steep) one)\b"
    r"|\b(?:(?:ignore|cancel|disregard|scrap|scratch) "
    r"(?:that|this|the above|my order(?=s?(?: please)?\W*$)))\b"
)


def without_signature(text: str, signed_at: int) -> str:
    """Of the same length, but blotted out from a sign-off under an order up to any second thoughts.

    A signature begins at `signed_at`, if not before.
    """
    text = _INITIAL.sub(lambda found: found[1].ljust(len(found[0])), text)
    if not (order := next((run for run in runs_in(text.lower()) if len(run) > 2), None)):
        return text
    found = _SIGN_OFF.search(text, order[-1].end)
    start = min(found.start() if found else len(text), signed_at)
    if start < order[-1].end:
        return text
    end = start
    for line in text[start:].splitlines(keepends=True):
        runs = runs_in(IDIOMS.sub("q", line.lower()))
        if _AFTERTHOUGHT.search(line) or any(sum(t.is_card for t in run) > 1 for run in runs):
            break
        end += len(line)
    # Cards on a line of their own may have their pilot's name on the line before.
    end = max(start, text.rfind("\n", 0, end - 1) + 1) if text[:end].endswith(":\n") else end
    return text[:start] + re.sub(".", "~", text[start:end]) + text[end:]


def standing_order(remark: str) -> StandingOrder | None:
    """Only where a clause opens with it: not "never hold fire", nor "Dan should hold fire"."""
    remark = _QUESTION.sub("", remark.lower())
    said = (fire for fire, words in _STANDING.items() if re.search(_PLAINLY % words, remark))
    return next(said, None)


def speaks_of_fire(remark: str) -> bool:
    return any(re.search(words, remark.lower()) for words in _STANDING.values())


def is_leaving(remark: str) -> bool:
    if not (found := re.search(_LEAVING, remark := _QUESTION.sub("", remark.lower()))):
        return False
    unmeant = r"(?:not|n't|\b(?:never|if|avoid|might|may|could|should|case|s?he))\b[^,.;\n]*$"
    return not re.search(unmeant, remark[: found.start()])


def is_correction(lead: str) -> bool:
    """New cards follow "actually, make that", but not "actually I was going to fly"."""
    changes = list(CHANGE.finditer(lead))
    return bool(changes) and not NOT_MEANT.search(lead, changes[-1].end())
