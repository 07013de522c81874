"""A table copied from paper, as people type it."""

import pytest

from airsim import BadInput, Edition
from rulebook.kit.house_rules.changes import HouseRules
from rulebook.tools.house_rules import form, tables

BOOK = Edition()
DENSITY, SEASON = "wings.cloudy-patrol.density", "wings.cloudy-patrol.season"
PICK, POSITION = "wings.scenario-table.random-pick", "wings.dawn-patrol.relative-position"


def by_face(rule_id, text):
    edition = form.filled_in(HouseRules(), BOOK, rule_id, f"table:{text}").over(BOOK)
    rows = edition.rule(rule_id).tables["table"].rows
    return [tuple(cell.value for cell in row.cells.values()) for row in rows for _ in row.faces]


@pytest.mark.parametrize(
    "text",
    [
        "1-2: 1\n3-4: 3\n5-6: by season",
        "Cloud table\r\nD6\tDensity\r\n\r\n1–2\t1\r\n3 – 4\t3\r\n5+\tBy Season\r\n",
        "1,2 1\n3 or 4 = 3\n5 to 6   by season",
        "1-2,1\n3-4,3\n5-6,by season",
        "| D6 | Density |\n|--|--|\n| 5-6 | by season |\n| 2 or less | 1 |\n| 3/4 | 3 |",
        "1. 1\n2) 1\n- 3 - 3\n4 -> 3\n5 - 6 - by season",
    ],
)
def test_each_way_of_typing_gives_the_same_table(text):
    assert by_face(DENSITY, text) == [(1,), (1,), (3,), (3,), ("by season",), ("by season",)]


def test_months_may_be_shortened_and_faces_need_not_be_neighbours():
    typed = "Jan-Feb, Dec: 4\nMarch to Nov 2"
    assert by_face(SEASON, typed) == [(4,)] * 2 + [(2,)] * 9 + [(4,)]


def test_columns_need_no_bar_where_they_can_be_read_in_only_one_way():
    assert by_face(POSITION, "1-6 3, 9, away") == [(3, 9, "away")] * 6
    assert by_face(PICK, "1-9  1, 1A 2, 2A\n0 9 10")[-2:] == [("1, 1A", "2, 2A"), ("9", "10")]


@pytest.mark.parametrize(
    ("rule_id", "text", "said"),
    [
        (DENSITY, "1-2 1\n5 3", "A roll of 3, 4 or 6 has no row"),
        (DENSITY, "1-3 1\n3-6 2", "A roll of 3 is in rows 1-3 and 3-6"),
        (DENSITY, "1-3 1\n1-3 2\n4-6 2", "Line 2: “1-3” is already on line 1"),
        (DENSITY, "1-3 lots\n4-7: 2", r"(?s)Line 1: .*“lots” will not do.*Line 2: “4-7” is not"),
        (PICK, "Roll German Allied\n1-10 1 2", "Line 1: Put the columns in this order"),
        (POSITION, "1-6,3,9,awya", "“awya” will not do"),
        (PICK, "1-10: 1 2 3", "can be read in two ways"),
        (PICK, "1-10: 1, 1A", "does not give D10, Allies attack and Germans attack"),
    ],
)
def test_a_mistake_is_named(rule_id, text, said):
    with pytest.raises(BadInput, match=said):
        by_face(rule_id, text)


def test_every_table_in_the_book_reads_back_as_it_is_shown():
    for rule in BOOK.rules():
        for name, table in rule.tables.items():
            rows = tables.read_lines(table, tables.as_lines(table))
            again = BOOK.changed({rule.id: {name: rows}}).rule(rule.id).tables[name]
            assert tables.as_lines(again) == tables.as_lines(table)
