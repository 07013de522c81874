"""Keeping the target in view, in play."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import ClassVar

from airsim.game.events import Event
from airsim.wings.basics.aircraft import Gun
from airsim.wings.bots.goals import Worth
from airsim.wings.game.base_rules import plane_in
from airsim.wings.game.events import KILLED, Offer, record
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Umpire
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View
from airsim.wings.mechanisms.jobs import courses
from airsim.wings.mechanisms.jobs.job import Job, JobOrGuns, Jobs, readiness, with_kit
from airsim.wings.mechanisms.jobs.readiness import Readiness, is_ready
from airsim.wings.mechanisms.mechanism import rules_of
from airsim.wings.mechanisms.observing import watch as observing
from airsim.wings.mechanisms.observing.watch import Task, Watch
from airsim.wings.scenarios.awards import Achievement
from airsim.wings.scenarios.schema import the
from airsim.wings.scoring import Ending
from airsim.wings.setup.formation import Role
from airsim.wings.setup.set_up import SetUp

WATCH, LOSE_SIGHT = "watch", "lose-sight"
_DIRECTING_CARD = "directing card"


@dataclass(frozen=True, kw_only=True)
class Observing(Job):
    saved_as = "Observing"

    word = "observe"
    deeds: ClassVar[tuple[str, ...]] = ("observation", "report", "stranded report")
    task: ClassVar[Task] = Task.OBSERVING
    kit = Watch
    deed, verb, told = WATCH, "observe", "ends a card in view of"
    must_get_home = True

    def watch_of(self, plane: Plane) -> Watch | None:
        watch = plane.part(Watch)
        return watch if watch and watch.task is self.task else None

    def best_runs(self, game: Sky | View, target: str) -> dict[str, int]:
        """Each plane's most cards in a row with that target in view."""
        runs: dict[str, int] = {}
        best: dict[str, int] = {}
        own = {plane.name for plane in game.planes if plane.side is self.side}
        for verb, who, what, _ in game.events:
            if verb in (WATCH, LOSE_SIGHT) and who in own:
                runs[who] = runs.get(who, 0) + 1 if (verb, what) == (WATCH, target) else 0
                best[who] = max(best.get(who, 0), runs[who])
        return best

    def observers(self, umpire: Umpire, game: Sky | View, target: str) -> list[str]:
        """The planes that have watched it for long enough."""
        needed = umpire.rule(self.task).count("cards")
        return [name for name, run in self.best_runs(game, target).items() if run >= needed]

    def is_done(self, umpire: Umpire, game: Sky | View, target: str) -> bool:
        return bool(self.observers(umpire, game, target))

    def has_work(self, umpire: Umpire, view: Sky | View, plane: Plane) -> bool:
        is_over = self.must_get_home and all(self.is_done(umpire, view, t) for t in self.live(view))
        return super().has_work(umpire, view, plane) and not is_over

    def has_more(self, umpire: Umpire, plane: Plane) -> bool:
        watch = self.watch_of(plane)
        has_several = len(self.targets) > 1 and not self.is_secret
        return watch is not None and (has_several or not observing.is_done(umpire, watch))

    def is_near(self, umpire: Umpire, sky: Sky, plane: Plane) -> bool:
        gap = self.target_for(sky, plane).base.distance_to(plane.piece.peg)
        return _watch(plane).run > 0 or gap <= umpire.rule(self.task).length("reach")

    def counts(self, umpire: Umpire, sky: Sky, plane: Plane, guns: Collection[Gun]) -> bool:
        if not self.is_near(umpire, sky, plane):
            return False
        target = self.target_for(sky, plane)
        look = observing.look_at(umpire, self.task, plane.piece, target, sky.clouds)
        return (
            is_ready(umpire, readiness(plane, guns)) and look.view is observing.Visibility.IN_VIEW
        )

    def done(self, umpire: Umpire, plane: Plane, target: str) -> Watch:
        return observing.keep_watch(
            umpire, _watch(plane), observing.Visibility.IN_VIEW, Readiness()
        )

    def after_card(self, umpire: Umpire, sky: Sky, plane: Plane, has_counted: bool) -> Sky:
        is_broken = _watch(plane).run and not has_counted
        return record(umpire, sky, Event(LOSE_SIGHT, plane.name)) if is_broken else sky

    def course(self, umpire: Umpire, view: View, plane: Plane) -> Worth:
        return courses.watch(
            umpire, view, plane, self.next_target(umpire, view, plane), _watch(plane)
        )

    def progress(self, umpire: Umpire, sky: Sky, target: str) -> Achievement:
        planes = [sky.plane(name) for name in self.observers(umpire, sky, target)]
        fatal = umpire.rule("wings.basics.wounds").count("fatal")
        alive = [plane for plane in planes if plane.condition.observer.wounds < fatal]
        reports = sum(plane.ending is Ending.HOME_EDGE for plane in alive)
        is_stranded = not reports and any(p.ending is not Ending.DESTROYED for p in planes)
        if alive:
            said = "the observer brings his report home" if reports else "the report is not home"
        else:
            said = "the observer is dead" if planes else f"{the(target)} is not observed"
        counts = (len(planes), reports, int(is_stranded))
        return Achievement(dict(zip(self.deeds, counts, strict=True)), said)

    def offers(self, sky: Sky, target: str) -> Iterator[Offer]:
        for offer in super().offers(sky, target):
            name = offer.event.who
            yield offer
            yield Offer(offer.heading, f"{name} loses sight of it", Event(LOSE_SIGHT, name))
            if self.must_get_home:
                yield Offer(offer.heading, f"{name}'s observer is killed", Event(KILLED, name))


