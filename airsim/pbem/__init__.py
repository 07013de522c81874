"""Wings of War by email: house rules for a campaign, built on `airsim.wings`.

>>> referee = Referee(seed=1)
>>> plane = wings.plane(referee, "attacker", Pose(0, 0))
>>> pbem.deploy(referee, pbem.mat(referee), plane).pose.heading % 90
0
"""

from airsim.by_name import accept_names
from airsim.display import lazy_offers
from airsim.pbem.airmen import (
    Ability,
    Airman,
    abilities_due,
    decorated,
    firing_order,
    may_tail,
    promoted,
    share_of_kill,
)
from airsim.pbem.damage import may_fire, survives_crash, take_hit, wounded
from airsim.pbem.deployment import after_edge, deploy, mat
from airsim.pbem.gunnery import (
    Ammunition,
    StandingOrder,
    after_burst,
    after_reloading,
    full_load,
    has_shot,
    line_up,
    pick_target,
)
from airsim.pbem.heights import collision, height_after, heights_in_smoke
from airsim.pbem.orders.deadlines import lateness, next_deadline
from airsim.pbem.plane_status import PlaneStatus
from airsim.pbem.plot_builder import plot_cards
from airsim.pbem.plots import check_plot, default_plot, plot_of, plot_text, why_zoom_barred

__all__ = [
    "Ability",
    "Airman",
    "Ammunition",
    "PlaneStatus",
    "StandingOrder",
    "abilities_due",
    "after_burst",
    "after_edge",
    "after_reloading",
    "check_plot",
    "collision",
    "decorated",
    "default_plot",
    "deploy",
    "firing_order",
    "full_load",
    "has_shot",
    "height_after",
    "heights_in_smoke",
    "lateness",
    "line_up",
    "mat",
    "may_fire",
    "may_tail",
    "next_deadline",
    "pick_target",
    "plot_cards",
    "plot_of",
    "plot_text",
    "promoted",
    "share_of_kill",
    "survives_crash",
    "take_hit",
    "why_zoom_barred",
    "wounded",
]
accept_names(globals())

# These bring in the libraries that read mail.
_offer = lazy_offers(globals())
_offer(".desk.intray", "order_statuses")
_offer(".orders.reading", "read_orders")
