"""A real scenario's game, with its planes put where a test wants them."""

from airsim import Pose
from airsim.frozen import replace
from airsim.game.match import Match
from airsim.game.umpire import may_read
from airsim.wings.game.secret_plans import PLAN
from airsim.wings.game.units import Presence
from tests.wings.game.staging import STRAIGHTS


class Sortie:
    """Bots answer whatever is not a plan, unless `answers` has a reply for the topic."""

    def __init__(self, scenario, seed=0, answers=None, **options):
        if scenario != "pick-up":  # Its starts are secret ones.
            options = {"place_planes": False} | options
        self.match = Match(f"wings.{scenario}", options, seed=seed)
        self.answers, self.lines, self.asked = answers or {}, [], []
        self._keep(self.match.start())

    @property
    def prompt(self):
        return self.match.prompt(self.sky, self.match.deciding(self.sky)[0])

    def act(self, action, dice=""):
        self.asked.append(self.prompt.topic)
        return self._keep(
            self.match.apply(self.sky, self.match.deciding(self.sky)[0], action, dice)
        )

    def until(self, topic=PLAN):
        while not self.sky.outcome and self.prompt.topic != topic:
            self.act(self.answers.get(self.prompt.topic) or self._bot_action())
        return self

    def only(self, **poses):
        """Take every other plane, and every post, out of the game."""
        self.until()
        planes = (p for p in self.sky.planes if p.name in poses)
        placed = (replace(p, piece=p.piece.at(Pose(*poses[p.name]))) for p in planes)
        self.sky = replace(self.sky, planes=tuple(placed), posts=())
        return self

    def change(self, name, **fields):
        self.sky = self.sky.with_plane(replace(self.sky.plane(name), **fields))
        return self

    def put(self, name, *pose):
        return self.change(name, piece=self.sky.plane(name).piece.at(Pose(*pose)))

    def hurt(self, name, **fields):
        return self.change(name, condition=replace(self.sky.plane(name).condition, **fields))

    def plan(self, dice="", **plans):
        """Plan a turn, and stop at the next question. The dice go with the last plan."""
        for left in range(len(self.until().sky.flying), 0, -1):
            self.act(plans.get(self.prompt.about, STRAIGHTS), dice if left == 1 else "")
        return self

    def unopposed(self):
        """The attacking bot plays to the end, with no defender in the air."""
        self.until()
        planes = (
            p if p.side == "attacker" else replace(p, status=Presence.GONE) for p in self.sky.planes
        )
        self.sky = replace(self.sky, planes=tuple(planes))
        return self.until("the end").sky.outcome

    def heard(self, *seats):
        return " ".join(str(line) for line in self.lines if may_read(line, seats))

    def view(self, seat=None):
        return self.match.view(self.sky, seat)

    def _bot_action(self):
        return self.match.bot_action(self.sky, self.match.deciding(self.sky)[0], "bot")

    def _keep(self, applied):
        self.sky = applied.state
        self.lines += applied.umpire.lines()
        return self


def points(outcome, rule):
    return sum(item.points for item in outcome.score if item.rule == f"wings.{rule}")
