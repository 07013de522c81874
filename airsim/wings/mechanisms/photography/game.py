"""Taking pictures in play. The film is developed only when the game is scored."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from airsim.wings.basics.aircraft import Gun
from airsim.wings.bots.goals import Worth
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Umpire
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View
from airsim.wings.mechanisms.jobs import courses
from airsim.wings.mechanisms.jobs.job import Job, JobOrGuns, Jobs, last_move, readiness, with_kit
from airsim.wings.mechanisms.photography.camera import Camera, develop, expose, is_picture
from airsim.wings.scenarios.awards import Achievement
from airsim.wings.scoring import Ending
from airsim.wings.setup.formation import Role
from airsim.wings.setup.set_up import SetUp


@dataclass(frozen=True, kw_only=True)
class Photographing(Job):
    saved_as = "Photographing"

    word = "photograph"
    deeds = ("pass", "good picture", "stranded film")
    kit = Camera
    deed, verb, told = "photograph", "take a picture", "photographs"
    must_get_home = True

    def has_more(self, umpire: Umpire, plane: Plane) -> bool:
        camera = plane.part(Camera)
        film = umpire.rule("wings.photo-recon.passes").count("film")
        return camera is not None and camera.passes < film

    def counts(self, umpire: Umpire, sky: Sky, plane: Plane, guns: Collection[Gun]) -> bool:
        move, target = last_move(umpire, plane), self.target_for(sky, plane)
        camera = plane.part(Camera) or Camera()
        return is_picture(
            umpire, camera, *move, target, readiness(plane, guns), on_any_card=bool(self.card)
        )

    def done(self, umpire: Umpire, plane: Plane, target: str) -> Camera:
        return expose(umpire, plane.part(Camera) or Camera())

    def course(self, umpire: Umpire, view: View, plane: Plane) -> Worth:
        return courses.passes(
            umpire, plane, self.next_target(umpire, view, plane), self.pass_card(umpire, plane)
        )

    def progress(self, umpire: Umpire, sky: Sky, target: str) -> Achievement:
        """Film that does not get home is never developed."""
        passes = Counter(event.who for event in self.done_at(sky, target))
        endings = {name: sky.plane(name).ending for name in passes}
        for ending in endings.values():
            umpire.rule("wings.photo-recon.bring-film-home").says(
                "The camera plane {ending}.", ending=ending or "is still over enemy ground"
            )
        home = [name for name in passes if endings[name] is Ending.HOME_EDGE]
        good = sum(develop(umpire, passes[name]) for name in home)
        is_stranded = not home and any(e is not Ending.DESTROYED for e in endings.values())
        if home:
            said = "a good picture comes home" if good else "no picture comes out"
        else:
            said = "the film is not home" if passes else "no picture is taken"
        counts = (passes.total(), good, int(is_stranded))
        return Achievement(dict(zip(self.deeds, counts, strict=True)), said)


class Cameras(Jobs):
    words = (Role.CAMERA,)
    does = (Photographing,)
    saves = (JobOrGuns, Photographing, Camera)

    def begin(self, umpire: Umpire, sky: Sky, laid: SetUp) -> Sky:
        return super().begin(umpire, with_kit(sky, Role.CAMERA, Camera()), laid)
