"""What the chapters tell a reader to try really happens."""

import pytest

from airsim import Edition

PICK_UP = "straight;stall;climb;stall"


@pytest.mark.parametrize(
    ("demo", "inputs", "fact", "value"),
    [
        ("long-recon.observe", {"cards": "straight;straight;straight"}, "observed", False),
        ("long-recon.observe", {"cards": "straight;straight;left"}, "observed", True),
        ("artillery-spotting.shoot", {"cards": "straight;straight" + ";right" * 4}, "best", 5),
        ("artillery-spotting.shoot", {"cards": "straight;straight;left"}, "run", 0),
        ("artillery-spotting.shoot", {"firing_on": "3"}, "attacker_vp", 0),
        ("photo-recon.pass", {}, "passes", 1),
        ("photo-recon.pass", {"firing_on": "2"}, "passes", 0),
        ("pick-up.landing", {}, "stage", "carrying"),
        ("pick-up.landing", {"start": "20,5"}, "stage", "waiting"),
        ("pick-up.landing", {"smoking_from": "3"}, "stage", "waiting"),
        ("pick-up.landing", {"model": "Scout"}, "crashed", False),
        ("pick-up.landing", {"model": "Scout", "as_printed": "yes"}, "crashed", True),
        ("pick-up.landing", {"model": "Scout", "cards": f"{PICK_UP};left;stall"}, "crashed", True),
    ],
)
def test_flying_it_on_the_map(book, demo, inputs, fact, value):
    assert book.demo(f"wings.{demo}").run(Edition(), inputs).result.facts[fact] == value
