"""Balloons, with the incendiaries and rockets that are carried against them."""

from collections.abc import Iterator

from airsim.errors import find
from airsim.frozen import replace
from airsim.game.choices import Prompt
from airsim.game.events import Event
from airsim.game.options import Option, switch
from airsim.referee import Referee
from airsim.wings.basics.archie import Archie
from airsim.wings.basics.condition import Hit
from airsim.wings.game.base_rules import drawn
from airsim.wings.game.events import BLAST, BURN, HIT, hit_in
from airsim.wings.game.ground_units import ArchieBursts
from airsim.wings.game.moving import Enter
from airsim.wings.game.shooting import Fire
from airsim.wings.game.state import Attack, Sky
from airsim.wings.game.steps import TurnOrder, Umpire
from airsim.wings.game.turn import TakeStock, Upkeep
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View
from airsim.wings.game.wounding import Effects, laid_over
from airsim.wings.mechanisms.balloons import balloon as balloons
from airsim.wings.mechanisms.balloons import bot, flak, outcome, rockets, salvo, steps
from airsim.wings.mechanisms.balloons.balloon import BLAST_EFFECTS, Balloon
from airsim.wings.mechanisms.balloons.incendiaries import INCENDIARY_EFFECTS, may_load_incendiaries
from airsim.wings.mechanisms.balloons.outcome import BalloonEnd, Bursting
from airsim.wings.mechanisms.balloons.rockets import Rockets
from airsim.wings.mechanisms.balloons.steps import INCENDIARY, JUMP, WAIT, WINCH, balloon_in
from airsim.wings.mechanisms.mechanism import Mechanism, place_of
from airsim.wings.scenarios.schema import GroundEntry
from airsim.wings.scenarios.values import Values
from airsim.wings.setup.formation import Role
from airsim.wings.setup.pieces import Piece, PieceKind
from airsim.wings.setup.set_up import SetUp

BALLOON, HOLD = "balloon", "hold"
_POSITION = "wings.balloon-busting.balloon-position"


