"""Flying by the house rules: zoom cards, heights, the edge of the mat and collisions."""

from dataclasses import dataclass
from itertools import combinations

from airsim import words
from airsim.frozen import replace
from airsim.game.choices import Choice, OneOf, Prompt
from airsim.pbem import airmen, heights
from airsim.pbem.deployment import after_edge
from airsim.pbem.game import harm
from airsim.pbem.game.crews import at_height, crew_of, height_of, plotted, slip_of, with_plot
from airsim.pbem.plots import PhaseFlown, cards_of, may_zoom, why_zoom_barred
from airsim.wings.basics import flying, tailing
from airsim.wings.basics.crew import Crewman
from airsim.wings.basics.manoeuvres import Card, manoeuvre, manoeuvre_deck
from airsim.wings.game.moving import take_off
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Question, Step, Umpire
from airsim.wings.game.units import Plane
from airsim.wings.game.wounding import deal_to
from airsim.wings.scoring import Ending

ZOOM, NO_ZOOM = "zoom", "no zoom"

# As far back as any rule looks: an overdive.
_CARDS_KEPT = 3


@dataclass(frozen=True)
class Zooms(Step):
    """Once the plans are settled, each straight after a dive may take a bonus card."""

    saved_as = "Zooms"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        # Being asked, or seeing another asked, gives a plan away.
        umpire.reveal()
        return sky.next(
            *(
                Zoom(plane.seat, plane.name, place)
                for plane in sky.flying
                for place in range(len(plane.plan))
                if may_zoom(slip_of(plane).limits(umpire), plotted(plane), place)
            )
        )


@dataclass(frozen=True)
class Zoom(Question):
    saved_as = "Zoom"

    plane: str
    place: int

    def prompt(self, umpire: Umpire, sky: Sky, seat: str) -> Prompt:
        plane = sky.plane(self.plane)
        plot, limits = plotted(plane), slip_of(plane).limits(umpire)
        deck = manoeuvre_deck(umpire, plane.model.deck).cards
        before = map(deck.__getitem__, cards_of(plot[: self.place + 1]))
        pose = flying.ghosts(plane.piece.pose, before)[-1]
        cards = (
            Choice(
                card.value,
                words.capitalised(card.replace("-", " ")),
                why_zoom_barred(umpire, limits, plot, self.place, card),
                flying.moved(pose, deck[card]),
            )
            for card in deck
        )
        text = f"{plane} pulls out of a dive in phase {self.place + 1}: add a zoom card?"
        choices = OneOf((Choice(NO_ZOOM, pose=pose), *cards))
        return Prompt(text, choices, ZOOM, plane.name, is_secret=True)

    def settle(self, umpire: Umpire, sky: Sky, action: str) -> Sky:
        if action == NO_ZOOM:
            return sky
        plane = sky.plane(self.plane)
        plot = list(plotted(plane))
        plot[self.place] = PhaseFlown(Card.STRAIGHT, Card(action))
        return sky.with_plane(with_plot(plane, tuple(plot)))


def fly(umpire: Umpire, sky: Sky, plane: Plane, card: Card) -> Plane:
    plane = _fly_card(umpire, plane, card)
    if (zoom := plotted(plane)[sky.phase - 1].zoom) and not height_of(plane).is_on_ground:
        umpire.rule("pbem.manoeuvres.zoom-dive").says("{plane} zooms out of the dive.", plane=plane)
        plane = _fly_card(umpire, plane, zoom)
    return harm.crash_landed(umpire, plane) if height_of(plane).is_on_ground else plane


def _fly_card(umpire: Umpire, plane: Plane, card: Card) -> Plane:
    piece = flying.fly(umpire, plane.piece, manoeuvre(umpire, plane.model.deck, card))
    crew, before, flown = crew_of(plane), height_of(plane), (*plane.flown, card)[-_CARDS_KEPT:]
    with umpire.about(plane.name):
        height = heights.height_after(umpire, plane.model, before, flown, crew.earlier)
    plane = replace(plane, piece=piece, flown=flown, came_from=plane.piece)
    return at_height(plane, height).with_part(replace(crew, earlier=before))


@dataclass(frozen=True)
class MindTheEdge(Step):
    saved_as = "MindTheEdge"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        for plane in harm.airworthy(sky):
            crew, start = crew_of(plane), (plane.came_from or plane.piece).peg
            piece = after_edge(
                umpire,
                sky.table,
                start,
                plane.piece,
                is_leaving=crew.is_leaving,
                is_absent=crew.is_absent,
            )
            if piece is None:
                sky = take_off(umpire, sky, [replace(plane, ending=Ending.OTHER_EDGE)])
            elif piece is not plane.piece:
                sky = sky.with_plane(replace(plane, piece=piece))
        return sky


@dataclass(frozen=True)
class Collisions(Step):
    saved_as = "Collisions"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        for one, other in combinations(harm.airworthy(sky), 2):
            if one.piece.peg.distance_to(other.piece.peg) > one.piece.length:
                continue
            both = (height_of(one), height_of(other))
            decks = heights.collision(umpire, one.piece, other.piece, both)
            sky = deal_to(umpire, sky, one.name, decks, f"hitting {other}")
            sky = deal_to(umpire, sky, other.name, decks, f"hitting {one}")
        return sky


def may_tail(umpire: Umpire, plane: Plane, target: Plane) -> bool:
    """It is only in the scenario booklet that a wound stops a pilot from tailing."""
    is_fit = tailing.may_tail(umpire, replace(plane.condition, pilot=Crewman()))
    return is_fit and airmen.may_tail(umpire, crew_of(plane).pilot, crew_of(target).pilot)
