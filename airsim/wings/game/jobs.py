"""A job over the target: bombing, photographing or observing, at the price of silent guns."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass
from typing import ClassVar

from airsim.frozen import replace
from airsim.game.choices import Choice, OneOf, Prompt
from airsim.referee import Referee, Ruling
from airsim.wings.aircraft import Gun
from airsim.wings.condition import is_secret
from airsim.wings.game.rules import Question, Step, Umpire
from airsim.wings.game.shooting import PlaneGun
from airsim.wings.game.sky import Attack, Sky
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View
from airsim.wings.manoeuvres import Manoeuvre, manoeuvre
from airsim.wings.mission import Readiness, is_ready, overflies
from airsim.wings.pieces import Piece, PieceKind

JOB, WORK, GUNS = "job", "work", "guns"


@dataclass(frozen=True)
class Job(ABC):
    """`kit` is the part that a plane needs for it, and `verb` is what a button calls it."""

    kit: ClassVar[type]
    verb: ClassVar[str]
    must_get_home: ClassVar[bool] = False

    @abstractmethod
    def is_met(self, referee: Referee, game: Sky | View) -> bool:
        """Has the attacker done enough to go home free?"""

    @abstractmethod
    def has_more(self, referee: Referee, plane: Plane) -> bool:
        """Could this plane's kit still add to the score?"""

    @abstractmethod
    def attempt(
        self, referee: Referee, sky: Sky, plane: Plane, guns: Collection[Gun]
    ) -> tuple[object, bool]:
        """Its kit after the card just flown, with these guns in use, and whether that counted."""

    def is_near(self, referee: Referee, sky: Sky, plane: Plane) -> bool:
        """Near enough for a failure to need explaining."""
        return overflies(*last_move(referee, plane), target_in(sky))

    def is_able(self, referee: Referee, plane: Plane) -> bool:
        """Is the crew still up to it? Smoke and fire pass, so they are not asked about."""
        unhindered = replace(plane, condition=replace(plane.condition, smoke=0, fire=0))
        return is_crew_ready(referee.aside(), unhindered, ())

    def silences(self, referee: Referee) -> Collection[Gun]:
        return tuple(Gun)

    def follow_up(self, umpire: Umpire, sky: Sky, plane: Plane) -> Sky:
        """What comes of a phase that counted."""
        return sky

    def has_work(self, referee: Referee, plane: Plane) -> bool:
        return self.has_more(referee, plane) and self.is_able(referee, plane)

    def is_unfinished(self, referee: Referee, sky: Sky) -> bool:
        is_carrying = self.must_get_home and self.is_met(referee, sky)
        equipped = (plane for plane in sky.flying if plane.part(self.kit))
        return any(is_carrying or self.has_work(referee, plane) for plane in equipped)


def target_in(game: Sky | View) -> Piece:
    return next(piece for piece in game.scenery if piece.kind is PieceKind.OBJECTIVE)


def last_move(referee: Referee, plane: Plane) -> tuple[Piece, Manoeuvre]:
    """Where the plane stood, and the card that it flew from there."""
    return plane.came_from or plane.piece, manoeuvre(referee, plane.model.deck, plane.flown[-1])


def readiness(plane: Plane, guns: Collection[Gun]) -> Readiness:
    state = plane.condition
    return Readiness(
        state.observer.wounds, bool(guns), state.is_burning_or_smoking, state.pilot.wounds
    )


def is_crew_ready(referee: Referee, plane: Plane, guns: Collection[Gun]) -> bool:
    return is_ready(referee, readiness(plane, guns))


@dataclass(frozen=True)
class Work(Step):
    """Once the shots are known. A crew with no use for its guns gets on with the job unasked."""

    job: Job

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        job, questions = self.job, []
        for plane in sky.flying:
            if not job.has_more(umpire, plane):
                continue
            kit, counts = job.attempt(umpire.aside(), sky, plane, ())
            if counts and any(gun in job.silences(umpire) for gun in _busy_guns(sky, plane)):
                questions.append(JobOrGuns(plane.seat, plane.name, job))
            elif counts or job.is_near(umpire, sky, plane):
                sky = _work(umpire, sky, plane, job, job.silences(umpire))
            else:
                sky = sky.with_plane(plane.with_part(kit))
        return sky.next(*questions)


@dataclass(frozen=True)
class JobOrGuns(Question):
    plane: str
    job: Job

    def prompt(self, umpire: Umpire, sky: Sky, seat: str) -> Prompt:
        silenced = self.job.silences(umpire)
        has_shot = any(_is_from(offer, self.plane, silenced) for offer in sky.offers)
        verb, other = self.job.verb, "fire" if has_shot else "work on the jam"
        choices = (Choice(WORK, verb.capitalize()), Choice(GUNS, other.capitalize()))
        text = f"{self.plane} can {verb} or {other}, but not both."
        return Prompt(text, OneOf(choices), JOB, self.plane)

    def settle(self, umpire: Umpire, sky: Sky, action: str) -> Sky:
        umpire.reveal()
        silenced = self.job.silences(umpire) if action == WORK else ()
        return _work(umpire, sky, sky.plane(self.plane), self.job, silenced)


def _work(umpire: Umpire, sky: Sky, plane: Plane, job: Job, silenced: Collection[Gun]) -> Sky:
    busy = _busy_guns(sky, plane)
    with umpire.about(plane.name, plane.seat, only=_is_about_wounds):
        kit, counts = job.attempt(umpire, sky, plane, [gun for gun in busy if gun not in silenced])
        plane = replace(plane.with_part(kit), is_on_task=counts)
        if not counts:
            return sky.with_plane(plane)
        if idle := [gun for gun in busy if gun in silenced]:
            umpire.rule("wings.common.no-guns-on-task").says(
                "On the job, it neither fires nor unjams its {guns} gun.", guns=idle
            )
    offers = tuple(offer for offer in sky.offers if not _is_from(offer, plane.name, silenced))
    return job.follow_up(umpire, replace(sky.with_plane(plane), offers=offers), plane)


def _busy_guns(sky: Sky, plane: Plane) -> list[Gun]:
    """Those with a shot to take or a jam to clear."""
    return [
        gun
        for gun in Gun
        if plane.condition.gunner(gun).jam
        or any(_is_from(o, plane.name, [gun]) for o in sky.offers)
    ]


def _is_from(offer: Attack, plane: str, guns: Collection[Gun]) -> bool:
    shooter = offer.shooter
    return isinstance(shooter, PlaneGun) and shooter.name == plane and shooter.gun in guns


def _is_about_wounds(ruling: Ruling) -> bool:
    return is_secret(ruling) or ruling.rule == "wings.common.observer-fit"
