"""A tracker's button that its own move has used up stays on, so that no other takes its place."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from airsim.frozen import replace
from rulebook.kit.fields import Field, FieldOption

_ENTERED = "That is entered. Undo takes it back."


@dataclass(frozen=True)
class Pressed:
    """A button, with its row and that row's place among a result's."""

    button: FieldOption
    row: Field
    place: int

    @classmethod
    def among(cls, rows: Iterable[Field], event: str) -> Pressed | None:
        found = (
            cls(o, row, n) for n, row in enumerate(rows) for o in row.options if o.value == event
        )
        return next(found, None)

    def left_in(self, rows: list[Field]) -> list[Field]:
        """With the button, barred, if they have lost it; or its whole row, if that has gone."""
        offered = [{option.value for option in row.options} for row in rows]
        if any(self.button.value in values for values in offered):
            return rows
        for n, row in enumerate(rows):
            if any(option.value in offered[n] for option in self.row.options):
                options = list(row.options)
                options.insert(self.row.options.index(self.button), _spent(self.button))
                return [*rows[:n], replace(row, options=tuple(options)), *rows[n + 1 :]]
        spent = replace(self.row, options=tuple(map(_spent, self.row.options)))
        return [*rows[: self.place], spent, *rows[self.place :]]


def _spent(button: FieldOption) -> FieldOption:
    return replace(button, barred=_ENTERED)