@dataclass(frozen=True, kw_only=True)
class Spotting(Observing):
    """The message goes by radio. The card that completes the run counts, and each after it."""

    saved_as = "Spotting"

    word = "direct guns"
    deeds = (_DIRECTING_CARD,)
    task = Task.DIRECTING
    verb = "direct the artillery"
    must_get_home = False

    def has_more(self, umpire: Umpire, plane: Plane) -> bool:
        if (watch := self.watch_of(plane)) is None:
            return False
        cards, worth = self._cards(umpire, watch.best), rules_of(umpire).worth
        now, then = (worth(umpire, self.side, _DIRECTING_CARD, n) for n in (cards, cards + 1))
        return not cards or then > now

    def progress(self, umpire: Umpire, sky: Sky, target: str) -> Achievement:
        run = max(self.best_runs(sky, target).values(), default=0)
        cards = self._cards(umpire, run)
        said = f"directing the guns, with a run of {run}" if cards else "the guns are not directed"
        return Achievement({_DIRECTING_CARD: cards}, said)

    def _cards(self, umpire: Umpire, run: int) -> int:
        return max(0, run - umpire.rule(self.task).count("cards") + 1)


class Observers(Jobs):
    words = (Role.OBSERVER, Role.RADIO)
    does = (Observing, Spotting)
    saves = (JobOrGuns, Observing, Spotting, Watch)

    def begin(self, umpire: Umpire, sky: Sky, laid: SetUp) -> Sky:
        sky = with_kit(sky, Role.OBSERVER, Watch(Task.OBSERVING))
        return super().begin(umpire, with_kit(sky, Role.RADIO, Watch(Task.DIRECTING)), laid)

    def apply(self, umpire: Umpire, sky: Sky, event: Event) -> Sky:
        if event.verb != LOSE_SIGHT:
            return super().apply(umpire, sky, event)
        if not (watch := _watch(plane := plane_in(sky, event))).run:
            raise umpire.rule(watch.task).forbids("{plane} has nothing in view.", plane=plane)
        broken = observing.keep_watch(umpire, watch, observing.Visibility.TOO_FAR, Readiness())
        return sky.with_plane(plane.with_part(broken))


def _watch(plane: Plane) -> Watch:
    return plane.part(Watch) or Watch(Task.OBSERVING)
