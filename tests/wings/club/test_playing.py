"""Each thing that a club's file can say, in play."""

import re
from pathlib import Path

import pytest

from airsim import BadInput, Edition, Illegal, Match, Referee, saves
from airsim.formats.fields import _fields
from airsim.wings import scenario
from airsim.wings.scenarios import loader, schema
from tests.wings.club.writing import SAMPLE, flown, played_out, started, text_of, written

MANUAL = (Path(__file__).parents[3] / "docs" / "scenarios.md").read_text("utf-8")
SHEDS = re.search(r"(?s)```yaml\n(.*?)```", MANUAL)[1]


def at(model, x, y, facing=0, **keys):
    return {"type": model, "start": {"at": [x, y], "facing": facing}, **keys}


FAR_OFF = at("Albatros D.Va", 85, 130, 180)
BOMBER = at("DH4", 30, 30, bombs=2)


def verbs(session):
    return [event.verb for event in session.state.events]


def test_the_manuals_example():
    sheds = loader.from_text(SHEDS)
    assert (sheds.id, sheds.text) == ("the-zeppelin-sheds", SHEDS)
    score = sheds.score(Referee(), "A1: bomb Shed", "A1: bomb shed", "A1: home")
    assert str(score) == "Allies 6 VP, Germans 0 VP"
    rule = Edition().rule(score.awards[0].rule)
    assert rule.is_clubs
    assert rule in sheds.club_rules
    assert rule.text == "3 VP to the Allies for each bomb (shed)."
    assert sheds.score(Referee()).defender == 2
    assert played_out(sheds).state.turn <= 15


def test_the_manual_has_every_key():
    kinds = [kind for name, kind in vars(schema).items() if name.endswith(("Entry", "File"))]
    assert [
        key for kind in kinds for key in _fields(kind) if not re.search(rf"`{key}[`:]", MANUAL)
    ] == []


def test_the_frozen_sample():
    events = ("attacker: choose gasworks", "A1: bomb shed", "A1: bomb gasworks", "A2: reach coast")
    events += ("A2: away north", "guns 1: neutralised", "sausage: ends destroyed", "A1: down")
    score = scenario(SAMPLE).score(Referee(), *events)
    assert (score.attacker, score.defender) == (3 + 1 + 1 - 2, 5)


def test_case_and_spacing_do_not_matter():
    sloppy = SHEDS.replace("for_each: bomb", "For Each: BOMB").replace("to: Allied", "To: allied")
    sloppy = sloppy.replace("Fokker Dr.I", "fokker dri").replace("near: shed", "Near: Shed")
    assert loader.from_text(sloppy).file == loader.from_text(SHEDS).file


@pytest.mark.parametrize(
    ("start", "pose"),
    [
        ({"edge": "left"}, (80.2, 67.5, 270)),
        ({"edge": "enemy"}, (45, 9.8, 0)),
        ({"corner": "right"}, (9.8, 125.2, 180)),
        ({"within": "30 cm"}, (45, 105, 180)),
        ({"at": [20, "2 rulers"], "facing": 90}, (20, 39.2, 90)),
    ],
)
def test_where_the_second_side_starts(start, pose):
    found = written(german={"planes": "Pfalz", "start": start}).set_up(Referee()).piece("D1").pose
    assert (found.x, found.y, found.heading) == pytest.approx(pose)


def test_a_secret_corner_is_kept_until_its_turn():
    session = started(written(german={"planes": "Pfalz", "start": {"corner": "secret", "turn": 2}}))
    session = session.act("defender", "the north-west corner").act("attacker", "leave")
    assert "north-west" not in str([session.lines("attacker"), session.view("attacker")])
    assert [plane.name for plane in session.state.flying] == ["A1"]
    assert flown(session).state.plane("D1").piece.peg == pytest.approx((9.8, 125.2))


def test_a_player_picks_his_spot_in_a_strip():
    session = started(written({"planes": "Camel", "start": {"edge": "left", "within": 20}}))
    with pytest.raises(Illegal, match="within 20 cm of the west edge"):
        session.act("attacker", "21 50")
    pose = session.act("attacker", "15 50").state.plane("A1").piece.pose
    assert (pose.x, pose.y, pose.heading) == (15, 50, 90)


def test_a_player_places_a_gun_near_its_target():
    ground = {"shed": {"kind": "target", "at": [45, 90]}, "gun": {"kind": "AA gun", "near": "shed"}}
    session = started(written(ground=ground))
    for spot, fault in (("45 60", "more than 19.6 cm"), ("46 91", "too near shed")):
        with pytest.raises(Illegal, match=fault):
            session.act("defender", spot)
    gun = session.act("defender", "30 90").state.post("gun")
    assert gun.piece.peg == gun.archie.gun.peg == (30, 90)


def test_dice_place_a_piece_in_its_own_half():
    club = written(ground={"camp": {"kind": "target", "side": "Allied", "placed": "by die"}})
    spot = club.set_up(Referee(dice="1,6")).piece("camp").peg
    assert spot == pytest.approx((90 / 12, 67.5 * 11 / 12), abs=0.1)


