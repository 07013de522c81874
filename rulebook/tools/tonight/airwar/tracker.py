"""Every plane's roster by its player's name, and what is owed in each phase."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from airsim import BadInput, Edition, Referee, words
from airsim.airwar import damage, firing, roster, speed, stalls, table, turns
from airsim.airwar.initiative import initiative_number
from airsim.airwar.planes import Fate, Plane
from airsim.errors import find
from airsim.frozen import replace
from airsim.game.events import Event
from rulebook.pictures.airwar.rosters import roster_table, troubles
from rulebook.tools.tonight import seating
from rulebook.tools.tonight.dice_log import DiceLog, whole_number
from rulebook.tools.tonight.page import KEYS, OWED, Press, StepPage

PHASE, TURN = Event("phase"), Event("turn")
HIT, EXTRA, STRAIN, RECOVER, DOWN, CREDIT = "hit", "extra", "strain", "recover", "down", "credit"
SPEED, FIRE, HOME, LEAVE = "speed", "fire", "home", "leave"

_WORDS = {
    HIT: "Hits on {who}: {what}",
    EXTRA: "Extra damage to {who}",
    STRAIN: "{who} loses {what} DP above Max",
    RECOVER: "{who} fights the stall",
    DOWN: "{who} is shot down",
    CREDIT: "The kill of {who} goes to {what}",
    SPEED: "{who} flies at speed {what}",
    FIRE: "{who} fires",
    HOME: "{who} leaves by its own edge",
    LEAVE: "{who} leaves by another edge",
    PHASE.verb: "Next phase",
    TURN.verb: "Next turn",
}
_FATES = {
    Fate.LEFT: "{who} leaves the fight",
    Fate.SHOT_DOWN: "{who} is shot down",
    Fate.BROKE_UP: "{who} breaks up",
    Fate.CRASHED: "{who} spins in",
    Fate.ENGINE_FAILED: "{who} crashes with a dead engine",
    Fate.PILOT_KILLED: "{who} falls with its pilot dead",
    Fate.OUT_OF_FUEL: "{who} is lost for want of fuel",
}
_PLANE, _NOBODY = "plane", "nobody"
_MOST_HITS, _DIVE_ROOM, _HIGHEST = 6, 5, 99
_COLOURS = ("rb-defender", "rb-attacker")


@dataclass(frozen=True)
class Rosters:
    """`extras` names a plane for each roll of extra damage that is owed in this phase.

    `victors` has the enemy, or nothing, for each loss that has been put down to one.
    """

    planes: Mapping[str, Plane]
    turn: int = 1
    phase: int = 1
    is_time_up: bool = False
    extras: tuple[str, ...] = ()
    victors: Mapping[str, str] = field(default_factory=dict)

    @property
    def unclaimed(self) -> list[Plane]:
        return [p for p in self.planes.values() if p.is_lost and p.name not in self.victors]


class DogfightTracker(DiceLog[Rosters]):
    """With `only`, it is one player's own sheet for those planes."""

    def __init__(
        self,
        edition: Edition,
        start: Rosters,
        events: tuple[str, ...],
        sides: Mapping[str, str],
        players: Mapping[str, str],
        only: Sequence[str] = (),
    ) -> None:
        super().__init__(edition, start, events, sides)
        self.sides, self.players, self.only = sides, players, only
        self.planes = [p for p in self.state.planes.values() if not only or p.name in only]

    def after(self, referee: Referee, state: Rosters, event: Event) -> Rosters:
        verb = find("event", event.verb, _WORDS)
        if verb in (PHASE.verb, TURN.verb):
            for _ in range(turns.PHASES - state.phase + 1 if verb == TURN.verb else 1):
                state = _next_phase(referee, state)
            return state
        plane = state.planes[find("plane", event.who, state.planes)]
        if verb == CREDIT:
            return _credited(state, plane, event.what)
        extras = list(state.extras)
        if verb == EXTRA and plane.name in extras:
            extras.remove(plane.name)
        plane = _marked(referee, plane, event._replace(verb=verb), extras)
        owed = tuple(name for name in extras if name != plane.name or plane.is_flying)
        return replace(state, planes={**state.planes, plane.name: plane}, extras=owed)

    def wording(self, event: Event) -> str:
        told = _WORDS.get(event.verb, "{who} {verb} {what}").format(**event._asdict())
        return self.named(told)

    def named(self, text: str) -> str:
        return seating.named(text, self.players)

    def ending(self) -> str:
        if len({plane.side for plane in self.state.planes.values() if plane.is_flying}) < 2:
            return "One flight has nobody left."
        return "Time is up." if self.state.is_time_up else ""

    def story(self) -> list[str]:
        lines = []
        for _, before, after in self.steps:
            for name, plane in after.planes.items():
                if plane.fate is not before.planes[name].fate:
                    told, victor = _FATES[plane.fate].format(who=name), self.state.victors.get(name)
                    by = " by" if plane.fate is Fate.SHOT_DOWN else ", a kill for"
                    lines.append(f"Turn {before.turn}: {told}{f'{by} {victor}' * bool(victor)}.")
        return list(map(self.named, lines))

    def add_buttons(self, page: StepPage) -> None:
        state = self.state
        if chosen := [one for one in self.planes if page.game.opened == (_PLANE, one.name)]:
            return self._sheet(page, chosen[0])
        last = self._referee.rule(table.FORCES).count("turns")
        page.buttons(
            f"Turn {state.turn} of {last}, phase {state.phase}",
            [
                self.offer(page, "Next phase", PHASE, is_main=True),
                self.offer(page, "Next turn", TURN),
            ],
            "rb-tiles rb-clock",
        )
        self.tell_last_roll(page)
        owed = [self.named(line) for line in self._owed()] * (not self.ending())
        page.say(*owed, style=OWED)
        self._questions(page)
        for (side, called), colour in zip(self.sides.items(), _COLOURS, strict=True):
            tiles = (self._tile(page, plane) for plane in self.planes if plane.side == side)
            page.buttons("Yours" if self.only else f"The {called}", tiles, f"rb-tiles {colour}")
        page.views.append(roster_table(self.planes))
        page.facts |= {"turn": state.turn, "phase": state.phase, "owed": owed}
        page.facts["planes"] = {plane.name: _state_of(plane) for plane in self.planes}
        return None

    @property
    def _referee(self) -> Referee:
        return Referee(self.edition)

    def _tile(self, page: StepPage, plane: Plane) -> Press:
        title = "\n".join(filter(None, (self.players.get(plane.name), plane.name)))
        return page.opening(f"{title}\n{_state_of(plane)}", _PLANE, plane.name)

    def _owed(self) -> Iterator[str]:
        referee, state = self._referee, self.state
        if state.phase == 1:
            yield "Set the throttles, and mark each " + (
                "opening speed." if state.turn == 1 else "speed that changes."
            )
        for plane in (one for one in self.planes if one.is_flying):
            if plane.is_stalled:
                yield f"{plane} is stalled: it drifts, and rolls to recover in the Speed segment."
            if plane.excess:
                yield f"{plane} is above Max, and rolls {plane.excess}D6 in the Speed segment."
            if penalty := -initiative_number(referee, plane, 0):
                yield f"{plane} takes {penalty} off its initiative, for its speed."
            if plane.is_dry:
                yield f"{plane} has dry tanks, and slows in each phase."
            elif plane.fuel is not None:
                more = f" and {plane.fuel} more" * bool(plane.fuel)
                yield f"{plane} is leaking, and has this turn{more} to reach its own edge."
            if bar := firing.gun_bar(referee, plane):
                yield str(bar)

    def _questions(self, page: StepPage) -> None:
        """Those that a tap or two will answer."""
        if self.state.extras:
            self.ask_for_die(page, Event(EXTRA, self.state.extras[0]))
        stalled = (plane for plane in self.planes if plane.is_flying and plane.is_stalled)
        page.buttons(
            "Roll to recover", (self.offer(page, p.name, Event(RECOVER, p.name)) for p in stalled)
        )
        for plane in () if self.only else self.state.unclaimed:
            self._ask_who(page, plane)

    def _ask_who(self, page: StepPage, plane: Plane) -> None:
        foes = [one.name for one in self.planes if one.side is not plane.side]
        presses = (
            page.logging(words.capitalised(self.named(foe)), Event(CREDIT, plane.name, foe))
            for foe in (*foes, _NOBODY)
        )
        page.buttons(self.named(f"{plane} is lost. Who gets the kill?"), presses)

    def _sheet(self, page: StepPage, plane: Plane) -> None:
        def offer(label: object, verb: str, what: object = "") -> Press:
            return self.offer(page, str(label), Event(verb, plane.name, str(what)))

        def numbers(label: str, verb: str, values: range) -> None:
            page.buttons(label, (offer(n, verb, n) for n in values), KEYS)

        page.say(self.named(f"{plane}: {_state_of(plane)}."), style="rb-subhead")
        page.buttons("", [page.opening("Back to the game"), offer("It fires", FIRE)])
        if not plane.is_flying:
            if plane.is_lost and not self.only:
                self._ask_who(page, plane)
            return
        numbers("Hits that it takes from one burst", HIT, range(1, _MOST_HITS + 1))
        if plane.excess:
            worst = self._referee.rule("airwar.hazards.overspeed-damage").count("hurts")
            label = f"Roll {plane.excess}D6 for speed. How many show {worst - plane.skill} or less?"
            numbers(label, STRAIN, range(1, plane.excess + 1))
        fastest = max(plane.speed, plane.ratings.max_speed + _DIVE_ROOM)
        numbers("Its new speed", SPEED, range(fastest + 1))
        page.buttons(
            "",
            [
                offer("It is shot down", DOWN),
                offer("Roll for extra damage", EXTRA),
                offer("It leaves by its own edge", HOME),
                offer("It leaves by another edge", LEAVE),
            ],
        )


