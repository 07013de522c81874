"""The ways in which a request fails, each with a message fit for a reader."""

import difflib
from collections.abc import Iterable

from airsim import words

_LONGEST_LIST = 14


class BadInput(ValueError):
    """Something that a person typed, tapped or saved cannot be used."""

    def _render_traceback_(self) -> list[str]:
        """IPython's hook for an error that needs no traceback."""
        return [str(self)]


class Illegal(BadInput):
    """The request makes sense, but a rule forbids it."""

    def __init__(self, message: str, rule: str = "") -> None:
        super().__init__(message)
        self.rule = rule


def unknown(what: str, name: str, known: Iterable[str]) -> BadInput:
    """Say that there is no such thing, what was probably meant and what there is."""
    names = list(known)
    by_key = {words.key(option): option for option in names}
    message = f"There is no {what} called {words.quoted(name)}."
    if close := difflib.get_close_matches(words.key(name)[:100], by_key, n=1):
        message += f" Did you mean {by_key[close[0]]}?"
    if names and (len(names) <= _LONGEST_LIST or not close):
        shown = names if len(names) <= _LONGEST_LIST else [*names[:_LONGEST_LIST], "others"]
        message += f" Choose from {words.listed(shown)}."
    return BadInput(message)


def find(what: str, name: str, known: Iterable[str]) -> str:
    """The known name that was meant, whatever its case and spacing."""
    names = list(known)
    if name in names:
        return names[names.index(name)]  # The known one, which may be an enum's member.
    wanted = words.key(name)
    for option in names:
        if words.key(option) == wanted:
            return option
    raise unknown(what, name, names)
