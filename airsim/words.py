"""Figures as a player would say them, and typed text as a player meant it."""

import re
import string
import unicodedata
from collections.abc import Iterable, Mapping

_QUARTERS = {0.25: "¼", 0.5: "½", 0.75: "¾"}
_NO_PLURAL = {"cm", "VP", "damage", "o'clock"}
_SIGNS = {"degree": "°", "%": "%"}
_TYPOGRAPHY = str.maketrans("‘’“”–—−\u2011\u00a0\u202f", "''\"\"----  ", "\u200b\ufeff")


def number(value: float) -> str:
    """6.75 stays whole, but a measured 13.8593 reads as 13.9."""
    places = 2 if round(value, 2) == round(value, 5) else 1
    return f"{round(value, places) + 0:.12g}"


def quarters(value: float) -> str:
    """1.25 as 1¼."""
    whole, part = divmod(value, 1)
    if value < 0 or part not in _QUARTERS:
        return number(value)
    return f"{int(whole) or ''}{_QUARTERS[part]}"


def amount(value: float, unit: str) -> str:
    """A number with its unit or noun: 3 clouds, ½ ruler, 19.6 cm."""
    if unit in _SIGNS:
        return f"{number(value)}{_SIGNS[unit]}"
    figure = quarters(value) if unit == "ruler" else number(value)
    if not unit or unit in _NO_PLURAL or 0 < value <= 1:
        return f"{figure} {unit}".rstrip()
    if unit == "die":
        return f"{figure} dice"
    return f"{figure} {unit}{'es' if unit.endswith(('s', 'ch', 'x')) else 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """a, b and c."""
    *others, final = [str(item) for item in items] or ["none"]
    return f"{', '.join(others)} {last} {final}" if others else final


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


class _Sentence(string.Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, int | float):
            return amount(value, format_spec)
        if isinstance(value, list | tuple):
            return listed(value, format_spec or "and")
        return str(value)


def sentence(template: str, values: Mapping[str, object]) -> str:
    """Fill a template: `{n:cloud}` counts clouds, and a list reads as a, b and c."""
    return capitalised(_Sentence().vformat(template, (), values))


def straightened(text: str) -> str:
    """Undo a word processor's quotes, dashes and spaces."""
    return text.translate(_TYPOGRAPHY)


def key(text: str) -> str:
    """What is left of a name when case, spacing and quotes do not matter."""
    bare = straightened(text).strip().strip("'\"").strip().casefold().replace("×", "x")
    return re.sub(r"[\s_-]+", "-", bare)


def slug(title: str) -> str:
    """For an id or a file's name: L'Été à Arras becomes lete-a-arras."""
    letters = unicodedata.normalize("NFKD", straightened(title).casefold())
    bare = "".join(c for c in letters if not unicodedata.combining(c) and c != "'")
    return "-".join(re.findall(r"[^\W_]+", bare))


def read_number(text: str) -> float | None:
    """The number in 12, 19.6, 19,6, 1 1/2 or 1½; None if it is not plainly one."""
    bare = straightened(text).strip().strip("'\"")
    for part, sign in _QUARTERS.items():
        bare = bare.replace(sign, f" {int(part * 4)}/4").strip()
    if fraction := re.fullmatch(r"(?:(\d{1,6}) +)?(\d{1,3})/([1-9]\d{0,2})", bare):
        return int(fraction[1] or 0) + int(fraction[2]) / int(fraction[3])
    if re.fullmatch(r"[-+]?(\d{1,15}(\.\d*|,\d\d?)?|\.\d+)", bare):
        return float(bare.replace(",", "."))
    return None


def read_switch(text: str) -> bool | None:
    word = key(text)
    if word in {"true", "yes", "on", "y", "1"}:
        return True
    return False if word in {"false", "no", "off", "n", "0"} else None


def quoted(text: object) -> str:
    """Somebody's input, cut short enough for a message."""
    shown = str(text)
    return f"“{shown if len(shown) <= 60 else shown[:57] + '…'}”"
