"""Finding the stretches of a text that are nothing but cards."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from airsim.pbem.orders.spelling import card_word


class WordKind(Enum):
    WORD = auto()
    COMMA = auto()
    BREAK = auto()  # A new line or a full stop, which may or may not part two cards.
    PLUS = auto()
    PLACE = auto()  # 2) or "card 2"
    COPIES = auto()  # 2x, before a card
    TIMES = auto()  # x2, after one
    ANGLE = auto()  # 90°
    OTHER = auto()


_TOKEN = re.compile(
    r"""(?P<PLACE>\b(?:card|phase|move)\ ?(?:[1-4]|one|two|three)\b[:.)]?
        |\b(?:first|second|third|1st|2nd|3rd)\b(?:\ card)?|\(?\b[1-4](?:[).:]|\ -))
    |(?P<ANGLE>\((?:30|45|60|90|120|180)\ ?(?:°|deg\w*)?\)
        |(?<![\d:.])(?:30|45|60|90|120|180)(?![\d:%])(?:[ -]?(?:°|deg\w*)|o\b)?)
    |(?P<TIMES>x\ ?[23]\b|\(x[23]\)|twice|thrice|(?:two|three|[23])\ times)
    |(?P<COPIES>[1-3]\ ?x(?=\b|[a-z]{3})|\b(?:[1-3]|two|three|double|triple)\b)
    |(?P<PLUS>\+|\bplus\b)
    |(?P<COMMA>[,;/|\\>&→⇒➔➜•·\t]|-+>|=>|(?<!\w)-+|-+(?!\w)|\.{2,}
        |\b(?:then|and|followed\ by|finally|lastly)\b)
    |(?P<BREAK>\n|[.!])
    |(?P<FILLER>[-:"'*_=]|(?:an?|to(?:\ the)?|another|with|card|on|go|hand)\b(?!')
        |\(zoom(?:\ card)?\))
    |(?P<WORD>split[- ]?s\b|(?:over|short)[- ]?dive|short[- ]straight|[^\W\d_]+8?(?:'[a-z]+)?)
    |(?P<OTHER>\d+|\S)""",
    re.VERBOSE,
)
_RUN_TOGETHER = re.compile("[slr]{3,4}")
_NUMBERS = {
    **dict.fromkeys(("one", "first"), 1),
    **dict.fromkeys(("two", "second", "twice", "double"), 2),
    **dict.fromkeys(("three", "third", "thrice", "triple"), 3),
}
_NOT_A_START = ("side", "wide", "steep", "gentle", "hard", "turn", "zoom")
_JOINS = (WordKind.COMMA, WordKind.BREAK, WordKind.PLUS)


@dataclass(frozen=True)
class Token:
    """`text` is a card word's usual spelling."""

    kind: WordKind
    text: str
    start: int
    end: int

    @property
    def number(self) -> int:
        if digit := re.search(r"\d+", self.text):
            return int(digit[0])
        return next(_NUMBERS[word] for word in re.findall("[a-z]+", self.text) if word in _NUMBERS)

    @property
    def is_card(self) -> bool:
        """Is it the heart of a card's name, and not just "hard" or "turn"?"""
        return self.kind is WordKind.WORD and self.text not in _NOT_A_START


Run = tuple[Token, ...]


def tokens_in(text: str) -> list[Token]:
    """The text must be in lower case."""
    tokens = []
    for found in _TOKEN.finditer(text):
        kind, word = found.lastgroup or "", found[0]
        if kind == "WORD":
            usual = card_word(re.sub("[- ]", "", word))
            if not usual and _RUN_TOGETHER.fullmatch(word):
                tokens += _initials(word, found.start())
                continue
            kind, word = (kind, usual) if usual else ("OTHER", word)
        if kind != "FILLER":
            tokens.append(Token(WordKind[kind], word, *found.span()))
    return tokens


def runs_in(text: str) -> Iterator[Run]:
    run: list[Token] = []
    for token in (*tokens_in(text), Token(WordKind.OTHER, "", len(text), len(text))):
        if token.kind is not WordKind.OTHER:
            run.append(token)
            continue
        run = _without_chat(run) if token.text[:1].isalpha() else run
        while run and run[0].kind in (*_JOINS, WordKind.TIMES):
            del run[0]
        while run and run[-1].kind in (*_JOINS, WordKind.PLACE, WordKind.COPIES):
            del run[-1]
        if any(each.is_card for each in run):
            yield tuple(run)
        run = []


def _initials(word: str, start: int) -> list[Token]:
    """SLR, as if it had commas."""
    tokens = []
    for place, letter in enumerate(word, start):
        card = Token(WordKind.WORD, card_word(letter) or letter, place, place + 1)
        tokens += [Token(WordKind.COMMA, "", place, place), card]
    return tokens[1:]


def _without_chat(run: list[Token]) -> list[Token]:
    """Less the first word of a sentence such as "Right, see you on Sunday"."""
    breaks = [place for place, token in enumerate(run) if token.kind is WordKind.BREAK]
    if not breaks:
        return run
    before, after = run[: breaks[-1]], [t for t in run[breaks[-1] :] if t.kind not in _JOINS]
    is_wrapped = before and (
        before[-1].kind in (WordKind.COMMA, WordKind.PLUS)
        or before[-1].text in ("hard", "slip", "side", "wide")
    )
    return before if len(after) == 1 and not is_wrapped else run
