"""Joining, answering, and who needs which rule."""

import csv

import pytest

from airsim import BadInput
from rulebook.club import needs
from rulebook.club.evening import MOST_MEMBERS
from rulebook.club.tally import AnswerCount
from rulebook.club.viewers import HallScreen
from rulebook.kit.views import report
from rulebook.tools.lessons.slide import plain_screen

SMOKE, TITLE = "wings.common.no-fire-or-smoke", "Not while burning or smoking"


def answered(evening, **guesses):
    for member, guess in guesses.items():
        evening = evening.after(member, "guess", f"+{guess}")
    return evening


def test_the_code_may_be_typed_loosely_but_is_not_the_secret(evening):
    assert evening.is_code(f" {evening.code[:3].lower()}-{evening.code[3:]}")
    assert evening.is_secret(evening.secret)
    assert not any(map(evening.is_secret, (evening.code, "", "é")))


@pytest.mark.parametrize(
    ("code", "nickname", "message"),
    [
        ("AAAAAA", "Ginger", "not tonight's code"),
        (None, " \u200b ", "Type a nickname"),
        (None, " ALGY", "already called"),
        (None, "x" * 25, "24 characters"),
    ],
)
def test_joining_is_refused_with_a_reason(evening, code, nickname, message):
    with pytest.raises(BadInput, match=message):
        evening.joined("c", code or evening.code, nickname)


def test_the_room_fills_up(evening):
    for n in range(MOST_MEMBERS - 2):
        evening = evening.joined(str(n), evening.code, f"Pilot {n}")
    with pytest.raises(BadInput, match="full"):
        evening.joined("late", evening.code, "Ginger")


def test_a_phone_has_one_seat(evening):
    assert evening.joined("a", evening.code, "Other").members == ["Algy", "Bertie"]


def test_an_answer_may_be_changed_until_the_reveal(evening):
    evening = answered(answered(evening.at(3), Algy="No", Bertie="No"), Algy="Yes")
    assert evening.round.tally == AnswerCount({"Yes": 1, "No": 1})
    assert evening.revealed().round.tally.right == "No"
    with pytest.raises(BadInput, match="Too late"):
        answered(evening.revealed(), Algy="No")


def test_only_members_answer_and_only_the_teacher_works_the_controls(evening):
    with pytest.raises(BadInput, match="Join first"):
        answered(evening.at(3), Stranger="No")
    with pytest.raises(BadInput, match="no choice"):
        evening.at(1).after("Algy", "card", "stall")
    assert evening.at(1).after(HallScreen.PROJECTOR, "card", "stall") == evening.at(1)


def test_changing_a_control_hides_the_answer_and_clears_the_vote(evening):
    changed = (
        answered(evening.at(1), Algy="No").revealed().after(HallScreen.TEACHER, "card", "straight")
    )
    assert changed.round.tally.total == 0
    for viewer in (*HallScreen, "Algy"):
        assert report.ruling(changed.round.screen_for(viewer)) == ""


def rows_of(evening):
    return list(csv.reader(needs.as_csv(evening).decode("utf-8-sig").splitlines()))[1:]


def ending(evening, viewer):
    screen = plain_screen(evening.edition, needs.result_for(evening, viewer))
    return report.ruling(screen) + report.details(screen)


def test_an_unrevealed_answer_is_marked_for_the_teacher_alone(evening):
    evening = answered(evening.at(3), Algy="Yes", Bertie="No")
    assert rows_of(evening) == [["Algy", TITLE, "1", SMOKE, "1"], ["Bertie", "", "0", "", "1"]]
    assert TITLE in ending(evening, HallScreen.TEACHER)
    assert ending(evening, "Algy") == ending(evening, "Bertie")
    for viewer in ("Algy", HallScreen.PROJECTOR):
        assert "missed" not in ending(evening, viewer)
        assert TITLE not in ending(evening, viewer)
        assert TITLE in ending(evening.revealed(), viewer)


def test_no_answer_is_not_a_right_answer(evening):
    assert "missed" not in ending(evening.at(3).revealed(), HallScreen.TEACHER)
    evening = answered(evening.at(3), Bertie="No").revealed()
    assert rows_of(evening)[0] == ["Algy", "Answered no question", "", "", "0"]
    assert "Answered no question: Algy." in ending(evening, HallScreen.TEACHER)
    assert "missed no rule" not in ending(evening, "Algy")
    assert "You missed no rule in 1 question." in ending(evening, "Bertie")


def test_a_removed_member_is_put_back_with_his_answers(evening):
    before = answered(evening.at(3), Algy="Yes", Bertie="No")
    removed = before.without("Algy").without("Algy").without("")
    assert (removed.members, removed.round.tally.total) == (["Bertie"], 1)
    assert removed.with_back("Algy").with_back("Algy") == before


@pytest.mark.parametrize(("token", "nickname"), [("new phone", "ALGY"), ("a", "Algernon")])
def test_a_removed_member_who_joins_again_keeps_his_answers(evening, token, nickname):
    removed = answered(evening.at(3), Algy="Yes").without("Algy")
    again = removed.joined(token, evening.code, nickname)
    assert (needs.by_rule(again), again.removed) == ({SMOKE: [nickname]}, {})


def test_a_vote_that_was_cleared_does_not_come_back_with_a_member(evening):
    removed = answered(evening.at(1), Algy="No").without("Algy")
    assert (
        removed.after(HallScreen.TEACHER, "card", "straight").with_back("Algy").round.tally.total
        == 0
    )


@pytest.mark.parametrize(
    ("nickname", "cell"),
    [("=1+1", "'=1+1"), ("\t@Zoë", "'@Zoë"), ("-2", "'-2"), ("a;+b", "a;'+b"), ('"a,b', '"a,b')],
)
def test_a_nickname_stays_text_in_the_csv(evening, nickname, cell):
    evening = evening.joined("c", evening.code, nickname).at(3)
    evening = evening.after(evening.seats["c"], "guess", "+Yes").revealed()
    assert rows_of(evening)[-1] == [cell, TITLE, "1", SMOKE, "1"]
