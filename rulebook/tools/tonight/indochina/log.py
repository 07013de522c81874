"""A strike on a real table. The players measure, so the log is told what fired and what was hit."""

from dataclasses import dataclass

from airsim import BadInput, Referee
from airsim.errors import find
from airsim.frozen import replace
from airsim.game.choices import OneOf
from airsim.game.events import Event
from airsim.indochina import crossfire, flak, flight, napalm
from airsim.indochina.aircraft import AttackStyle
from airsim.indochina.flak import FlakShot, Pilot
from airsim.indochina.game.plans import Plan
from airsim.indochina.game.state import SCENARIO, Sortie
from airsim.indochina.ground import Ground, Harm, Squad

PASS, LOOK, RELEASE, ROUND, HOME = "pass", "look", "release", "round", "home"
FLAK, HIT, FLEE, RALLY = "flak", "hit", "flee", "rally"
OPEN, COVER, NEAR, FAR = "open", "cover", "near", "far"
EDGES = ("north", "east", "south", "west")

_HARMS = {str(harm): harm for harm in Harm}


@dataclass(frozen=True)
class TablePass:
    """`fired` names the stands that have had their shot. `worst` is the most that it did to one."""

    attack: AttackStyle
    salvo: int = 0
    has_target: bool | None = None
    is_released: bool = False
    is_broken_off: bool = False
    pins: int = 0
    fired: tuple[str, ...] = ()
    worst: Harm = Harm.UNHARMED


@dataclass(frozen=True)
class StrikeSoFar:
    """`run` is the pass that is being flown. Between passes, the Viet Minh `may_act` or not."""

    ground: Ground
    sortie: Sortie
    has_spotter: bool
    passes: int = 0
    run: TablePass | None = None
    last_pins: int = 0
    may_act: bool = True
    ending: str = ""

    @property
    def flown(self) -> TablePass:
        if not self.run:
            raise BadInput("No pass is being flown.")
        return self.run


def after(referee: Referee, strike: StrikeSoFar, event: Event) -> StrikeSoFar:
    """Raises `BadInput` if it cannot have happened."""
    verb = find("event", event.verb, (PASS, LOOK, RELEASE, ROUND, HOME, FLAK, HIT, FLEE, RALLY))
    if strike.ending and not (strike.run and verb in (HIT, FLEE)):
        raise BadInput(strike.ending)
    if verb == PASS:
        return _begun(referee, _come_round(referee, strike) if strike.run else strike, event)
    if verb == LOOK:
        return _looked(referee, strike, is_open=find("place", event.what, (OPEN, COVER)) == OPEN)
    if verb == RELEASE:
        return _released(strike)
    if verb == ROUND:
        return _come_round(referee, strike)
    if verb == HOME:
        return replace(strike, ending="The pilot has turned for home.")
    return _at_a_stand(referee, strike, event._replace(verb=verb))


def _at_a_stand(referee: Referee, strike: StrikeSoFar, event: Event) -> StrikeSoFar:
    verb = event.verb
    squad = strike.ground.squad(find("stand", event.who, [s.name for s in strike.ground.squads]))
    if squad.harm is Harm.KILLED:
        raise BadInput(f"{squad} has been killed.")
    if verb == FLAK:
        return _fired_at(referee, strike, squad, event.what)
    if verb == RALLY:
        return _rallied(referee, strike, squad)
    if verb == FLEE:
        if strike.flown.attack is not AttackStyle.NAPALM:
            raise BadInput("No napalm has been dropped.")
        return _harmed(strike, squad, napalm.napalm_aftermath(referee, squad))
    harm = _HARMS[find("result", event.what, _HARMS)]
    return _harmed(strike, squad, crossfire.after_harm(referee, squad.harm, harm))


def attacks(referee: Referee, strike: StrikeSoFar) -> OneOf:
    choices = Plan(referee, strike.ground, strike.sortie).after([])
    assert isinstance(choices, OneOf)
    return OneOf(tuple(one for one in choices.choices if one.text in list(AttackStyle)))


def salvos(referee: Referee, strike: StrikeSoFar, attack: AttackStyle) -> OneOf | None:
    return (
        Plan(referee, strike.ground, strike.sortie).detail(attack) if attack.uses_rockets else None
    )


def flak_dice(referee: Referee, strike: StrikeSoFar, squad: Squad, where: str) -> int:
    """For a stand that is `NEAR` the flight path, or `FAR` from it."""
    gap = referee.rule("indochina.flak.range-columns").length("near") + (where == FAR)
    return flak.flak_dice(referee.aside(), squad.arm, gap, strike.sortie.plane, strike.flown.attack)


