import pytest

from airsim import BadInput, Edition
from airsim.search.ranking import LONGEST_QUESTION, search

RULES = [rule for rule in Edition().rules() if rule.id.startswith("wings.")]


def found(question):
    return [rule.id.removeprefix("wings.") for rule in search(RULES, question)]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Can I bomb while smoking?", "common.no-fire-or-smoke"),
        ("can I shoot through a cloud", "cloudy-patrol.line-of-sight"),
        ("how do I stop the train", "train-busting.halt"),
        ("how big is a cloud", "cloudy-patrol.who-places"),
        ("we rolled the same number twice", "secret-conference.bomb-roll"),
        ("who sets up first", "common.deployment"),
        ("LOS", "cloudy-patrol.line-of-sight"),
        ("parashute", "common.no-parachutes"),
        ("stragglers", "train-busting.scrolling"),
    ],
)
def test_table_talk_finds_its_rule_in_the_first_three(question, answer):
    assert answer in found(question)[:3]


def test_an_id_finds_that_rule_alone():
    assert found(" Wings.Victory.Kill ") == ["victory.kill"]


def test_a_chapters_id_finds_its_rules():
    assert {rule.partition(".")[0] for rule in found("wings.victory")} == {"victory"}


def test_accents_are_optional():
    assert found("chateau") == found("château")
    assert found("château")[0].startswith("secret-conference.")


@pytest.mark.parametrize("question", ["", "  ", "what is the", "?!(*", "xylophone"])
def test_a_question_about_nothing_finds_nothing(question):
    assert found(question) == []


def test_an_essay_is_refused():
    with pytest.raises(BadInput, match=f"at most {LONGEST_QUESTION}"):
        found("x" * (LONGEST_QUESTION + 1))
