"""The boxed game, as a class whose methods a mechanism or another system overrides."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from airsim import words
from airsim.errors import BadInput, find
from airsim.frozen import replace
from airsim.game import definition
from airsim.game.choices import Prompt
from airsim.game.events import Event
from airsim.game.options import Option
from airsim.referee import Referee
from airsim.wings.basics import altitude, condition, crew, firing, hits, tailing
from airsim.wings.basics.aircraft import Gun, Mount
from airsim.wings.basics.altitude import Height
from airsim.wings.basics.archie import Archie
from airsim.wings.basics.condition import Duty, Hit, is_secret
from airsim.wings.basics.damage import DamageCard, Special
from airsim.wings.basics.manoeuvres import Card
from airsim.wings.basics.plan_restrictions import BARS, Bar, Situation
from airsim.wings.basics.planning import still_binding
from airsim.wings.bots import cadet, gunner, pilot
from airsim.wings.bots.goals import Mission
from airsim.wings.game import ground_units, moving, secret_plans, shooting, turn, wounding
from airsim.wings.game.events import (
    ADJUST,
    BURN,
    EXITS,
    HIT,
    JAM,
    KILLED,
    Offer,
    card_event,
    hit_in,
    record,
)
from airsim.wings.game.start.seating import BY_PLANE
from airsim.wings.game.state import Attack, OwedCard, Sky
from airsim.wings.game.steps import Game, TurnOrder, Umpire
from airsim.wings.game.units import Plane, Presence
from airsim.wings.game.view import View, view_of
from airsim.wings.scoring import Ending, Fate, Score, Scoresheet
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.set_up import Waiting
from airsim.wings.setup.table import Edge, Side

if TYPE_CHECKING:
    from airsim.wings.mechanisms.mechanism import Objective


class BaseRules:
    """`saves` lists a class's own parts, shooters, targets and questions, for opening a save."""

    saves: ClassVar[tuple[type, ...]] = (
        Sky,
        turn.NewTurn,
        turn.NewPhase,
        turn.DrawOwed,
        secret_plans.Peek,
        secret_plans.Reorder,
        shooting.PlaneGun,
        wounding.PlaneTarget,
        ground_units.PostGun,
        ground_units.PostTarget,
        ground_units.AimArchie,
        Waiting,
    )

    # The turn

    @cached_property
    def order(self) -> TurnOrder:
        return self.turn_order()

    def turn_order(self) -> TurnOrder:
        return TurnOrder(
            planning=(
                moving.Enter(),
                secret_plans.FindTails(),
                secret_plans.Planning(),
                secret_plans.Peeks(),
                ground_units.ManArchie(),
                turn.Upkeep(),
                turn.TakeStock(),
            ),
            phase=(
                moving.Fly(),
                moving.Leave(),
                moving.Collide(),
                ground_units.ArchieBursts(),
                shooting.Sight(),
                shooting.Fire(),
                turn.Unjam(),
                turn.TakeStock(),
                turn.ShowPhase(),
            ),
        )

    def upkeep(self, umpire: Umpire, sky: Sky, plane: Plane) -> Sky:
        return wounding.upkeep(umpire, sky, plane)

    def end_phase(self, umpire: Umpire, plane: Plane) -> Plane:
        return turn.end_phase(umpire, plane)

    # Planning and flying

    def duties(self, umpire: Umpire, plane: Plane) -> tuple[Duty, ...]:
        return condition.duties(umpire, plane.condition)

    def situation(self, umpire: Umpire, plane: Plane) -> Situation:
        flown = still_binding(plane.flown)
        return Situation(plane.model.deck, flown, plane.duties, plane.height is not None)

    def bars(self, umpire: Umpire, game: Sky | View, plane: Plane) -> tuple[Bar, ...]:
        return BARS

    def may_tail(self, umpire: Umpire, plane: Plane, target: Plane) -> bool:
        return tailing.may_tail(umpire, plane.condition)

    def fly(self, umpire: Umpire, sky: Sky, plane: Plane, card: Card) -> Plane:
        return moving.fly(umpire, sky, plane, card)

    def height_after(
        self, umpire: Umpire, plane: Plane, height: Height, flown: Sequence[Card]
    ) -> Height:
        return altitude.height_after(umpire, plane.model, height, flown)

    def at_edge(self, umpire: Umpire, sky: Sky, plane: Plane, edge: Edge) -> Sky:
        ending = Ending.HOME_EDGE if edge is plane.side.home else Ending.OTHER_EDGE
        return sky.with_plane(replace(plane, ending=ending))

    # Firing

    def shots(self, umpire: Umpire, sky: Sky) -> Iterator[Attack]:
        """All that are open in this phase."""
        yield from shooting.planes_at_planes(umpire, sky)
        yield from ground_units.planes_at_posts(umpire, sky)
        yield from ground_units.posts_at_planes(umpire, sky)

    def gun(self, plane: Plane, mount: Mount) -> shooting.PlaneGun:
        return shooting.PlaneGun(plane.name, mount.gun)

    def may_fire(self, umpire: Umpire, plane: Plane, mount: Mount) -> bool:
        return shooting.may_fire(umpire, plane, mount)

    def open_shots(
        self, umpire: Umpire, sky: Sky, plane: Plane, mount: Mount, enemies: Sequence[Piece]
    ) -> list[tuple[Piece, firing.Shot]]:
        others, is_blind = [other.piece for other in sky.flying], umpire.options.is_on("blind_spot")
        shots = firing.open_shots(
            umpire,
            plane.piece,
            mount,
            enemies,
            clouds=sky.clouds,
            others=others,
            has_blind_spot=is_blind,
        )
        return list(shots)

    def check_marker(self, umpire: Umpire, sky: Sky, archie: Archie) -> None:
        """Raise `Illegal` if Archie's marker may not go where it is."""

    def deal_hit(
        self, umpire: Umpire, sky: Sky, plane: Plane, hit: Hit, attack: Attack | None, *how: str
    ) -> Sky:
        """Record a card from an attack, or with none from Archie or a collision."""
        by = [f"by {attack.shooter.name}"] if attack else []
        return record(umpire, sky, card_event(HIT, plane.name, hit, *how, *by))

    def draw_for_flames(self, umpire: Umpire, sky: Sky, piece: str, deck: str) -> Sky:
        card = wounding.draw_for(umpire, sky, sky.plane(piece), deck, "the flames")
        return record(umpire, sky, card_event(BURN, piece, Hit(card)))

    # Events, which are all that changes the score, on screen and at a real table alike

    def apply(self, umpire: Umpire, sky: Sky, event: Event) -> Sky:
        """Use `events.record`, which also adds the event to the game's list."""
        if event.verb == ADJUST and event.who in sky.sides and event.what in ("+1", "-1"):
            return sky
        if event.verb == HIT and any(post.name == event.who for post in sky.posts):
            post = ground_units.hit_post(umpire, sky.post(event.who), hit_in(event).card)
            return sky.with_post(post)
        plane = plane_in(sky, event)
        if event.verb in EXITS:
            return self._gone(umpire, sky, plane, EXITS[event.verb])
        with umpire.about(plane.name, plane.seat, only=is_secret):
            if event.verb == HIT:
                if sky.is_real_table and hit_in(event).card.is_jam:
                    umpire.rule("wings.basics.jam").says(
                        "Tell whoever fired that his gun has jammed."
                    )
                return sky.with_plane(self.take_hit(umpire, plane, event))
            if event.verb == BURN:
                card = hit_in(event).card
                return drawn(umpire, sky, plane.name).with_plane(self.burn(umpire, plane, card))
            if event.verb == JAM:
                return sky.with_plane(self.jam(umpire, plane, _unjammed(umpire, plane, event)))
            if event.verb == KILLED:
                return sky.with_plane(_with_observer_dead(umpire, plane))
        raise BadInput(f"{words.quoted(event.verb)} is not something that {plane} can do here.")

    def effects(self, plane: Plane, event: Event) -> wounding.Effects:
        return hits.EFFECTS

    def take_hit(self, umpire: Umpire, plane: Plane, event: Event) -> Plane:
        hit, effects = hit_in(event), self.effects(plane, event)
        # A ruling by a mechanism's own effects would give the face-down card away.
        with umpire.about(plane.name, plane.seat, only=lambda why: ".basics." not in why.rule):
            after = hits.take_hit(umpire, plane.model, plane.condition, hit, effects)
        return replace(plane, condition=after)

    def burn(self, umpire: Umpire, plane: Plane, card: DamageCard) -> Plane:
        return replace(plane, condition=hits.burn(umpire, plane.model, plane.condition, card))

    def jam(self, umpire: Umpire, plane: Plane, gun: Gun) -> Plane:
        man, jam = plane.condition.gunner(gun), DamageCard(0, Special.RED_JAM)
        man = crew.after_firing(umpire, man, man.target or "the enemy", [jam])
        return replace(plane, condition=plane.condition.with_gunner(gun, man))

    def fate(self, umpire: Umpire, sky: Sky, plane: Plane, ending: Ending) -> Fate:
        """How things stand as a plane goes. It is already off the table."""
        return Fate(
            plane.side,
            ending,
            plane.model.name,
            name=plane.name,
            role=plane.role,
            is_burning_or_smoking=plane.condition.is_burning_or_smoking,
            is_two_seater_on_table=any(other.model.is_two_seater for other in sky.flying),
        )

    def _gone(self, umpire: Umpire, sky: Sky, plane: Plane, ending: Ending) -> Sky:
        plane = replace(plane, status=Presence.GONE, ending=ending, gone_at=(sky.turn, sky.phase))
        sky = sky.with_plane(plane).let_off(plane.name)
        return sky.with_plane(replace(plane, fate=self.fate(umpire, sky, plane, ending)))

    # The end

    @cached_property
    def objectives(self) -> tuple["Objective", ...]:
        return ()

    def objectives_met(self, umpire: Umpire, sky: Sky) -> dict[str, bool]:
        """Whether each is, by a name such as "bomb Target (attacker)"."""
        names = dict(zip(Side, self.names(), strict=True))
        return {
            f"{one.word} {words.listed(one.targets)} ({names[one.side]})": one.is_met(umpire, sky)
            for one in self.objectives
        }

    def has_mission_left(self, umpire: Umpire, sky: Sky) -> bool:
        return False

    def ending(self, umpire: Umpire, sky: Sky) -> str:
        """Why the game is over, or nothing if it is not."""
        return turn.ending(umpire, sky)

    def score(self, umpire: Umpire, sky: Sky) -> Score:
        """As if the game ended now."""
        sheet = Scoresheet(umpire, self.names())
        self.award(umpire, sky, sheet)
        for side in Side:
            by_hand = (e.what for e in sky.events if e.verb == ADJUST and e.who == side)
            if vp := sum(map(int, by_hand)):
                sheet.award("wings.victory.winner", side, "the umpire's adjustment", vp)
        return sheet.close()

    def offers(self, sky: Sky) -> Iterator[Offer]:
        """The events that score, apart from the planes' exits."""
        yield from ()

    def names(self) -> tuple[str, str]:
        return Score.names

    def award(self, umpire: Umpire, sky: Sky, sheet: Scoresheet) -> None:
        for fate in fates(sky):
            self.award_exit(umpire, sheet, fate)

    def award_exit(self, umpire: Umpire, sheet: Scoresheet, fate: Fate) -> None:
        sheet.plane(fate)

    # What others see, and the bots

    def disguise(self, part: object) -> object | None:
        """What others see of one of a plane's parts."""
        return None

    def mission(self, umpire: Umpire, view: View, plane: Plane) -> Mission:
        return Mission()

    def drift(self, view: View) -> tuple[float, float]:
        """How far east and north every plane will be slid once this turn is over."""
        return 0, 0

    def answer(self, umpire: Umpire, view: View, prompt: Prompt) -> str:
        """The veteran bot's."""
        return _ANSWERS.get(prompt.topic, definition.at_random)(umpire, view, prompt)

    def game(
        self,
        name: str,
        title: str,
        options: Callable[[Referee], tuple[Option, ...]],
        set_up: Callable[[Umpire], Sky],
        enforces: tuple[str, ...] = (),
    ) -> Game:
        """A game by these rules. The first turn follows whatever `set_up` leaves on the agenda."""

        def begin(umpire: Umpire) -> Sky:
            sky = set_up(umpire)
            return replace(sky, agenda=(*sky.agenda, turn.NewTurn()))

        def view(umpire: Umpire, sky: Sky, seats: Collection[str]) -> View:
            return view_of(umpire, sky, seats, self.disguise)

        steps = (*self.order.planning, *self.order.phase, *self.order.end)
        saves = (kind for rules in type(self).__mro__ for kind in vars(rules).get("saves", ()))
        return definition.Game(
            name=name,
            title=title,
            rules=self,
            options=options,
            set_up=begin,
            view=view,
            saved=(*saves, *map(type, steps)),
            bots={definition.CADET: cadet.cadet, definition.BOT: self.answer},
            enforces=enforces,
            a_seat_each={"seats": BY_PLANE},
            objectives=self.objectives_met,
        )


