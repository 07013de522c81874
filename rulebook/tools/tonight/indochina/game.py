"""The valley, the aircraft and its load, the pack and the score."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import Any

from airsim import BadInput, Point, Referee, Session, words
from airsim.errors import find
from airsim.frozen import replace
from airsim.game.choices import OneOf, Series, Spot
from airsim.indochina.flak import arc_of
from airsim.indochina.game import ending
from airsim.indochina.game.orders import DONE, MOVE
from airsim.indochina.game.plans import Arming
from airsim.indochina.game.scenarios.strike import GAME
from airsim.indochina.game.state import FRENCH, SCENARIO, VIET_MINH, Strike
from airsim.indochina.game.valley import valley
from airsim.indochina.ground import Harm, Squad
from rulebook.kit.controls import Control
from rulebook.kit.paper import Page
from rulebook.kit.result import Note
from rulebook.kit.taps import Dropped
from rulebook.kit.views.faces import face_of
from rulebook.pictures.indochina.board import BOARD
from rulebook.pictures.indochina.field import FieldMap, places
from rulebook.tools.indochina import handouts
from rulebook.tools.tonight.indochina.log import StrikeSoFar
from rulebook.tools.tonight.indochina.tracker import StrikeTracker
from rulebook.tools.tonight.open_games import OpenBriefing, OpenGame, set_up_in
from rulebook.tools.tonight.page import Press, StepPage
from rulebook.tools.tonight.protocol import Cockpit, PlayersView, Standing, Suggestion, TableSystem
from rulebook.tools.tonight.records import GameRecord

_ID, _PILOT = "strike", "Pilot"
_STAND, _AIRCRAFT = "stand", "aircraft"
_FACINGS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")


class IndochinaSystem(TableSystem):
    board = BOARD

    def questions(self) -> Mapping[str, Control]:
        return {}

    def suggestions(
        self, referee: Referee, players: int, venue: Mapping[str, Any]
    ) -> Sequence[Suggestion]:
        ground = valley(referee)
        needs = (
            f"An aircraft against {len(ground.squads)} stands, "
            f"on a table of {ground.width:g} by {ground.depth:g} bases"
        )
        face = face_of(FieldMap(ground, "The valley.").finish())
        return [Suggestion(_ID, GAME.title, needs, face=face)]

    def running(self, referee: Referee, game: GameRecord) -> "TableStrike":
        find("scenario", game.scenario, [_ID])
        return TableStrike(referee, game)

    def players_view(self, referee: Referee, briefing: object) -> PlayersView:
        record, mine = set_up_in(briefing)
        return OpenBriefing(TableStrike(referee, record), mine)


class TableStrike(OpenGame):
    """Its placings are the actions of the game on screen, up to the first pass."""

    title = GAME.title
    whose_score = "The source has no scenario and no score, so this valley and its VP are ours."
    briefed_rules = handouts.BRIEFING | handouts.REFERENCE
    free_options = ("passes", "spotter", "flak_first")

    def __init__(self, referee: Referee, record: GameRecord) -> None:
        super().__init__(referee, record, GAME)
        strike: Strike = self.match.start().state
        for action in record.placings:
            if strike.scene.sortie:
                raise BadInput("Everything has been placed already.")
            strike = self.match.apply(strike, self.match.deciding(strike)[0], action).state
        self.strike, self.sides = strike, {FRENCH: FRENCH, VIET_MINH: VIET_MINH}
        plane = str(strike.sortie.plane) if self.is_laid_out else "the aircraft"
        stands = (Cockpit(s.name, VIET_MINH, s.quality) for s in strike.ground.squads)
        self.cockpits = [Cockpit(_PILOT, FRENCH, plane), *stands]

    @property
    def is_laid_out(self) -> bool:
        return self.strike.scene.sortie is not None

    def introduce(self, page: StepPage) -> None:
        page.say("One player flies, and the others share the Viet Minh’s stands.", self.whose_score)

    def lay_out(self, page: StepPage) -> None:
        if self.is_laid_out:
            self.show_table(page)
        elif DONE in self.record.placings:
            self._arm(page)
        else:
            self._deploy(page)
        self.offer_to_take_back(page)

    def show_table(self, page: StepPage) -> None:
        page.show(self._map().finish())
        page.views += [Note(self._mission()), places(ground := self.strike.ground)]
        page.facts["places"] = {s.name: (*s.pose.point, s.pose.heading) for s in ground.squads}

    def give_orders(self, page: StepPage, side: str) -> None:
        page.say(self._mission())
        page.say(self.referee.edition.rule(ending.VICTORY).text)

    def pack(self) -> Iterator[Page]:
        notes = [*map(Note, (*map(self.team, self.sides), self._mission())), self.agreed()]
        ground = self.strike.ground
        yield Page(self.title, "Set-up, for everyone", *notes, self._map().finish(), places(ground))
        yield handouts.strike_record(self.referee.aside(), self.title, ground)
        yield from handouts.reference(self.referee.aside())

    def tracker(self, events: tuple[str, ...]) -> StrikeTracker:
        has_spotter = self.match.options.is_on("spotter")
        start = StrikeSoFar(self.strike.ground, self.strike.sortie, has_spotter)
        return StrikeTracker(self.referee.edition, start, events, dict(self.record.seats))

    def standing(self) -> Standing:
        return self._standing

    def session(self) -> Session[Any, Any]:
        session = Session.start(self.match)
        for action in self.record.placings:
            session = session.act(session.deciding[0], action)
        return session

    @cached_property
    def _standing(self) -> Standing:
        log = self.tracker(self.record.events)
        ground, sortie = log.state.ground, log.state.sortie
        return Standing.on_points(
            [*ending.score(self.referee.aside(), ground, sortie), *log.adjustments(ending.VICTORY)],
            self.sides,
            ending=log.state.ending,
            kills={_PILOT: sum(squad.harm is Harm.KILLED for squad in ground.squads)},
            story=log.story(),
        )

    def _map(self) -> FieldMap:
        return FieldMap(self.strike.ground, "The valley, with the Viet Minh where they start.")

    def _mission(self) -> str:
        sortie, ground = self.strike.sortie, self.strike.ground
        passes = words.amount(self.referee.rule(SCENARIO).count("passes"), "pass")
        load = f"{sortie.left} × {sortie.load}" if sortie.left else "only its guns"
        spotter = "A spotter marks" if self.match.options.is_on("spotter") else "No spotter marks"
        return (
            f"The {sortie.plane} has {load}, and fuel for {passes}. {spotter} the target. "
            f"The table is {ground.width:g} bases by {ground.depth:g}."
        )

    def _deploy(self, page: StepPage) -> None:
        squads, opened = self.strike.ground.squads, self.record.opened
        held = next((s for s in squads if opened == (_STAND, s.name)), squads[0])
        names = (page.opening(s.name, _STAND, s.name, is_main=s is held) for s in squads)
        label = "For the Viet Minh. Drag any stand, or pick one and tap the table"
        page.buttons(label, names, "rb-roll-call")
        table = self._map().finish()
        for squad in squads:
            table.grip(squad.name, live=True)
        page.show(table)
        if self._has_an_arc(held):
            ways = (
                Press(way, partial(self._moved, held, held.pose.point, 45 * n), f"face {way}")
                for n, way in enumerate(_FACINGS)
            )
            page.buttons(f"{held} faces", ways, "rb-tiles rb-small")
        done = Press("The Viet Minh are in place", self.placing(*self.record.placings, DONE))
        page.buttons("", [replace(done, is_main=True)])

        def dropped(at: Point) -> GameRecord:
            moved = next(
                (s for s in squads if isinstance(at, Dropped) and s.name == at.piece), held
            )
            return self._moved(moved, Point(round(2 * at.x) / 2, round(2 * at.y) / 2))

        page.tapped = dropped

    def _moved(self, squad: Squad, to: Point, facing: float | None = None) -> GameRecord:
        """A stand shifts once, so this takes the place of any earlier move of its own."""
        order, heading = f"{MOVE} {squad}", squad.pose.heading if facing is None else facing
        pieces = [order, Spot.text_of(to), *[f"{heading:g}"] * self._has_an_arc(squad)]
        moves = {Series.pieces_in(one)[0]: one for one in self.record.placings}
        moves[order] = Series.text_of(pieces)
        return self.placing(*moves.values()).opening(_STAND, squad.name)

    def _has_an_arc(self, squad: Squad) -> bool:
        return arc_of(self.referee, squad.arm) < 180

    def _arm(self, page: StepPage) -> None:
        arming, record = Arming(page.referee.aside()), self.record
        types = arming.after([])
        assert isinstance(types, OneOf)
        plane = next((one for one in types.open if record.opened == (_AIRCRAFT, one)), "")
        names = (page.opening(one, _AIRCRAFT, one, is_main=one == plane) for one in types.open)
        page.buttons("For the French. Pick an aircraft", names, "rb-roll-call")
        if plane and isinstance(loads := arming.after([plane]), OneOf):
            presses = (
                Press(str(load), self.placing(*record.placings, f"{plane}, {load.text}"))
                for load in loads.choices
                if not load.barred
            )
            page.buttons("And its load. The source’s table is lost, so these are ours", presses)
        page.show(self._map().finish())
