"""The bots, who play either side. The cadet aims at anything, and the veteran weighs it up."""

from itertools import product

from airsim.game.choices import OneOf, Prompt, Spot
from airsim.geometry import Point, Pose
from airsim.indochina import flak, weapons
from airsim.indochina.aircraft import AttackStyle, Load
from airsim.indochina.crossfire import Shelter, sheltering
from airsim.indochina.flight import AttackRun, seen_from
from airsim.indochina.game.orders import DONE, MOVE, RALLY, GroundOrder, moved
from airsim.indochina.game.passes import HOLD
from airsim.indochina.game.plans import GO_HOME, Arming, Plan
from airsim.indochina.game.state import Scene, Umpire, barring
from airsim.indochina.ground import Ground, Harm, Squad
from airsim.indochina.patterns import Box
from airsim.referee import Referee

_HEADINGS = range(0, 360, 45)
# In dice on a target: what a die of flak costs, and the worth of one against a suppressed squad.
_FLAK_COST, _FINISHING = 0.5, 1.5
_NEARBY = 3


def cadet(umpire: Umpire, scene: Scene, prompt: Prompt) -> str:
    plan = prompt.choices
    if not isinstance(plan, Plan):
        return plan.at_random(umpire)
    attack = umpire.pick(_attacks(plan), "an attack")
    target = umpire.pick(scene.ground.standing, "a target")
    return _written(attack, Pose(*target.pose.point, umpire.pick(_HEADINGS, "a heading")))


def bot(umpire: Umpire, scene: Scene, prompt: Prompt) -> str:
    match choices := prompt.choices:
        case Plan():
            return _best_pass(umpire, choices)
        case GroundOrder():
            return _best_order(umpire, choices)
        case Arming():
            name = _listed(choices.after([])).at_random(umpire)
            loads = _listed(choices.after([name])).open
            best = [load for load in loads if load in (Load.ROCKETS, Load.NAPALM, Load.HEAVY)]
            return choices.text_of([name, umpire.pick(best or loads, "a load")])
    return next(choice for choice in _listed(choices).open if choice != HOLD)


def _listed(choices: object) -> OneOf:
    assert isinstance(choices, OneOf)
    return choices


def _attacks(plan: Plan) -> list[tuple[str, ...]]:
    """Each attack on offer, with its largest salvo or its last napalm box."""
    names = (name for name in _listed(plan.after([])).open if name != GO_HOME)
    details = {name: plan.detail(AttackStyle(name)) for name in names}
    return [(name, *(detail.open[-1:] if detail else ())) for name, detail in details.items()]


def _written(attack: tuple[str, ...], aim: Pose) -> str:
    return Plan.text_of([*attack, Spot.text_of(aim.point), f"{aim.heading:g}"])


def _best_pass(referee: Referee, plan: Plan) -> str:
    """The best attack and target from one direction, and then the best direction for those."""
    ground = plan.ground

    def worth(choice: tuple[tuple[str, ...], Pose]) -> float:
        return _worth(referee, ground, plan.run(*choice))

    aims = [squad.pose for squad in ground.standing if ground.holds(squad.pose.point)]
    attack, aim = max(product(_attacks(plan), (Pose(*a.point) for a in aims)), key=worth)
    return _written(*max(((attack, Pose(*aim.point, to)) for to in _HEADINGS), key=worth))


def _worth(referee: Referee, ground: Ground, run: AttackRun) -> float:
    """The dice of a fair drop, less the flak of all who are fit to fire. Sight is left out."""
    impact, worth = weapons.Impact(run.aim, (Box(),) * (run.salvo // 2)), 0.0
    for squad in ground.standing:
        spot = seen_from(run.aim, squad.pose.point)
        if squad.pose.point.distance_to(run.aim.point) <= _NEARBY:
            volleys = weapons.volleys_at(referee, ground, run, impact, squad)
            dice = max((v.dice / (1 + v.at_hardpoint) for v in volleys), default=0)
            worth += dice * (_FINISHING if squad.harm is Harm.SUPPRESSED else 1)
        if squad.harm < Harm.SUPPRESSED and spot.y <= 0:
            dice = flak.flak_dice(referee, squad.arm, abs(spot.x), run.plane, run.attack)
            worth -= _FLAK_COST * dice
    return worth


def _best_order(referee: Referee, order: GroundOrder) -> str:
    """Get a squad out of the open, and then rally, the worst off first."""
    ground, offered = order.ground, _listed(order.after([])).open
    for squad in ground.standing:
        is_exposed = not sheltering(referee, ground.features_at(squad.pose.point), Shelter.LEVEL)
        if (
            is_exposed
            and f"{MOVE} {squad}" in offered
            and (spot := _refuge(referee, ground, squad))
        ):
            pieces = [f"{MOVE} {squad}", Spot.text_of(spot)]
            middle = Point(ground.width / 2, ground.depth / 2)
            facing = [str(int(spot.bearing_to(middle)))] if order.after(pieces) else []
            return order.text_of(pieces + facing)
    worst_first = sorted(ground.standing, key=lambda squad: -squad.harm)
    return next((f"{RALLY} {s}" for s in worst_first if f"{RALLY} {s}" in offered), DONE)


def _refuge(referee: Referee, ground: Ground, squad: Squad) -> Point | None:
    """The end of a piece of cover, from which it can still fire, as far as may be from the rest."""
    others = [other.pose.point for other in ground.standing if other.name != squad.name]
    spots = [
        feature.pose.offset(end * (feature.length - 1.5) / 2)
        for feature in ground.features
        if sheltering(referee, [feature], Shelter.LEVEL)
        and not sheltering(referee, [feature], Shelter.ROOF)
        for end in (-1, 1)
    ]
    spots.sort(key=lambda spot: -min(map(spot.distance_to, others), default=0))
    poses = (Pose(*spot, squad.pose.heading) for spot in spots)
    return next((to.point for to in poses if not barring(referee, moved, ground, squad, to)), None)
