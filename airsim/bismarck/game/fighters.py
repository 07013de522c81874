"""The Japanese fighters' part of a turn."""

from dataclasses import dataclass

from airsim.bismarck import combat, patrol
from airsim.bismarck.aircraft import Aircraft
from airsim.bismarck.combat import Pass
from airsim.bismarck.game.state import PLAYER, Battle, Question, Step, Umpire, show
from airsim.bismarck.missions import mission_stages
from airsim.game.choices import Choice, OneOf, Prompt

VICTIM, ANSWER = "victim", "answer"
TAKE_IT = "take the hits"


@dataclass(frozen=True)
class CloseIn(Step):
    saved_as = "CloseIn"

    def run(self, umpire: Umpire, battle: Battle) -> Battle:
        campaign, attackers = patrol.close_in(umpire, battle.campaign, battle.turn)
        has_dived, battle = campaign is not battle.campaign, battle.having(campaign)
        if has_dived:
            show(umpire, battle, "the dive")
        return battle.next(*map(Intercept, attackers))


@dataclass(frozen=True)
class Intercept(Step):
    saved_as = "Intercept"

    fighter: str

    def run(self, umpire: Umpire, battle: Battle) -> Battle:
        campaign = battle.campaign
        fighter = campaign.plane(self.fighter)
        if not (bombers := patrol.within_reach(campaign, fighter)):
            return battle
        if mission_stages(umpire)[battle.turn - 1].is_over_target:
            umpire.rule("bismarck.missions.over-target-interception").says(
                "{who} can reach anyone at {level}.", who=fighter, level=fighter.altitude
            )
        attack = Pass(fighter.name, patrol.mini_hand(umpire, fighter))
        battle = battle.having(campaign, attack)
        if not combat.shots(umpire, attack.hand):
            umpire.rule(f"{patrol.SOLITAIRE}attack").says("{who} has nothing to fire.", who=fighter)
            return show(umpire, battle, "a pass")
        if patrol.is_target_forced(umpire, attack.hand):
            return _engaged(umpire, battle, patrol.priority_target(umpire, campaign, fighter))
        return (
            battle.next(PickBomber(PLAYER)) if bombers[1:] else _engaged(umpire, battle, bombers[0])
        )


@dataclass(frozen=True)
class PickBomber(Question):
    """The player says which bomber is attacked."""

    saved_as = "Offer"

    def prompt(self, umpire: Umpire, battle: Battle, seat: str) -> Prompt:
        fighter = battle.campaign.plane(_attack(battle).fighter)
        names = (bomber.name for bomber in patrol.within_reach(battle.campaign, fighter))
        text = f"{fighter} cannot pick his target. Which aircraft does he attack?"
        return Prompt(text, OneOf.from_texts(*names), VICTIM, fighter.name)

    def settle(self, umpire: Umpire, battle: Battle, action: str) -> Battle:
        return _engaged(umpire, battle, battle.campaign.plane(action))


@dataclass(frozen=True)
class Answer(Question):
    saved_as = "Answer"

    def prompt(self, umpire: Umpire, battle: Battle, seat: str) -> Prompt:
        attack, replies = _attack(battle), _replies(umpire, battle)
        text = f"{attack.fighter} is firing at {attack.bomber}. How do you answer?"
        return Prompt(text, OneOf((*map(Choice, replies), Choice(TAKE_IT))), ANSWER, attack.bomber)

    def settle(self, umpire: Umpire, battle: Battle, action: str) -> Battle:
        if action == TAKE_IT:
            return _finished(umpire, battle)
        reply = _replies(umpire, battle)[action]
        battle = battle.having(*combat.respond(umpire, battle.campaign, _attack(battle), reply))
        return battle.next(self) if _replies(umpire, battle) else _finished(umpire, battle)


def _attack(battle: Battle) -> Pass:
    assert battle.attack
    return battle.attack


def _replies(umpire: Umpire, battle: Battle) -> dict[str, combat.Reply]:
    return {str(one): one for one in combat.replies(umpire, battle.campaign, _attack(battle))}


def _engaged(umpire: Umpire, battle: Battle, bomber: Aircraft) -> Battle:
    attack = combat.engage(umpire, battle.campaign, _attack(battle), bomber)
    battle = battle.having(battle.campaign, attack)
    if _replies(umpire, battle):
        return battle.next(Answer(PLAYER))
    # With nothing to decide, the frame keeps both hands as they were drawn.
    campaign, _ = combat.take_the_rest(umpire, battle.campaign, attack)
    return show(umpire, battle.having(campaign, attack), "a pass")


def _finished(umpire: Umpire, battle: Battle) -> Battle:
    after = combat.take_the_rest(umpire, battle.campaign, _attack(battle))
    return show(umpire, battle.having(*after), "a pass")
