import pytest

from airsim import Edition, catalogue
from airsim.search.ranking import search, verdicts
from rulebook.tools.look_up import scopes
from tests.look_up.asking import QUESTIONS, missed

WINGS = list(catalogue.system("wings").rules.values())


def said(book, scenario, question, edition=None):
    best = scopes.named(book, scenario).search(edition or Edition(), question)[0]
    return [verdict.said(best) for verdict in verdicts(best, question)]


@pytest.mark.parametrize("system", QUESTIONS)
def test_nine_in_ten_questions_find_their_rule_in_the_top_three(system):
    assert len(missed(system, "tuning")) <= len(QUESTIONS[system]["tuning"]) / 10


@pytest.mark.parametrize(
    "question", ["can I bomb while smoking", "bombing on fire?", "bomb smokign"]
)
def test_the_scenario_decides_whether_a_damaged_plane_may_bomb(book, question):
    assert said(book, "2", question) == ["No."]
    assert said(book, "2B", question) == ["Yes, by ruling."]


def test_a_verdict_follows_the_clubs_switch(book):
    strict = Edition().changed({"wings.aeg-raid.runs": {"strict": "yes"}})
    assert said(book, "2B", "can I bomb while smoking", strict) == ["No, by the club's ruling."]


def test_no_verdict_is_given_on_what_was_not_asked(book):
    assert said(book, "2B", "how many bomb runs") == []


def test_a_half_typed_word_is_finished():
    assert search(WINGS, "immel")[0].id == "wings.basics.immelmann"


def test_systems_are_never_blended():
    order = [rule.system for rule in search(Edition().rules(), "fire damage range")]
    assert order == sorted(order, key=order.index)
