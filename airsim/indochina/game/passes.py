"""A pass, step by step: the plan, the flak on the way in, the weapons, and the flak going out."""

from dataclasses import dataclass
from itertools import groupby

from airsim.frozen import replace
from airsim.game.choices import Choice, OneOf, Prompt, Spot
from airsim.geometry import Pose
from airsim.indochina import flak, flight, napalm, weapons
from airsim.indochina.aircraft import LOADS, AttackStyle
from airsim.indochina.crossfire import keeps_initiative
from airsim.indochina.flak import FlakShot, Pilot
from airsim.indochina.game.ending import finish
from airsim.indochina.game.orders import BETWEEN_PASSES, Orders
from airsim.indochina.game.plans import GO_HOME, Arming, Plan
from airsim.indochina.game.state import FRENCH, SCENARIO, VIET_MINH, Question, Step, Strike, Umpire
from airsim.indochina.ground import Harm

ARM, PLAN, FLAK = "arm", "plan", "flak"
HOLD = "hold fire"


@dataclass(frozen=True)
class ArmAircraft(Question):
    saved_as = "ArmAircraft"

    def prompt(self, umpire: Umpire, strike: Strike, seat: str) -> Prompt:
        return Prompt("Pick an aircraft, and then its load.", Arming(umpire), ARM)

    def settle(self, umpire: Umpire, strike: Strike, action: str) -> Strike:
        sortie = Arming(umpire).sortie(action)
        umpire.rule(LOADS).says(
            "The {plane} takes off with {left} × {load}.",
            plane=sortie.plane,
            load=sortie.load,
            left=sortie.left,
        )
        return strike.having(sortie=sortie).next(PlanPass(FRENCH))


@dataclass(frozen=True)
class PlanPass(Question):
    saved_as = "PlanPass"

    def prompt(self, umpire: Umpire, strike: Strike, seat: str) -> Prompt:
        number, most = strike.scene.passes + 1, umpire.rule(SCENARIO).count("passes")
        text = f"Pass {number} of {most}: attack, target and heading?"
        return Prompt(text, Plan(umpire, strike.ground, strike.sortie), PLAN)

    def settle(self, umpire: Umpire, strike: Strike, action: str) -> Strike:
        if action == GO_HOME:
            return finish(umpire, strike, "The pilot has turned for home.")
        ground, scene, pieces = strike.ground, strike.scene, Plan.pieces_in(action)
        point = Spot.point_in(pieces[-2])
        assert point
        run = Plan(umpire, ground, strike.sortie).run(pieces, Pose(*point, float(pieces[-1])))
        flight.flight_path(umpire, ground, run.aim)
        last_pins, has_spotter = scene.run.pins if scene.run else 0, umpire.options.is_on("spotter")
        strike = strike.having(
            passes=scene.passes + 1,
            run=run,
            ahead=flight.reach(ground, run.aim)[0],
            has_target=flight.acquires(umpire, ground, run, last_pins, has_spotter=has_spotter),
            impact=None,
            firer="",
        )
        umpire.show(f"Pass {strike.scene.passes}: {run.attack}", strike)
        shots = flak.flak_shots(umpire.aside(), ground, run)
        early = [shot for shot in shots if flak.comes_first(umpire, shot)]
        return strike.next(*_in_turn(early), Release(tuple(shot.squad for shot in early)))