@pytest.mark.parametrize(
    ("keys", "plan", "is_hit"),
    [
        ({}, "straight, straight, straight", True),
        ({"card": "stall"}, "straight, straight, straight", False),
        ({"card": "stall"}, "stall, straight, straight", True),
        ({"heights": 2}, "straight, straight, straight", True),
        ({"heights": [1, 3]}, "straight, straight, straight", False),
    ],
)
def test_the_card_and_heights_that_count(keys, plan, is_hit):
    bomber = BOMBER | {"start": BOMBER["start"] | {"height": 2}}
    ground, job = {"shed": {"kind": "target", "at": [30, 40]}}, {"do": "bomb", "target": "shed"}
    club = written(bomber, FAR_OFF, play_with="altitude", ground=ground, objectives=job | keys)
    assert ("bomb" in verbs(flown(started(club), plan))) is is_hit


@pytest.mark.parametrize(("choice", "is_hit"), [("shed", True), ("mill", False)])
def test_only_the_secret_target_counts(choice, is_hit):
    ground = {"shed": {"kind": "target", "at": [30, 40]}, "mill": "target"}
    job = {"do": "bomb", "target": ["shed", "mill"], "secret": True}
    session = started(written(BOMBER, FAR_OFF, ground=ground, objectives=job))
    session = saves.from_text(saves.to_text(session.act("attacker", choice)))
    view = session.view("defender")
    assert "secret target" not in str([view.notes, session.lines("defender")])
    assert not view.events
    assert ("bomb" in verbs(flown(session))) is is_hit


def test_a_zone_and_then_the_enemys_edge():
    club = written(
        at("Camel", 10, 120),
        FAR_OFF,
        ground={"coast": {"kind": "zone", "from_edge": 14}},
        objectives={"do": "reach", "target": "coast", "leave_by": "enemy"},
        score={"for_each": "return", "to": "Allied", "vp": 5},
    )
    outcome = flown(started(club)).state.outcome
    assert (outcome.points("attacker"), outcome.points("defender")) == (5, 0)
    astray = club.score(Referee(), "A1: reach coast", "A1: away west")
    assert (astray.attacker, astray.defender) == (0, club.score(Referee(), "A1: away").defender)
    assert astray.defender > 0


def test_each_side_scores_only_its_own_bombs():
    club = written(
        {"type": "DH4", "bombs": 2},
        {"type": "Rumpler", "bombs": 2},
        ground={"mill": {"kind": "target", "side": "Allied"}, "Hill 60": "target"},
        score=[
            {"for_each": "bomb", "to": side, "vp": vp}
            for side, vp in (("Allied", 1), ("German", 10))
        ],
    )
    table = club.at_table(Referee()).after("A1: bomb hill 60", *["D1: bomb mill"] * 2)
    assert [(award.vp, award.reason) for award in table.score().awards] == [
        (1, "1 bomb on Hill 60"),
        (20, "2 bombs on the mill"),
    ]
    assert not club.at_table(Referee()).after("A1: down").ending()


@pytest.mark.parametrize(
    ("keys", "events"),
    [
        ({"turns": 2}, ["turn", "turn"]),
        ({"ends": {"lost": 2, "side": "German"}}, ["D1: down", "D2: away"]),
        ({"ends": {"if": "bomb", "count": 2}}, ["A1: bomb shed"] * 2),
    ],
)
def test_ways_to_end(keys, events):
    club = written(BOMBER, {"type": "Pfalz", "count": 3}, ground={"shed": "target"}, **keys)
    assert not club.at_table(Referee()).after(*events[:-1]).ending()
    assert club.at_table(Referee()).after(*events).ending()


@pytest.mark.parametrize(("skills", "cards", "jam"), [([], 1, 3), (["marksman", "mechanic"], 2, 2)])
def test_an_aces_skills(skills, cards, jam):
    club = written(at("Camel", 45, 20, ace=True, skills=skills), at("Albatros D.Va", 45, 38))
    shots = [
        line.text for line in flown(started(club)).lines("attacker") if "fires at" in line.text
    ]
    assert f"draws {cards} card" in shots[0]
    table = club.at_table(Referee()).after("A1: jam front")
    assert table.sky.plane("A1").condition.pilot.jam == jam


def test_a_rule_is_rolled_for_stays_text_and_is_not_enforced():
    rule = {
        "text": "Mind {this} <b>",
        "table": {"1-7": "{0} calm", "8": "gale"},
        "roll": "each turn",
    }
    club = written(rules={"wind {x}": rule})
    (wind,) = club.club_rules
    assert (Edition().rule(wind.id).text, wind.tables["table"].die) == ("Mind {this} <b>", 8)
    assert "cannot enforce" in wind.table_only
    told = [line.text for line in flown(started(club)).lines("attacker")]
    assert sum(text.startswith("Wind {x} rolls") for text in told) == 2


def test_a_save_carries_its_scenario(tmp_path):
    (file := tmp_path / "trial.yaml").write_text(text := text_of(turns=1))
    saved = saves.to_text(started(scenario(file)))
    file.write_text(text_of(german={"type": "Pfalz", "count": 3}))
    assert len(Match(str(file)).start().state.planes) == 4
    file.unlink()
    session = saves.from_text(saved)
    assert session.match.game.source == text
    assert flown(session).state.outcome.is_turn_limit


def test_an_editions_aircraft_may_fly():
    cells = ["Allied", "Britain", "1", "C", "A", "9", "3", "11", "usual", "none"]
    ours = Edition().changed({"wings.basics.aircraft": {"types": {"Bristol Scout D": cells}}})
    with pytest.raises(BadInput, match="no aircraft"):
        written("Bristol Scout D")
    club = loader.from_text(text_of("Bristol Scout D"), ours)
    assert Match(club.game, edition=ours).start().state.plane("A1").model.damage == 9
