"""The flights and their pilots, where they line up, the pack and the score."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import Any

from airsim import BadInput, Match, Point, Referee, Session, words
from airsim.airwar import table
from airsim.airwar.aircraft import Side
from airsim.airwar.game.scenarios import dogfight
from airsim.airwar.game.state import Fight, Umpire
from airsim.airwar.game.turn import losses
from airsim.airwar.planes import LETTERS, Plane
from airsim.errors import find
from airsim.frozen import replace
from airsim.game.options import Option, Settings
from rulebook.kit.controls import Control
from rulebook.kit.paper import Page
from rulebook.kit.result import Note
from rulebook.kit.taps import Dropped
from rulebook.kit.views.faces import face_of
from rulebook.pictures.airwar import sky
from rulebook.pictures.airwar.board import BOARD
from rulebook.tools.airwar import handouts
from rulebook.tools.tonight.airwar.tracker import DogfightTracker, Rosters
from rulebook.tools.tonight.dice_log import whole_number
from rulebook.tools.tonight.open_games import OpenBriefing, OpenGame, set_up_in
from rulebook.tools.tonight.page import Press, StepPage
from rulebook.tools.tonight.protocol import (
    TABLE_QUESTIONS,
    Cockpit,
    PlayersView,
    Standing,
    Suggestion,
    TableSystem,
)
from rulebook.tools.tonight.records import GameRecord

_ID, _TITLE = "dogfight", "AirWar dogfight"
# As wargamers reckon it, so that a table of 120 cm is one of four feet.
_CM_TO_THE_INCH = 2.5
_SHIFT, _LINED_UP, _FURTHEST = "shift", "lined up", 60


class AirWarSystem(TableSystem):
    board = BOARD

    def questions(self) -> Mapping[str, Control]:
        return {name: TABLE_QUESTIONS[name] for name in ("length", "width", "models")}

    def suggestions(
        self, referee: Referee, players: int, venue: Mapping[str, Any]
    ) -> Sequence[Suggestion]:
        """Even flights, with a plane for each player. A few players fly two each, if they can."""
        forces, size = referee.rule(table.FORCES), table.usual_table(referee)
        usual = min(forces.count("planes"), venue["models"] // 2)
        each = min(forces.count("most"), max(usual, (players + 1) // 2))
        wanted = f"a table of {size.width:g} by {size.depth:g} inches"
        edges = zip(
            sorted((venue["length"], venue["width"])), sorted((size.width, size.depth)), strict=True
        )
        lacks = {
            wanted: any(cm < inches * _CM_TO_THE_INCH for cm, inches in edges),
            f"{2 * each} planes": venue["models"] < 2 * each,
        }
        planes = (plane for side in Side for plane in table.deploy(referee, side, each))
        return [
            Suggestion(
                _ID,
                _TITLE,
                f"{each}\u00a0v\u00a0{each}, on {wanted}. D6s, D10s and a turn template",
                tuple(what for what, is_lacking in lacks.items() if is_lacking),
                tuple((name, str(each)) for name in dogfight.COUNTS.values()),
                face=face_of(sky.table_map(size, planes)),
            )
        ]

    def running(self, referee: Referee, game: GameRecord) -> "TableDogfight":
        find("scenario", game.scenario, [_ID])
        return TableDogfight(referee, game)

    def players_view(self, referee: Referee, briefing: object) -> PlayersView:
        record, mine = set_up_in(briefing)
        view = OpenBriefing(game := TableDogfight(referee, record), mine)
        view.tracker = partial(game.tracker, only=mine)
        return view


class TableDogfight(OpenGame):
    """Each placing but the last moves a flight so many inches east, as in "shift British -6"."""

    title = _TITLE
    whose_score = (
        "AirWar gives no set-up, ending or winner, so ours stand in: a point for each enemy lost."
    )
    briefed_rules = handouts.BRIEFING | handouts.REFERENCE

    def __init__(self, referee: Referee, record: GameRecord) -> None:
        sizes = {name: text for name, text in record.options if name in dogfight.COUNTS.values()}
        options = tuple(_options(Settings(dogfight.options(referee), sizes)))
        super().__init__(referee, record, replace(dogfight.GAME, options=lambda _: options))
        self.sides = {Side.BRITISH.value: "British", Side.GERMAN.value: "Germans"}
        self.free_options = [one.name for one in options if one.rule]
        self.flights = {side: self._flight(side) for side in Side}
        self.planes = [plane for flight in self.flights.values() for plane in flight]
        self.cockpits = [Cockpit(p.name, p.side.value, f"skill {p.skill}") for p in self.planes]

    @property
    def is_laid_out(self) -> bool:
        return _LINED_UP in self.record.placings

    def introduce(self, page: StepPage) -> None:
        page.say("Camels against Dr.1s. Each pilot’s skill is under “More options”.")
        page.say(self.whose_score)

    def lay_out(self, page: StepPage) -> None:
        if self.is_laid_out:
            self.show_table(page)
        else:
            lined_up = Press("They line up there", self.placing(*self.record.placings, _LINED_UP))
            label = "Drag each flight along its own edge, or leave it in the middle"
            page.buttons(label, [replace(lined_up, is_main=True)])
            flights = {side.value: flight for side, flight in self.flights.items()}
            page.show(sky.deployment_map(table.usual_table(self.referee), flights))
            page.tapped = self._shifted
        self.offer_to_take_back(page)

    def show_table(self, page: StepPage) -> None:
        size = table.usual_table(page.referee)
        page.show(sky.table_map(size, self.planes))
        page.views += [handouts.places(self.planes), Note(self._start_line())]
        page.facts["places"] = {plane.name: plane.pose.x for plane in self.planes}

    def give_orders(self, page: StepPage, side: str) -> None:
        turns = words.amount(self.referee.rule(table.FORCES).count("turns"), "turn")
        page.say(f"Lose fewer machines than the enemy, in {turns}. {self._start_line()}")
        page.views.append(handouts.forces(Side(side), self.flights))

    def pack(self) -> Iterator[Page]:
        referee, teams = self.referee.aside(), [Note(self.team(side)) for side in Side]
        sheets = [handouts.set_up_page(referee, self.planes)]
        sheets += (handouts.briefing_page(side, self.flights) for side in Side)
        for sheet in sheets:
            sheet.blocks[:0] = filter(None, (*teams, self.agreed()))
        yield from sheets
        for flight in self.flights.values():
            for first in range(0, len(flight), 2):
                pair = flight[first : first + 2]
                titles = (
                    ", ".join(filter(None, (p.name, self.record.player_of(p.name)))) for p in pair
                )
                yield handouts.roster_page(referee, dict(zip(titles, pair, strict=True)))
        yield from (*handouts.reference(referee), *handouts.template(referee))

    def tracker(self, events: tuple[str, ...], only: Sequence[str] = ()) -> DogfightTracker:
        start = Rosters({plane.name: plane for plane in self.planes})
        players = dict(self.record.seats)
        return DogfightTracker(self.referee.edition, start, events, self.sides, players, only)

    def standing(self) -> Standing:
        return self._standing

    def session(self) -> Session[Any, Any]:
        def set_up(umpire: Umpire) -> Fight:
            return dogfight.set_up(umpire).with_planes(self.planes)

        usual = {one.name for one in dogfight.options(self.referee)}
        chosen = {name: text for name, text in self.chosen.items() if name in usual}
        game = replace(dogfight.GAME, set_up=set_up)
        return Session.start(Match(game, chosen, self.referee.edition, self.match.seed))

    @cached_property
    def _standing(self) -> Standing:
        log = self.tracker(self.record.events)
        lost = (replace(x, reason=log.named(x.reason)) for x in losses(log.state.planes.values()))
        return Standing.on_points(
            [*lost, *log.adjustments(table.FORCES)],
            self.sides,
            ending=log.ending(),
            kills=Counter(filter(None, log.state.victors.values())),
            story=log.story(),
            unclaimed=[log.named(plane.name) for plane in log.state.unclaimed],
        )

    def _flight(self, side: Side) -> list[Plane]:
        chosen, inches = self.match.options, 0
        for placing in self.record.placings:
            match placing.split():
                case [verb, whose, far] if verb == _SHIFT:
                    inches = whole_number(far, -_FURTHEST, _FURTHEST) if whose == side else inches
                case _ if placing != _LINED_UP:
                    raise BadInput(f"{words.quoted(placing)} is no way to line up.")
        flight = table.deploy(self.referee, side, chosen.count(dogfight.COUNTS[side]))
        skilled = [replace(p, skill=chosen.count(_skill_of(p.name))) for p in flight]
        return table.along_the_edge(self.referee, skilled, inches)

    def _shifted(self, to: Point) -> GameRecord:
        """A tap moves the nearer flight."""
        size = table.usual_table(self.referee)
        nearer = Side.BRITISH if to.y < size.depth / 2 else Side.GERMAN
        move = f"{_SHIFT} {to.piece if isinstance(to, Dropped) else nearer} "
        inches = max(-_FURTHEST, min(_FURTHEST, round(to.x - size.width / 2)))
        others = (one for one in self.record.placings if not one.startswith(move))
        return self.placing(*others, f"{move}{inches}")

    def _start_line(self) -> str:
        size = table.usual_table(self.referee)
        return (
            f"The table is {size.width:g} by {size.depth:g} inches. The British start on its south "
            "edge and the Germans on its north, each at any safe speed."
        )


def _options(sizes: Settings) -> Iterator[Option]:
    """The game's own, but with a skill for each pilot in place of one for each side."""
    skills = {dogfight.skill_name(side): side for side in Side}
    for option in sizes.options.values():
        if side := skills.get(option.name):
            for letter in LETTERS[: sizes.count(dogfight.COUNTS[side])]:
                kind = replace(option.kind, label=f"{side.flies} {letter}: the pilot’s skill")
                yield replace(option, name=_skill_of(f"{side.flies} {letter}"), kind=kind)
        elif option.name not in dogfight.GAME.a_seat_each:
            yield option


def _skill_of(plane: str) -> str:
    return f"skill-{words.slug(plane)}"
