import pytest

from airsim import Referee
from airsim.wings import Side
from airsim.wings.scoring import Ending, Fate, Scoresheet, is_game_over
from tests.wings.checks import house, said


def score(referee, *fates):
    sheet = Scoresheet(referee)
    for fate in fates:
        sheet.plane(fate)
    return sheet.close()


@pytest.mark.parametrize(
    ("ending", "is_done", "vp", "rule"),
    [
        (Ending.DESTROYED, False, 2, "kill"),
        (Ending.DESTROYED, True, 2, "kill"),
        (Ending.HOME_EDGE, False, 1, "fled"),
        (Ending.OTHER_EDGE, True, 1, "fled"),
        (Ending.HOME_EDGE, True, 0, "free-exit"),
    ],
)
def test_what_a_plane_concedes(ending, is_done, vp, rule):
    referee = Referee()
    result = score(referee, Fate(Side.ATTACKER, ending, is_mission_done=is_done))
    assert (result.attacker, result.defender) == (0, vp)
    assert (f"{vp} VP to the defender" if vp else "no VP") in said(referee, f"victory.{rule}")


def test_the_higher_total_wins():
    referee = Referee()
    fates = Fate(Side.DEFENDER, Ending.DESTROYED), Fate(Side.ATTACKER, Ending.OTHER_EDGE)
    assert score(referee, *fates).winner is Side.ATTACKER
    assert (
        said(referee, "victory.winner") == "Attacker 2 VP, defender 1 VP: victory to the attacker."
    )


def test_two_last_planes_that_fall_together_draw():
    referee = Referee()
    assert score(referee, *(Fate(side, Ending.DESTROYED) for side in Side)).winner is None
    assert "a draw" in said(referee, "victory.winner")


@pytest.mark.parametrize(
    ("attackers", "defenders", "mission_left", "is_over", "why"),
    [
        (1, 1, False, False, "play goes on"),
        (0, 2, True, True, "attacker has no planes"),
        (2, 0, False, True, "defender has no planes"),
        (2, 0, True, False, "may fly on"),
    ],
)
def test_when_the_game_ends(attackers, defenders, mission_left, is_over, why):
    referee = Referee()
    assert is_game_over(referee, attackers, defenders, has_mission_left=mission_left) == is_over
    assert why in said(referee, "common.game-end")


def test_as_printed_the_game_ends_when_the_defenders_run_away():
    assert is_game_over(house("common.game-end", as_printed="yes"), 2, 0, has_mission_left=True)
