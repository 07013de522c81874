"""Over Target: naming the ships, the cloud, the flak and the bombing."""

from dataclasses import dataclass

from airsim.bismarck import flak, missions, resources
from airsim.bismarck.aircraft import Side, take_hits
from airsim.bismarck.bombing import attack_ship
from airsim.bismarck.campaign import Campaign
from airsim.bismarck.cards import draw_borders
from airsim.bismarck.convoy import Hull
from airsim.bismarck.game.state import PLAYER, Battle, Question, Step, Umpire, show
from airsim.bismarck.resources import Resource
from airsim.frozen import replace
from airsim.game.choices import Choice, InTurn, OneOf, Prompt, Series

TARGETS, SECOND_TARGET = "targets", "second target"
GO_HOME = "break off"


@dataclass(frozen=True)
class RunIn(Step):
    saved_as = "RunIn"

    def run(self, umpire: Umpire, battle: Battle) -> Battle:
        campaign = battle.campaign
        return battle.next(Declare(PLAYER)) if campaign.strike and _afloat(campaign) else battle


@dataclass(frozen=True)
class Declare(Question):
    saved_as = "Declare"

    def prompt(self, umpire: Umpire, battle: Battle, seat: str) -> Prompt:
        ships = OneOf.from_texts(*_afloat(battle.campaign))
        parts = InTurn((ships,) * len(battle.campaign.strike))
        return Prompt("Name a ship for each aircraft. There is no switching later.", parts, TARGETS)

    def settle(self, umpire: Umpire, battle: Battle, action: str) -> Battle:
        campaign = battle.campaign
        for plane, code in zip(campaign.strike, Series.pieces_in(action), strict=True):
            campaign = missions.declare_target(umpire, campaign, plane.name, code)
        if not resources.mission_conditions(umpire, campaign.mission).may_cloud:
            return battle.having(campaign)
        (border,) = draw_borders(umpire, [Resource.CLOUDS])
        campaign = replace(campaign, is_cloudy=resources.is_cloudy(umpire, border))
        return show(umpire, battle.having(campaign), "the weather")


@dataclass(frozen=True)
class AreaFlak(Step):
    saved_as = "AreaFlak"

    def run(self, umpire: Umpire, battle: Battle) -> Battle:
        campaign = battle.campaign
        if not _afloat(campaign) or not (strike := [p for p in campaign.strike if p.targets]):
            return battle
        is_broken = flak.is_screen_broken(umpire, campaign.convoy)
        rating = {hull: flak.area_flak(umpire, hull, is_broken=is_broken) for hull in Hull}
        exposed = [(plane, rating[campaign.ship(plane.targets[0]).hull]) for plane in strike]
        if fighters := campaign.fighters(Side.JAPANESE, battle.turn):
            cards = flak.friendly_flak(umpire)
            exposed += [(fighter, cards) for fighter in fighters]
        campaign = campaign.with_planes(
            take_hits(umpire, plane, flak.fire_flak(umpire, cards, f"Area Flak at {plane}").hits)
            for plane, cards in exposed
        )
        return show(umpire, battle.having(campaign), "Area Flak")


@dataclass(frozen=True)
class BombShips(Step):
    saved_as = "Bombing"

    def run(self, umpire: Umpire, battle: Battle) -> Battle:
        return battle.next(*(BombRun(p.name) for p in battle.campaign.strike if p.targets))


@dataclass(frozen=True)
class BombRun(Step):
    saved_as = "BombRun"

    plane: str

    def run(self, umpire: Umpire, battle: Battle) -> Battle:
        campaign = battle.campaign
        plane = campaign.plane(self.plane)
        ship = campaign.ship(plane.targets[-1])
        was_strafed = ship.code in battle.strafed
        run = attack_ship(
            umpire, plane, ship, is_cloudy=campaign.is_cloudy, was_strafed=was_strafed
        )
        battle = battle.having(campaign.with_planes([run.plane]).with_ship(run.ship))
        if run.has_suppressed and not was_strafed:
            battle = replace(battle, strafed=(*battle.strafed, ship.code))
        show(umpire, battle, f"{plane} at {ship}")
        if missions.may_strafe_again(run.plane) and _afloat(battle.campaign, but=plane.targets):
            return battle.next(StrafeAgain(PLAYER, plane.name))
        return battle


@dataclass(frozen=True)
class StrafeAgain(Question):
    saved_as = "StrafeAgain"

    plane: str

    def prompt(self, umpire: Umpire, battle: Battle, seat: str) -> Prompt:
        others = _afloat(battle.campaign, but=battle.campaign.plane(self.plane).targets)
        choices = OneOf((*map(Choice, others), Choice(GO_HOME)))
        text = f"{self.plane} may strafe one more ship. Which?"
        return Prompt(text, choices, SECOND_TARGET, self.plane)

    def settle(self, umpire: Umpire, battle: Battle, action: str) -> Battle:
        if action == GO_HOME:
            return battle
        campaign = missions.declare_target(umpire, battle.campaign, self.plane, action)
        return battle.having(campaign).next(BombRun(self.plane))


def _afloat(campaign: Campaign, but: tuple[str, ...] = ()) -> list[str]:
    return [ship.code for ship in campaign.convoy if ship.is_afloat and ship.code not in but]
