"""One step of the evening: what each person sees of it, and what they may do."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from airsim import BadInput, Edition
from airsim.errors import find
from airsim.frozen import replace
from rulebook.chapter import Json
from rulebook.club.club_game import ClubGame
from rulebook.club.tally import AnswerCount
from rulebook.club.viewers import HallScreen, Viewer, moved
from rulebook.kit.guide import Guide
from rulebook.kit.play.game import Play
from rulebook.kit.screen import Screen
from rulebook.kit.taps import ADD
from rulebook.tools.lessons.lesson import DemoStep, Step
from rulebook.tools.lessons.library import demo_in
from rulebook.tools.lessons.slide import Slide, slide_of


class Round(Protocol):
    """Any kind of step. A page is sent its own viewer's screen, and nothing else of the round."""

    @property
    def caption(self) -> str: ...

    @property
    def is_revealed(self) -> bool: ...

    @property
    def tally(self) -> AnswerCount | None: ...

    @property
    def marks(self) -> Mapping[str, str]:
        """If it has a right answer: each member who answered, and the rule missed, if any."""

    @property
    def data(self) -> Json:
        """What `round_of` needs in order to resume it."""

    def screen_for(self, viewer: Viewer) -> Screen: ...

    def note_for(self, member: str) -> str:
        """A line to go under a member's screen."""

    def after(self, viewer: Viewer, name: str, event: str) -> Round:
        """Once a viewer has worked a field of their screen."""

    def revealed(self) -> Round: ...

    def without(self, member: str) -> Round:
        """With the member's part in it set aside."""

    def with_back(self, member: str, nickname: str) -> Round:
        """With any part that was set aside for `member` restored, under `nickname`."""


@dataclass(frozen=True)
class Poll:
    """A slide, which the teacher works, and each member's guess at it."""

    slide: Slide
    guesses: Mapping[str, str] = field(default_factory=dict)
    set_aside: Mapping[str, str] = field(default_factory=dict)

    @property
    def caption(self) -> str:
        return self.slide.caption

    @property
    def is_revealed(self) -> bool:
        return self.slide.is_revealed

    @property
    def tally(self) -> AnswerCount | None:
        guesses = list(self.guesses.values())
        counts = {choice: guesses.count(choice) for choice in self.slide.choices}
        return (
            AnswerCount(counts, self.slide.answer if self.is_revealed else "") if counts else None
        )

    @property
    def marks(self) -> Mapping[str, str]:
        guesses = self.guesses if self.slide.answer else {}
        return {member: self.slide.missed(guess) for member, guess in guesses.items()}

    @property
    def data(self) -> Json:
        return {
            "inputs": dict(self.slide.inputs),
            "revealed": self.is_revealed,
            "guesses": dict(self.guesses),
            "set_aside": dict(self.set_aside),
        }

    def screen_for(self, viewer: Viewer) -> Screen:
        if isinstance(viewer, str):
            return self.slide.shared(self.guesses.get(viewer, ""))
        return self.slide.presented() if viewer is HallScreen.TEACHER else self.slide.shared(None)

    def note_for(self, member: str) -> str:
        if not (guess := self.guesses.get(member)) or (self.is_revealed and self.slide.answer):
            return ""
        return f"You said “{guess}”." + ("" if self.is_revealed else " You can still change it.")

    def after(self, viewer: Viewer, name: str, event: str) -> Poll:
        if viewer is HallScreen.TEACHER:
            slide = self.slide.after(name, event)
            return replace(self, slide=slide) if slide.inputs == self.slide.inputs else Poll(slide)
        if not isinstance(viewer, str):
            return self
        if self.is_revealed:
            raise BadInput("Too late: the answer is up.")
        guess = find("choice", event.removeprefix(ADD), self.slide.choices)
        return replace(self, guesses={**self.guesses, viewer: guess})

    def revealed(self) -> Poll:
        return replace(self, slide=self.slide.revealed())

    def without(self, member: str) -> Poll:
        guesses, set_aside = moved(self.guesses, member, self.set_aside, member)
        return replace(self, guesses=guesses, set_aside=set_aside)

    def with_back(self, member: str, nickname: str) -> Poll:
        set_aside, guesses = moved(self.set_aside, member, self.guesses, nickname)
        return replace(self, guesses=guesses, set_aside=set_aside)


def round_of(step: Step, guide: Guide, edition: Edition, data: Json | None = None) -> Round:
    """A step as it starts or, with `data`, as it was left. A new kind of step is added here."""
    if isinstance(step, DemoStep) and isinstance(game := demo_in(guide, step.demo), Play):
        return (
            ClubGame.resumed(game, edition, data)
            if data
            else ClubGame.new(game, edition, dict(step.inputs))
        )
    if data is None:
        return Poll(slide_of(step, guide, edition))
    inputs = {str(name): str(text) for name, text in data["inputs"].items()}
    slide = slide_of(step, guide, edition, inputs)
    guesses, set_aside = (
        {member: guess for member, guess in held.items() if guess in slide.choices}
        for held in (data["guesses"], data.get("set_aside", {}))
    )
    return Poll(slide.revealed() if data["revealed"] else slide, guesses, set_aside)
