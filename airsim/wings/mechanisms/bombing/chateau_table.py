"""The Secret Conference's points: each bomb is rolled for once the game is over."""

from airsim.frozen import replace
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Umpire
from airsim.wings.mechanisms.bombing import chateau
from airsim.wings.mechanisms.bombing.game import BOMB
from airsim.wings.mechanisms.mechanism import Mechanism
from airsim.wings.scoring import Score, Scoresheet

_SHOTGUNS, _KILL = "wings.secret-conference.shotguns", "wings.secret-conference.british-kill-vp"


class ChateauTable(Mechanism):
    words = ("château table",)

    def award(self, umpire: Umpire, sky: Sky, sheet: Scoresheet) -> None:
        bombs = chateau.roll_bombs(umpire, sum(event.verb == BOMB for event in sky.events))
        for bomb in bombs:
            umpire.rule("wings.secret-conference.bomb-results").says("{story}", story=bomb.story)
        chateau.score_bombs(sheet, bombs)
        super().award(umpire, sky, sheet)
        shotguns = umpire.rule(_SHOTGUNS)
        if any(bomb.face == shotguns.count("face") for bomb in bombs):
            for kill in [award for award in sheet.score.awards if award.rule == _KILL]:
                extra = kill.vp * (shotguns.count("times") - 1)
                sheet.award(_SHOTGUNS, kill.side, f"{kill.reason}, claimed by a general", extra)

    def score(self, umpire: Umpire, sky: Sky) -> Score:
        score = super().score(umpire, sky)
        side = chateau.may_boast(umpire, score)
        return replace(score, remark=f"The {score.name_of(side)} may boast." if side else "")
