"""The Bismarck Sea: the campaign, its aircraft and its score."""

from collections.abc import Iterator

from airsim.bismarck.aircraft import Aircraft, Side
from airsim.bismarck.campaign import Campaign
from airsim.bismarck.game.state import View
from airsim.bismarck.victory import Score
from rulebook.displays.games import score_rows
from rulebook.displays.parts import Part, particulars, parts_of
from rulebook.kit.result import Note, Rows
from rulebook.pictures.bismarck.board import BOARD as BOARD
from rulebook.pictures.bismarck.sky import sky_map


@parts_of.register
def _campaign(campaign: Campaign) -> Iterator[Part]:
    harmed = [(ship, ship.damage, ship.fate) for ship in campaign.convoy if ship.damage]
    yield campaign.title
    yield sky_map(campaign.aircraft)
    yield Note(f"Ships hit so far: {len(harmed)} of {len(campaign.convoy)}.")
    yield Rows("", ("Ship", "Damage", "State"), harmed)


@parts_of.register
def _view(seen: View) -> Iterator[Part]:
    yield from _campaign(seen.campaign)


@parts_of.register
def _aircraft(plane: Aircraft) -> Iterator[Part]:
    yield plane.name
    yield particulars(
        type=plane.model,
        task=plane.duty,
        altitude=plane.altitude,
        hits=plane.hits,
        state=plane.condition,
    )


@parts_of.register
def _score(score: Score) -> Iterator[Part]:
    allies, japanese = score.of(Side.ALLIES), score.of(Side.JAPANESE)
    yield f"Allies {allies} VP, Japanese {japanese} VP: a net {score.net}"
    yield score_rows(score.items)
