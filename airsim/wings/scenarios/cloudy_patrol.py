"""Scenario 1A, Cloudy Patrol: a dawn patrol in which the clouds are not optional."""

from dataclasses import replace

from airsim.wings.scenario import Kit
from airsim.wings.scenarios import dawn_patrol
from airsim.wings.setup import CLOUDS, MONTH

SCENARIO = replace(
    dawn_patrol.SCENARIO,
    id="cloudy-patrol",
    number="1A",
    title="Cloudy Patrol",
    pitch="A dawn patrol with somewhere to hide.",
    options=(
        *dawn_patrol.SCENARIO.options,
        replace(CLOUDS, values=(True,)),
        replace(MONTH, more=False),
    ),
    kit=(Kit.CLOUDS,),
    in_play=("line-of-sight",),
    borrows=("wings.dawn-patrol",),
)
