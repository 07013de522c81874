"""An action as a player builds it: piece by piece, with a preview, until he commits to it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from airsim import Point, Pose
from airsim.frozen import replace
from airsim.game.choices import Between, OneOf, Prompt, Series, Simple, Spot

# The moves of a draft's buttons. A piece's is PICK and then its text, and BACK may be
# followed by how many pieces to keep.
PICK, BACK, COMMIT = "pick:", "back", "commit"

_STOPS_TRIED = 360


@dataclass(frozen=True)
class ActionDraft:
    """`amount` is where the slider stands, while a number is being asked for."""

    prompt: Prompt
    pieces: tuple[str, ...] = ()
    amount: float | None = None

    @classmethod
    def from_text(cls, prompt: Prompt, text: str) -> ActionDraft:
        """The draft that `str` wrote. Only a series is split: a lone choice may hold commas."""
        is_series = isinstance(prompt.choices, Series)
        draft = cls(prompt)
        for piece in Series.pieces_in(text) if is_series else filter(None, [text]):
            draft = draft.adding(piece)
        return draft

    def __str__(self) -> str:
        return Series.text_of(self.pieces)

    @cached_property
    def next(self) -> Simple | None:
        """What may be added. With nothing, the action is whole."""
        return self._after(self.pieces)

    @property
    def needs_no_preview(self) -> bool:
        """Does a button settle it at one tap? A spot's suggestion is on the map already."""
        choices = self.prompt.choices
        if isinstance(choices, OneOf):
            return not any(choice.pose for choice in choices.choices)
        return isinstance(choices, Spot)

    @property
    def wants_a_spot(self) -> bool:
        return isinstance(self.next or self.shortened().next, Spot)

    @property
    def number(self) -> float:
        """The slider's value: until it is moved, whatever is nearest to nothing."""
        assert isinstance(self.next, Between)
        return min(max(self.amount or 0, self.next.low), self.next.high)

    @property
    def poses(self) -> list[Pose]:
        """Where each piece leads, and then where the slider would."""
        if isinstance(spot := self.prompt.choices, Spot) and spot.preview and self.spots:
            return [*spot.preview(self.spots[0])]
        found = [_pose(self._after(self.pieces[:n]), piece) for n, piece in enumerate(self.pieces)]
        if isinstance(self.next, Between) and self.next.preview:
            found.append(self.next.preview(self.number))
        return [pose for pose in found if pose]

    @property
    def spots(self) -> list[Point]:
        """The places that have been tapped."""
        asked = ((self._after(self.pieces[:n]), piece) for n, piece in enumerate(self.pieces))
        points = (Spot.point_in(piece) for choices, piece in asked if isinstance(choices, Spot))
        return [point for point in points if point]

    @property
    def labels(self) -> list[str]:
        return [_label(self._after(self.pieces[:n]), piece) for n, piece in enumerate(self.pieces)]

    def adding(self, piece: str) -> ActionDraft:
        """With a whole action, this replaces its last piece."""
        if self.next is None:
            return self.shortened().adding(piece)
        return ActionDraft(self.prompt, (*self.pieces, self.next.read(piece)))

    def shortened(self, keeping: int = -1) -> ActionDraft:
        return ActionDraft(self.prompt, self.pieces[:keeping])

    def taken_back(self, move: str) -> ActionDraft | None:
        """After Take back, or a tap on a piece already laid. None for any other move."""
        kept = {f"{BACK}{n}": n for n in range(len(self.pieces))} | {BACK: -1}
        return self.shortened(kept[move]) if move in kept else None

    def tapped(self, point: Point) -> ActionDraft:
        """A tap picks a spot, or swings a number to point that way."""
        if self.wants_a_spot:
            return self.adding(Spot.text_of(point))
        if isinstance(self.next, Between) and self.next.preview:
            return replace(self, amount=_toward(self.next, point))
        return self

    def _after(self, pieces: tuple[str, ...]) -> Simple | None:
        choices = self.prompt.choices
        if isinstance(choices, Series):
            return choices.after(pieces)
        return None if pieces else choices


def _pose(choices: Simple | None, piece: str) -> Pose | None:
    if isinstance(choices, OneOf):
        return next((choice.pose for choice in choices.choices if choice.text == piece), None)
    if isinstance(choices, Between) and choices.preview:
        return choices.preview(float(piece))
    return None


def _label(choices: Simple | None, piece: str) -> str:
    if isinstance(choices, Between):
        return f"{choices.label}: {choices.in_words(float(piece))}"
    if isinstance(choices, Spot) and (point := Spot.point_in(piece)):
        return f"At {point.x:g} east, {point.y:g} north"
    listed = choices.choices if isinstance(choices, OneOf) else choices.instead if choices else ()
    return next((str(choice) for choice in listed if choice.text == piece), piece)


def _toward(choices: Between, point: Point) -> float:
    assert choices.preview
    span = min(int(choices.high - choices.low), _STOPS_TRIED)
    poses = {value: choices.preview(value) for value in (choices.low + n for n in range(span + 1))}
    if len({pose.heading for pose in poses.values()}) > 1:
        return min(poses, key=lambda value: abs(poses[value].off_the_nose(point)))
    return min(poses, key=lambda value: poses[value].point.distance_to(point))
