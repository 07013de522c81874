"""One step of a lesson on show, with its answer held back until it is revealed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from airsim import BadInput, Edition, Referee, words
from airsim.frozen import replace
from rulebook.kit import rolling
from rulebook.kit.actions import Action
from rulebook.kit.demo import AIM, Demo, Inputs, Run
from rulebook.kit.drawing import FAINT, Drawing
from rulebook.kit.drills.drill import Drill, Posed, verdict
from rulebook.kit.fields import Field, Look, Zone
from rulebook.kit.guide import Guide
from rulebook.kit.puzzles.page import Puzzles
from rulebook.kit.result import Prompt, Result, Rows, View
from rulebook.kit.screen import Screen
from rulebook.kit.taps import Button, Buttons
from rulebook.kit.views.rules import rule
from rulebook.tools.lessons import stored
from rulebook.tools.lessons.lesson import DemoStep, DrillStep, Lesson, RuleStep, Step
from rulebook.tools.lessons.library import demo_in

# The field whose buttons are a question's choices.
GUESS = "guess"

_ONLOOKER = Demo("lesson.step", lambda referee, guess: Result(), {GUESS: Action()})


def plain_screen(edition: Edition, result: Result, referee: Referee | None = None) -> Screen:
    """A result that has no controls. Any buttons in it send a `GUESS`."""
    shown = Referee(edition)
    if referee:
        shown.why += referee.why
        shown.stand_ins |= referee.stand_ins
    return Screen(Run(_ONLOOKER, edition, _ONLOOKER.initial(edition), shown, result))


@dataclass(frozen=True, kw_only=True)
class Slide:
    """By itself, a rule. No screen that a slide gives holds anything unrevealed."""

    edition: Edition
    ask: str
    caption: str
    choices: tuple[str, ...] = ()
    views: tuple[View, ...] = ()
    is_revealed: bool = False

    @property
    def inputs(self) -> Inputs:
        """What the teacher has set the controls to."""
        return {}

    @property
    def answer(self) -> str:
        """The right choice, where the engine knows it."""
        return ""

    def missed(self, guess: str) -> str:
        """The rule that a wrong guess misses."""
        return ""

    def revealed(self) -> Slide:
        return replace(self, is_revealed=True)

    def after(self, name: str, event: str) -> Slide:
        """The slide once the teacher has worked one of its controls."""
        return self

    def presented(self, guess: str | None = None) -> Screen:
        """For whoever has the controls."""
        return self.watched(guess)

    def watched(self, guess: str | None = None) -> Screen:
        """For the class. With a `guess`, even an empty one, it offers the choices."""
        views = self.views if self.is_revealed else ()
        return plain_screen(self.edition, Result(Prompt(self.ask), *views))

    @cached_property
    def shared(self) -> Callable[[str | None], Screen]:
        """`watched`, made once for all who have the same guess."""
        return cache(self.watched)

    def _offer(self, guess: str | None) -> Buttons | None:
        if guess is None or self.is_revealed or not self.choices:
            return None
        return Buttons("", *(Button(c, c, is_main=c == guess) for c in self.choices))


@dataclass(frozen=True, kw_only=True)
class QuestionSlide(Slide):
    posed: Posed

    @property
    def answer(self) -> str:
        return self.posed.question.answer

    def missed(self, guess: str) -> str:
        return self.posed.question.mistakes.get(guess, "")

    def watched(self, guess: str | None = None) -> Screen:
        question, prompt = self.posed.question, Prompt(self.ask)
        if not self.is_revealed:
            return plain_screen(self.edition, Result(prompt, *question.views, self._offer(guess)))
        missed = self.missed(guess or "")
        result = Result(
            prompt,
            *question.revealed,
            rule(missed) if missed else None,
            ruling=verdict(question, guess) if guess else f"It is “{self.answer}”.",
            allowed=not missed if guess else None,
        )
        return plain_screen(self.edition, result, self.posed.referee)


@dataclass(frozen=True, kw_only=True)
class DemoSlide(Slide):
    screen: Screen

    @property
    def inputs(self) -> Inputs:
        return self.screen.run.changed

    def after(self, name: str, event: str) -> Slide:
        screen = self.screen.after(name, event)
        while batch := screen.unprompted:  # No host carries on a slide's long job by itself.
            screen = screen.after(*batch)
        is_same = _settings(screen.run) == _settings(self.screen.run)
        return replace(self, screen=screen, is_revealed=self.is_revealed and is_same)

    def presented(self, guess: str | None = None) -> Screen:
        run = self.screen.run
        if self.is_revealed:
            result = run.result.asking(self.ask)
            return replace(self.screen, run=replace(run, result=result))
        result = Result(
            Prompt(self.ask),
            *self._posed(),
            *(buttons.unbarred() for buttons in run.result.buttons),
            hide=run.result.hide,
            controls=run.result.controls,
        )
        referee = run.referee if self.screen.awaited else Referee(self.edition)
        return replace(self.screen, run=replace(run, result=result, referee=referee))

    def watched(self, guess: str | None = None) -> Screen:
        run, prompt = self.screen.run, Prompt(self.ask)
        settings = Rows("", (), map(_setting, filter(_is_setting, self.screen.fields(Zone.TOP))))
        if not self.is_revealed or self.screen.awaited:
            result = Result(prompt, *self._posed(), settings, self._offer(guess))
            return plain_screen(self.edition, result)
        told = run.result
        result = Result(
            prompt,
            *told.drawings,
            settings,
            *told.details,
            ruling=told.ruling,
            allowed=told.allowed,
            facts=told.facts,
            odds=told.odds,
        )
        return plain_screen(self.edition, result, run.referee)

    def _posed(self) -> Iterable[Drawing]:
        """Any picture may give the result away, so only one that is meant for asking is shown."""
        result = self.screen.run.result
        blanks = (_blank(drawing, self.screen.run) for drawing in result.drawings[:1])
        posed = [result.posed()] if result.posed else list(blanks)
        self.screen.run.offer_grips(posed)
        return posed


def slide_of(step: Step, guide: Guide, edition: Edition, inputs: Inputs | None = None) -> Slide:
    """`inputs` replace those of a demo's step."""
    match step:
        case RuleStep(rule_id, ask):
            cards = rule(rule_id)
            caption = ask or edition.rule(cards.ids[0]).title
            return Slide(
                edition=edition, ask=ask, caption=caption, views=(cards,), is_revealed=not ask
            )
        case DrillStep(name, number):
            if not isinstance(drill := demo_in(guide, name), Drill):
                raise BadInput(f"{name} is not a drill: start the step with “demo:”.")
            return _asking(edition, drill.pose(edition, number - 1))
        case DemoStep(name, given, ask, choices):
            if isinstance(demo := demo_in(guide, name), Drill):
                raise BadInput(f"{name} is a drill: start the step with “drill:”.")
            if isinstance(demo, Puzzles):
                return _asking(edition, demo.pose(edition, dict(given)), ask)
            screen = Screen(demo.run(edition, dict(given) if inputs is None else inputs))
            ask = ask or demo.summary
            return DemoSlide(edition=edition, ask=ask, caption=ask, choices=choices, screen=screen)


