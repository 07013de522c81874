"""The AEG in play. Each rule here goes by its playsheet, and is as usual for other planes."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from airsim.errors import BadInput, find
from airsim.frozen import replace
from airsim.game.events import Event
from airsim.game.options import Option, labelled
from airsim.referee import Referee
from airsim.wings.basics import crew
from airsim.wings.basics.aircraft import Gun, Mount
from airsim.wings.basics.condition import Duty, Hit, is_secret
from airsim.wings.basics.damage import DamageCard, Special
from airsim.wings.basics.firing import Shot, is_diving_on
from airsim.wings.basics.manoeuvres import Card
from airsim.wings.basics.plan_restrictions import Bar, Situation
from airsim.wings.game.base_rules import plane_in
from airsim.wings.game.events import BLAST, hit_in, record
from airsim.wings.game.moving import Fly
from airsim.wings.game.shooting import PlaneGun
from airsim.wings.game.state import Attack, Sky, Target
from airsim.wings.game.steps import Chore, TurnOrder, Umpire
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View
from airsim.wings.mechanisms.aeg import flying, gunners, hits, playsheet
from airsim.wings.mechanisms.aeg.parts import AegCrew, Engines, sheet_of, with_sheet
from airsim.wings.mechanisms.aeg.playsheet import AEG, CrewSeat, Playsheet, Wing
from airsim.wings.mechanisms.bombing.game import Bombs
from airsim.wings.mechanisms.bombing.laden import rack_of
from airsim.wings.mechanisms.mechanism import Mechanism
from airsim.wings.scenarios.values import Values
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.set_up import SetUp

TANK, HOLDS, BURNS = "tank", "holds", "burns"
_TANK_FIRST = "Draw for the fuel tank first."
_PAIRINGS = "wings.aeg-raid.scout-pairings"


@dataclass(frozen=True)
class AegGun(PlaneGun):
    saved_as = "AegGun"

    def has_aim(self, umpire: Umpire, sky: Sky, target: Target) -> bool:
        if not (umpire.options.is_on("aim") and (below := target.in_the_air(sky))):
            return False
        plane = sky.plane(self.name)
        is_diving = is_diving_on(plane.piece, below, self.gun, plane.flown[-1])
        with umpire.about(self.name):
            man = _sheet(plane).man(gunners.SEATS[self.gun])
            return crew.has_aim(umpire, man, target.name, is_diving_on=is_diving)

    def aimed_at(self, plane: Plane, target: str) -> Plane:
        sheet, seat = _sheet(plane), gunners.SEATS[self.gun]
        return with_sheet(plane, sheet.with_man(seat, replace(sheet.man(seat), target=target)))

    def __str__(self) -> str:
        return f"{self.name}'s {gunners.SEATS[self.gun]}"


@dataclass(frozen=True)
class StraightFlown(Chore):
    """At a real table, the straight for a stopped engine is taken as flown."""

    saved_as = "StraightFlown"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        sheets = [(plane, sheet_of(plane)) for plane in sky.flying if sky.is_real_table]
        if any(sheet and sheet.owes_tank_card for _, sheet in sheets):
            raise BadInput(_TANK_FIRST)
        return sky.with_planes(
            with_sheet(p, replace(s, owes_straight=False)) for p, s in sheets if s
        )


class Aegs(Bombs):
    words = (AEG,)
    saves = (AegGun, AegCrew, Engines)

    def begin(self, umpire: Umpire, sky: Sky, laid: SetUp) -> Sky:
        sky = super().begin(umpire, sky, laid)
        flying.aeg_deck(umpire)
        bombers = (plane for plane in sky.planes if plane.model.name == AEG)
        return sky.with_planes(
            with_sheet(p, replace(playsheet.take_off(umpire), rack=rack_of(p))) for p in bombers
        )

    def turn_order(self) -> TurnOrder:
        return super().turn_order().after(Fly, StraightFlown())

    def duties(self, umpire: Umpire, plane: Plane) -> tuple[Duty, ...]:
        sheet = sheet_of(plane)
        return playsheet.duties(umpire, sheet) if sheet else super().duties(umpire, plane)

    def situation(self, umpire: Umpire, plane: Plane) -> Situation:
        usual = super().situation(umpire, plane)
        return replace(usual, flown=flying.still_binding(plane.flown)) if sheet_of(plane) else usual

    def bars(self, umpire: Umpire, game: Sky | View, plane: Plane) -> tuple[Bar, ...]:
        if (sheet := sheet_of(plane)) is None:
            return super().bars(umpire, game, plane)
        bars = flying.aeg_bars(is_laden=sheet.rack.is_laden)
        return (*bars, flying.straight_first) if sheet.owes_straight else bars

    def may_tail(self, umpire: Umpire, plane: Plane, target: Plane) -> bool:
        sheet = sheet_of(plane)
        return (
            playsheet.may_tail(umpire, sheet) if sheet else super().may_tail(umpire, plane, target)
        )

    def upkeep(self, umpire: Umpire, sky: Sky, plane: Plane) -> Sky:
        if (sheet := sheet_of(plane)) is None:
            return super().upkeep(umpire, sky, plane)
        with umpire.about(plane.name, plane.seat, only=is_secret):
            turn = playsheet.start_turn(umpire, sheet)
        return sky.with_plane(with_sheet(plane, turn.sheet)).owing(plane.name, turn.draws)

    def fly(self, umpire: Umpire, sky: Sky, plane: Plane, card: Card) -> Plane:
        if (sheet := sheet_of(plane)) and sheet.owes_straight:
            with umpire.about(plane.name):
                card, sheet = flying.next_card(umpire, sheet, card)
            plane = with_sheet(plane, sheet)
        return super().fly(umpire, sky, plane, card)

    def end_phase(self, umpire: Umpire, plane: Plane) -> Plane:
        if (sheet := sheet_of(plane)) is None:
            return super().end_phase(umpire, plane)
        with umpire.about(plane.name):
            sheet = playsheet.end_phase(umpire, sheet, has_bombed=plane.is_on_task)
        return replace(with_sheet(plane, sheet), is_on_task=False)

    def gun(self, plane: Plane, mount: Mount) -> PlaneGun:
        return AegGun(plane.name, mount.gun) if sheet_of(plane) else super().gun(plane, mount)

    def may_fire(self, umpire: Umpire, plane: Plane, mount: Mount) -> bool:
        if (sheet := sheet_of(plane)) is None:
            return super().may_fire(umpire, plane, mount)
        return gunners.may_fire(umpire, sheet, mount.gun)

    def open_shots(
        self, umpire: Umpire, sky: Sky, plane: Plane, mount: Mount, enemies: Sequence[Piece]
    ) -> list[tuple[Piece, Shot]]:
        if not sheet_of(plane):
            return super().open_shots(umpire, sky, plane, mount, enemies)
        sight = {"clouds": sky.clouds, "others": [other.piece for other in sky.flying]}
        shots = ((e, gunners.aeg_shot(umpire, plane.piece, e, mount.gun, **sight)) for e in enemies)
        return [(enemy, shot) for enemy, shot in shots if shot.cards]

    def deal_hit(
        self, umpire: Umpire, sky: Sky, plane: Plane, hit: Hit, attack: Attack | None, *how: str
    ) -> Sky:
        if not sheet_of(plane):
            return super().deal_hit(umpire, sky, plane, hit, attack, *how)
        shooter = attack.shot.arc.pose.point if attack else None
        with umpire.about(plane.name, plane.seat, only=is_secret):
            if BLAST not in how or hit.card.special is Special.FIRE:
                place = hits.place_hit(umpire, hit.card, plane.piece.pose, shooter)
                how = (*how, place.value) if place else how
            sky = super().deal_hit(umpire, sky, plane, hit, attack, *how)
            if not _sheet(sky.plane(plane.name)).owes_tank_card:
                return sky
            is_alight = hits.is_tank_alight(umpire, hit.card.deck, sky.cards_out, sky.packs)
            return record(umpire, sky, Event(TANK, plane.name, BURNS if is_alight else HOLDS))

    def apply(self, umpire: Umpire, sky: Sky, event: Event) -> Sky:
        sheets = {plane.name: sheet for plane in sky.flying if (sheet := sheet_of(plane))}
        if not (sheet := sheets.get(event.who)):
            return super().apply(umpire, sky, event)
        if event.verb == TANK:
            is_alight = find("result", event.what, (HOLDS, BURNS)) == BURNS
            sheet = hits.settle_tank(umpire, sheet, is_alight=is_alight)
            return sky.with_plane(with_sheet(plane_in(sky, event), sheet))
        if sheet.owes_tank_card:
            raise BadInput(_TANK_FIRST)
        return super().apply(umpire, sky, event)

    def take_hit(self, umpire: Umpire, plane: Plane, event: Event) -> Plane:
        if (sheet := sheet_of(plane)) is None:
            return super().take_hit(umpire, plane, event)
        hit, places = hit_in(event), list[CrewSeat | Wing]([*CrewSeat, *Wing])
        place = next((place for place in places if place in event.how), None)
        # Even to say that a rudder hit is secret would give it away.
        readers = (plane.seat,) if hits.is_kept_secret(hit.card) else ()
        with umpire.about(plane.name, *readers, only=lambda why: why.rule == hits.DECLARING):
            return with_sheet(plane, hits.take_hit(umpire, sheet, hit, place))

    def burn(self, umpire: Umpire, plane: Plane, card: DamageCard) -> Plane:
        if (sheet := sheet_of(plane)) is None:
            return super().burn(umpire, plane, card)
        return with_sheet(plane, hits.burn(umpire, sheet, card))

    def jam(self, umpire: Umpire, plane: Plane, gun: Gun) -> Plane:
        if (sheet := sheet_of(plane)) is None:
            return super().jam(umpire, plane, gun)
        target = sheet.man(gunners.SEATS[gun]).target or "the enemy"
        with umpire.about(plane.name):
            jammed = with_sheet(plane, gunners.jam(umpire, sheet, gun))
        return AegGun(plane.name, gun).aimed_at(jammed, target)

    def is_ready(self, umpire: Umpire, plane: Plane, guns: Collection[Gun]) -> bool:
        sheet = sheet_of(plane)
        return (
            gunners.may_bomb(umpire, sheet, guns)
            if sheet
            else super().is_ready(umpire, plane, guns)
        )

    def is_able(self, umpire: Umpire, plane: Plane) -> bool:
        if (sheet := sheet_of(plane)) is None:
            return super().is_able(umpire, plane)
        return gunners.may_bomb(umpire, Playsheet(sheet.rack, crew=sheet.crew))

    def silenced(self, umpire: Umpire, plane: Plane) -> Collection[Gun]:
        if sheet_of(plane) and not umpire.rule("wings.aeg-raid.runs").is_on("strict"):
            return (Gun.FRONT,)
        return super().silenced(umpire, plane)

    def disguise(self, part: object) -> object | None:
        return part if isinstance(part, AegCrew | Engines) else super().disguise(part)


class ScoutPairings(Mechanism):
    """The option `pairing` names the defenders' type, and `escort` the type matched with it."""

    words = ("scout pairings",)

    def options(self, referee: Referee) -> dict[str, Option]:
        types = {row.name: row.name for row in referee.rule(_PAIRINGS).table("pairings").rows}
        pairing = replace(labelled("pairing", "Defenders", types), scored=True)
        return super().options(referee) | {pairing.name: pairing}

    def settle(self, values: Values) -> Values:
        rule, defender = values.referee.rule(_PAIRINGS), values.word("pairing")
        escort = rule.look_up("pairings", defender).word("escort")
        rule.says("The {escort} is matched with the {defender}.", escort=escort, defender=defender)
        return super().settle(values.adding(escort=escort))


def _sheet(plane: Plane) -> Playsheet:
    sheet = sheet_of(plane)
    assert sheet, f"{plane} is not an AEG."
    return sheet
