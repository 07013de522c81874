"""The AEG in play. Each rule here goes by its playsheet, and is as usual for other planes."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from airsim.frozen import replace
from airsim.referee import Referee
from airsim.wings import crew
from airsim.wings.aeg import flying, gunners, hits, playsheet
from airsim.wings.aeg.playsheet import Playsheet
from airsim.wings.aircraft import Gun, Mount
from airsim.wings.bars import Bar, Situation
from airsim.wings.condition import Duty, Hit, is_secret
from airsim.wings.damage import DamageCard
from airsim.wings.firing import arc_of, is_diving_on, might_reach
from airsim.wings.game.bombing import Bombing
from airsim.wings.game.boxed import BOXED
from airsim.wings.game.playsheet import sheet_of, with_sheet
from airsim.wings.game.rules import Rules, Umpire
from airsim.wings.game.shooting import PlaneGun, is_gun_ready, planes_at_planes
from airsim.wings.game.sky import Attack, Sky, Target
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View
from airsim.wings.game.wounding import PlaneTarget, draw_for
from airsim.wings.manoeuvres import Card


def with_aeg(rules: Rules) -> Rules:
    return replace(
        rules,
        duties=_duties,
        situation=_situation,
        bars=_bars,
        upkeep=_upkeep,
        fly=_fly,
        may_tail=_may_tail,
        sights=(_usual_shots, _aeg_shots),
        may_fire=_may_fire,
        take_hit=_take_hit,
        end_phase=_end_phase,
    )


@dataclass(frozen=True)
class AegBombing(Bombing):
    def is_ready(self, referee: Referee, plane: Plane, guns: Collection[Gun]) -> bool:
        return gunners.may_bomb(referee, _sheet(plane), guns)

    def is_able(self, referee: Referee, plane: Plane) -> bool:
        sound = Playsheet(_sheet(plane).rack, crew=_sheet(plane).crew)
        return gunners.may_bomb(referee.aside(), sound)

    def silences(self, referee: Referee) -> Collection[Gun]:
        return tuple(Gun) if referee.rule(self.rule).is_on("strict") else (Gun.FRONT,)


@dataclass(frozen=True)
class AegGun(PlaneGun):
    def has_aim(self, umpire: Umpire, sky: Sky, target: Target) -> bool:
        if not umpire.options.is_on("aim"):
            return False
        plane = sky.plane(self.name)
        below = sky.plane(target.name).piece
        is_diving = is_diving_on(plane.piece, below, self.gun, plane.flown[-1])
        with umpire.about(self.name):
            man = _sheet(plane).man(gunners.SEATS[self.gun])
            return crew.has_aim(umpire, man, target.name, is_diving_on=is_diving)

    def fired(self, umpire: Umpire, sky: Sky, target: Target, cards: Sequence[DamageCard]) -> Sky:
        plane, seat = sky.plane(self.name), gunners.SEATS[self.gun]
        sheet = _sheet(plane)
        sheet = sheet.with_man(seat, replace(sheet.man(seat), target=target.name))
        if any(card.is_jam for card in cards):
            with umpire.about(self.name):
                sheet = gunners.jam(umpire, sheet, self.gun)
        return sky.with_plane(with_sheet(plane, sheet))

    def __str__(self) -> str:
        return f"{self.name}'s {gunners.SEATS[self.gun]}"


def _sheet(plane: Plane) -> Playsheet:
    if (sheet := sheet_of(plane)) is None:
        raise ValueError(f"{plane} is not an AEG.")
    return sheet


def _duties(umpire: Umpire, plane: Plane) -> tuple[Duty, ...]:
    sheet = sheet_of(plane)
    return playsheet.duties(umpire, sheet) if sheet else BOXED.duties(umpire, plane)


def _situation(umpire: Umpire, plane: Plane) -> Situation:
    usual = BOXED.situation(umpire, plane)
    return replace(usual, flown=flying.still_binding(plane.flown)) if sheet_of(plane) else usual


def _bars(umpire: Umpire, game: Sky | View, plane: Plane) -> tuple[Bar, ...]:
    if (sheet := sheet_of(plane)) is None:
        return BOXED.bars(umpire, game, plane)
    bars = flying.aeg_bars(is_laden=sheet.rack.is_laden)
    return (*bars, flying.straight_first) if sheet.owes_straight else bars


def _upkeep(umpire: Umpire, sky: Sky, plane: Plane) -> Sky:
    if (sheet := sheet_of(plane)) is None:
        return BOXED.upkeep(umpire, sky, plane)
    with umpire.about(plane.name, plane.seat, only=is_secret):
        turn = playsheet.start_turn(umpire, sheet)
        plane = with_sheet(plane, turn.sheet)
        for deck in turn.draws:
            card = draw_for(umpire, sky.with_plane(plane), plane, deck, "the flames")
            plane = with_sheet(plane, hits.burn(umpire, _sheet(plane), card))
    return sky.with_plane(plane)


def _fly(umpire: Umpire, sky: Sky, plane: Plane, card: Card) -> Plane:
    if (sheet := sheet_of(plane)) and sheet.owes_straight:
        with umpire.about(plane.name):
            card, sheet = flying.next_card(umpire, sheet, card)
        plane = with_sheet(plane, sheet)
    return BOXED.fly(umpire, sky, plane, card)


def _may_tail(umpire: Umpire, plane: Plane, target: Plane) -> bool:
    sheet = sheet_of(plane)
    return playsheet.may_tail(umpire, sheet) if sheet else BOXED.may_tail(umpire, plane, target)


def _usual_shots(umpire: Umpire, sky: Sky) -> Iterator[Attack]:
    return planes_at_planes(umpire, sky, [plane for plane in sky.flying if not sheet_of(plane)])


def _aeg_shots(umpire: Umpire, sky: Sky) -> Iterator[Attack]:
    pieces = [plane.piece for plane in sky.flying]
    for plane, mount in [(p, gun) for p in sky.flying if sheet_of(p) for gun in p.model.mounts]:
        arc, gun = arc_of(umpire, plane.piece, mount), mount.gun
        near = [p for p in pieces if p.side is not plane.side and might_reach(arc, p)]
        for target in near if near and is_gun_ready(umpire, plane, mount) else ():
            with umpire.about(plane.name):
                shot = gunners.aeg_shot(
                    umpire, plane.piece, target, gun, clouds=sky.clouds, others=pieces
                )
            if shot.cards:
                shooter = AegGun(plane.name, gun)
                yield Attack(plane.seat, shooter, PlaneTarget(target.name), mount.deck, shot)


def _may_fire(umpire: Umpire, plane: Plane, mount: Mount) -> bool:
    if (sheet := sheet_of(plane)) is None:
        return BOXED.may_fire(umpire, plane, mount)
    return gunners.may_fire(umpire, sheet, mount.gun)


def _take_hit(umpire: Umpire, sky: Sky, plane: Plane, hit: Hit, attack: Attack | None) -> Plane:
    if (sheet := sheet_of(plane)) is None:
        return BOXED.take_hit(umpire, sky, plane, hit, attack)
    shooter = attack.shot.arc.pose.point if attack else None
    # Even to say that a rudder hit is secret would give it away.
    readers = (plane.seat,) if hits.is_kept_secret(hit.card) else ()
    with umpire.about(plane.name, *readers, only=lambda why: why.rule == hits.DECLARING):
        sheet = hits.take_hit(umpire, sheet, hit, plane.piece.pose, shooter)
    if sheet.owes_tank_card:
        out = (*sky.cards_out, hit.card)
        sheet = hits.draw_for_tank(umpire, sheet, hit.card.deck, out, sky.packs)
    return with_sheet(plane, sheet)


def _end_phase(umpire: Umpire, plane: Plane) -> Plane:
    if (sheet := sheet_of(plane)) is None:
        return BOXED.end_phase(umpire, plane)
    with umpire.about(plane.name):
        sheet = playsheet.end_phase(umpire, sheet, has_bombed=plane.is_on_task)
    return replace(with_sheet(plane, sheet), is_on_task=False)
