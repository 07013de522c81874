"""The special rules of the Wings of War scenarios: bombs, cameras, trains, balloons and the AEG.

>>> from airsim import Referee, odds
>>> from airsim.wings import missions
>>> odds(Referee(), missions.develop, passes=2).chance()
Fraction(3, 4)
"""

from airsim.by_name import accept_names
from airsim.display import offer_only_all
from airsim.wings.mechanisms.aeg.flying import aeg_deck
from airsim.wings.mechanisms.aeg.hits import is_tank_alight, seat_hit, settle_tank
from airsim.wings.mechanisms.balloons.balloon import (
    bail_out,
    draw_hits,
    flame_draws,
    hit_balloon,
    wind_in,
)
from airsim.wings.mechanisms.balloons.barrage import cables, is_snagged
from airsim.wings.mechanisms.balloons.defence import roll_guns
from airsim.wings.mechanisms.balloons.flames import fatal_turn
from airsim.wings.mechanisms.balloons.incendiaries import INCENDIARY_EFFECTS, flaming_onion
from airsim.wings.mechanisms.bombing.bombs import Rack, bomb_run, bombing_scouts, scout_rack
from airsim.wings.mechanisms.bombing.chateau import bombing_score
from airsim.wings.mechanisms.ground_fire.targets import target_type
from airsim.wings.mechanisms.jobs.readiness import Readiness, is_ready, is_straight_pass
from airsim.wings.mechanisms.observing.watch import Task, Visibility, Watch, keep_watch, look_at
from airsim.wings.mechanisms.photography.camera import develop
from airsim.wings.mechanisms.pick_up.stories import roll_variant
from airsim.wings.mechanisms.train.train import (
    Cargo,
    TrainPart,
    hit_train,
    place_train,
    shoot_train,
    troops_fire,
)
from airsim.wings.missions.aeg import aeg_duties, aeg_may_bomb, aeg_playsheet, aeg_shots, hit_aeg
from airsim.wings.missions.balloons import (
    balloon_strength,
    blow_up_balloon,
    fire_rockets,
    land_balloon,
    observation_balloon,
    rocket_strike,
    shell_near_balloon,
)
from airsim.wings.missions.club_night import what_fits
from airsim.wings.missions.ground import (
    attack_aerodrome,
    fly_near_troops,
    fly_over_targets,
    fly_past_guns,
    lay_aerodrome_guns,
    lay_targets,
    lay_troops,
)
from airsim.wings.missions.planning import fly_laden, may_fly_laden, plan_aeg
from airsim.wings.missions.railway import is_train_busted, run_train
from airsim.wings.practice.dry_run import passes_along, rescue_along, watch_along
from airsim.wings.scenarios.loader import all_scenarios
from airsim.wings.scenarios.scenario_picker import roll_attacker, roll_number, roll_scenario

__all__ = [
    "INCENDIARY_EFFECTS",
    "Cargo",
    "Rack",
    "Readiness",
    "Task",
    "TrainPart",
    "Visibility",
    "Watch",
    "aeg_deck",
    "aeg_duties",
    "aeg_may_bomb",
    "aeg_playsheet",
    "aeg_shots",
    "all_scenarios",
    "attack_aerodrome",
    "bail_out",
    "balloon_strength",
    "blow_up_balloon",
    "bomb_run",
    "bombing_score",
    "bombing_scouts",
    "cables",
    "develop",
    "draw_hits",
    "fatal_turn",
    "fire_rockets",
    "flame_draws",
    "flaming_onion",
    "fly_laden",
    "fly_near_troops",
    "fly_over_targets",
    "fly_past_guns",
    "hit_aeg",
    "hit_balloon",
    "hit_train",
    "is_ready",
    "is_snagged",
    "is_straight_pass",
    "is_tank_alight",
    "is_train_busted",
    "keep_watch",
    "land_balloon",
    "lay_aerodrome_guns",
    "lay_targets",
    "lay_troops",
    "look_at",
    "may_fly_laden",
    "observation_balloon",
    "passes_along",
    "place_train",
    "plan_aeg",
    "rescue_along",
    "rocket_strike",
    "roll_attacker",
    "roll_guns",
    "roll_number",
    "roll_scenario",
    "roll_variant",
    "run_train",
    "scout_rack",
    "seat_hit",
    "settle_tank",
    "shell_near_balloon",
    "shoot_train",
    "target_type",
    "troops_fire",
    "watch_along",
    "what_fits",
    "wind_in",
]
accept_names(globals())
offer_only_all(globals())