@lru_cache(maxsize=256)
def caption_of(step: Step, guide: Guide, edition: Edition) -> str:
    """Remembered, since a list of steps is drawn again at every tap."""
    return slide_of(step, guide, edition).caption


def slides_of(lesson: Lesson, guide: Guide, edition: Edition) -> Iterator[Slide]:
    for number, step in enumerate(lesson.steps, start=1):
        with stored.at(f"Step {number}"):
            slide = slide_of(step, guide, edition)
        yield slide


def _asking(edition: Edition, posed: Posed, lead: str = "") -> Slide:
    text, choices = f"{lead} {posed.question.text}".strip(), tuple(posed.choices)
    return QuestionSlide(edition=edition, ask=text, caption=text, choices=choices, posed=posed)


def _settings(run: Run) -> dict[str, str]:
    return {name: text for name, text in run.inputs.items() if name != AIM}


def _is_setting(field: Field) -> bool:
    return field.look not in (Look.BUTTONS, Look.FILES) and field.name not in (AIM, rolling.ASK)


def _setting(field: Field) -> tuple[str, object]:
    if field.look is Look.SWITCH:
        return field.label, words.read_switch(field.value)
    labels = {option.value: option.label for option in field.options}
    return field.label, labels.get(field.value, field.value)


def _blank(hidden: Drawing, run: Run) -> Drawing:
    """Stands in for a picture, and marks the spots that a tap would move."""
    west, south, east, north = hidden.bounds
    blank = Drawing(west, south, east, north, "The picture is hidden until it is revealed.")
    blank.label(((west + east) / 2, north - blank.em * 1.5), "Hidden until revealed", FAINT)
    for name, _, place in run.places():
        blank.pieces.disc((place.x, place.y), blank.em / 3, FAINT)
        blank.label((place.x, place.y + blank.em), run.demo.tapped[name], size=0.9)
    return blank