@dataclass(frozen=True)
class Flak(Question):
    """The shots at one firing point. Where there are several, the Viet Minh pick their order."""

    saved_as = "Flak"

    shots: tuple[FlakShot, ...]

    def prompt(self, umpire: Umpire, strike: Strike, seat: str) -> Prompt:
        fires = (Choice(shot.squad, f"Fire {shot.squad}: {shot.dice}D6") for shot in self.shots)
        text = f"The {strike.run.plane} is at a firing point. Do you shoot?"
        return Prompt(text, OneOf((*fires, Choice(HOLD))), FLAK, self.shots[0].squad)

    def settle(self, umpire: Umpire, strike: Strike, action: str) -> Strike:
        if action == HOLD:
            umpire.rule("indochina.flak.chance-lost").says(
                "The chance has gone for {squads}.", squads=[shot.squad for shot in self.shots]
            )
            return strike
        run, sortie = strike.run, strike.sortie
        umpire.rule("indochina.flak.reactive").says("{squad} takes its one shot.", squad=action)
        shot = flak.line_up(umpire, strike.ground, run, strike.ground.squad(action))
        result = flak.fire_flak(umpire, shot, run.plane)
        strike = strike.having(
            ahead=shot.ahead,
            firer=action,
            run=replace(run, pins=run.pins + (result is Pilot.RATTLED)),
            sortie=sortie.after_flak(result),
        )
        umpire.show(f"Flak from {action}: the {run.plane} {result}", strike)
        if result in (Pilot.GOES_HOME, Pilot.LIMPS_HOME):
            return finish(umpire, strike, f"The {run.plane} {result}.")
        if result is Pilot.BREAKS_OFF:
            last = strike.agenda[-1]
            return replace(strike, agenda=(last if isinstance(last, ComeRound) else ComeRound(),))
        return strike.next(*_in_turn([other for other in self.shots if other.squad != action]))


@dataclass(frozen=True)
class Release(Step):
    """`spent` names the squads whose firing point has gone by."""

    saved_as = "Release"

    spent: tuple[str, ...]

    def run(self, umpire: Umpire, strike: Strike) -> Strike:
        run, before = strike.run, strike.ground
        if strike.scene.has_target:
            impact, ground = weapons.deliver(umpire, before, run)
            used = run.salvo if run.attack.uses_rockets else run.attack is not AttackStyle.STRAFE
            sortie = replace(strike.sortie, left=strike.sortie.left - used)
            strike = strike.having(ground=ground, impact=impact, sortie=sortie, ahead=0, firer="")
            umpire.show("The attack", strike)
        changed = (
            new.harm for new in strike.ground.squads if new.harm > before.squad(new.name).harm
        )
        # The weapons may have silenced a squad, or driven it to a new place.
        shots = flak.flak_shots(umpire.aside(), strike.ground, run)
        late = [shot for shot in shots if shot.ahead > 0 and shot.squad not in self.spent]
        return strike.next(*_in_turn(late), ComeRound(max(changed, default=Harm.UNHARMED)))


@dataclass(frozen=True)
class ComeRound(Step):
    """`worst` is the most that the pass did to any squad."""

    saved_as = "ComeRound"

    worst: Harm = Harm.UNHARMED

    def run(self, umpire: Umpire, strike: Strike) -> Strike:
        if not strike.ground.standing:
            return finish(umpire, strike, "No Viet Minh stand is left.")
        if strike.scene.passes >= (rule := umpire.rule(SCENARIO)).count("passes"):
            rule.says("That was the last pass.")
            return finish(umpire, strike, "The aircraft is low on fuel, and goes home.")
        if keeps_initiative(umpire, self.worst):
            return strike.next(PlanPass(FRENCH))
        between = umpire.rule(BETWEEN_PASSES)
        between.says("The Viet Minh act while the aircraft comes round.")
        orders = Orders(VIET_MINH, between.count("moves"))
        return strike.next(BurnOut(), orders, BurnOut(), PlanPass(FRENCH))


@dataclass(frozen=True)
class BurnOut(Step):
    saved_as = "BurnOut"

    def run(self, umpire: Umpire, strike: Strike) -> Strike:
        if strike.ground.fires:
            strike = strike.having(ground=napalm.end_initiative(umpire, strike.ground), impact=None)
            umpire.show("The initiative ends", strike)
        return strike


SAVED = (Strike, Orders, ArmAircraft, PlanPass, Flak, Release, ComeRound, BurnOut)


def _in_turn(shots: list[FlakShot]) -> list[Flak]:
    return [Flak(VIET_MINH, tuple(tied)) for _, tied in groupby(shots, lambda shot: shot.ahead)]
