"""How two editions differ: line by line for a reader, and as a fingerprint for a link."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from airsim import Edition
from airsim.catalogue import Rule
from airsim.figures import Figure

# A link with no fingerprint at all was made with the book too.
THE_BOOK = "book"
NOTHING = "–"

_NOTE = "Note"
_MADE_UP = " (stand-in)"
_FINGERPRINT_LETTERS = 6


@dataclass(frozen=True)
class Difference:
    what: str
    before: str
    after: str

    @property
    def alters_play(self) -> bool:
        """A note does not, and nor does finding that a stand-in was right."""
        before, after = (text.removesuffix(_MADE_UP) for text in (self.before, self.after))
        return self.what != _NOTE and before != after


def between(before: Edition, after: Edition) -> dict[str, list[Difference]]:
    """By rule id."""
    ids = sorted({*before.changes, *after.changes})
    found = {rule: list(_in_rule(before.rule(rule), after.rule(rule))) for rule in ids}
    return {rule: differences for rule, differences in found.items() if differences}


@lru_cache(maxsize=8)
def fingerprint(edition: Edition) -> str:
    """The same for editions that play alike, whatever their names and notes."""
    played = sorted(
        (rule, each.what, each.after.removesuffix(_MADE_UP))
        for rule, differences in between(Edition(), edition).items()
        for each in differences
        if each.alters_play
    )
    digest = hashlib.sha256(repr(played).encode()).hexdigest()
    return digest[:_FINGERPRINT_LETTERS] if played else THE_BOOK


def warning(made_with: str, edition: Edition) -> str:
    """What to tell a reader who opens a link that was made under other rules."""
    if made_with == fingerprint(edition):
        return ""
    if fingerprint(edition) == THE_BOOK:
        cause = "house rules that you do not have"
    else:
        theirs = "the book’s own rules" if made_with == THE_BOOK else "other house rules"
        cause = f"{theirs}, and you play by those of {edition.name}"
    return f"This link was made with {cause}. What you see may not be what its sender saw."


def _in_rule(before: Rule, after: Rule) -> Iterator[Difference]:
    old, new = _lines(before), _lines(after)
    for place in {**old, **new}:
        if old.get(place) != new.get(place):
            yield Difference(place[1], old.get(place, NOTHING), new.get(place, NOTHING))


def _lines(rule: Rule) -> dict[tuple[str, str], str]:
    """Each value, by its name and label. Dice go face by face, since rows may be regrouped."""
    lines = {(name, figure.kind.label): _shown(figure) for name, figure in rule.figures.items()}
    for name, table in rule.tables.items():
        which = f"{table.caption or name.capitalize()}, " if len(rule.tables) > 1 else ""
        for row in table.rows:
            faces = [
                table.face_name(face) if table.face_names else f"Roll {face}" for face in row.faces
            ]
            for title in faces or [row.name]:
                lines[name, which + title] = _shown(*row.cells.values())
    return lines | ({("note", _NOTE): str(rule.club_note)} if rule.club_note else {})


def _shown(*figures: Figure) -> str:
    is_made_up = any(figure.is_stand_in for figure in figures)
    return " | ".join(map(str, figures)) + (_MADE_UP if is_made_up else "")
