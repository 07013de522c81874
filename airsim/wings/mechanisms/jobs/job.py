"""A job over the target: bombing, photographing or observing, at the price of silent guns."""

from abc import abstractmethod
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

from airsim import words
from airsim.errors import BadInput, Illegal
from airsim.frozen import replace
from airsim.game.choices import Choice, OneOf, Prompt
from airsim.game.events import Event
from airsim.referee import Referee, Ruling
from airsim.wings.basics.aircraft import Gun
from airsim.wings.basics.condition import is_secret
from airsim.wings.basics.manoeuvres import Card, Manoeuvre, manoeuvre, manoeuvre_deck
from airsim.wings.bots.goals import Mission, Worth
from airsim.wings.game.base_rules import plane_in
from airsim.wings.game.events import Offer, record
from airsim.wings.game.shooting import PlaneGun, Sight
from airsim.wings.game.state import Attack, Sky
from airsim.wings.game.steps import Question, Step, TurnOrder, Umpire
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View
from airsim.wings.mechanisms.jobs.bot import raid_mission
from airsim.wings.mechanisms.jobs.readiness import Readiness, is_over, is_ready, overflies
from airsim.wings.mechanisms.mechanism import Mechanism, Objective, piece_in
from airsim.wings.scenarios.schema import the
from airsim.wings.setup.formation import Role
from airsim.wings.setup.pieces import Piece

JOB, WORK, GUNS = "job", "work", "guns"


@dataclass(frozen=True, kw_only=True)
class Job(Objective):
    """`deed` is its event's verb, `verb` what a button calls it, and `told` what a scorer does."""

    kit: ClassVar[type]
    deed: ClassVar[str]
    verb: ClassVar[str]
    told: ClassVar[str]
    must_get_home: ClassVar[bool] = False

    @abstractmethod
    def has_more(self, umpire: Umpire, plane: Plane) -> bool:
        """Could this plane's kit still add to the score?"""

    @abstractmethod
    def counts(self, umpire: Umpire, sky: Sky, plane: Plane, guns: Collection[Gun]) -> bool:
        """Does the card just flown count, with these guns in use?"""

    @abstractmethod
    def done(self, umpire: Umpire, plane: Plane, target: str) -> object:
        """The plane's kit after a card that counted, or `Illegal`."""

    @abstractmethod
    def course(self, umpire: Umpire, view: View, plane: Plane) -> Worth:
        """How a bot flies it."""

    def after_card(self, umpire: Umpire, sky: Sky, plane: Plane, has_counted: bool) -> Sky:
        """A plane that has got clear of the targets may make another pass."""
        kit: Any = plane.part(self.kit)
        targets = (piece_in(sky, t) for job in jobs_of(umpire).jobs for t in job.targets)
        if kit.has_cleared or any(is_over(plane.piece, target) for target in targets):
            return sky
        return sky.with_plane(plane.with_part(replace(kit, has_cleared=True)))

    def target_for(self, game: Sky | View, plane: Plane) -> Piece:
        targets = (piece_in(game, name) for name in self.live(game))
        return min(targets, key=lambda target: target.peg.distance_to(plane.piece.peg))

    def next_target(self, umpire: Umpire, view: View, plane: Plane) -> Piece:
        """For a bot: the nearest that is still to be done, or with none left the nearest of all."""
        fresh = tuple(name for name in self.live(view) if not self.is_done(umpire, view, name))
        return (replace(self, targets=fresh) if fresh else self).target_for(view, plane)

    def is_done(self, umpire: Umpire, game: Sky | View, target: str) -> bool:
        return bool(self.done_at(game, target))

    def pass_card(self, umpire: Umpire, plane: Plane) -> Card:
        """The card on which a bot makes its pass."""
        cards = (Card.STRAIGHT, *manoeuvre_deck(umpire, plane.model.deck).cards)
        return next((card for card in cards if self.card and self.card.fits(card)), Card.STRAIGHT)

    def is_near(self, umpire: Umpire, sky: Sky, plane: Plane) -> bool:
        """Near enough for a failure to need explaining."""
        return overflies(*last_move(umpire, plane), self.target_for(sky, plane))

    def done_at(self, game: Sky | View, *targets: str) -> list[Event]:
        own = {plane.name for plane in game.planes if plane.side is self.side}
        return [
            e for e in game.events if e.verb == self.deed and e.what in targets and e.who in own
        ]

    def is_met(self, umpire: Umpire, game: Sky | View) -> bool:
        return any(self.is_done(umpire, game, target) for target in self.live(game))

    def has_work(self, umpire: Umpire, view: Sky | View, plane: Plane) -> bool:
        """Smoke and fire pass, so they are not asked about."""
        return self.has_more(umpire, plane) and jobs_of(umpire).is_able(umpire.aside(), plane)

    def is_unfinished(self, umpire: Umpire, sky: Sky) -> bool:
        is_carrying = self.must_get_home and self.is_met(umpire, sky)
        equipped = (p for p in sky.flying if p.side is self.side and p.part(self.kit))
        return any(is_carrying or self.has_work(umpire, sky, plane) for plane in equipped)

    def offers(self, sky: Sky, target: str) -> Iterator[Offer]:
        for plane in sky.planes:
            if plane.side is self.side and plane.part(self.kit):
                label = f"{plane} {self.told} {the(target)}"
                yield Offer("What happened", label, Event(self.deed, plane.name, target))

    def mission(self, umpire: Umpire, view: View, plane: Plane) -> Mission:
        return raid_mission(umpire, view, plane, self)


