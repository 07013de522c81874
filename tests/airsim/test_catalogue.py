"""What must hold of every rule, in every system that the catalogue finds."""

import json
import re

import pytest
import yaml

from airsim import BadInput, Edition, catalogue
from airsim.figures import Status

pytestmark = pytest.mark.parametrize("system", catalogue.systems())

OURS = (Status.INTERPRETED, Status.AMENDED, Status.STAND_IN)


@pytest.fixture
def rules(system):
    book = Edition()
    return [book.rule(rule_id) for rule_id in catalogue.system(system).rules]


def figures_of(rule):
    rows = (row for table in rule.tables.values() for row in table.rows)
    return [*rule.figures.values(), *(cell for row in rows for cell in row.cells.values())]


def test_every_text_is_filled_in(rules):
    assert rules
    for rule in rules:
        texts = (rule.title, rule.text, rule.ruling, rule.reason, rule.printed)
        assert not re.search(r"[{}]", "".join(texts)), rule.id


def test_every_rule_can_be_linked_found_and_credited(rules):
    for rule in rules:
        assert re.fullmatch(r"[a-z0-9-]+(\.[a-z0-9-]+){2}", rule.id)
        assert all((rule.title, rule.text, rule.terms, rule.source)), rule.id


def test_a_printed_rule_gives_its_page(rules):
    for rule in rules:
        if rule.status is Status.PRINTED and any(other.page for other in rules):
            assert rule.page, rule.id
            assert rule.credit.endswith(rule.page)


def test_whatever_is_ours_has_a_reason(rules):
    for rule in rules:
        if any(part.status in OURS for part in (rule, *figures_of(rule))):
            assert rule.reason, rule.id


def test_a_ruling_is_a_note_on_a_rule_that_is_not_itself_ours(rules):
    assert [rule.id for rule in rules if rule.ruling and rule.status in OURS] == []


def test_an_amended_rule_shows_what_was_printed(rules):
    for rule in rules:
        assert bool(rule.printed) == (rule.status is Status.AMENDED), rule.id
        if "as_printed" in rule.figures:
            assert rule.reason, rule.id
            assert rule.is_on("as_printed") == (rule.status is Status.PRINTED), rule.id


def test_every_figure_is_one_that_an_edition_could_give(rules):
    for rule in rules:
        for figure in figures_of(rule):
            assert figure.kind.read(str(figure.value)) == figure.value, rule.id


def test_figure_names_do_not_clash(rules):
    for rule in rules:
        names = [*rule.figures, *rule.tables, "note"]
        assert len(set(names)) == len(names), rule.id


def test_no_rule_is_silently_replaced_by_another_with_its_id(system, rules):
    files = (catalogue.HOME / system).glob("rules/*.yaml")
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    assert sum(len(yaml.compose(path.read_bytes(), loader).value) for path in files) == len(rules)


def test_the_sites_json_holds_the_same_rules(system, tmp_path, monkeypatch):
    from_yaml = catalogue.system(system)
    (tmp_path / system).mkdir()
    (tmp_path / system / catalogue.PARSED).write_text(json.dumps(catalogue.parsed(system)))
    monkeypatch.setattr(catalogue, "HOME", tmp_path)
    assert catalogue.system.__wrapped__(system) == from_yaml


def test_ids_are_found_in_any_case_and_suggested_when_misspelt(system, rules):
    rule_id = rules[0].id
    assert catalogue.entry(rule_id.upper()).id == rule_id
    assert rule_id in catalogue.system(system.upper()).rules
    with pytest.raises(BadInput, match=f"Did you mean {rule_id}"):
        catalogue.entry(f"{rule_id}x")
