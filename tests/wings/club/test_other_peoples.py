"""Six scenarios in the manner of other authors, each played to its end and scored."""

import pytest

from airsim import Referee, saves
from airsim.wings import scenario
from airsim.wings.basics.aircraft import Gun
from airsim.wings.setup.pieces import PieceKind
from tests.wings.club.writing import FILES, played_out


@pytest.mark.parametrize("file", sorted(FILES.iterdir()), ids=lambda file: file.stem)
def test_bots_finish_it_and_a_real_table_scores_the_same(file):
    club = scenario(file)
    session = played_out(club)
    sky = session.state
    assert saves.from_text(saves.to_text(session)).state == sky
    assert any(event.verb == "hit" for event in sky.events)
    if file.stem != "tunnel":  # Its film is developed with other dice.
        score = club.score(Referee(), *sky.events)
        assert (score.attacker, score.defender) == tuple(map(sky.outcome.points, sky.sides))


@pytest.mark.parametrize(
    ("name", "events", "points"),
    [
        ("early-patrol", "D1: down; D2: home; A1: away", (2 + 1 - 1, 1)),
        ("douaumont", "Balloon: ends destroyed", (10, 0)),
        ("douaumont", "Balloon: ends landed alight", (6, 0)),
        ("tunnel", "A1: photograph tunnel; A1: home", (4, 0)),
        ("douai", "D1: down; D2: down; A1: down", (0, 1)),
        ("free-for-all", "A1: down; D1: away; D2: down; D3: down; A2: home; A3: home", (1, 0)),
        ("twenty-minuters", "D1: reach The Lines; D2: reach the lines; D1: home", (0, 1)),
    ],
)
def test_the_points(name, events, points):
    score = scenario(FILES / f"{name}.yaml").score(Referee(dice="6"), *events.split(";"))
    assert (score.attacker, score.defender) == points


def test_a_captured_plane_and_one_of_the_clubs_own():
    planes = scenario(FILES / "douaumont.yaml").at_table(Referee()).sky.planes
    assert [mount.gun for mount in planes[2].model.mounts] == [Gun.REAR]
    assert (planes[3].side, planes[3].model.name) == ("defender", "Nieuport 17")


@pytest.mark.parametrize(("name", "deed"), [("tunnel", "photograph"), ("twenty-minuters", "reach")])
def test_a_bot_does_its_job(name, deed):
    club = scenario(FILES / f"{name}.yaml")
    assert any(e.verb == deed for seed in range(3) for e in played_out(club, seed).state.events)


@pytest.mark.parametrize("seed", range(5))
def test_lots_give_each_plane_its_own_turn_and_stretch(seed):
    laid = scenario(FILES / "free-for-all.yaml").set_up(Referee(seed=seed))
    assert sorted(wait.turn for wait in laid.waiting) == [2, 3, 4, 5, 6]
    poses = [wait.entry for wait in laid.waiting] + [
        p.pose for p in laid.layout.all(PieceKind.PLANE)
    ]
    assert {(round(pose.x), round(pose.y), pose.heading) for pose in poses} == {
        *((45, 10, 0), (45, 125, 180)),
        *((10, 34, 90), (10, 101, 90), (80, 34, 270), (80, 101, 270)),
    }
