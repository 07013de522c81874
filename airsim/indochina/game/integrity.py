"""What a stored strike must be like, to be played on."""

from airsim.game.agenda import Seat
from airsim.game.integrity import held_as, need, need_distinct, need_known, parts_of
from airsim.indochina.game.passes import ArmAircraft, ComeRound, Flak, PlanPass, Release
from airsim.indochina.game.state import FRENCH, VIET_MINH, Strike, Umpire


def check(umpire: Umpire, strike: Strike) -> None:
    scene, names = strike.scene, [squad.name for squad in strike.ground.squads]
    need(
        set(strike.seats) == {Seat(side, side) for side in (FRENCH, VIET_MINH)}, "a side is missing"
    )
    need_distinct(names, "squad")
    need(names, "its squads are missing")
    need_known(filter(None, (scene.firer, *held_as(parts_of(strike), "squad"))), names, "squad")
    need(all(held_as(parts_of(strike.agenda), "squad")), "a shot has no squad to fire it")
    need(scene.sortie or not scene.run, "its aircraft is missing")
    need(all(fire.boxes for fire in strike.ground.fires), "a fire has no size")
    is_armed = bool(scene.sortie)
    for step in strike.agenda:
        is_armed |= isinstance(step, ArmAircraft)
        need(is_armed or not isinstance(step, PlanPass), "its aircraft is missing")
        need(scene.run or not isinstance(step, Flak | Release | ComeRound), "its pass is missing")
        need(not isinstance(step, Flak) or step.shots, "its flak has no shots")
