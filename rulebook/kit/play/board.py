"""What a system supplies so that its games can be played on a page."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from airsim import Referee
from airsim.game.choices import Between, Choice, OneOf, Spot
from airsim.game.umpire import Line
from rulebook.kit.play.draft import PICK, ActionDraft
from rulebook.kit.play.headline import Routine, told
from rulebook.kit.result import View
from rulebook.kit.taps import Button, Buttons

V = TypeVar("V")


class Board(ABC, Generic[V]):
    routine = Routine()

    @abstractmethod
    def views(self, referee: Referee, seen: V, draft: ActionDraft | None) -> Iterable[View]:
        """One seat's view of the game, with a preview of any action that it is building."""

    def news(self, seen: V, lines: Sequence[Line]) -> Sequence[Line]:
        """What a player needs of these rulings."""
        return self.routine.news_in(lines)

    def headline(self, seen: V, lines: Sequence[Line]) -> str:
        """What happened, given the rulings that led to this moment."""
        return told(self.news(seen, lines) or lines[-1:])

    def offers(self, draft: ActionDraft) -> Iterable[Buttons]:
        """Buttons for the next piece of an action."""
        match draft.next or draft.shortened().next:
            case OneOf(choices):
                yield Buttons("", *map(button_for, choices))
            case Spot(instead=instead):
                yield Buttons("Tap the map" + ", or" * bool(instead), *map(button_for, instead))
            case Between() as asked if draft.next:
                label = f"Take {asked.in_words(draft.number)}"
                yield Buttons("", Button(label, f"{PICK}{draft.number:g}", is_main=True))


def button_for(choice: Choice) -> Button:
    return Button(str(choice), PICK + choice.text, str(choice.barred or ""))
