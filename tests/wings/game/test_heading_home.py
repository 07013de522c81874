import pytest

from airsim import Illegal
from airsim.frozen import replace
from airsim.wings.basics.altitude import Height
from airsim.wings.basics.condition import Duty
from airsim.wings.basics.flying import ghosts
from airsim.wings.game.units import Presence
from airsim.wings.scoring import Ending
from tests.wings.game.sorties import Sortie
from tests.wings.game.staging import STRAIGHTS

HOME = (Duty.GO_HOME,)


def going_home(*pose, scenario="bombing-raid", duties=HOME, name="A2", **options):
    game = Sortie(scenario, **options).until()
    planes = (p if p.name == name else replace(p, status=Presence.GONE) for p in game.sky.planes)
    game.sky = replace(game.sky, planes=tuple(planes))
    return game.put(name, *pose).change(name, duties=duties)


def test_flying_on_is_refused_with_the_way_home():
    with pytest.raises(Illegal, match="shortest way home to the south edge") as refusal:
        going_home(45, 70, 0).act(STRAIGHTS)
    assert refusal.value.rule == "wings.common.head-for-home"


@pytest.mark.parametrize(("name", "heading"), [("A2", 180), ("D1", 0)])
def test_facing_home_it_may_fly_straight_but_not_circle_or_dawdle(name, heading):
    legal = going_home(45, 70, heading, name=name).prompt.choices.legal
    assert ("straight",) * 3 in legal
    assert ("left",) * 3 not in legal
    assert ("stall", "straight", "stall") not in legal


def test_the_nearer_side_edge_is_no_way_out():
    assert ("straight",) * 3 not in going_home(40, 100, 270).prompt.choices.legal


def test_it_is_never_made_to_dive_into_the_ground():
    game = going_home(45, 70, 0, altitude=True).change("A2", height=Height(1))
    assert any("dive" not in plan and "stall" not in plan for plan in game.prompt.choices.legal)


@pytest.mark.parametrize("pose", [(1, 134, 315), (89, 70, 90), (45, 70, 0), (45, 1, 180)])
@pytest.mark.parametrize(
    "others", [(), (Duty.STALL, Duty.NO_STRAIGHT, Duty.NO_LEFT), (Duty.NO_LEFT, Duty.NO_RIGHT)]
)
def test_there_is_always_a_plan(pose, others):
    assert going_home(*pose, duties=(*HOME, *others)).prompt.choices.legal


@pytest.mark.parametrize(
    ("scenario", "name"), [("bombing-raid", "A1"), ("bombing-raid", "A2"), ("aeg-raid", "A1")]
)
def test_a_player_who_drags_his_feet_still_gets_home(scenario, name):
    game = Sortie(scenario).only(**{name: (45, 70, 0), "D1": (45, 100, 0)})
    for _ in range(8):
        if game.until().sky.plane(name).ending:
            break
        game.change(name, duties=HOME)
        plans = game.put("D1", 5, 5, 0).prompt.choices
        game.act(", ".join(max(plans.legal, key=lambda plan: northing(plans, plan)))).act(STRAIGHTS)
    assert game.sky.plane(name).ending is Ending.HOME_EDGE


def northing(plans, plan):
    return ghosts(plans.pose, [plans.deck.cards[card] for card in plan])[-1].y
