"""A game at club night."""

import pytest

from airsim import BadInput, Edition
from rulebook.club import record
from rulebook.club.evening import Evening
from rulebook.club.room import lesson_for_game
from rulebook.club.viewers import HallScreen
from rulebook.kit.fields import Zone
from rulebook.kit.views import report
from rulebook.survey import shipped_guide


def press(evening, viewer, *labels):
    for label in labels:
        fields = evening.round.screen_for(viewer).fields(Zone.BELOW)
        name, value = {o.label: (f.name, o.value) for f in fields for o in f.options}[label]
        evening = evening.after(viewer, name, value)
    return evening


def sent_to(evening, viewer):
    screen = evening.round.screen_for(viewer)
    page = report.prompt(screen) + report.ruling(screen) + report.details(screen)
    fields = [screen.fields(zone) for zone in Zone]
    return page, fields, [drawing.as_data() for drawing in screen.run.result.drawings]


def seated(game, *seats):
    guide = shipped_guide()
    evening = Evening.start(lesson_for_game(game, guide), guide, Edition()).at(1)
    for member, seat in zip(("Algy", "Bertie"), seats, strict=False):
        evening = press(evening.joined(member, evening.code, member), member, seat)
    return evening


def to_the_end(evening):
    for _ in range(1000):
        buttons = evening.round.screen_for(HallScreen.TEACHER).fields(Zone.BELOW)[0].options
        assert buttons[0].label == "Next phase"
        (label,) = (button.label for button in buttons if not button.barred)
        if label == "Play again":
            break
        evening = press(evening, HallScreen.TEACHER, label)
    return evening


@pytest.fixture
def aloft(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 1)
    return press(seated("wings.dawn-patrol", "A1", "D2"), HallScreen.TEACHER, "Take off")


def test_a_seat_is_taken_once_and_the_teacher_sets_the_numbers():
    evening = seated("wings.dawn-patrol", "A1", "D2")
    with pytest.raises(BadInput, match="A1 is taken"):
        press(evening, "Bertie", "A1")
    assert evening.after(HallScreen.TEACHER, "planes", "1").round.pilots == {"Algy": "A1"}
    assert evening.after("Algy", "planes", "1").round.pilots == {"Algy": "A1", "Bertie": "D2"}


def test_a_plan_reaches_no_other_screen(aloft):
    one = press(aloft, "Algy", "Left", "Left", "Left", "Commit")
    other = press(aloft, "Algy", "Right", "Straight", "Right", "Commit")
    for viewer in ("Bertie", HallScreen.PROJECTOR, HallScreen.TEACHER):
        assert sent_to(one, viewer) == sent_to(other, viewer)
    assert "Waiting for Bertie." in sent_to(one, HallScreen.PROJECTOR)[0]
    assert "Plan turn 1 for A1" in sent_to(press(one, "Algy", "Change my mind"), "Algy")[0]


def test_bots_fly_the_rest_and_only_the_teacher_steps_through_the_phases(aloft):
    assert dict(aloft.round.session.bots) == {"A2": "bot", "D1": "bot"}
    evening = press(aloft, "Algy", "Left", "Left", "Left", "Commit")
    evening = press(evening, HallScreen.TEACHER, "Let a bot decide for them")
    page = sent_to(evening, HallScreen.PROJECTOR)[0]
    assert "Turn 1, phase 1." in page
    assert "A1 flies the left card" in page
    assert "plans" not in page
    with pytest.raises(BadInput):
        evening.after("Algy", "action", "+next")
    assert evening.after(HallScreen.PROJECTOR, "action", "+next").round.seen == evening.round.seen
    assert press(evening, HallScreen.TEACHER, "Next phase").round.seen == evening.round.seen + 1


def test_a_late_tap_of_the_teachers_decides_nothing(aloft):
    assert aloft.after(HallScreen.TEACHER, "action", "+start") == aloft
    with pytest.raises(BadInput, match="still deciding"):
        press(aloft, HallScreen.TEACHER, "Next phase")
    with pytest.raises(BadInput, match="phases to show first"):
        press(aloft, HallScreen.TEACHER, "Let a bot decide for them", "Let a bot decide for them")


def test_a_removed_pilot_is_put_back_in_his_plane_with_his_plan(aloft, tmp_path):
    evening = press(aloft, "Algy", "Left", "Straight")
    record.write(tmp_path / "evening.json", evening.without("Algy"))
    removed = record.read(tmp_path / "evening.json", shipped_guide())
    assert "Waiting for A1 and Bertie." in sent_to(removed, HallScreen.PROJECTOR)[0]
    assert sent_to(removed.with_back("Algy"), "Algy") == sent_to(evening, "Algy")

    flown = press(removed, HallScreen.TEACHER, "Let a bot decide for them")
    assert flown.round.session.players == ("D2",)
    assert flown.with_back("Algy").round.session.players == ("A1", "D2")


def test_a_plane_that_another_has_taken_stays_his():
    evening = press(seated("wings.dawn-patrol", "A1", "D2").without("Algy"), "Bertie", "A1")
    assert evening.with_back("Algy").round.pilots == {"Bertie": "A1"}


def test_bots_finish_a_game_whose_last_pilot_was_removed(aloft):
    assert to_the_end(aloft.without("Algy").without("Bertie")).round.session.state.outcome


def test_a_restart_keeps_the_game_and_a_half_made_plan(aloft, tmp_path):
    evening = press(aloft, "Algy", "Left", "Straight")
    record.write(tmp_path / "evening.json", evening)
    resumed = record.read(tmp_path / "evening.json", shipped_guide())
    assert sent_to(resumed, "Algy") == sent_to(evening, "Algy")
    assert resumed.round.screen_for("Algy").run.result.facts["draft"] == "left, straight"


@pytest.mark.parametrize(
    ("game", "seat"), [("wings.bombing-raid", "A1"), ("airwar.dogfight", "Camel A")]
)
def test_a_game_runs_to_its_score(game, seat, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 1)
    evening = to_the_end(press(seated(game, seat), HallScreen.TEACHER, "Take off"))
    assert "winner" in evening.round.screen_for("Algy").run.result.facts
    assert press(evening, HallScreen.TEACHER, "Play again").round.pilots == {"Algy": seat}


def test_a_member_may_type_a_spot_when_one_is_asked_of_him(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 4)
    evening = press(seated("wings.cloudy-patrol", "A1", "D1"), HallScreen.TEACHER, "Take off")
    assert "north-east" in str(sent_to(evening, "Algy"))
    placer = next(m for m, s in evening.round.pilots.items() if s in evening.round.session.deciding)

    def boxes(viewer):
        return [field.name for field in evening.round.screen_for(viewer).fields(Zone.MORE)]

    assert [viewer for viewer in ("Algy", "Bertie", HallScreen.TEACHER) if boxes(viewer)] == [
        placer
    ]
    typed, tapped = (evening.after(placer, name, "70,70") for name in (*boxes(placer), "tap"))
    assert sent_to(typed, placer) == sent_to(tapped, placer) != sent_to(evening, placer)
