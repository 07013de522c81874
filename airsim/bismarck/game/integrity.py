"""What a stored campaign must be like, to be played on."""

from airsim.bismarck import cards, combat, missions, patrol
from airsim.bismarck.campaign import DATES
from airsim.bismarck.game.fighters import Answer, PickBomber
from airsim.bismarck.game.state import PLAYER, Battle, Umpire
from airsim.bismarck.game.strike import BombRun
from airsim.game.agenda import Seat
from airsim.game.integrity import held_as, need, need_distinct, need_known


def check(umpire: Umpire, battle: Battle) -> None:
    campaign, attack = battle.campaign, battle.attack
    names, ships = [plane.name for plane in campaign.aircraft], [s.code for s in campaign.convoy]
    need(battle.seats == (Seat(PLAYER, PLAYER),), "its player is missing")
    need_known([campaign.mission], DATES, "mission")
    need(
        battle.turn <= len(missions.mission_stages(umpire)),
        "its turn is past the end of the mission",
    )
    need_distinct(names, "aircraft")
    need_distinct(ships, "ship")
    need(ships, "its convoy is missing")
    need_known(held_as(battle.agenda, "plane", "fighter"), names, "aircraft")
    need_known((code for plane in campaign.aircraft for code in plane.targets), ships, "ship")
    for step in battle.agenda:
        if isinstance(step, BombRun):
            need(campaign.plane(step.plane).targets, f"{step.plane} has no ship to attack")
        elif isinstance(step, PickBomber | Answer):
            need(attack, "the fighter's pass is missing")
    if attack:
        need_known((attack.fighter, *filter(None, [attack.bomber])), names, "aircraft")
        need_known((*attack.hand, *attack.answers), cards.deck(umpire), "card")
        question = battle.agenda[0] if battle.agenda else None
        if isinstance(question, PickBomber):
            bombers = patrol.within_reach(campaign, campaign.plane(attack.fighter))
            need(bombers, "the fighter has no bomber to attack")
        elif isinstance(question, Answer):
            need(attack.bomber, "the fighter has no bomber to attack")
            need(combat.replies(umpire, campaign, attack), "the bomber has no card to answer with")
