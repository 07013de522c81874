"""One mission after another, from take-off to the final grade."""

from dataclasses import dataclass

from airsim.bismarck import missions, patrol, resources, victory
from airsim.bismarck.aircraft import Altitude, Side, Tasking
from airsim.bismarck.campaign import LAST_MISSION, Campaign, next_mission
from airsim.bismarck.cards import draw_borders
from airsim.bismarck.game import fighters, strike
from airsim.bismarck.game.state import PLAYER, Battle, Question, Step, Umpire, show
from airsim.bismarck.missions import MissionStage
from airsim.bismarck.resources import Resource
from airsim.frozen import replace
from airsim.game.agenda import Outcome, Seat
from airsim.game.choices import Choice, OneOf, Prompt

TAKE_OFF, HEIGHT, LATE = "take off", "height", "late"


def briefed(umpire: Umpire, campaign: Campaign, actions: int = 0) -> Battle:
    resources.announce(umpire, campaign.mission)
    campaign = patrol.take_station(umpire, campaign)
    battle = Battle(seats=(Seat(PLAYER, PLAYER),), campaign=campaign, actions=actions)
    return battle.next(TakeOff(PLAYER))


@dataclass(frozen=True)
class TakeOff(Question):
    """Asked even with nothing to choose, so that no card is turned before the player is ready."""

    saved_as = "TakeOff"

    def prompt(self, umpire: Umpire, battle: Battle, seat: str) -> Prompt:
        title = battle.campaign.title
        if any(plane.duty is Tasking.STRAFER for plane in battle.campaign.strike):
            heights = OneOf.from_texts(Altitude.LOW.value, Altitude.VERY_LOW.value)
            return Prompt(f"{title}. How high do the Beaufighters fly?", heights, HEIGHT)
        return Prompt(f"{title}. Are you ready?", OneOf.from_texts(TAKE_OFF), TAKE_OFF)

    def settle(self, umpire: Umpire, battle: Battle, action: str) -> Battle:
        campaign = battle.campaign
        strafers = (plane for plane in campaign.strike if plane.duty is Tasking.STRAFER)
        campaign = campaign.with_planes(replace(p, altitude=Altitude(action)) for p in strafers)
        battle, late = (
            battle.having(campaign),
            resources.mission_conditions(umpire, campaign.mission).late,
        )
        elements = list(resources.elements(campaign.fighters(late))) if late else []
        if late is Side.JAPANESE and len(elements) > 1:
            return battle.next(HoldBack(PLAYER))
        return _set_out(umpire, battle, elements[0] if elements else "")


@dataclass(frozen=True)
class HoldBack(Question):
    saved_as = "HoldBack"

    def prompt(self, umpire: Umpire, battle: Battle, seat: str) -> Prompt:
        elements = resources.elements(battle.campaign.fighters(Side.JAPANESE))
        choices = (
            Choice(name, f"The {name} pair" if planes[1:] else f"The lone {name}")
            for name, planes in elements.items()
        )
        return Prompt("Which Japanese element arrives late?", OneOf(tuple(choices)), LATE)

    def settle(self, umpire: Umpire, battle: Battle, action: str) -> Battle:
        return _set_out(umpire, battle, action)


@dataclass(frozen=True)
class NextTurn(Step):
    saved_as = "NextTurn"

    def run(self, umpire: Umpire, battle: Battle) -> Battle:
        before = battle.campaign
        battle = battle.having(patrol.send_damaged_home(umpire, before))
        if battle.turn == len(missions.mission_stages(umpire)):
            return _landed(umpire, battle)
        turn = battle.turn + 1
        stage = missions.stage_of_turn(umpire, turn)
        campaign = patrol.pair_off(umpire, battle.campaign, turn)
        battle = replace(battle, campaign=campaign, turn=turn)
        if stage is MissionStage.INGRESS and campaign.fighters(Side.JAPANESE, turn):
            umpire.rule(f"{patrol.SOLITAIRE}over-target").says("The fighters follow you in.")
        if campaign != before:
            show(umpire, battle, stage)
        return battle.next(*_STEPS.get(stage, (fighters.CloseIn(),)), self)


_STEPS: dict[MissionStage, tuple[Step, ...]] = {
    MissionStage.INGRESS: (strike.RunIn(), fighters.CloseIn(), strike.AreaFlak()),
    MissionStage.BOMBING: (fighters.CloseIn(), strike.BombShips()),
    MissionStage.EGRESS: (fighters.CloseIn(), strike.AreaFlak()),
}

SAVED = (
    *(Battle, TakeOff, HoldBack, NextTurn),
    *(fighters.CloseIn, fighters.Intercept, fighters.PickBomber, fighters.Answer),
    *(strike.RunIn, strike.Declare, strike.AreaFlak),
    *(strike.BombShips, strike.BombRun, strike.StrafeAgain),
)


def _set_out(umpire: Umpire, battle: Battle, late: str) -> Battle:
    campaign = battle.campaign
    missed = resources.mission_conditions(umpire, campaign.mission).missed
    due = [*[Resource.LATE_ARRIVAL] * bool(late), *[Resource.MISSED_ESCORT] * bool(missed)]
    borders = draw_borders(umpire, due)
    if late:
        campaign = resources.hold_back(umpire, campaign, late, borders[0])
    if missed:
        campaign = resources.miss_escort(umpire, campaign, missed, borders[-1])
    battle = battle.having(campaign)
    return (show(umpire, battle, "resources") if due else battle).next(NextTurn())


def _landed(umpire: Umpire, battle: Battle) -> Battle:
    score = victory.score(umpire, battle.campaign)
    if battle.campaign.mission < LAST_MISSION:
        umpire.show(f"Mission {battle.campaign.mission}: home", battle)
        return briefed(umpire, next_mission(umpire, battle.campaign), battle.actions)
    grade, grades = victory.grade(umpire, score.net).allied, list(victory.bands(umpire))
    better = grades.index(victory.PAR) - grades.index(grade)
    winner = (Side.ALLIES if better > 0 else Side.JAPANESE).value if better else None
    reason = f"A net {score.net} VP is {grade} for the Allies."
    battle = battle.ended(Outcome(winner, reason, score.items, LAST_MISSION * battle.turn))
    umpire.show("The end", battle)
    return battle