_ANSWERS = {
    secret_plans.PLAN: pilot.plan,
    secret_plans.REORDER: pilot.reorder,
    shooting.FIRE: gunner.pick_target,
    ground_units.ARCHIE: gunner.aim_archie,
}


def plane_in(sky: Sky, event: Event) -> Plane:
    """The plane that an event is about, which must still be on the table."""
    if not event.who:
        raise BadInput(f"Say which piece that is about, as in A1: {event.verb}.")
    plane = sky.plane(find("plane", event.who, (plane.name for plane in sky.planes)))
    if plane.status is Presence.GONE:
        raise BadInput(f"{plane} has already gone.")
    return plane


def drawn(referee: Referee, sky: Sky, piece: str) -> Sky:
    """With one card fewer owed by a piece."""
    if not (decks := sky.owed_by(piece)):
        raise referee.rule("wings.basics.fire").forbids("No card is owed for a fire just now.")
    place = sky.owed.index(OwedCard(piece, decks[0]))
    return replace(sky, owed=sky.owed[:place] + sky.owed[place + 1 :])


def fates(sky: Sky) -> list[Fate]:
    """In the order of going."""
    gone = (sky.plane(event.who) for event in sky.events if event.verb in EXITS)
    return [plane.fate for plane in gone if plane.fate]


def _unjammed(referee: Referee, plane: Plane, event: Event) -> Gun:
    gun = Gun(find("gun", event.what, Gun))
    if not plane.model.mount(gun):
        raise referee.rule("wings.basics.aircraft").forbids(
            "The {model} has no {gun} gun.", model=plane.model, gun=gun
        )
    if plane.condition.gunner(gun).jam:
        raise referee.rule("wings.basics.jam").forbids("That gun is already jammed.")
    return gun


def _with_observer_dead(referee: Referee, plane: Plane) -> Plane:
    rule = referee.rule("wings.basics.wounds")
    if plane.condition.observer.wounds >= (fatal := rule.count("fatal")):
        raise rule.forbids("He is already dead.")
    dead = replace(plane.condition.observer, wounds=fatal)
    return replace(plane, condition=replace(plane.condition, observer=dead))
