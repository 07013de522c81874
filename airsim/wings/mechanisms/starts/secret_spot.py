"""A flight whose leader starts at a spot on its own edge, noted in secret."""

from dataclasses import dataclass

from airsim.game.choices import Between, Prompt
from airsim.game.options import Option, folded, labelled, switch
from airsim.referee import Referee
from airsim.wings.game.moving import Enter
from airsim.wings.game.start.deployment import flight_of
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Question, Step, TurnOrder, Umpire
from airsim.wings.game.view import View
from airsim.wings.mechanisms.mechanism import Mechanism
from airsim.wings.mechanisms.pick_up import meadow
from airsim.wings.mechanisms.starts.arriving import Arrive, due, waiting
from airsim.wings.scenarios.schema import BookletStart
from airsim.wings.scenarios.values import Values
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.set_up import Secret, SetUp
from airsim.wings.setup.table import Side

SECRET_SPOT, START = BookletStart.PICK_UP.way, "start"
_RULE = "wings.pick-up.setup"
_SPACING = 5


@dataclass(frozen=True)
class PickStart(Question):
    saved_as = "PickStart"

    side: Side

    def prompt(self, umpire: Umpire, sky: Sky, seat: str) -> Prompt:
        across = Between(
            0,
            int(sky.table.width),
            "The start",
            _RULE,
            "cm",
            is_whole=True,
            preview=lambda cm: self._entries(umpire, sky, cm)[0].pose,
        )
        text = "Pick in secret how far from the west edge your leader starts."
        return Prompt(text, across, START, is_secret=True)

    def settle(self, umpire: Umpire, sky: Sky, action: str) -> Sky:
        with umpire.about("", *sky.seats_of(self.side)):
            entries = self._entries(umpire, sky, float(action))
        return due(umpire, sky, entries, 1, f"to start about {action} cm from the west edge.")

    def _entries(self, umpire: Umpire, sky: Sky, across: float) -> tuple[Piece, ...]:
        return meadow.enter_at(umpire, sky.table, flight_of(umpire, sky, self.side), across)


class SecretSpot(Mechanism):
    words = (SECRET_SPOT,)
    saves = (PickStart,)

    def set_up_options(self, referee: Referee) -> dict[str, Option]:
        spots = {0: "Pick for me"} | {cm: f"{cm} cm from west" for cm in self._spots(referee)}
        sides = self.starting(SECRET_SPOT)
        own = (
            *(labelled(f"{side}_start", f"The {side}'s secret start", spots) for side in sides),
            switch("shown", "The secret starts have been shown"),
        )
        return super().set_up_options(referee) | {option.name: option for option in folded(own)}

    def start(self, values: Values, laid: SetUp) -> SetUp:
        referee = values.referee
        for flight in (f for f in laid.forces if f.side in self.starting(SECRET_SPOT)):
            if values.is_in_play:
                laid = laid.adding(waiting=waiting(flight, "to start once the ground is laid."))
                continue
            across = values.count(f"{flight.side}_start")
            across = across or referee.pick(self._spots(referee), f"the {flight.side}'s start")
            planes = meadow.enter_at(referee, laid.layout.table, flight, across)
            laid = laid.adding(*planes)
            if not values.is_on("shown"):
                laid = laid.adding(
                    notes=["The starts are secret until the ground is laid."],
                    secrets=(
                        Secret(p.side, f"{p} starts {p.pose.x:g} cm from the west edge.", p.name)
                        for p in planes
                    ),
                )
        return super().start(values, laid)

    def start_questions(self, sky: Sky) -> list[Step]:
        picks = (PickStart(sky.leader(side), side) for side in self.starting(SECRET_SPOT))
        return [*super().start_questions(sky), *picks]

    def turn_order(self) -> TurnOrder:
        return super().turn_order().before(Enter, Arrive(_RULE))

    def answer(self, umpire: Umpire, view: View, prompt: Prompt) -> str:
        if prompt.topic != START:
            return super().answer(umpire, view, prompt)
        third = int(view.table.width / 3)
        return str(umpire.pick(range(third, 2 * third + 1), "a start"))

    def _spots(self, referee: Referee) -> range:
        return range(_SPACING, int(Values(referee, {}).length(self.file.table.width)), _SPACING)
