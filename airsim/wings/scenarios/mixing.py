"""Every mechanism, and mixing those that a file speaks of into one set of rules."""

from airsim.wings.mechanisms.aeg.game import Aegs, ScoutPairings
from airsim.wings.mechanisms.aerodrome.game import Aerodromes
from airsim.wings.mechanisms.aerodrome.guard_guns import GuardGuns
from airsim.wings.mechanisms.balloons.game import Balloons
from airsim.wings.mechanisms.balloons.hidden_guns import HiddenGuns
from airsim.wings.mechanisms.bombing.chateau_table import ChateauTable
from airsim.wings.mechanisms.bombing.game import Bombs
from airsim.wings.mechanisms.club.endings import ClubEndings
from airsim.wings.mechanisms.club.ground import ClubGround
from airsim.wings.mechanisms.club.own_rules import OwnRules
from airsim.wings.mechanisms.club.pilots import Pilots
from airsim.wings.mechanisms.club.reaching import Zones
from airsim.wings.mechanisms.club.targets import ClubTargets
from airsim.wings.mechanisms.ground_fire.strafing import FaceDownTargets, Strafers
from airsim.wings.mechanisms.mechanism import Mechanism, Objective
from airsim.wings.mechanisms.observing.game import Observers
from airsim.wings.mechanisms.photography.game import Cameras
from airsim.wings.mechanisms.pick_up.game import PickUps
from airsim.wings.mechanisms.pick_up.stories import PickUpStories
from airsim.wings.mechanisms.pick_up.troops import Troops
from airsim.wings.mechanisms.starts.any_edge import AnyEdge
from airsim.wings.mechanisms.starts.as_written import WrittenStarts
from airsim.wings.mechanisms.starts.patrol import Patrol
from airsim.wings.mechanisms.starts.secret_corner import SecretCorner
from airsim.wings.mechanisms.starts.secret_spot import SecretSpot
from airsim.wings.mechanisms.train.game import Trains, TrainTable
from airsim.wings.scenarios.schema import ScenarioFile

# An earlier one overrides a later one, and comes before any that it extends.
MECHANISMS: tuple[type[Mechanism], ...] = (
    *(ClubEndings, ClubTargets, ClubGround, Pilots, OwnRules, Zones, WrittenStarts),
    *(ChateauTable, TrainTable, ScoutPairings, PickUpStories),
    *(Patrol, AnyEdge, SecretCorner, SecretSpot),
    *(Trains, HiddenGuns, Balloons, PickUps, Aegs, Aerodromes, Bombs, Cameras, Observers),
    *(Strafers, FaceDownTargets, Troops, GuardGuns),
    Mechanism,
)
OBJECTIVES: dict[str, type[Objective]] = {
    one.word: one for kind in MECHANISMS for one in vars(kind).get("does", ())
}


def rules_for(file: ScenarioFile) -> Mechanism:
    spoken = file.words
    used = (kind for kind in MECHANISMS if kind is Mechanism or spoken & _words_of(kind))
    rules: Mechanism = type("ScenarioRules", tuple(used), {})(file)
    return rules


def _words_of(kind: type[Mechanism]) -> set[str]:
    return {*vars(kind).get("words", ()), *(one.word for one in vars(kind).get("does", ()))}
