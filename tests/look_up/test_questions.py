import json

import pytest

from airsim import Edition, catalogue
from airsim.search.lexicon import lexicon
from airsim.search.ranking import search, verdicts
from rulebook.cli import main
from rulebook.tools.look_up import scopes
from tests.look_up.asking import QUESTIONS, score

WINGS = list(catalogue.system("wings").rules.values())


def said(book, scenario, question, edition=None):
    found = scopes.named(book, scenario).search(edition or Edition(), question)
    return [verdict.said(found[0]) for verdict in verdicts(found, question)]


@pytest.mark.parametrize("system", QUESTIONS)
def test_nine_in_ten_questions_find_their_rule_in_the_top_three(system):
    counts = score(system, "tuning")
    assert counts["in the top three"] >= 0.9 * counts["with a rule"]
    assert counts["told so"] >= 2 / 3 * counts["with no rule"]


@pytest.mark.parametrize(
    "question", ["can I bomb while smoking", "bombing on fire?", "bomb smokign"]
)
def test_the_scenario_decides_whether_a_damaged_plane_may_bomb(book, question):
    assert said(book, "2", question) == ["No."]
    assert said(book, "2B", question) == ["Yes, by ruling."]


def test_a_verdict_follows_the_clubs_switch(book):
    strict = Edition().changed({"wings.aeg-raid.runs": {"strict": "yes"}})
    assert said(book, "2B", "can I bomb while smoking", strict) == ["No, by the club's ruling."]


@pytest.mark.parametrize(
    ("scenario", "question"),
    [
        ("2B", "how many bomb runs"),
        ("2", "can I bomb after the smoke has cleared"),
        ("2", "can I bomb if I am not smoking"),
        ("2", "can I bomb when my escort is on fire"),
        ("2", "can I bomb a burning target"),
        ("2", "why can't I bomb while smoking"),
        ("1", "can I tail a smoking plane"),
        ("2B", "can my scout tail a smoking AEG"),
        ("2C", "can I fly an Immelmann once the bombs are gone"),
        ("1A", "can I fire next to a cloud"),
        ("9", "can my guns jam when I fire at the train"),
    ],
)
def test_no_verdict_is_given_on_what_was_not_asked(book, scenario, question):
    assert scopes.named(book, scenario).search(Edition(), question)
    assert said(book, scenario, question) == []


def test_each_verdict_answers_each_of_its_own_wordings(book):
    for verdict in lexicon("wings").verdicts:
        scenario = "2B" if verdict.rule.startswith("wings.aeg") else "wings"
        for wording in verdict.wordings:
            found = scopes.named(book, scenario).search(Edition(), wording)
            assert verdicts(found, wording) == [verdict], wording


def test_where_there_is_no_rule_the_json_is_an_empty_list(capsys):
    assert main(["rules", "--json", "--in", "wings", "where can I buy more planes"]) == 0
    assert json.loads(capsys.readouterr().out) == []


def test_a_half_typed_word_is_finished():
    assert search(WINGS, "immel")[0].id == "wings.basics.immelmann"


def test_systems_are_never_blended():
    order = [rule.system for rule in search(Edition().rules(), "fire damage range")]
    assert order == sorted(order, key=order.index)
