"""One step of the evening: what each person sees of it, and what they may do."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Protocol

from airsim import BadInput, Edition
from airsim.errors import find
from rulebook.chapter import Json
from rulebook.club.sortie import Sortie
from rulebook.club.tally import Tally
from rulebook.club.viewers import Post, Viewer
from rulebook.kit.guide import Guide
from rulebook.kit.play.game import Play
from rulebook.kit.screen import Screen
from rulebook.kit.taps import ADD
from rulebook.lessons.lesson import DemoStep, Step
from rulebook.lessons.library import demo_in
from rulebook.lessons.slide import Slide, slide_of


class Round(Protocol):
    """Any kind of step. A page is sent its own viewer's screen, and nothing else of the round."""

    @property
    def caption(self) -> str: ...

    @property
    def is_revealed(self) -> bool: ...

    @property
    def tally(self) -> Tally | None: ...

    @property
    def data(self) -> Json:
        """What `round_of` needs in order to resume it."""

    def screen_for(self, viewer: Viewer) -> Screen: ...

    def note_for(self, member: str) -> str:
        """A line to go under a member's screen."""

    def after(self, viewer: Viewer, name: str, event: str) -> Round:
        """Once a viewer has worked a field of their screen."""

    def revealed(self) -> Round: ...

    def without(self, member: str) -> Round: ...

    def missed_by(self, member: str) -> str:
        """The rule that they have been shown to miss, if any."""


@dataclass(frozen=True)
class Poll:
    """A slide, which the teacher works, and each member's guess at it."""

    slide: Slide
    guesses: Mapping[str, str] = field(default_factory=dict)

    @property
    def caption(self) -> str:
        return self.slide.caption

    @property
    def is_revealed(self) -> bool:
        return self.slide.is_revealed

    @property
    def tally(self) -> Tally | None:
        guesses = list(self.guesses.values())
        counts = {choice: guesses.count(choice) for choice in self.slide.choices}
        return Tally(counts, self.slide.answer if self.is_revealed else "") if counts else None

    @property
    def data(self) -> Json:
        return {
            "inputs": dict(self.slide.inputs),
            "revealed": self.is_revealed,
            "guesses": dict(self.guesses),
        }

    def screen_for(self, viewer: Viewer) -> Screen:
        if isinstance(viewer, str):
            return self.slide.shared(self.guesses.get(viewer, ""))
        return self.slide.presented() if viewer is Post.TEACHER else self.slide.shared(None)

    def note_for(self, member: str) -> str:
        if not (guess := self.guesses.get(member)) or (self.is_revealed and self.slide.answer):
            return ""
        return f"You said “{guess}”." + ("" if self.is_revealed else " You can still change it.")

    def after(self, viewer: Viewer, name: str, event: str) -> Poll:
        if viewer is Post.TEACHER:
            slide = self.slide.after(name, event)
            return Poll(slide, self.guesses if slide.inputs == self.slide.inputs else {})
        if not isinstance(viewer, str):
            return self
        if self.is_revealed:
            raise BadInput("Too late: the answer is up.")
        guess = find("choice", event.removeprefix(ADD), self.slide.choices)
        return replace(self, guesses={**self.guesses, viewer: guess})

    def revealed(self) -> Poll:
        return replace(self, slide=self.slide.revealed())

    def without(self, member: str) -> Poll:
        return replace(self, guesses={m: g for m, g in self.guesses.items() if m != member})

    def missed_by(self, member: str) -> str:
        return self.slide.missed(self.guesses.get(member, "")) if self.is_revealed else ""


def round_of(step: Step, guide: Guide, edition: Edition, data: Json | None = None) -> Round:
    """A step as it starts or, with `data`, as it was left. A new kind of step is added here."""
    if isinstance(step, DemoStep) and isinstance(game := demo_in(guide, step.demo), Play):
        return (
            Sortie.resumed(game, edition, data)
            if data
            else Sortie.new(game, edition, dict(step.inputs))
        )
    if data is None:
        return Poll(slide_of(step, guide, edition))
    inputs = {str(name): str(text) for name, text in data["inputs"].items()}
    slide = slide_of(step, guide, edition, inputs)
    guesses = {member: g for member, g in data["guesses"].items() if g in slide.choices}
    return Poll(slide.revealed() if data["revealed"] else slide, guesses)
