"""The scenarios that fit tonight: the booklet's, a club's book's, and those on this device."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from airsim import Referee, words
from airsim.wings.scenarios import loader
from airsim.wings.scenarios.scenario import Scenario
from airsim.wings.scenarios.scenario_picker import ClubNight, fit, options_by_size
from airsim.wings.scenarios.schema import Kit
from airsim.wings.setup.table import Table
from rulebook.kit.controls import Control, Switch
from rulebook.kit.views.faces import face_of
from rulebook.pictures.wings.board import BOARD
from rulebook.tools.club_scenarios import kept
from rulebook.tools.tonight.protocol import (
    TABLE_QUESTIONS,
    PlayersView,
    RunningGame,
    Suggestion,
    TableSystem,
)
from rulebook.tools.tonight.records import GameRecord
from rulebook.tools.tonight.wings.briefing import Briefing, in_the_book
from rulebook.tools.tonight.wings.game import WingsGame
from rulebook.tools.wings.gallery import small_map

# A rule of thumb of ours: so many turns, at so many minutes for each plane, after setting up.
_USUAL_TURNS, _MINUTES_A_PLANE, _MINUTES_TO_SET_UP = 12, 1, 15
_CUPBOARD = {
    Kit.TWO_SEATER: "A two-seater",
    Kit.AEG: "An AEG G.IV",
    Kit.BALLOON: "A balloon",
    Kit.TRAIN: "A train",
    **{kit: words.capitalised(kit) for kit in (Kit.B_DECK, Kit.C_DECK, Kit.D_DECK)},
}


class WingsSystem(TableSystem):
    board = BOARD

    def questions(self) -> Mapping[str, Control]:
        return {
            **TABLE_QUESTIONS,
            **{kit.name.lower(): Switch(True, label=label) for kit, label in _CUPBOARD.items()},
        }

    def suggestions(
        self, referee: Referee, players: int, venue: Mapping[str, Any]
    ) -> Sequence[Suggestion]:
        kit = tuple(kit for kit in _CUPBOARD if venue[kit.name.lower()])
        night = ClubNight(Table(venue["width"], venue["length"]), players, venue["models"], kit)
        return [_suggestion(referee, one, night, venue["minutes"]) for one in _scenarios()]

    def running(self, referee: Referee, game: GameRecord) -> RunningGame:
        return WingsGame(referee, game)

    def players_view(self, referee: Referee, briefing: object) -> PlayersView:
        return Briefing(referee, briefing)


def _scenarios() -> Iterator[Scenario]:
    """The club's first. One on this device takes the place of its book's of the same title."""
    clubs = {one.id: one for one in (*in_the_book(), *kept.scenarios())}
    yield from (*clubs.values(), *loader.all_scenarios())


def _suggestion(referee: Referee, scenario: Scenario, night: ClubNight, time: int) -> Suggestion:
    found, sizes = fit(referee, scenario, night), options_by_size(referee, scenario)
    flying = (scenario.file.turns or _USUAL_TURNS) * sum(found.planes) * _MINUTES_A_PLANE
    minutes = 5 * round((_MINUTES_TO_SET_UP + flying) / 5)
    sizing = [o for o in scenario.options(referee) if any(o.name in one for one in sizes.values())]
    kit = words.capitalised(", ".join(scenario.file.kit) or "no extra kit")
    return Suggestion(
        scenario.game.name.removeprefix("wings."),
        f"{scenario.title} (club)" if scenario.is_clubs else scenario.title,
        "{}\u00a0v\u00a0{}, about {}\u00a0min. {}".format(*found.planes, minutes, kit),
        (*found.lacking, *[f"about {minutes} minutes"] * (minutes > time)),
        tuple((o.name, str(sizes[found.planes].get(o.name, o.default))) for o in sizing),
        scenario.source,
        _face(scenario),
    )


@lru_cache(maxsize=64)
def _face(scenario: Scenario) -> str:
    return face_of(small_map(scenario))
