"""Names, outcomes and chances as a reader sees them."""

import re
from enum import Enum
from fractions import Fraction

from airsim import words

# A spreadsheet runs a cell that starts with one of these, in their wide forms too.
_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


def label(name: str) -> str:
    """An identifier as words: german_vp becomes German VP."""
    return words.capitalised(re.sub(r"\bvp\b", "VP", re.sub(r"[_-]", " ", name)))


def as_markdown(text: str) -> str:
    """Somebody's own words, to stay as typed in a Markdown cell."""
    return re.sub(r"[\\`*_\[\]<$]|&(?=#?\w+;)|#$", r"\\\g<0>", text)


def as_cell(cell: str) -> str:
    """Somebody's own words, to stay text in a spreadsheet."""
    # Where lists are split at semicolons, what follows one starts a cell as well.
    parts = cell.split(";")
    return ";".join(f"'{p}" if p.lstrip(' "').startswith(_FORMULA_STARTS) else p for p in parts)


def as_entities(text: str) -> str:
    """One line in which neither Markdown nor a search for its links can find any mark."""
    return re.sub(r"[^\w ]|_", lambda mark: f"&#{ord(mark[0])};", " ".join(text.split()))


def shown(value: object) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, Enum):
        return label(value.value if isinstance(value.value, str) else value.name.lower())
    return words.number(value) if isinstance(value, float) else str(value)


def percent(chance: Fraction) -> str:
    """Never 0% or 100% for something that could go either way."""
    if 0 < chance < Fraction(1, 200):
        return "<1%"
    return ">99%" if Fraction(199, 200) <= chance < 1 else f"{float(chance):.0%}"


def odds_of(chance: Fraction) -> str:
    """28%, about 2 in 7."""
    if chance in (0, 1):
        return "certain" if chance else "impossible"
    near = chance.limit_denominator(10)
    if min(chance, 1 - chance) < Fraction(1, 10):
        rare = Fraction(1, round(1 / min(chance, 1 - chance)))
        near = rare if chance < 0.5 else 1 - rare
    about = "" if near == chance else "about "
    return f"{percent(chance)}, {about}{near.numerator:,} in {near.denominator:,}"


def fraction(chance: Fraction) -> str:
    return f"{chance.numerator}/{chance.denominator}"
