"""Which type of aircraft a roster names. No other mark will do: a D.II is never a D.III."""

import difflib
import re
from contextlib import suppress

from airsim import words
from airsim.errors import BadInput, unknown
from airsim.pbem.orders.spelling import name_key
from airsim.referee import Referee
from airsim.wings.basics.aircraft import Aircraft, aircraft, aircraft_names

_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_ROMAN = {str(n): "X" * (n // 10) + _UNITS[n % 10] for n in range(1, 40)}
_ARABIC = {roman: arabic for arabic, roman in _ROMAN.items()}
_SHORTEST_WORD = 3


def aircraft_meant(referee: Referee, typed: str) -> Aircraft:
    """By any parts of its name that fit no other, with its mark in either numerals: Camel, D7."""
    wanted = name_key(typed[:100])
    parts = {name: _parts(name) for name in aircraft_names(referee)}
    whole = [name for name in parts if re.fullmatch("".join(parts[name]), wanted)]
    fits = whole or [
        name for name in parts if wanted[1:] and re.fullmatch("?".join([*parts[name], ""]), wanted)
    ]
    if len(fits) == 1:
        return aircraft(referee, fits[0])
    if not fits:
        raise _no_such(typed, list(parts))
    with suppress(BadInput):
        if (usual := aircraft(referee, typed)).name in fits:
            return usual
    raise BadInput(f"{words.quoted(typed)} could be the {words.listed(fits, 'or')}. Say which.")


def _parts(name: str) -> list[str]:
    """A pattern for each word or number of the name."""
    return [f"(?:{'|'.join(_spellings(part))})" for part in re.findall(r"[^\W\d_]+|\d+", name)]


def _spellings(part: str) -> list[str]:
    key = name_key(part)
    if part in _ROMAN:
        return [key, _ROMAN[part].lower()]
    if (mark := re.fullmatch("([IVX]+)([a-z]?)", part)) and mark[1] in _ARABIC:
        return [key, _ARABIC[mark[1]] + mark[2]]
    cuts = range(_SHORTEST_WORD, len(key)) if part.isalpha() else ()
    return [key, *(key[:cut] for cut in cuts)]


def _no_such(typed: str, names: list[str]) -> BadInput:
    def plain(text: str) -> str:
        return name_key(re.sub(r"\b[IVX]+(?=[a-z]?\b)", lambda m: _ARABIC.get(m[0], m[0]), text))

    by_key = {plain(name): name for name in names}
    if not (close := difflib.get_close_matches(plain(typed[:100]), by_key, cutoff=0.5)):
        return unknown("aircraft", typed, names)
    nearest = words.listed(by_key[key] for key in close)
    return BadInput(f"There is no aircraft called {words.quoted(typed)}. The book has {nearest}.")
