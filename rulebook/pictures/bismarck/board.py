"""The solitaire campaign on a page: the cards, the sea or the sky, as the moment needs."""

from collections.abc import Iterable

from airsim import Referee, words
from airsim.bismarck import victory
from airsim.bismarck.aircraft import Aircraft, Side, bomb_rating, ratings
from airsim.bismarck.game import fighters, strike
from airsim.bismarck.game.debrief import CampaignDebrief
from airsim.bismarck.game.state import View as Seen
from airsim.bismarck.missions import MissionStage, mission_stages
from airsim.bismarck.resources import mission_conditions
from airsim.frozen import replace
from airsim.game.choices import OneOf
from rulebook.kit.drawing import Drawing
from rulebook.kit.play.board import Board, button_for
from rulebook.kit.play.draft import ActionDraft
from rulebook.kit.play.headline import Routine, ids
from rulebook.kit.result import Note, Rows, View
from rulebook.kit.taps import Buttons
from rulebook.pictures.bismarck import grades, hands, runs, sea, sky


class BismarckBoard(Board[Seen]):
    debrief = CampaignDebrief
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
            yield runs.fighter_pass(referee, campaign, seen.attack)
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

    def arriving(
        self, referee: Referee, before: Seen, seen: Seen, draft: ActionDraft | None
    ) -> Iterable[View]:
        """A bomber makes its run, or Area Flak bursts on those that it has hit."""
        picture, *rest = self.views(referee, seen, draft)
        was, now = before.campaign, seen.campaign
        is_same_mission = was.mission == now.mission
        if isinstance(picture, Drawing) and is_same_mission and not (seen.attack or draft):
            pairs = [(was.plane(plane.name), plane) for plane in now.aircraft]
            hit = [new.name for old, new in pairs if new.hits > old.hits]
            ran = [new for old, new in pairs if _runs_made(new) > _runs_made(old)]
            for plane in ran:
                ships = was.ship(plane.targets[-1]), now.ship(plane.targets[-1])
                sea.play_run(picture, plane, *ships, is_hit=plane.name in hit)
            if hit and not ran:
                sky.play_flak(picture, hit)
        return [picture, *rest]

    def offers(self, draft: ActionDraft) -> Iterable[Buttons]:
        """An answer to a fighter is the card that would be played."""
        if draft.prompt.topic == strike.TARGETS and isinstance(ships := draft.next, OneOf):
            return [Buttons("", *map(button_for, ships.choices), style="rb-short")]
        asked = draft.prompt.choices
        if draft.prompt.topic != fighters.ANSWER or not isinstance(asked, OneOf):
            return super().offers(draft)
        *answers, take_it = map(button_for, asked.choices)
        cards = (replace(a, face=hands.button_face(a.label.split(" against ")[0])) for a in answers)
        return [Buttons("", *cards, take_it, style="rb-hand rb-wide-cards")]


BOARD = BismarckBoard()


def _runs_made(plane: Aircraft) -> int:
    return len(plane.targets) * plane.has_attacked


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
