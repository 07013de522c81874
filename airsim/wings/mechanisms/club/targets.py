"""A secret choice among targets, and the cards and heights from which one may be shot at."""

from collections.abc import Iterator
from dataclasses import dataclass

from airsim import words
from airsim.errors import BadInput, find
from airsim.frozen import replace
from airsim.game.choices import Choice, OneOf, Prompt
from airsim.game.events import Event
from airsim.wings.game.events import Offer, record
from airsim.wings.game.shooting import PlaneGun
from airsim.wings.game.state import Attack, Sky
from airsim.wings.game.steps import Question, Step, Umpire
from airsim.wings.mechanisms.mechanism import Mechanism, Objective, rules_of
from airsim.wings.scenarios.schema import CLUBS, SHOT_AT, is_among
from airsim.wings.scenarios.values import Values
from airsim.wings.setup.set_up import Secret, SetUp
from airsim.wings.setup.table import Side

CHOOSE = "choose"


def _secret_of(rules: Mechanism, side: str) -> Objective:
    for one in rules.objectives:
        if one.is_secret and one.side == side:
            return one
    raise BadInput(f"{words.quoted(side)} has no secret target to choose.")


@dataclass(frozen=True)
class PickTarget(Question):
    saved_as = "PickTarget"

    side: Side

    def prompt(self, umpire: Umpire, sky: Sky, seat: str) -> Prompt:
        one = _secret_of(rules_of(umpire), self.side)
        choices = OneOf(tuple(Choice(name, words.capitalised(name)) for name in one.targets))
        text = "Pick your target in secret. Only that one will count."
        return Prompt(text, choices, CHOOSE, is_secret=True)

    def settle(self, umpire: Umpire, sky: Sky, action: str) -> Sky:
        with umpire.about("", *sky.seats_of(self.side)):
            return record(umpire, sky, Event(CHOOSE, self.side.value, action))


class ClubTargets(Mechanism):
    words = (CLUBS,)
    saves = (PickTarget,)

    def start(self, values: Values, laid: SetUp) -> SetUp:
        for one in self.objectives:
            if one.is_secret and not values.is_in_play:
                note = one.note_on(values.referee.pick(one.targets, "the secret target"))
                laid = laid.adding(secrets=[Secret(one.side, str(note.value))])
        return super().start(values, laid)

    def ground_questions(self, sky: Sky) -> list[Step]:
        picks = (PickTarget(sky.leader(o.side), o.side) for o in self.objectives if o.is_secret)
        return [*super().ground_questions(sky), *picks]

    def offers(self, sky: Sky) -> Iterator[Offer]:
        for one in self.objectives:
            heading = f"Secret target of the {self.file.name_of(one.side)}"
            for name in one.targets if one.is_secret else ():
                yield Offer(heading, name, Event(CHOOSE, one.side.value, name))
        yield from super().offers(sky)

    def apply(self, umpire: Umpire, sky: Sky, event: Event) -> Sky:
        if event.verb != CHOOSE:
            return super().apply(umpire, sky, event)
        one = _secret_of(self, event.who)
        if one.live(sky) != one.targets:
            raise umpire.rule(one.rule).forbids("The target has been chosen already.")
        note = one.note_on(find("target", event.what, one.targets))
        umpire.rule(one.rule).says("{note}", note=note.value)
        return replace(sky, notes=(*sky.notes, note))

    def shots(self, umpire: Umpire, sky: Sky) -> Iterator[Attack]:
        for attack in super().shots(umpire, sky):
            gun, target = attack.shooter, attack.target.name
            if not isinstance(gun, PlaneGun) or all(
                one.allows(umpire, sky.plane(gun.name))
                for one in self.objectives
                if one.word in SHOT_AT and any(is_among(target, name) for name in one.targets)
            ):
                yield attack
