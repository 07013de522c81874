"""Runs last, since it looks back over every other test."""

import pytest

from airsim import catalogue


@pytest.mark.parametrize("system", catalogue.systems())
def test_every_rule_is_shown_and_cited(system, book, cited):
    rules = catalogue.system(system).rules.values()
    faults = {
        "no chapter shows": [rule.id for rule in rules if rule.id not in book.homes],
        "never cited": [rule.id for rule in rules if rule.id not in cited and not rule.table_only],
    }
    assert {fault: ids for fault, ids in faults.items() if ids} == {}
