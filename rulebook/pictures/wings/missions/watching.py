"""A two-seater's flight past its target, with the observer's arcs."""

from collections.abc import Iterable, Sequence

from airsim import Point, Pose, Referee, words
from airsim.wings import Layout, Side, Table
from airsim.wings.basics.aircraft import aircraft
from airsim.wings.basics.flying import arrow_path, ghosts
from airsim.wings.basics.manoeuvres import Card, Manoeuvre, manoeuvre
from airsim.wings.basics.plan_restrictions import BARS, Bar, Situation
from airsim.wings.mechanisms.observing.watch import Sighting, Visibility, Watch, is_done
from airsim.wings.practice.dry_run import Glance
from airsim.wings.practice.plan_builder import PlanSoFar, after_cards, awaiting_card
from airsim.wings.setup import pieces as on_table
from airsim.wings.setup.pieces import Piece, PieceKind
from rulebook.kit.drawing import FAINT, GREEN, RED
from rulebook.kit.result import Rows
from rulebook.kit.taps import Buttons
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings import pieces
from rulebook.pictures.wings.cards import CardButtons, card_name
from rulebook.pictures.wings.maps import table_map

PATCH = Table(68, 56)


class Flown:
    """The cards tapped so far, checked against a type's deck, and buttons for the next."""

    def __init__(
        self, referee: Referee, model: str, names: Iterable[str], bars: tuple[Bar, ...] = BARS
    ) -> None:
        self._referee = aside = referee.aside()
        deck, cards = aircraft(aside, model).deck, list(map(Card.from_name, names))
        sortie = after_cards(aside, PlanSoFar(Situation(deck)), cards, bars)
        self._next = awaiting_card(aside, sortie)
        self.cards = [manoeuvre(referee, deck, card) for card in cards]

    def buttons(self, bars: tuple[Bar, ...] = BARS) -> list[Buttons]:
        return CardButtons(self._referee, self._next.situation, self._next.planned, bars).buttons()


def on_card() -> dict[int, str]:
    """The choices for when something goes wrong."""
    return {0: "Never"} | {n: f"Card {n}" for n in range(1, 10)}


def approach(
    referee: Referee, start: Point, heading: float = 0, name: str = "Target"
) -> tuple[Piece, Piece]:
    """A plane, and an objective in the middle of a close-up."""
    centre = Pose(*PATCH.centre, 90)
    target = on_table.card(referee, PieceKind.OBJECTIVE, name, centre)
    return on_table.plane(referee, Side.ATTACKER, Pose(*start, heading)), target


def trail_map(
    plane: Piece, cards: Sequence[Manoeuvre], target: Piece, counted: Sequence[bool]
) -> TableMap:
    """The plane where its cards leave it. Each stop is numbered, with a tick if it counted."""
    stops = [plane, *map(plane.at, ghosts(plane.pose, cards))]
    table = table_map(Layout(PATCH), close_up=True)
    table.alt = f"A plane's path past the {target.name.lower()}, card by card."
    pieces.draw(table, target)
    for stop, card in zip(stops, cards, strict=False):
        pieces.plane(table, stop, is_ghost=True)
        table.arrow(arrow_path(stop, card), pieces.colour_of(plane.side))
        table.reserve(stop.base.corners)
    pieces.draw(table, stops[-1])
    for number, (stop, counts) in enumerate(zip(stops[1:], counted, strict=True), 1):
        if PATCH.outline.contains(stop.peg):
            label, colour = (f"{number} ✓", GREEN) if counts else (str(number), FAINT)
            table.name(stop.peg, label, colour, stop.width * 0.7)
    return table


def draw_look(table: TableMap, look: Sighting) -> None:
    """The ruler is labelled only if its length is the trouble, since the trail is crowded."""
    colour = GREEN if look.view is Visibility.IN_VIEW else RED
    for arc in look.arcs:
        table.arc(arc, colour)
    if look.view is Visibility.TOO_FAR:
        table.ruler(look.ruler, colour)
    else:
        table.pieces.line(look.ruler, colour, 2.5)


def look_map(plane: Piece, target: Piece, look: Sighting | None = None) -> TableMap:
    table = table_map(Layout(PATCH, (target, plane)), close_up=True)
    if look:
        draw_look(table, look)
    return table


def watch_map(plane: Piece, target: Piece, glances: Sequence[Glance]) -> TableMap:
    """The whole flight, with the arcs as they stand after the last card."""
    cards, counted = [g.card for g in glances], [bool(g.watch.run) for g in glances]
    table = trail_map(plane, cards, target, counted)
    if glances:
        draw_look(table, glances[-1].look)
    return table


def watch_log(glances: Sequence[Glance]) -> Rows | None:
    rows = [
        (f"{number}. {card_name(glance.card.card)}", _sighting(glance), glance.watch.run)
        for number, glance in enumerate(glances, 1)
    ]
    return Rows("Card by card", ("Card", "The target is", "In a row"), rows) if rows else None


def watch_verdict(referee: Referee, watch: Watch, success: str) -> str:
    so_far = f"{words.amount(watch.run, 'card')} in a row"
    if is_done(referee, watch):
        return (
            f"{success}: {so_far if watch.run == watch.best else f'the best run is {watch.best}'}."
        )
    return f"Not yet: {so_far}, of the {referee.rule(watch.task).count('cards')} needed."


def _sighting(glance: Glance) -> str:
    is_wasted = glance.look.view is Visibility.IN_VIEW and not glance.watch.run
    return "in view, but a gun fired" if is_wasted else str(glance.look.view)
