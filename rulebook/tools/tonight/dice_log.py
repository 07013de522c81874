"""A log whose events carry their own dice, so that correcting one never rolls another again."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Collection, Iterator
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from airsim import BadInput, Edition, Referee, words
from airsim.dice import Throw
from airsim.errors import find
from airsim.game.agenda import Item
from airsim.game.events import Event
from airsim.game.match import derived_seed
from rulebook.tools.tonight.page import KEYS, OWED, Press, StepPage
from rulebook.tools.tonight.protocol import Tracker
from rulebook.tools.tonight.records import GameRecord
from rulebook.tools.tonight.steps.finish import ADJUST

S = TypeVar("S")

_DICE = "dice"


class LoggedStep(NamedTuple, Generic[S]):
    event: Event
    before: S
    after: S


class DiceLog(Tracker, Generic[S]):
    """As in "Camel A: recover (dice 3 9)". `state` is the game after all the `steps` that fit."""

    def __init__(
        self, edition: Edition, start: S, events: tuple[str, ...], sides: Collection[str]
    ) -> None:
        self.edition, self.state = edition, start
        self.steps: list[LoggedStep[S]] = []
        self.misfits: dict[int, str] = {}
        self._adjustments, self._last = Counter[str](), Referee(edition)
        for place, text in enumerate(events):
            try:
                self._add(Event.from_text(text), sides)
            except BadInput as error:
                self.misfits[place] = str(error)

    @abstractmethod
    def after(self, referee: Referee, state: S, event: Event) -> S:
        """The referee has the event's dice. Raises `BadInput` if it cannot have happened."""

    @abstractmethod
    def wording(self, event: Event) -> str:
        """Without its dice."""

    @abstractmethod
    def add_buttons(self, page: StepPage) -> None: ...

    def fill(self, page: StepPage) -> None:
        if page.part == _DICE and self.ask_for_die(page, Event.from_text(page.game.opened[-1])):
            page.buttons("", [page.opening("Back to the game")])
            return
        self.add_buttons(page)
        page.referee.why += self._last.why
        page.referee.stand_ins |= self._last.stand_ins

    def told(self, event: str) -> str:
        try:
            read = Event.from_text(event)
        except BadInput:
            return event
        if read.verb == ADJUST:
            return f"{read.what} VP for the {read.who} side, by hand"
        dice = ", ".join(_dice_of(read))
        return self.wording(read) + f" (rolled {dice})" * bool(dice)

    def adjustments(self, rule: str) -> Iterator[Item]:
        changes = self._adjustments.items()
        return (Item(side, vp, "The umpire’s own adjustment", rule) for side, vp in changes if vp)

    def tell_last_roll(self, page: StepPage) -> None:
        if self._last.dice.throws:
            page.say(" ".join(ruling.text for ruling in self._last.why), style=OWED)

    def offer(self, page: StepPage, label: str, event: Event, *, is_main: bool = False) -> Press:
        """A button that logs the event, or asks for its dice, or says why it cannot happen."""
        try:
            if self._throws(event):
                return page.opening(label, _DICE, str(event), is_main=is_main)
        except BadInput as error:
            return page.logging(label, event, str(error))
        return page.logging(label, event, is_main=is_main)

    def ask_for_die(self, page: StepPage, event: Event) -> bool:
        """Add a keypad for the next die that the event needs. It says whether there is one."""
        game, given = page.game, _dice_of(event)
        try:
            throws = self._throws(event, derived_seed(game.seed_number, len(game.events)))
        except BadInput:
            return False
        if len(throws) <= len(given):
            return False

        def rolled(*faces: str) -> GameRecord:
            further = _with_dice(event, faces)
            if len(self._throws(further)) > len(faces):
                return game.opening(_DICE, str(further))
            return game.logging(further)

        throw, stamp = throws[len(given)], f"{event} @{len(game.events)}"
        keys = (Press(x, partial(rolled, *given, x), f"{x} {stamp}") for x in throw.options)
        page.buttons(f"Roll a real {throw.label}", keys, KEYS)
        rest = Press("Roll for me", partial(rolled, *(t.value for t in throws)), f"roll {stamp}")
        page.buttons("", [rest if game.seed else None])
        page.facts["awaited"] = throw.label
        return True

    def _throws(self, event: Event, seed: int = 0) -> list[Throw]:
        referee = Referee(self.edition, seed=seed, dice=_dice_of(event))
        self.after(referee, self.state, event)
        return referee.dice.throws

    def _add(self, event: Event, sides: Collection[str]) -> None:
        referee = Referee(self.edition, dice=_dice_of(event))
        if event.verb == ADJUST:
            self._adjustments[find("side", event.who, sides)] += whole_number(event.what, -99, 99)
        else:
            state = self.after(referee, self.state, event)
            if owed := [throw.label for throw in referee.dice.throws if not throw.is_typed]:
                raise BadInput(f"It now needs a {owed[0]}, so change it.")
            self.steps.append(LoggedStep(event, self.state, state))
            self.state = state
        self._last = referee


def whole_number(text: str, low: int, high: int) -> int:
    number = words.read_number(text)
    if number is None or not number.is_integer() or not low <= number <= high:
        raise BadInput(f"{words.quoted(text)} is not a whole number from {low} to {high}.")
    return int(number)


def _dice_of(event: Event) -> list[str]:
    return event.detail(_DICE).split()


def _with_dice(event: Event, faces: tuple[str, ...]) -> Event:
    others = (one for one in event.how if not one.startswith(_DICE))
    return event._replace(how=(*others, " ".join((_DICE, *faces))))