def _marked(referee: Referee, plane: Plane, event: Event, extras: list[str]) -> Plane:
    """The plane after an event. Any roll of extra damage that it calls for is added to `extras`."""

    def owing(_: Referee, plane: Plane) -> Plane:
        extras.append(plane.name)
        return plane

    number = whole_number(event.what, 0, _HIGHEST) if event.verb in (HIT, STRAIN, SPEED) else 0
    if event.verb in (SPEED, FIRE, HOME, LEAVE):
        return roster.marked(referee, plane, event.verb, number)
    if not plane.is_flying:
        raise BadInput(f"{plane} is out of the game: {plane.fate}.")
    if event.verb == HIT:
        return damage.take_hits(referee, plane, number, owing)
    if event.verb == EXTRA:
        return damage.extra_damage(referee, plane)
    if event.verb == STRAIN:
        if number > plane.excess:
            raise BadInput(f"{plane} is not that far above Max.")
        return owing(referee, damage.lose_dp(referee, plane, number, Fate.BROKE_UP))
    if event.verb == RECOVER:
        if not plane.is_stalled:
            raise BadInput(f"{plane} is not stalled.")
        return stalls.after_recovery(referee, plane, stalls.roll_recovery(referee, plane))
    return damage.lose_dp(referee, plane, plane.ratings.dp)


