"""Tonight's game of Wings of War."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from airsim import Referee, Session, words
from airsim.errors import find
from airsim.frozen import replace
from airsim.game.agenda import Item
from airsim.game.umpire import UMPIRE
from airsim.game.umpire import Umpire as AnyUmpire
from airsim.wings.game.real_table import TableGame
from airsim.wings.mechanisms.balloons.balloon import Balloon
from airsim.wings.mechanisms.train.steps import OnTheLine
from airsim.wings.scenarios import loader
from airsim.wings.setup.table import Side
from rulebook.kit.paper import Blanks, Page
from rulebook.kit.result import Note
from rulebook.tools.club_scenarios.opening import opened
from rulebook.tools.tonight.page import StepPage, is_awaited
from rulebook.tools.tonight.protocol import Cockpit, RunningGame, Standing
from rulebook.tools.tonight.records import GameRecord
from rulebook.tools.tonight.wings import briefing, placing
from rulebook.tools.tonight.wings.laying import laid
from rulebook.tools.tonight.wings.tracker import WingsTracker
from rulebook.tools.wings.handouts import playsheets
from rulebook.tools.wings.handouts import scenarios as sheets

# What only a game on screen has a use for, or this page settles in its own way.
_NOT_ASKED = ("ask_to_fire", "seats", "place_planes", "place_clouds")
_POWERS = {"Allied": "Allies", "German": "Germans"}


class WingsGame(RunningGame):
    free_options = ("aim", "tailing", "blind_spot", "collisions", "explosions", "turns")

    def __init__(self, referee: Referee, game: GameRecord) -> None:
        self.referee, self.record, edition = referee, game, referee.edition
        self.scenario = scenario = (
            opened(game.source, edition, is_saved=True)
            if game.source
            else loader.scenario(find("scenario", game.scenario, loader.scenario_ids()))
        )
        self.options = [o for o in scenario.game.options(referee) if o.name not in _NOT_ASKED]
        options = tuple(pair for pair in game.options if pair[0] not in _NOT_ASKED)
        self.laying = laid(
            scenario, edition, options, game.seed_number, game.rolls.typed, game.placings
        )
        self.title, self.scope = scenario.title, scenario.game.name
        self.sides = {side.value: self._name_of(side) for side in Side}
        flyers = self.laying.set_up.flyers
        self.cockpits = [Cockpit(f.name, f.side.value, f.described) for f in flyers]

    @property
    def is_laid_out(self) -> bool:
        return not (self.laying.asked or is_awaited(self.laying.throws, self.record.rolls))

    def introduce(self, page: StepPage) -> None:
        file = self.scenario.file
        kit = f"Extra kit: {words.listed(file.kit)}." if file.kit else ""
        page.say(" ".join(filter(None, (file.pitch, kit, file.warning))))

    def lay_out(self, page: StepPage) -> None:
        placing.fill(page, self.laying, self.sides)

    def briefings(self, cockpits: Sequence[str]) -> Iterable[object]:
        return briefing.for_links(self.laying, self.sides, cockpits)

    def tracker(self, events: tuple[str, ...]) -> WingsTracker:
        return WingsTracker(self.laying.table_game, events, dict(self.record.seats), self.sides)

    def standing(self) -> Standing:
        return self._standing

    def session(self) -> Session[Any, Any]:
        return self.laying.session()

    def pack(self) -> Iterator[Page]:
        laying, scenario, referee = self.laying, self.scenario, self.referee.aside()
        secrets = [(words.capitalised(self.sides[s]), x) for s in Side for x in laying.secrets(s)]
        views = {"for everybody": None} | ({"for the umpire alone": UMPIRE} if secrets else {})
        for whose, viewer in views.items():
            sheet = laying.sheet(viewer)
            sheet = replace(sheet, lines=(*map(self.team, Side), *sheet.lines))
            table, known = placing.named_map(sheet.layout, self.sides), secrets * bool(viewer)
            yield sheets.set_up_page(scenario, f"Set-up, {whose}", sheet, table, known)
        for side in Side:
            told = " ".join(laying.secrets(side))
            own = Note(f"For your side alone. {told}" * bool(told))
            forces, roster = laying.set_up.forces, Note(self.team(side))
            page = sheets.briefing(referee, scenario, laying.values, forces, side, roster, own)
            page.subtitle = f"Briefing for the {self.sides[side]}"
            yield page
        yield from self._playsheets(referee)

    def _playsheets(self, referee: Referee) -> Iterator[Page]:
        sky = self.laying.sky
        for plane in sky.planes:
            for page in playsheets.playsheet_of(referee, plane.model):
                if player := self.record.player_of(plane.name):
                    page.blocks = [block for block in page.blocks if not isinstance(block, Blanks)]
                    page.subtitle = f"Playsheet for {player}"
                page.title = f"{plane.name}, {page.title}"
                yield page
        for kind, sheet in (
            (Balloon, playsheets.balloon_sheet),
            (OnTheLine, playsheets.train_sheet),
        ):
            yield from (page for _ in sky.all(kind) for page in sheet(referee))

    @cached_property
    def _standing(self) -> Standing:
        record = self.record
        tracker = self.tracker(record.events)
        game, seed = tracker.log.game, record.seed_number
        was = game.umpire
        umpire = AnyUmpire(was.edition, was.rules, was.options, seed, record.last_rolls.typed)
        score = TableGame(umpire, game.sky).score()
        ending = game.ending()
        for side, name in self.sides.items():
            ending = ending.replace(
                f"The {side} has no planes left", f"No plane of the {name} is left"
            )
        return Standing(
            [Item(a.side.value, a.vp, tracker.named(a.reason), a.rule) for a in score.awards],
            score.winner.value if score.winner else None,
            ending,
            Counter(filter(None, tracker.log.credits.values())),
            tracker.story(),
            umpire.dice.throws,
            [tracker.named(name) for name in tracker.log.unclaimed],
        )

    def _name_of(self, side: Side) -> str:
        """The booklet's sides are the Allies and the Germans."""
        if self.scenario.is_clubs:
            return self.scenario.file.name_of(side)
        return _POWERS[self.laying.values.power_of(side)]
