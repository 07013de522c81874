from fractions import Fraction

import pytest

from airsim import Illegal, Pose, Referee, odds
from airsim.wings import Side, plane
from airsim.wings.basics.manoeuvres import Card, manoeuvre
from airsim.wings.mechanisms.jobs.readiness import Readiness
from airsim.wings.mechanisms.photography.camera import Camera, develop, expose, is_picture
from airsim.wings.setup.pieces import PieceKind, card
from tests.wings.game.raiding import raid
from tests.wings.game.staging import fly

TARGET = card(Referee(), PieceKind.OBJECTIVE, "Target", Pose(0, 0, 90))
FRESH, FIT = Camera(), Readiness()


def flown(y, camera=FRESH, move=Card.STRAIGHT, crew=FIT):
    """Deck K's straight carries the peg 10.25 cm north."""
    referee = Referee()
    start = plane(referee, Side.ATTACKER, Pose(0, y))
    is_taken = is_picture(referee, camera, start, manoeuvre(referee, "K", move), TARGET, crew)
    return expose(referee, camera) if is_taken else camera


@pytest.mark.parametrize("passes", range(4))
def test_each_pass_halves_the_chance_of_having_nothing(passes):
    assert odds(Referee(), develop, passes).chance() == 1 - Fraction(1, 2) ** passes


def test_a_picture_comes_out_on_four_or_more():
    assert develop(Referee(dice=[3, 4, 6]), 3) == 2


@pytest.mark.parametrize("passes", [-1, 4])
def test_there_is_film_for_three_passes(passes):
    with pytest.raises(Illegal, match="film for 3 passes"):
        develop(Referee(), passes)


def test_a_straight_over_the_target_exposes_film_until_it_runs_out():
    assert flown(-12) == Camera(1, has_cleared=False)
    assert flown(-12, Camera(3)).passes == 3


def test_no_film_is_spent_on_a_pass_that_does_not_count():
    assert flown(-30) == flown(-12, move=Card.SLIP_LEFT) == FRESH
    assert flown(-12, crew=Readiness(is_using_guns=True)) == FRESH


def test_one_crossing_is_one_pass():
    assert flown(-4.75, flown(-15)) == Camera(1, has_cleared=False)
    session = fly(raid("photo-recon", A1=(45, 90, 0)))
    assert session.state.plane("A1").part(Camera) == Camera(1, has_cleared=True)
