import pytest

from airsim import Edition, Referee
from airsim.bismarck import grade, score
from airsim.bismarck.aircraft import Airworthiness, Side
from airsim.bismarck.convoy import ShipFate
from airsim.frozen import replace
from rulebook.pictures.bismarck.grades import caveat
from tests.bismarck.scenes import changed, club, mission

TABLE = [
    ((-5, 31), "Appalling", "Outstanding"),
    ((32, 37), "Dismal", "Excellent"),
    ((38, 43), "Bad", "Good"),
    ((44, 47), "Historical", "Historical"),
    ((48, 50), "Good", "Bad"),
    ((51, 55), "Excellent", "Dismal"),
    ((56, 100), "Outstanding", "Appalling"),
]


@pytest.mark.parametrize(("ends", "allied", "japanese"), TABLE)
def test_both_ends_of_every_band(book, ends, allied, japanese):
    for net in ends:
        run = book.demo("bismarck.grade").run(Edition(), {"net": str(net)})
        assert run.result.facts == {"allied": allied, "japanese": japanese}


def test_a_club_may_give_55_to_the_top_band():
    referee = club({"victory.allied-grade": {"top_band_first": "yes"}})
    assert [grade(referee, net).allied for net in (54, 55)] == ["Excellent", "Outstanding"]


def test_fifty_less_a_heavy_and_a_medium_is_historical():
    campaign = mission(3)
    for ship, fate in zip(campaign.convoy, [ShipFate.SUNK] * 12 + [ShipFate.DAMAGED], strict=False):
        campaign = campaign.with_ship(replace(ship, fate=fate))
    down = ("B-17E 1", "B-25D 1", "Lynch", "Beaufighter 1", "A6M2 Leader")
    campaign = changed(campaign, *down, condition=Airworthiness.DESTROYED)
    total = score(Referee(), changed(campaign, "B-17F 1", condition=Airworthiness.DAMAGED))
    assert (total.of(Side.ALLIES), total.net) == (50, 45)
    counted = club({"victory.bomber-values": {"beaufighter_counts": "yes"}})
    assert score(counted, campaign).net == 44


def test_the_warning_goes_once_a_club_has_typed_in_the_real_ships():
    figures = {"Freighter": ["4", "9", "1", "1"], "Destroyer": ["3", "7", "3", "2"]}
    values = {"Freighter": ["1", "5"], "Destroyer": ["2", "3"]}
    real = {"convoy.card-changes": {"ships": figures}, "victory.allied-ships": {"ships": values}}
    assert "not comparable" in caveat(Referee()).text
    assert caveat(club(real)) is None
