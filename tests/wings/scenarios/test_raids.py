import pytest

from airsim import BadInput, Illegal, Referee
from airsim.wings import scenario
from airsim.wings.setup.formation import Formation
from airsim.wings.setup.pieces import PieceKind
from airsim.wings.setup.table import Side
from tests.wings.checks import (
    HAIR,
    RULER,
    assert_in_formation,
    assert_on_table_and_apart,
    house,
    reopened,
    vp,
)

ADDED = [(0, 0), (1, 0), (0, 1), (2, 0), (1, 1), (0, 2)]
PAIRINGS = {
    "Sopwith Snipe": "Fokker D.VII",
    "Sopwith Camel": "Albatros D.V",
    "SPAD XIII": "Albatros D.V",
}
FORCES = [
    *(("bombing-raid", {"two_seaters": t, "scouts": s}, 2 + t + s) for t, s in ADDED),
    *(("aeg-raid", {"scouts": n, "pairing": p}, 2 + n) for n in (0, 1) for p in PAIRINGS),
    *(
        (name, {"planes": n}, n)
        for name in ("fighter-bombers", "aerodrome-raid")
        for n in (1, 2, 3, 4)
    ),
]


@pytest.mark.parametrize(("name", "options", "a_side"), FORCES)
def test_every_set_up_is_legal(name, options, a_side):
    for seed, formation in enumerate(Formation):
        shapes = {"attacker_formation": formation, "defender_formation": formation}
        layout = scenario(name).set_up(Referee(seed=seed), clouds=True, **options, **shapes).layout
        (target,), planes = layout.all(PieceKind.OBJECTIVE), layout.all(PieceKind.PLANE)
        assert target.peg == (45, 105)
        assert_on_table_and_apart(planes, 90, 135)
        for side, edge in ((Side.ATTACKER, 0), (Side.DEFENDER, 135)):
            flight = [plane for plane in planes if plane.side is side]
            assert len(flight) == a_side
            assert all(abs(plane.pose.y - edge) <= RULER / 2 + HAIR for plane in flight)
            assert_in_formation(flight)


def test_extra_planes_are_limited_and_unmatched_only_as_printed():
    raid = scenario("bombing-raid")
    with pytest.raises(Illegal, match="planes in all: the most is 2"):
        raid.set_up(Referee(), two_seaters=2, scouts=1)
    attacker, defender = raid.set_up(
        house("bombing-raid.forces", as_printed=True), two_seaters=2
    ).forces
    assert (len(attacker.models), len(defender.models)) == (4, 2)
    assert [flyer.role for flyer in attacker.flyers] == ["bombs", "bombs", "bombs", None]
    assert [flyer.runs for flyer in attacker.flyers] == [3, 3, 3, 0]


@pytest.mark.parametrize(("defender", "escort"), PAIRINGS.items())
def test_the_aegs_escort_is_paired_with_the_defender(defender, escort):
    forces = scenario("aeg-raid").set_up(Referee(), pairing=defender).forces
    assert [flight.models for flight in forces] == [("AEG G.IV", escort), (defender, defender)]


def test_only_bomb_carrying_scouts_fly_fighter_bombers():
    with pytest.raises(BadInput, match="will not do"):
        scenario("fighter-bombers").set_up(Referee(), allied_scout="Nieuport 17")


@pytest.mark.parametrize(
    ("name", "per_bomb", "unbombed"),
    [("bombing-raid", 1, 2), ("aeg-raid", 2, 4), ("fighter-bombers", 1, 2)],
)
def test_the_bombing_awards(name, per_bomb, unbombed):
    scores = [vp(name, "A1: bomb Target;" * bombs) for bombs in (0, 2)]
    assert scores == [(0, unbombed), (2 * per_bomb, 0)]


@pytest.mark.parametrize(("event", "points"), [("A1: down", 4), ("A1: away", 1), ("A2: down", 2)])
def test_only_a_downed_aeg_counts_double(event, points):
    assert vp("aeg-raid", f"A1: bomb Target; {event}") == (2, points)


def test_an_aeg_shot_down_after_two_hits_reads_four_all_line_by_line(book):
    result = reopened(book, "wings.aeg-raid.scorer").run.result
    assert [row[:2] for row in result.details[0].rows] == [
        ("2 bombs on the target", "Attacker\u00a04"),
        ("A1 (AEG G.IV) is destroyed", "Defender\u00a04"),
    ]
    assert result.ruling == "If the game ends here: Attacker 4 VP, defender 4 VP: a draw."


@pytest.mark.parametrize(
    ("name", "attacker", "defender"),
    [("bombing-raid", 2 + 1, 2 + 1), ("fighter-bombers", 3 + 2, 1), ("aerodrome-raid", 2, 1)],
)
def test_a_kept_scoresheet_reopens(book, name, attacker, defender):
    facts = reopened(book, f"wings.{name}.scorer").run.result.facts
    assert facts == {"attacker_vp": attacker, "defender_vp": defender}


@pytest.mark.parametrize("way", ["home", "away"])
def test_an_empty_scout_leaves_free_by_any_edge_and_a_laden_one_never(way):
    assert vp("fighter-bombers", f"A1: bomb Target; A2: {way}") == (1, 1)
    assert vp("fighter-bombers", f"A1: bomb Target; A2: dump; A2: {way}") == (1, 0)
