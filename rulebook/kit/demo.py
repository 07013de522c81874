"""A demo: a pure function from inputs to a result. It runs only when shown or asked for."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from airsim import BadInput, Edition, Point, Pose, Referee, words
from airsim.errors import find
from airsim.formats import limits
from rulebook.kit import rolling, wording
from rulebook.kit.actions import PART, Change, Held, Once
from rulebook.kit.controls import Choice, Control, RuleSwitch
from rulebook.kit.drawing import Drawing
from rulebook.kit.result import Result
from rulebook.kit.taps import ADD, AT, IN_HAND, ITEM, Moves, Spot, Spots
from rulebook.kit.views.scene import Grip

Inputs = Mapping[str, str]

# Of a demo, or of a text on the reader's device.
NAME = re.compile(r"[\w-]+(\.[\w-]+)*")

# The event for a tap on the picture, and the input that says which control a tap goes to.
TAP, AIM = "tap", "tapping"
# In a link, beside the inputs: the fingerprint of the edition that it was made with.
EDITION = "edition"


@dataclass(frozen=True)
class Run:
    demo: Demo
    edition: Edition
    inputs: Inputs
    referee: Referee
    result: Result

    @property
    def changed(self) -> dict[str, str]:
        """The inputs that are not at their defaults: all that it takes to repeat this run."""
        initial = self.demo.initial(self.edition)
        return {name: text for name, text in self.inputs.items() if text != initial[name]}

    @property
    def own_changes(self) -> dict[str, str]:
        """Those, less what the demo shares with others."""
        return {name: text for name, text in self.changed.items() if name not in self.demo.shelves}

    def offer_grips(self, drawings: Sequence[Drawing]) -> None:
        """Let the reader drag the piece at each of the inputs' places, or else the bare spot."""
        demo, scenes = self.demo, [drawing.scene for drawing in drawings]
        own = {address.partition(ITEM)[0] for scene in scenes for address in scene.grips}
        for name, number, place in self.places() if scenes else ():
            if name in own:  # The picture has its own grips for this input.
                continue
            control, address = demo.own[name], f"{name}{ITEM}{number}"
            named = control.piece if isinstance(control, Spot) else ""
            found = [(scene, named or scene.piece_at(place)) for scene in scenes]
            found = [(scene, piece) for scene, piece in found if piece in scene.poses]
            if not (found or named):
                found = [(scenes[0], scenes[0].add(demo.tapped[name], place))]
            for scene, piece in found:
                scene.grips[address] = Grip(
                    piece,
                    address,
                    turns=isinstance(place, Pose),
                    # A kept demo would write each move to the device.
                    live_address="" if demo.is_kept else address,
                    is_chosen_by_tap=isinstance(control, Spot) and len(demo.tapped) > 1,
                )

    def places(self) -> Iterator[tuple[str, int, Point | Pose]]:
        """Each place that a drag can move: its input, its number there, and where it is."""
        for name in self.demo.tapped:
            value = self.demo.own[name].read(self.inputs[name], self.edition)
            for number, place in enumerate(value if type(value) is tuple else [value]):
                if isinstance(place, Point | Pose) and name not in self.result.hide:
                    yield name, number, place