def _credited(state: Rosters, plane: Plane, victor: str) -> Rosters:
    if not plane.is_lost:
        raise BadInput(f"{plane} has not been lost.")
    foes = [name for name, one in state.planes.items() if one.side is not plane.side]
    victor = "" if victor == _NOBODY else find("enemy", victor, foes)
    return replace(state, victors={**state.victors, plane.name: victor})


def _next_phase(referee: Referee, state: Rosters) -> Rosters:
    """A roll of extra damage that was never logged did no harm."""
    if state.is_time_up:
        raise BadInput("Time is up.")
    planes = {n: speed.glide(referee, p) if p.is_flying else p for n, p in state.planes.items()}
    state = replace(state, planes=planes, extras=())
    if state.phase < turns.PHASES:
        return replace(state, phase=state.phase + 1)
    if state.turn >= referee.rule(table.FORCES).count("turns"):
        return replace(state, is_time_up=True)
    planes = {name: turns.new_turn(referee, plane) for name, plane in planes.items()}
    return replace(state, planes=planes, turn=state.turn + 1, phase=1)


def _state_of(plane: Plane) -> str:
    if not plane.is_flying:
        return plane.fate
    dp = f"{plane.ratings.dp - plane.damage} DP left"
    return ", ".join((f"speed {plane.speed}", dp, f"{plane.ammunition} ammo", *troubles(plane)))
