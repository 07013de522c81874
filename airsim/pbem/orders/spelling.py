"""The words that people use for cards. A misspelling is mended only where one word fits."""

import difflib
import re
import unicodedata
from functools import lru_cache

from airsim.wings.basics.manoeuvres import Card

_SPELLINGS = {
    "straight": "s str strt st8 str8 straights",
    "ahead": "forward forwards fwd",
    "left": "l lt lft lef port lefts",
    "right": "r rt rgt rght rite starboard stbd rights",
    "hard": "sharp tight hrd",
    "slip": "sideslip sideslips slips slide",
    "side": "",
    "wide": "",
    "steep": "",
    "gentle": "",
    "turn": "turns bank",
    "stall": "stalls",
    "climb": "climbs",
    "dive": "dives",
    "immelmann": "imm im immel immelmanns immelmans",
    "split-s": "splits",
    "overdive": "",
    "short-dive": "shortdive",
    "zoom": "",
    "hard-left": "hl",
    "hard-right": "hr",
    "slip-left": "ssl",
    "slip-right": "ssr",
}
# Each of these could be more than one card.
DOUBTFUL = {
    "st": ("straight or stall", (Card.STRAIGHT, Card.STALL)),
    "shortstraight": ("a stall or a straight", (Card.STALL, Card.STRAIGHT)),
    "ss": ("a sideslip or a Split-S", (Card.SLIP_LEFT, Card.SLIP_RIGHT)),
    "sl": ("a stall or a sideslip", (Card.STALL, Card.SLIP_LEFT)),
    "sr": ("a sharp right or a slip right", (Card.HARD_RIGHT, Card.SLIP_RIGHT)),
    "loop": ("either half of a loop, which spans two turns", ()),
}
_WORDS = {typed: word for word, others in _SPELLINGS.items() for typed in (word, *others.split())}
_LONG_WORDS = ("straight", "immelmann", "sideslip", "overdive")
_SHORT_WORDS = ("left", "right", "hard", "slip", "turn", "stall", "climb", "dive")
_NEARLY = 0.84


@lru_cache(maxsize=4096)
def card_word(typed: str) -> str | None:
    """The usual spelling of a lower-case word, if it is one that names a card or part of one."""
    if typed in _WORDS or typed in DOUBTFUL:
        return _WORDS.get(typed, typed)
    alike = [word for word in _LONG_WORDS if word[0] == typed[0]]
    fits = difflib.get_close_matches(typed, alike, cutoff=_NEARLY)
    fits += [word for word in _SHORT_WORDS if _is_slip_of(typed, word)]
    return _WORDS[fits[0]] if len(fits) == 1 else None


def name_key(name: str) -> str:
    """What is left when case, accents and punctuation do not matter: Würfel is Wuerfel."""
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))
    return re.sub("(?<=[aou])e", "", letters)


def _is_slip_of(typed: str, word: str) -> bool:
    """Letters swapped, doubled or left out. A wrong letter could make any word, such as "light"."""
    if typed[0] != word[0] or len(typed) < 4:
        return False
    shortened = (word[:place] + word[place + 1 :] for place in range(len(word)))
    undoubled = (re.sub(r"(.)\1+", r"\1", text) for text in (typed, word))
    return sorted(typed) == sorted(word) or typed in shortened or len(set(undoubled)) == 1
