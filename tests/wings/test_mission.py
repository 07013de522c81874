import pytest

from airsim import Referee
from airsim.wings.mission import Readiness, is_ready, is_straight_pass
from tests.wings.checks import said


@pytest.mark.parametrize(
    ("plane", "ready", "rule", "why"),
    [
        (Readiness(observer_wounds=1), True, "observer-fit", "can still work"),
        (Readiness(observer_wounds=2), False, "observer-fit", "out of action"),
        (Readiness(is_using_guns=True), False, "no-guns-on-task", "fired or was unjammed"),
        (Readiness(is_burning_or_smoking=True), False, "no-fire-or-smoke", "burning or smoking"),
    ],
)
def test_what_stops_a_crew_doing_its_job(plane, ready, rule, why):
    referee = Referee()
    assert is_ready(referee, plane) == ready
    assert why in said(referee, f"common.{rule}")


def test_every_fault_is_named():
    referee = Referee()
    assert is_ready(referee, Readiness())
    assert not is_ready(referee, Readiness(2, is_using_guns=True, is_burning_or_smoking=True))
    assert len({line.rule for line in referee.why}) == 3


@pytest.mark.parametrize(
    ("straight", "over", "counts", "why"),
    [
        (True, True, True, "flew straight over"),
        (False, True, False, "not a plain straight"),
        (True, False, False, "did not cross"),
    ],
)
def test_a_pass_is_a_straight_over_the_target(straight, over, counts, why):
    referee = Referee()
    assert is_straight_pass(referee, is_straight=straight, is_over_target=over) == counts
    assert why in said(referee, "common.overfly-straight")