class Jobs(Mechanism):
    """The base of each mechanism that has a `Job`. Its kit is public, like its work."""

    @cached_property
    def jobs(self) -> list[Job]:
        return [one for one in self.objectives if isinstance(one, Job)]

    def turn_order(self) -> TurnOrder:
        return super().turn_order().after(Sight, *map(Work, self.jobs))

    def is_ready(self, umpire: Umpire, plane: Plane, guns: Collection[Gun]) -> bool:
        """Can the crew work in this phase, with these guns in use?"""
        return is_ready(umpire, readiness(plane, guns))

    def is_able(self, umpire: Umpire, plane: Plane) -> bool:
        """Could it, once any smoke or fire has cleared?"""
        sound = replace(plane, condition=replace(plane.condition, smoke=0, fire=0))
        return self.is_ready(umpire, sound, ())

    def silenced(self, umpire: Umpire, plane: Plane) -> Collection[Gun]:
        return tuple(Gun)

    def apply(self, umpire: Umpire, sky: Sky, event: Event) -> Sky:
        if not (jobs := [job for job in self.jobs if job.deed == event.verb]):
            return super().apply(umpire, sky, event)
        plane = plane_in(sky, event)
        job = next((j for j in jobs if j.side is plane.side and event.what in j.targets), None)
        if not (job and plane.part(job.kit)):
            raise BadInput(f"{plane} is not here to {jobs[0].verb} at {words.quoted(event.what)}.")
        if not self.is_ready(aside := umpire.aside(), plane, ()):
            raise Illegal(" ".join(why.text for why in aside.why), aside.why[-1].rule)
        plane = plane.with_part(job.done(umpire, plane, event.what))
        return sky.with_plane(replace(plane, is_on_task=True))

    def disguise(self, part: object) -> object | None:
        is_kit = any(isinstance(part, job.kit) for job in self.jobs)
        return part if is_kit else super().disguise(part)

    def answer(self, umpire: Umpire, view: View, prompt: Prompt) -> str:
        return WORK if prompt.topic == JOB else super().answer(umpire, view, prompt)


def jobs_of(umpire: Umpire) -> Jobs:
    assert isinstance(umpire.rules, Jobs)
    return umpire.rules


def with_kit(sky: Sky, role: Role, kit: object) -> Sky:
    return sky.with_planes(plane.with_part(kit) for plane in sky.planes if plane.role is role)


def last_move(referee: Referee, plane: Plane) -> tuple[Piece, Manoeuvre]:
    """Where the plane stood, and the card that it flew from there."""
    return plane.came_from or plane.piece, manoeuvre(referee, plane.model.deck, plane.flown[-1])


def readiness(plane: Plane, guns: Collection[Gun]) -> Readiness:
    state = plane.condition
    return Readiness(
        state.observer.wounds, bool(guns), state.is_burning_or_smoking, state.pilot.wounds
    )


@dataclass(frozen=True)
class Work(Step):
    """Once the shots are known. A crew with no use for its guns gets on with the job unasked."""

    saved_as = "Work"

    job: Job

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        job, questions = self.job, []
        for plane in sky.flying:
            if plane.side is not job.side or plane.is_on_task or not job.has_more(umpire, plane):
                continue
            silenced = jobs_of(umpire).silenced(umpire, plane)
            counts = job.counts(aside := umpire.aside(), sky, plane, ()) and job.allows(
                aside, plane
            )
            if counts and any(gun in silenced for gun in _busy_guns(sky, plane)):
                questions.append(JobOrGuns(plane.seat, plane.name, job))
            # To explain a near miss would give a secret target away.
            elif counts or (job.is_near(umpire, sky, plane) and not job.is_secret):
                sky = _work(umpire, sky, plane, job, silenced)
            else:
                sky = job.after_card(umpire, sky, plane, has_counted=False)
        return sky.next(*questions)


@dataclass(frozen=True)
class JobOrGuns(Question):
    saved_as = "JobOrGuns"

    plane: str
    job: Job

    def prompt(self, umpire: Umpire, sky: Sky, seat: str) -> Prompt:
        silenced = jobs_of(umpire).silenced(umpire, sky.plane(self.plane))
        has_shot = any(_is_from(offer, self.plane, silenced) for offer in sky.offers)
        verb, other = self.job.verb, "fire" if has_shot else "work on the jam"
        choices = (Choice(WORK, verb.capitalize()), Choice(GUNS, other.capitalize()))
        text = f"{self.plane} can {verb} or {other}, but not both."
        return Prompt(text, OneOf(choices), JOB, self.plane)

    def settle(self, umpire: Umpire, sky: Sky, action: str) -> Sky:
        umpire.reveal()
        plane = sky.plane(self.plane)
        silenced = jobs_of(umpire).silenced(umpire, plane) if action == WORK else ()
        return _work(umpire, sky, plane, self.job, silenced)


def _work(umpire: Umpire, sky: Sky, plane: Plane, job: Job, silenced: Collection[Gun]) -> Sky:
    busy = _busy_guns(sky, plane)
    with umpire.about(plane.name, plane.seat, only=_is_about_wounds):
        in_use = [gun for gun in busy if gun not in silenced]
        if not (job.allows(umpire, plane) and job.counts(umpire, sky, plane, in_use)):
            return job.after_card(umpire, sky, plane, has_counted=False)
        sky = record(umpire, sky, Event(job.deed, plane.name, job.target_for(sky, plane).name))
        if idle := [gun for gun in busy if gun in silenced]:
            umpire.rule("wings.common.no-guns-on-task").says(
                "On the job, it neither fires nor unjams its {guns} gun.", guns=idle
            )
    offers = tuple(offer for offer in sky.offers if not _is_from(offer, plane.name, silenced))
    return job.after_card(umpire, replace(sky, offers=offers), sky.plane(plane.name), True)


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
