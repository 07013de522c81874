"""The solitaire campaign on a page: the cards, the sea or the sky, as the moment needs."""

from collections.abc import Iterable

from airsim import Referee, words
from airsim.bismarck import victory
from airsim.bismarck.aircraft import Aircraft, Side, bomb_rating, ratings
from airsim.bismarck.game import strike
from airsim.bismarck.game.state import View as Seen
from airsim.bismarck.missions import MissionStage, mission_stages
from airsim.bismarck.resources import mission_conditions
from rulebook.kit.drawing import Drawing
from rulebook.kit.play.board import Board
from rulebook.kit.play.draft import ActionDraft
from rulebook.kit.play.headline import Routine, ids
from rulebook.kit.result import Note, Rows, View
from rulebook.pictures.bismarck import grades, hands, sea, sky


class BismarckBoard(Board[Seen]):
    routine = Routine(
        ids(
            "bismarck",
            """convoy forces missions victory basics.bombers basics.deck basics.fighters
            resources.bad-weather resources.clouds-flak resources.fixed resources.sawata
            resources.late-arrival-delay resources.late-arrival-element solitaire.bomber-hand
            solitaire.forced-target solitaire.free-target solitaire.mini-hand
            solitaire.removal-harmless solitaire.start-altitude solitaire.target-priority""",
        ),
        but=ids(
            "bismarck",
            """convoy.card-changes forces.losses-grounded missions.no-splitting
            missions.targets-locked victory.net-vp victory.allied-grade""",
        ),
        phrases=("has Target Flak", "more at Very Low", "Area Flak at", "Target Flak at"),
        totals=ids("bismarck", "basics.damage convoy.card-changes"),
    )

    def views(self, referee: Referee, seen: Seen, draft: ActionDraft | None) -> Iterable[View]:
        campaign = seen.campaign
        stage = mission_stages(referee)[seen.turn - 1] if seen.turn else None
        is_over = seen.turn == len(mission_stages(referee)) and not draft
        if draft and draft.prompt.topic == strike.TARGETS:
            yield _declaring(referee, seen, draft)
        elif seen.attack:
            yield hands.pass_cards(referee, campaign, seen.attack)
        elif stage is MissionStage.BOMBING or is_over:
            due = (p.targets[0] for p in campaign.strike if p.targets and not p.has_attacked)
            yield sea.convoy_map(referee, campaign.convoy, due)
        else:
            yield sky.sky_map(campaign.aircraft, seen.turn)
        if draft and seen.turn:
            rows = (_row(referee, plane) for plane in campaign.strike)
            yield Rows("Your strike", ("Aircraft", "Altitude", "Hits", "Attack cards"), rows)
        yield _standing(referee, seen)
        if (is_over or not seen.turn) and (warning := grades.caveat(referee)):
            yield warning


BOARD = BismarckBoard()


def _declaring(referee: Referee, seen: Seen, draft: ActionDraft) -> Drawing:
    caption = "Every aircraft has its ship"
    for plane in seen.campaign.strike[len(draft.pieces) :][:1]:
        caption = f"Which ship for {plane}, with {words.amount(_cards(referee, plane), 'card')}?"
    return sea.convoy_map(referee, seen.campaign.convoy, draft.pieces, caption=caption)


def _cards(referee: Referee, plane: Aircraft) -> int:
    return bomb_rating(referee, plane) + ratings(referee, plane).strafing * (not plane.has_attacked)


def _row(referee: Referee, plane: Aircraft) -> tuple[object, ...]:
    hits = f"{plane.hits} of {ratings(referee, plane).destroyed}"
    return plane.name, plane.altitude.value, hits, _cards(referee, plane)


def _standing(referee: Referee, seen: Seen) -> Note:
    campaign = seen.campaign
    score, names = (
        victory.score(referee, campaign),
        mission_conditions(referee, campaign.mission).names,
    )
    return Note(
        f"{campaign.title}: {words.listed(names or ['no resources'])}. "
        f"{'The convoy is under cloud. ' * campaign.is_cloudy}"
        f"Allies {score.of(Side.ALLIES)} VP, Japanese {score.of(Side.JAPANESE)}."
    )