class Balloons(Mechanism):
    words = (BALLOON, Role.INCENDIARIES, Role.ROCKETS)
    does = (Bursting,)
    saves = (
        Balloon,
        Rockets,
        steps.BalloonTarget,
        steps.AskWinch,
        steps.AskObservers,
        salvo.Launch,
    )

    def options(self, referee: Referee) -> dict[str, Option]:
        hold = replace(switch("hold_winch", "The defender may hold the winch"), more=True)
        return super().options(referee) | {hold.name: hold}

    def lay(self, values: Values, laid: SetUp, name: str, entry: GroundEntry) -> SetUp:
        if entry.kind != BALLOON:
            return super().lay(values, laid, name, entry)
        referee, table, side = values.referee, laid.layout.table, entry.side
        if (pose := place_of(values, table, entry)) is None:
            rule = referee.rule(_POSITION)
            pose = table.in_from(side.home, gap := rule.length("distance"))
            rule.says("The balloon is midway across, {gap:cm} from its own edge.", gap=gap)
        turns = referee.rule("wings.balloons.haul-down").count("turns")
        note = (
            f"The {side} starts the winch when he likes. It takes {turns} turns."
            if values.is_on("hold_winch")
            else f"The winch starts at once, and the balloon is down after turn {turns}."
        )
        piece = replace(balloons.balloon_card(referee, pose, name), side=side)
        return laid.adding(piece, notes=[note])

    def begin(self, umpire: Umpire, sky: Sky, laid: SetUp) -> Sky:
        for piece in laid.layout.all(PieceKind.BALLOON):
            balloon = balloons.tether(umpire, piece, (other.piece for other in sky.all(Balloon)))
            if umpire.options.is_on("altitude"):
                level = balloons.altitude(umpire, balloon)
                balloon = replace(balloon, piece=replace(piece, altitude=level))
            sky = sky.with_part(balloon).with_scenery(balloon.piece)
        if any(plane.role is Role.INCENDIARIES for plane in sky.planes):
            may_load_incendiaries(umpire, is_balloon_mission=True, is_skilled=True)
        armed = (plane for plane in sky.planes if plane.role is Role.ROCKETS)
        sky = sky.with_planes(plane.with_part(rockets.load_rockets(umpire)) for plane in armed)
        return super().begin(umpire, sky, laid)

    def move(self, sky: Sky, piece: Piece) -> Sky:
        if balloon := sky.named(Balloon, piece.name):
            sky = sky.with_part(replace(balloon, piece=piece))
        return super().move(sky, piece)

    def turn_order(self) -> TurnOrder:
        usual = super().turn_order()
        return (
            replace(usual, end=(*usual.end, steps.WindIn(), TakeStock()))
            .before(Enter, steps.ManWinch())
            .after(Upkeep, steps.Flames(), steps.BlowUp())
            .before(ArchieBursts, salvo.OfferRockets(), steps.Splinters())
            .after(Fire, salvo.RocketsArrive(), steps.BlowUp())
        )

    def end_phase(self, umpire: Umpire, plane: Plane) -> Plane:
        """Launching rockets silences the guns, but does not hold up clearing a jam."""
        has_launched = plane.is_on_task and plane.role is Role.ROCKETS
        return super().end_phase(
            umpire, replace(plane, is_on_task=False) if has_launched else plane
        )

    def shots(self, umpire: Umpire, sky: Sky) -> Iterator[Attack]:
        yield from super().shots(umpire, sky)
        for balloon in sky.all(Balloon):
            yield from steps.planes_at_balloon(umpire, sky, balloon)

    def check_marker(self, umpire: Umpire, sky: Sky, archie: Archie) -> None:
        super().check_marker(umpire, sky, archie)
        aloft = [balloon.piece for balloon in sky.all(Balloon) if balloon.is_aloft]
        if archie.marker and aloft:
            flak.fire_past(umpire.aside(), Archie(archie.gun), archie.marker, aloft)

    def deal_hit(
        self, umpire: Umpire, sky: Sky, plane: Plane, hit: Hit, attack: Attack | None, *how: str
    ) -> Sky:
        is_archie = BLAST not in how and any(p.archie and p.archie.reloading for p in sky.posts)
        if (attack or is_archie) and (carried := plane.part(Rockets)):
            sky = sky.with_plane(plane := plane.with_part(rockets.under_fire(carried, [hit.card])))
        rounds = steps.ammunition(sky, attack) if attack else []
        return super().deal_hit(umpire, sky, plane, hit, attack, *how, *rounds)

    def effects(self, plane: Plane, event: Event) -> Effects:
        if BLAST in event.how:
            return BLAST_EFFECTS
        usual = super().effects(plane, event)
        return laid_over(usual, INCENDIARY_EFFECTS) if INCENDIARY in event.how else usual

    def draw_for_flames(self, umpire: Umpire, sky: Sky, piece: str, deck: str) -> Sky:
        if sky.named(Balloon, piece):
            return steps.deal_to_balloon(umpire, sky, piece, [deck], "the flames", BURN)
        return super().draw_for_flames(umpire, sky, piece, deck)

    def apply(self, umpire: Umpire, sky: Sky, event: Event) -> Sky:
        if not (balloon := sky.named(Balloon, event.who)):
            return super().apply(umpire, sky, event)
        if event.verb == HIT:
            burns = INCENDIARY in event.how
            balloon = balloons.hit_balloon(umpire, balloon, hit_in(event), is_incendiary=burns)
        elif event.verb == BURN:
            sky = drawn(umpire, sky, balloon.name)
            balloon = balloons.burn(umpire, balloon, hit_in(event).card)
        elif event.verb == outcome.ENDS:
            balloon = outcome.ended(
                umpire, balloon, BalloonEnd(find("end", event.what, BalloonEnd))
            )
        else:
            verb = find("event for a balloon", event.verb, (WINCH, HOLD, JUMP))
            balloon = _winched(umpire, sky, balloon, verb)
        return (sky if balloon.is_aloft else sky.let_off(balloon.name)).with_part(balloon)

    def ending(self, umpire: Umpire, sky: Sky) -> str:
        """Where balloons are all that there is to play for, the winch is the game's clock."""
        marks = [balloon_in(sky, name) for _, name in self.aims(Bursting)]
        is_only_aim = all(isinstance(one, Bursting) for one in self.objectives)
        is_clock = is_only_aim and not (self.file.turns or self.file.ends)
        if not (marks and is_clock and all(balloon.winch == 0 for balloon in marks)):
            return super().ending(umpire, sky)
        umpire.rule("wings.balloon-busting.length").says("The winch stops, and so does the game.")
        is_down = any(not balloon.is_destroyed for balloon in marks)
        return "The balloon is on the ground." if is_down else "Time is up."

    def disguise(self, part: object) -> object | None:
        if isinstance(part, Rockets):
            return replace(part, is_spoiled=False)
        return super().disguise(part)

    def answer(self, umpire: Umpire, view: View, prompt: Prompt) -> str:
        if prompt.topic == salvo.ROCKETS:
            return bot.launch(umpire, view, view.own(prompt.about))
        if prompt.topic == WINCH:
            is_time = steps.is_threatened(umpire, view, balloon_in(view, prompt.about))
            return steps.START if is_time else WAIT
        if prompt.topic == steps.BAIL_OUT:
            return JUMP if balloon_in(view, prompt.about).points else WAIT
        return super().answer(umpire, view, prompt)


def _winched(referee: Referee, sky: Sky, balloon: Balloon, verb: str) -> Balloon:
    if verb == WINCH:
        return balloons.start_winch(referee, balloon)
    if verb == JUMP:
        if sky.is_real_table and (sky.phase or sky.turn == 1):
            raise referee.rule("wings.balloons.observers-bail").forbids(
                "The observers jump as a turn ends, so end this one first."
            )
        return balloons.bail_out(referee, balloon)
    rule = referee.rule("wings.balloon-busting.delayed-winch")
    if balloon.winch is None:
        raise rule.forbids("The winch is already held.")
    if sky.turn > 1:
        raise rule.forbids("Once the winch has run, it cannot be held back.")
    rule.says("The winch waits until the defender calls for it.")
    return replace(balloon, winch=None)
