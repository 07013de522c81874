"""What a stored game by the email rules must be like, beyond any other sky."""

from airsim.game.integrity import need, need_known
from airsim.pbem.game.crews import Crew
from airsim.pbem.game.flight import Zoom
from airsim.pbem.plots import plan_of
from airsim.wings.basics.aircraft import Gun
from airsim.wings.game import integrity
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Umpire


def check(umpire: Umpire, sky: Sky) -> None:
    integrity.check(umpire, sky)
    for plane in sky.planes:
        crew = plane.part(Crew)
        guns = [station.gun for station in crew.stations] if crew else []
        need(guns == list(Gun)[: plane.model.crew], f"{plane}'s crew is missing")
        need(plane.height, f"{plane} has no height")
        if crew and crew.plot:
            need(plan_of(crew.plot) == plane.plan or not plane.plan, f"{plane} has two plans")
    for step in sky.agenda:
        if isinstance(step, Zoom):
            need_known([step.place], range(len(sky.plane(step.plane).plan)), "card")
