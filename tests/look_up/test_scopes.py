import json

import pytest

from airsim import BadInput, catalogue
from airsim.search.index import index
from airsim.search.lexicon import is_among, lexicon
from airsim.wings.scenarios import loader
from airsim.wings.scenarios.scenario_picker import special_rules
from rulebook.cli import main
from rulebook.tools.look_up import scopes


@pytest.mark.parametrize("name", ["2B", " 2b", "Scenario 2B", "aeg raid", "wings.aeg-raid"])
def test_a_scenario_is_found_by_its_number_or_its_name(book, name):
    assert scopes.named(book, name).id == "wings.aeg-raid"


def test_a_misspelt_scenario_is_refused(book):
    with pytest.raises(BadInput, match=r"Did you mean aeg-raid\?"):
        scopes.named(book, "aeg-riad")


def test_each_scenario_has_its_number_its_special_rules_and_the_basics(book):
    for scenario in loader.all_scenarios():
        scope = scopes.named(book, f"wings.{scenario.file.number}")
        assert scope.id == f"wings.{scenario.id}"
        assert {*special_rules(scenario), "wings.basics.jam"} <= set(scope.rule_ids)


@pytest.mark.parametrize("system", catalogue.systems())
def test_a_lexicon_names_only_what_exists(book, system):
    talk, rules = lexicon(system), catalogue.system(system).rules
    for name in (*talk.basics, *(name for s in talk.scenarios for name in s.adds)):
        assert any(is_among(rule, (name,)) for rule in rules), name
    assert len(list(scopes.of_system(book, system))) == 1 + len(talk.scenarios)
    for verdict in talk.verdicts:
        assert verdict.said(rules[verdict.rule]).startswith("Yes" if verdict.answer else "No")


def test_the_terminal_narrows_a_search_and_a_list(capsys):
    main(["rules", "can I bomb while smoking", "--in", "2"])
    assert "while smoking? No.\n" in capsys.readouterr().out
    main(["rules", "--in", "2B", "--json"])
    listed = {rule["id"] for rule in json.loads(capsys.readouterr().out)}
    assert "wings.aeg.smoke" in listed
    assert "wings.common.no-fire-or-smoke" not in listed


def test_no_rule_speaks_of_what_the_book_is_said_to_lack():
    assert set(index("wings").lacking).isdisjoint(index("wings").mentions)
