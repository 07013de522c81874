"""Scenarios from the forums, taken from their descriptions to a finished game by the buttons."""

import pytest

from airsim import Referee
from airsim.wings.setup.pieces import PieceKind
from airsim.wings.setup.table import Side
from tests.designer.designing import Reader

RULER = 19.6


@pytest.fixture
def page(book):
    return Reader(book)


def flying(*types):
    return ({"Aircraft": name} for name in types)


def flown(page, *types):
    """The finished game, which must have been between these planes."""
    session = page.fly_to_the_end()
    assert session.state.outcome
    assert session.match.game.source == page.text
    assert [flyer.model for flyer in page.scenario.set_up(Referee()).flyers] == list(types)
    return page.scenario


def score(scenario, *events):
    points = scenario.score(Referee(), *events)
    return points.of(Side.ATTACKER), points.of(Side.DEFENDER)


def test_the_publishers_dawn_patrol(page):
    central, entente = ("Fokker E.III", "Halberstadt D.III"), ("Airco DH.2", "Morane-Saulnier N")
    page.story("First patrol", "Central Powers", "Entente")
    page.planes("Central", *flying(*central)).planes("Entente", *flying(*entente))
    page.press("Table").fill({"South to north": "90"})
    page.press("Points", "+ Add points for a plane")
    page.fill({"That": "Leaves the table", "VP": "−1", "To": "Its own"}).press("Done")
    scenario = flown(page, *central, *entente)
    assert str(scenario.table(Referee())) == "90 × 90 cm"
    assert score(scenario, "D1: down", "A1: home") == (2 - 1, 1)


def test_the_balloon_behind_fort_douaumont(page):
    page.story("22 May 1916", "French", "Germans")
    page.planes(
        "French",
        {"Aircraft": "Nieuport 17", "Carrying": "Rockets"},
        {"Aircraft": "Nieuport 11", "Carrying": "Incendiaries"},
    )
    page.planes("Germans", *flying("Roland C.II", "Nieuport 17"))
    page.press("1 × Roland", "Alter this type")
    page.fill({"Our type's name": "Old Roland", "Guns": "No front gun, rear B"})
    page.piece("Trench", (45, 68), Name="Fort Douaumont").piece("Machine gun", (45, 78))
    page.piece("AA gun", (25, 88)).piece("AA gun", (65, 88))
    page.piece("Trench", (45, 58), Whose="French")
    page.piece("Balloon", **{"Where": "Midway", "How far in": "½ ruler"})
    page.start("Germans", {"Where": "In a corner picked in secret", "When": "Turn 3"})
    page.start("French", {"Where": "In a corner that they pick"})
    page.press("Mission", "+ Add an objective", "Burst a balloon", "Done", "+ Add an ending")
    page.fill({"What ends it": "French: planes lost"})
    page.press("Points", "1 VP").fill({"VP": "10"}).press("Done", "+ Add points for a deed")
    page.fill({"For": "French: balloon hauled down damaged", "Scored": "Once", "VP": "6"})
    scenario = flown(page, "Nieuport 17", "Nieuport 11", "Old Roland", "Nieuport 17")
    laid = scenario.set_up(Referee())
    assert laid.piece("Fort Douaumont").peg == (45, 68)
    assert laid.piece("Balloon").peg == pytest.approx((45, laid.layout.table.depth - RULER / 2))
    assert {(late.plane, late.turn) for late in laid.waiting} >= {("D1", 3), ("D2", 3)}
    assert [m.gun for m in scenario.aircraft(Referee(), "Old Roland").mounts] == ["rear"]
    assert score(scenario, "Balloon: ends destroyed") == (10, 0)


def test_a_picture_of_the_tunnel_taken_in_a_stall(page):
    allies = ("Breguet 14 B2", "SPAD XIII", "Sopwith Camel")
    page.story("The tunnel", "Allies", "Central Powers").planes("Allies", *flying(*allies))
    triplanes = {"Aircraft": "Fokker Dr.I", "How many": "2"}
    page.planes("Central", triplanes, *flying("Aviatik D.I", "Fokker D.VII"))
    page.piece("Target", (30, 100), Name="Tunnel")
    page.press("Mission", "+ Add an objective", "Take a photograph").fill({"The card": "A stall"})
    scenario = flown(page, *allies, "Fokker Dr.I", "Fokker Dr.I", "Aviatik D.I", "Fokker D.VII")
    (objective,) = scenario.file.objectives
    assert (objective.do, objective.target, objective.card) == ("photograph", ("Tunnel",), "stall")
    assert scenario.forces(Referee())[0].roles == ("camera", None, None)


def test_one_ace_against_six_over_douai(page):
    page.story("Duel over Douai", "French", "Germans")
    page.planes("French", {"Aircraft": "Nieuport 17", "Pilot": "Ace"})
    page.planes("Germans", {"Aircraft": "Halberstadt D.III", "How many": "6"})
    for side in ("French", "Germans"):
        page.press("Points", "+ Add points for a deed")
        page.fill({"For": f"{side}: sky cleared", "Scored": "Once", "VP": "20"})
    scenario = flown(page, "Nieuport 17", *["Halberstadt D.III"] * 6)
    assert scenario.forces(Referee())[0].aces == 1
    assert score(scenario, "D1: down", "A1: down") == (2, 22)


def test_a_patrol_that_arrives_by_lot_among_clouds(page):
    page.story("Club night patrol", "Allies", "Germans")
    for side in ("Allies", "Germans"):
        page.planes(side, {}, {})
        page.start(side, {"Where": "At a stretch of edge", "When": "One a turn"})
    page.piece("Cloud", **{"Where": "The dice", "How many": "2"})
    page.press("Rules", "+ Add a rule")
    page.fill({"Name": "Entry", "The rule": "The first card on entry is a plain straight."})
    scenario = flown(page, *["Sopwith Camel"] * 2, *["Albatros D.Va"] * 2)
    laid = scenario.set_up(Referee())
    assert len(laid.layout.all(PieceKind.CLOUD)) == 2
    assert sorted(late.turn for late in laid.waiting) == [2, 3, 4]


def test_two_seaters_that_must_reach_the_lines_and_get_home(page):
    page.story("The Twenty Minuters", "Germans", "British")
    page.planes("Germans", {"Aircraft": "Albatros C.III", "How many": "2"})
    ace = {"Aircraft": "SE5a", "Pilot": "Ace", "Marksman": "true"}
    page.planes("British", ace, {"Aircraft": "Sopwith Camel", "Pilot": "Novice"})
    page.press("Mission", "+ Add an objective", "Get there and back")
    page.press("Table", "Zone").fill({"Name": "The lines"})
    page.press("Rules", "+ Add a rule").fill({"Name": "Solo cards", "The rule": "Roll for each."})
    page.fill({"A dice table": "1 left\n\n2 – 5: straight\n6. right", "Roll on it": "Each turn"})
    scenario = flown(page, "Albatros C.III", "Albatros C.III", "SE5a", "Sopwith Camel")
    assert scenario.file.rules["Solo cards"].table == {"1": "left", "2-5": "straight", "6": "right"}
    assert score(scenario, "A1: reach The lines", "A1: home") == (1, 0)