def _begun(referee: Referee, strike: StrikeSoFar, event: Event) -> StrikeSoFar:
    if strike.ending:
        raise BadInput(strike.ending)
    find("edge", event.detail("from"), EDGES)
    attack = AttackStyle(attacks(referee, strike).read(event.what))
    sizes = salvos(referee, strike, attack)
    run = TablePass(attack, int(sizes.read(event.detail("salvo"))) if sizes else 0)
    return replace(strike, passes=strike.passes + 1, run=run)


def _looked(referee: Referee, strike: StrikeSoFar, *, is_open: bool) -> StrikeSoFar:
    if strike.flown.has_target is not None:
        raise BadInput("The pilot has looked for his target already.")
    has_target = flight.finds_target(
        referee,
        strike.sortie.plane,
        strike.last_pins,
        is_open=is_open,
        has_spotter=strike.has_spotter,
    )
    return replace(strike, run=replace(strike.flown, has_target=has_target))


def _released(strike: StrikeSoFar) -> StrikeSoFar:
    """If the roll to find the target was never logged, he found it."""
    if (run := strike.flown).is_released:
        return strike
    if run.has_target is False:
        raise BadInput("It is a dry pass, so nothing is released.")
    if run.is_broken_off or strike.ending:
        raise BadInput("The pass was over before the weapons were away.")
    used = run.salvo if run.attack.uses_rockets else run.attack is not AttackStyle.STRAFE
    sortie = replace(strike.sortie, left=strike.sortie.left - used)
    return replace(strike, sortie=sortie, run=replace(run, has_target=True, is_released=True))


def _harmed(strike: StrikeSoFar, squad: Squad, harm: Harm) -> StrikeSoFar:
    """An umpire who wants only the score need not have logged the pass."""
    if strike.run:
        strike = _released(strike)
        worst = max(strike.flown.worst, harm if harm > squad.harm else Harm.UNHARMED)
        strike = replace(strike, run=replace(strike.flown, worst=worst))
    return replace(strike, ground=strike.ground.with_squad(replace(squad, harm=harm)))


def _fired_at(referee: Referee, strike: StrikeSoFar, squad: Squad, what: str) -> StrikeSoFar:
    """`what` is the shot's result or else, if its dice are to be given, where the stand is."""
    run, sortie, what = strike.flown, strike.sortie, find("result", what, (*_HARMS, NEAR, FAR))
    flak.check_not_suppressed(referee, squad)
    if squad.name in run.fired:
        raise referee.rule("indochina.flak.reactive").forbids(
            "{squad} has had its one shot in this pass.", squad=squad
        )
    if run.is_broken_off:
        raise BadInput("The aircraft has broken off.")
    if not (dice := flak_dice(referee, strike, squad, FAR if what == FAR else NEAR)):
        raise BadInput(f"{squad} has no dice, and so no shot.")
    if what in _HARMS and crossfire.hits_for(referee, _HARMS[what]) > dice:
        raise BadInput(f"{squad} has at most {dice}D6, which is too few for that.")
    result = (
        flak.flak_result(referee, _HARMS[what], sortie.plane)
        if what in _HARMS
        else flak.fire_flak(referee, FlakShot(squad.name, 0, dice), sortie.plane)
    )
    run = replace(
        run,
        pins=run.pins + (result is Pilot.RATTLED),
        fired=(*run.fired, squad.name),
        is_broken_off=result not in (Pilot.FLIES_ON, Pilot.RATTLED),
    )
    is_gone = result in (Pilot.GOES_HOME, Pilot.LIMPS_HOME)
    ending = f"The {sortie.plane} {result}." * is_gone
    return replace(strike, run=run, sortie=sortie.after_flak(result), ending=ending)


def _come_round(referee: Referee, strike: StrikeSoFar) -> StrikeSoFar:
    if strike.flown.has_target is not False and not strike.flown.is_broken_off:
        strike = _released(strike)
    run, ending = strike.flown, ""
    if not strike.ground.standing:
        ending = "No Viet Minh stand is left."
    elif strike.passes >= referee.rule(SCENARIO).count("passes"):
        ending = "The aircraft is low on fuel, and goes home."
    may_act = not (ending or crossfire.keeps_initiative(referee, run.worst))
    return replace(strike, run=None, last_pins=run.pins, may_act=may_act, ending=ending)


def _rallied(referee: Referee, strike: StrikeSoFar, squad: Squad) -> StrikeSoFar:
    if not squad.harm:
        raise BadInput(f"{squad} is unharmed.")
    if strike.run or not strike.may_act:
        raise BadInput("The Viet Minh do not have the initiative.")
    if crossfire.rallies(referee, squad.harm, squad.quality):
        return replace(strike, ground=strike.ground.with_squad(replace(squad, harm=Harm.UNHARMED)))
    referee.rule("indochina.crossfire.initiative").says("That loses the initiative.")
    return replace(strike, may_act=False)
