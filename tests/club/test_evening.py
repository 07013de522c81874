"""Joining, answering, and who needs which rule."""

import csv

import pytest

from airsim import BadInput
from rulebook.club import needs
from rulebook.club.evening import MOST_MEMBERS
from rulebook.club.tally import Tally
from rulebook.club.viewers import Post
from rulebook.kit import report

SMOKE = "wings.common.no-fire-or-smoke"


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
    assert evening.round.tally == Tally({"Yes": 1, "No": 1})
    assert evening.revealed().round.tally.right == "No"
    with pytest.raises(BadInput, match="Too late"):
        answered(evening.revealed(), Algy="No")


def test_only_members_answer_and_only_the_teacher_works_the_controls(evening):
    with pytest.raises(BadInput, match="Join first"):
        answered(evening.at(3), Stranger="No")
    with pytest.raises(BadInput, match="no choice"):
        evening.at(1).after("Algy", "card", "stall")
    assert evening.at(1).after(Post.PROJECTOR, "card", "stall") == evening.at(1)


def test_changing_a_control_hides_the_answer_and_clears_the_vote(evening):
    changed = answered(evening.at(1), Algy="No").revealed().after(Post.TEACHER, "card", "straight")
    assert changed.round.tally.total == 0
    for viewer in (*Post, "Algy"):
        assert report.ruling(changed.round.screen_for(viewer)) == ""


def test_only_revealed_questions_count_against_a_member(evening):
    evening = answered(evening.at(3), Algy="Yes", Bertie="No")
    assert needs.by_rule(evening) == {}
    assert needs.by_rule(evening.revealed()) == {SMOKE: ["Algy"]}
    assert evening.without("Algy").round.tally.total == 1


@pytest.mark.parametrize(
    ("nickname", "cell"),
    [("=1+1", "'=1+1"), ("\t@Zoë", "'@Zoë"), ("-2", "'-2"), ("a;+b", "a;'+b"), ('"a,b', '"a,b')],
)
def test_a_nickname_stays_text_in_the_csv(evening, nickname, cell):
    evening = evening.joined("c", evening.code, nickname).at(3)
    evening = evening.after(evening.seats["c"], "guess", "+Yes").revealed()
    assert list(csv.reader(needs.as_csv(evening).decode("utf-8-sig").splitlines()))[1:] == [
        ["Algy", "", "0", ""],
        ["Bertie", "", "0", ""],
        [cell, "Not while burning or smoking", "1", SMOKE],
    ]
