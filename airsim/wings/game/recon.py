"""The observer's jobs: taking pictures, and keeping the target in view."""

from collections.abc import Collection
from dataclasses import dataclass

from airsim.referee import Referee
from airsim.wings import observing
from airsim.wings.aircraft import Gun
from airsim.wings.camera import Camera, photograph
from airsim.wings.game.jobs import Job, last_move, readiness, target_in
from airsim.wings.game.sky import Sky
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View
from airsim.wings.observing import Task, Watch
from airsim.wings.scenarios.artillery_spotting import shoot_score


@dataclass(frozen=True)
class Photographing(Job):
    kit = Camera
    verb = "take a picture"
    must_get_home = True

    def is_met(self, referee: Referee, game: Sky | View) -> bool:
        return passes_in(game) > 0

    def has_more(self, referee: Referee, plane: Plane) -> bool:
        camera = plane.part(Camera)
        film = referee.rule("wings.photo-recon.passes").count("film")
        return camera is not None and camera.passes < film

    def attempt(
        self, referee: Referee, sky: Sky, plane: Plane, guns: Collection[Gun]
    ) -> tuple[Camera, bool]:
        before = plane.part(Camera) or Camera()
        move, crew = last_move(referee, plane), readiness(plane, guns)
        camera = photograph(referee, before, *move, target_in(sky), crew)
        return camera, camera.passes > before.passes


@dataclass(frozen=True)
class Observing(Job):
    kit = Watch
    verb = "observe"
    must_get_home = True

    def is_met(self, referee: Referee, game: Sky | View) -> bool:
        return observing.is_done(referee, watch_in(game))

    def has_more(self, referee: Referee, plane: Plane) -> bool:
        watch = plane.part(Watch)
        return watch is not None and not observing.is_done(referee, watch)

    def is_near(self, referee: Referee, sky: Sky, plane: Plane) -> bool:
        watch = watch_in(sky)
        reach = referee.rule(watch.task).length("reach")
        return watch.run > 0 or target_in(sky).base.distance_to(plane.piece.peg) <= reach

    def attempt(
        self, referee: Referee, sky: Sky, plane: Plane, guns: Collection[Gun]
    ) -> tuple[Watch, bool]:
        watch = watch_in(sky)
        if not self.is_near(referee, sky, plane):
            return Watch(watch.task, 0, watch.best), False
        look = observing.look_at(referee, watch.task, plane.piece, target_in(sky), sky.clouds)
        watch = observing.keep_watch(referee, watch, look.view, readiness(plane, guns))
        return watch, watch.run > 0


@dataclass(frozen=True)
class Spotting(Observing):
    """The message goes by radio, and a longer run is worth more."""

    verb = "direct the artillery"
    must_get_home = False

    def has_more(self, referee: Referee, plane: Plane) -> bool:
        if (watch := plane.part(Watch)) is None:
            return False
        longer = max(watch.best + 1, referee.rule(Task.DIRECTING).count("cards"))
        now, then = (shoot_score(referee.aside(), run).attacker for run in (watch.best, longer))
        return then > now


def passes_in(game: Sky | View) -> int:
    return sum(camera.passes for plane in game.planes if (camera := plane.part(Camera)))


def watch_in(game: Sky | View) -> Watch:
    return next(watch for plane in game.planes if (watch := plane.part(Watch)))