class Demo:
    """One that depends on what a device holds has a `pick`, which gives the demo to show there."""

    pick: Callable[[Edition, Mapping[str, str]], Demo] | None = None

    def __init__(
        self,
        name: str,
        function: Callable[..., Result | Change],
        controls: Mapping[str, Control],
        is_kept: bool = False,
        seed: int = rolling.USUAL_SEED,
    ) -> None:
        if not NAME.fullmatch(name):
            raise BadInput(f"Name a demo like club.night-raid, not {words.quoted(name)}.")
        if taken := {*rolling.controls(seed), rolling.ROLL, TAP, AIM, EDITION}.intersection(
            controls
        ):
            raise BadInput(f"{name}: every demo already has {words.listed(sorted(taken))}.")
        self.name, self.function, self.is_kept = name, function, is_kept
        self.own = dict(controls)
        self.shelves = {n: c.shelf for n, c in controls.items() if isinstance(c, Held) and c.shelf}
        self.tapped = {n: c.title(n) for n, c in controls.items() if isinstance(c, Spot | Spots)}
        aims = Choice(self.tapped, label="A tap moves", more=True)
        aim = {AIM: aims} if len(self.tapped) > 1 else {}
        self.controls: dict[str, Control] = {**controls, **aim, **rolling.controls(seed)}

    @property
    def summary(self) -> str:
        doc = self.function.__doc__ or wording.label(self.function.__name__)
        return doc.strip().splitlines()[0]

    def on(self, edition: Edition, device: Mapping[str, str]) -> Demo:
        return self.pick(edition, device) if self.pick else self

    def initial(self, edition: Edition) -> dict[str, str]:
        return {name: control.initial(edition) for name, control in self.controls.items()}

    def run(self, edition: Edition, given: Inputs | None = None) -> Run:
        inputs = self.initial(edition)
        given = given or {}
        for name, control in self.own.items():
            given = control.upgraded(name, given, edition)
        for name, text in given.items():
            inputs[find(f"input of {self.name}", name, self.controls)] = limits.storable(text)
        values = {name: self._read(name, text, edition) for name, text in inputs.items()}
        played, arguments = edition, {}
        for name, control in self.own.items():
            if isinstance(control, RuleSwitch):
                played = control.applied(inputs[name], played)
            else:
                arguments[name] = values[name]
        referee = Referee(played, seed=int(str(values[rolling.SEED])), dice=inputs[rolling.DICE])
        result = self.function(referee, **arguments)
        inputs |= {name: "" for name, control in self.own.items() if isinstance(control, Once)}
        if isinstance(result, Change):
            return self.run(edition, inputs | result.inputs)
        if not isinstance(result, Result):
            raise BadInput(f"{self.name} must return a Result, not {type(result).__name__}.")
        run = Run(self, edition, inputs, referee, result)
        run.offer_grips(result.drawings)
        return run

    def after(self, run: Run, name: str, event: str) -> dict[str, str]:
        """The inputs once the reader has worked a field or tapped the picture."""
        aimed = {}
        if name == TAP and self.tapped:
            name, event = self._aim_of(run, event), ADD + event
            aimed = {AIM: name} if AIM in self.controls else {}
        if PART in name:
            name, _, part = name.partition(PART)
            event = f"{part}{PART}{event}"
        if name == rolling.ROLL:
            changes = rolling.after_roll(event)
        else:
            name = find(f"input of {self.name}", name, self.controls)
            worked, before = self.controls[name], run.inputs[name]
            changes = {name: worked.after(before, event)}
            if isinstance(worked, Moves) and worked.rolls_afresh and not (before and changes[name]):
                changes |= rolling.afresh()
        cleared = {
            name: control.initial(run.edition)
            for name, control in self.controls.items()
            if any(cause in changes for cause in control.cleared_by)
        }
        return {**run.inputs, **aimed, **cleared, **changes}

    def _aim_of(self, run: Run, event: str) -> str:
        """The input that a tap or a drag is for. A tap goes where the last drag went."""
        aim = run.inputs.get(AIM, next(iter(self.tapped)))
        if AT in event:
            takes_any = (name for name in self.tapped if isinstance(self.own[name], Once))
            aim = event.partition(ITEM)[0].removeprefix(IN_HAND) or next(takes_any, aim)
        return find("spot", aim, self.tapped)

    def _read(self, name: str, text: str, edition: Edition) -> object:
        try:
            return self.controls[name].read(text, edition)
        except BadInput as error:
            raise BadInput(f"{self.controls[name].title(name)}: {error}") from None

    def __repr__(self) -> str:
        return f"<demo {self.name}>"


def demo(
    name: str, /, *, kept: bool = False, seed: int = rolling.USUAL_SEED, **controls: Control
) -> Callable[[Callable[..., Result | Change]], Demo]:
    """Make a demo of a function that takes a referee and one argument for each control.

    A `kept` demo, such as a tracker, is stored on the reader's device and not in the address.
    `seed` picks the rolls that the reader sees first.
    """
    return lambda function: Demo(name, function, controls, kept, seed)
