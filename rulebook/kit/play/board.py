"""What a system supplies so that its games can be played on a page."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Generic, TypeVar

from airsim import Referee
from airsim.game.choices import Between, Choice, OneOf, Spot
from airsim.game.debrief import Debrief
from airsim.game.puzzle import Puzzle, Rank
from airsim.game.umpire import Line
from rulebook.kit.drawing import Drawing
from rulebook.kit.play.draft import PICK, ActionDraft
from rulebook.kit.play.headline import Routine, told
from rulebook.kit.result import View
from rulebook.kit.taps import Button, Buttons

V = TypeVar("V")

_HAS_A_SPOT = "You have chosen a spot. Commit it, or take it back."


class Board(ABC, Generic[V]):
    routine = Routine()
    how_to_place = "Tap the map"
    debrief: type[Debrief[Any]]

    @abstractmethod
    def views(self, referee: Referee, seen: V, draft: ActionDraft | None) -> Iterable[View]:
        """One seat's view of the game, with a preview of any action that it is building."""

    def arriving(
        self, referee: Referee, before: V, seen: V, draft: ActionDraft | None
    ) -> Iterable[View]:
        """As `views`, but it may show how things have moved since the same seat's view `before`."""
        return self.views(referee, seen, draft)

    def news(self, seen: V, lines: Sequence[Line]) -> Sequence[Line]:
        """What a player needs of these rulings."""
        return self.routine.news_in(lines)

    def headline(self, seen: V, lines: Sequence[Line]) -> str:
        """What happened, given the rulings that led to this moment."""
        return told(self.news(seen, lines) or lines[-1:])

    def puzzle(self, puzzle: Puzzle, plan: Sequence[str], rank: Rank, *, is_flown: bool) -> Drawing:
        """For a system with puzzles: one with a plan laid, with that rank's aids, or flown out."""
        raise NotImplementedError

    def laid_cards(self, draft: ActionDraft) -> Sequence[Button]:
        """Cards for the pieces chosen so far, to lie beside Commit. Without, they are in words."""
        return ()

    def offers(self, draft: ActionDraft) -> Iterable[Buttons]:
        """Buttons for the next piece of an action."""
        match draft.next or draft.shortened().next:
            case OneOf(choices):
                yield Buttons("", *map(button_for, choices))
            case Spot(instead=instead):
                # "Leave it where it is" would throw away a spot that has been chosen.
                barred = "" if draft.next or not draft.spots else _HAS_A_SPOT
                others = (button_for(choice, barred) for choice in instead)
                yield Buttons(self.how_to_place + ", or" * bool(instead), *others)
            case Between() as asked if draft.next:
                label = f"Take {asked.in_words(draft.number)}"
                yield Buttons("", Button(label, f"{PICK}{draft.number:g}", is_main=True))


def button_for(choice: Choice, barred: str = "") -> Button:
    return Button(str(choice), PICK + choice.text, str(choice.barred or barred))
