"""One piece's sheet, and a button for all that can happen to it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from airsim import words
from airsim.game.events import Event
from airsim.wings.basics.damage import DamageCard, Special, damage_deck
from airsim.wings.game.events import BLAST, BURN, HIT, JAM
from airsim.wings.game.real_table import TableGame
from airsim.wings.game.units import Plane
from airsim.wings.mechanisms.aeg import hits as aeg_hits
from airsim.wings.mechanisms.aeg.parts import sheet_of
from airsim.wings.mechanisms.aeg.playsheet import CrewSeat, Playsheet, Wing
from airsim.wings.mechanisms.balloons.balloon import Balloon, BalloonState, ignites
from airsim.wings.mechanisms.balloons.defence import GunType
from airsim.wings.mechanisms.balloons.hidden_guns import ONION
from airsim.wings.mechanisms.balloons.steps import INCENDIARY, JUMP, WINCH
from airsim.wings.mechanisms.train.steps import OnTheLine
from airsim.wings.setup.formation import Role
from rulebook.pictures.wings.missions.aeg import playsheet_drawing
from rulebook.pictures.wings.playsheet import counters_of, playsheet
from rulebook.tools.tonight.page import KEYS, Press, StepPage
from rulebook.tools.tonight.wings.log import DOWN, FollowedGame, is_down, is_flying
from rulebook.tools.wings import train_tracker
from rulebook.tools.wings.event_log import clock

PIECE = "piece"

_POINTS = range(11)
_SYMBOLS = (
    *(Special.FIRE, Special.SMOKE, Special.ENGINE, Special.CREW),
    *(Special.LEFT_RUDDER, Special.RIGHT_RUDDER),
)
_TO_A_BALLOON = (Special.FIRE, Special.CREW)
_ROUNDS = {INCENDIARY: "incendiaries", ONION: "flaming onions", BLAST: "the blast"}

Symbol = tuple[Special, tuple[str, ...]]


@dataclass
class PieceSheet:
    """`named` puts the players' names into a text. A sheet that `is_own` is a player's."""

    page: StepPage
    log: FollowedGame
    name: str
    named: Callable[[str], str]
    is_own: bool = False

    @cached_property
    def plane(self) -> Plane | None:
        return next((one for one in self.log.game.sky.planes if one.name == self.name), None)

    def fill(self) -> None:
        page, plane = self.page, self.plane
        heading = (
            f"{self.named(self.name)}: {plane.model}. {state_of(plane)}"
            if plane
            else with_name(self.name, ground_of(self.log.game)[self.name])
        )
        page.say(heading, style="rb-subhead")
        symbols = self._symbols()
        if chosen := symbols.get(page.game.opened[-1]):
            self._points(f"{page.game.opened[-1]}, and how many points?", *chosen)
            page.buttons("", [page.opening("Back", PIECE, self.name)])
            return
        page.buttons("", [page.opening("Back to the game")])
        if plane and not is_flying(plane):
            page.say("Its game is over. If that is wrong, go back and correct the log.")
            return
        page.buttons("", self._deeds(has_cards=bool(symbols)))
        if symbols:
            self._points("A card with no symbol. Add any aim bonus", None, self._rounds()[0])
            presses = (self._symbol(label, *symbol) for label, symbol in symbols.items())
            page.buttons("A card with a symbol", presses, "rb-tiles rb-small")
        if plane:
            self._plane(plane)

    def ask_for_flames(self, deck: str) -> None:
        held = damage_deck(self.log.game.umpire.aside(), deck)
        cards = [DamageCard.from_name(name) for name, copies in held.items() if copies]
        is_balloon = self.plane is None  # Another fire symbol adds to a balloon's flames.
        plain = (
            card
            if card.special is Special.EXPLOSION or (is_balloon and card.special in _TO_A_BALLOON)
            else DamageCard(card.points)
            for card in cards
        )
        names = [
            str(card) for card in sorted(set(plain), key=lambda c: (c.special or "", c.points))
        ]
        presses = (self._press(n.capitalize(), Event(BURN, self.name, n)) for n in names)
        label = self.named(f"What does {self.name} draw from damage deck {deck}, for the flames?")
        self.page.buttons(label, presses, KEYS)

    def ask_who(self, label: str, verb: str) -> None:
        assert self.plane
        foes = [p.name for p in self.log.game.sky.planes if p.side is not self.plane.side]
        events = {self.named(foe): Event(verb, self.name, how=(f"by {foe}",)) for foe in foes}
        events["Nobody"] = Event(verb, self.name)
        presses = (self.page.logging(text, event) for text, event in events.items())
        self.page.buttons(label, presses, "rb-tiles rb-small")

    def _plane(self, plane: Plane) -> None:
        page, game = self.page, self.log.game
        if not self.is_own:
            self.ask_who("It is shot down by", DOWN)
            ways = {"Its own edge": "home", "Another edge": "away"}.items()
            page.buttons("It leaves by", (self._press(w, Event(v, plane.name)) for w, v in ways))
        guns = (mount.gun for mount in plane.model.mounts)
        jams = (self._press(f"{g.title()} gun jams", Event(JAM, plane.name, g)) for g in guns)
        page.buttons("Its target drew a jam", jams)
        sheet = sheet_of(plane)
        aside = game.umpire.aside()
        page.show(playsheet_drawing(aside, sheet) if sheet else playsheet(plane, clock(game)))

    def _deeds(self, *, has_cards: bool) -> Iterator[Press]:
        game = self.log.game
        for heading, label, event in () if self.is_own else game.offers():
            is_a_card = event.verb == HIT and has_cards
            if event.who == self.name and not is_a_card:
                # A scorer's button may be only a name, under a heading that says what it did.
                text = f"{heading} {label}" if label == self.name else label
                yield self._press(text, event, is_main=bool(self.plane and event.what))
        if game.sky.named(Balloon, self.name):
            yield self._press("Start the winch", Event(WINCH, self.name))
            yield self._press("The observers jump", Event(JUMP, self.name))

    def _points(self, label: str, symbol: Special | None, how: tuple[str, ...]) -> None:
        events = (Event(HIT, self.name, str(DamageCard(n, symbol)), how) for n in _POINTS)
        presses = (self._press(str(n), event) for n, event in enumerate(events))
        self.page.buttons(label, presses, KEYS)

    def _symbol(self, label: str, symbol: Special, how: tuple[str, ...]) -> Press:
        if symbol is Special.EXPLOSION:
            return self._press(label, Event(HIT, self.name, symbol.value, how))
        return self.page.opening(label, PIECE, self.name, label)

    def _symbols(self) -> dict[str, Symbol]:
        """Each that means something to this piece, with where it lands and what dealt it."""
        sky, (usual, *others) = self.log.game.sky, self._rounds()
        found: list[Symbol] = [(symbol, ()) for symbol in (*_SYMBOLS, Special.EXPLOSION)]
        if self.plane and sheet_of(self.plane):
            found = [(s, place) for s, _ in found for place in _places_on_an_aeg(s)]
        elif (line := sky.part(OnTheLine)) and line.train.piece.name == self.name:
            found = [
                (s, (part.value,)) for part, each in train_tracker.SYMBOLS.items() for s in each
            ]
        elif sky.named(Balloon, self.name):
            burns = any(INCENDIARY in how for how in (usual, *others))
            found = [
                (s, how)
                for s, how in found
                if s in (*_TO_A_BALLOON, Special.EXPLOSION)
                or ignites(DamageCard(0, s), is_incendiary=burns)
            ]
        elif not (self.plane or any(post.name == self.name for post in sky.posts)):
            return {}
        return {
            _labelled(symbol, place, how if how != usual else None): (symbol, (*place, *how))
            for how in (usual, *others)
            for symbol, place in found
            if how == usual or symbol is not Special.EXPLOSION
        }

    def _rounds(self) -> list[tuple[str, ...]]:
        """What may have dealt a card, where that matters. The likeliest is first."""
        sky, plane = self.log.game.sky, self.plane
        balloon = sky.named(Balloon, self.name)
        side = plane.side if plane else balloon.piece.side if balloon else None
        foes = [one for one in sky.planes if side and one.side is not side]
        rounds = [(INCENDIARY,) if foe.role is Role.INCENDIARIES else () for foe in foes]
        if plane and any(p.piece.model == GunType.ONION and p.side is not side for p in sky.posts):
            rounds.append((ONION,))
        if plane and any(one.state is BalloonState.EXPLODED for one in sky.all(Balloon)):
            rounds.append((BLAST,))
        return list(dict.fromkeys(rounds)) or [()]

    def _press(self, label: str, event: Event, *, is_main: bool = False) -> Press:
        return self.page.logging(label, event, self.log.why_not(event), is_main=is_main)


def ground_of(game: TableGame) -> dict[str, str]:
    """All but the planes that an event can be about, each with how it stands."""
    sky = game.sky
    others = {*sky.sides, *(plane.name for plane in sky.planes)}
    found = {o.event.who: "Tap to log" for o in game.offers() if o.event.who not in others}
    for post in sky.posts:
        hit = f"{sum(card.points for card in post.cards)} damage" if post.cards else "Untouched"
        found[post.name] = "Neutralised" if post.is_neutralised else hit
    for part in sky.parts:
        name = part.train.piece.name if isinstance(part, OnTheLine) else getattr(part, "name", "")
        if isinstance(part, Balloon):
            found[name] = _balloon(part)
        elif name in found:
            found[name] = words.capitalised(str(part))
    return found


def with_name(name: str, state: str) -> str:
    """One of `ground_of` in a line, which does not say "Train: troop train"."""
    return state if name.lower() in state.lower().split() else f"{name}: {state.lower()}"


def state_of(plane: Plane) -> str:
    if is_down(plane):
        return "Shot down"
    if not is_flying(plane):
        return words.capitalised(str(plane.ending).replace("leaves", "left"))
    counters = [name.lower() for name, count, _ in counters_of(plane) if count]
    if sheet := sheet_of(plane):
        counters += _only_on_an_aeg(sheet)
    return ", ".join((f"{plane.condition.points} of {plane.model.damage} damage", *counters))


def _only_on_an_aeg(sheet: Playsheet) -> Iterator[str]:
    for wing in Wing:
        if (engine := sheet.engine(wing)).hits:
            yield f"{wing} engine {'stopped' if engine.is_stopped else 'hit'}"
    yield from (f"{seat} hit" for seat in (CrewSeat.NOSE, CrewSeat.REAR) if sheet.man(seat).wounds)
    if not sheet.rack.is_laden:
        yield "no bombs left"


def _balloon(balloon: Balloon) -> str:
    if balloon.is_aloft:
        return f"{balloon.points} damage, {words.amount(balloon.flames, 'flame')}"
    return words.capitalised(balloon.state)


def _places_on_an_aeg(symbol: Special) -> Sequence[tuple[str, ...]]:
    if symbol is Special.CREW:
        return [(seat.value,) for seat in CrewSeat]
    return [(wing.value,) for wing in Wing] if symbol in aeg_hits.ON_AN_ENGINE else [()]


def _labelled(symbol: Special, place: tuple[str, ...], how: tuple[str, ...] | None) -> str:
    dealt = "" if how is None else f"\nfrom {_ROUNDS[how[0]] if how else 'plain bullets'}"
    return ", ".join((symbol.capitalize(), *place)) + dealt
