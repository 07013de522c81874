"""What has been offered must stay. Add to these lists; never take from them."""

import importlib

import pytest

OFFERED = {
    "airsim": "BadInput Edition Illegal Odds Point Pose Referee odds",
    "airsim.airwar": "Side line_up overspeed_damage plane roll_hits",
    "airsim.bismarck": "Altitude grade open_campaign score",
    "airsim.indochina": "Harm Volley rocket_score roll_volley",
    "airsim.pbem": "Ability Airman deploy height_after mat",
    "airsim.wings": """Formation Layout Month Side Table bomb_chateau cloud_density cloudy_quadrants
        line_up long_table move_cloud place_clouds plane roll_bombs scouts set_up_patrol
        spotting_roll square_table train_score""",
    "rulebook.notebook": """Bars Button Buttons Choice Moves Note Number Question Result Rows
        RuleSwitch Spot Spots Switch Text bring_to_life demo drill edition rule""",
}


@pytest.mark.parametrize("name", OFFERED)
def test_a_module_offers_just_what_it_has_promised(name):
    module = importlib.import_module(name)
    assert set(module.__all__) == set(OFFERED[name].split())
    assert all(hasattr(module, offered) for offered in module.__all__)
