import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from airsim import BadInput, Edition
from airsim.formats import yaml_text
from rulebook.kit.house_rules.changes import HouseRules, in_force
from rulebook.tools.house_rules import form
from tests.input.readers import SAMPLES, read_edition
from tests.input.trying import TEXTS, as_files, or_refused, seeded, spoilt

BOOK = Edition()
EDITION = (SAMPLES / "edition-1.yaml").read_text("utf-8")
HOUSE_RULES = (SAMPLES / "house-rules-1.json").read_text("utf-8")
DENSITY = "wings.cloudy-patrol.density"

WORDS = st.text("abc", min_size=1, max_size=3)
OUTLINES = st.recursive(WORDS, lambda x: st.lists(x) | st.dictionaries(WORDS, x), max_leaves=5)


@seeded(120)
@given(as_files(spoilt(EDITION) | TEXTS.map("rules:\n  wings.basics.ruler:\n    note: ".__add__)))
def test_any_file_is_a_sound_edition_or_is_refused(content):
    with or_refused():
        read_edition(content)


@seeded(40)
@given(OUTLINES)
def test_an_alias_reads_as_what_it_stands_for(shared):
    data = {"first": [shared], "again": shared, "third": {"once-more": shared}}
    assert yaml_text.parse(yaml.safe_dump(data)) == data


def test_a_merge_gives_way_to_what_is_written_beside_it():
    text = "camel: &camel {guns: 2, Deck: C}\nsnipe: {deck: M, <<: *camel}"
    assert yaml_text.parse(text)["snipe"] == {"guns": "2", "deck": "M"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 30}]\n" for n in range(7)),
            "line 5: With its aliases written out, this file is too big",
        ),
        (f"a: &a {'x' * 50_000}\nb: [*a, *a, *a]", "line 2: .*the limit is 200 kB"),
        ("a: &a [[[[x]]]]\nb: [[[[*a]]]]", "line 2: This is nested more than 8 deep"),
        ("a: &a [*a]", "Nothing above is marked &a"),
        ("a: {<<: b}", "Follow << with one alias"),
        ('a: "\\UFFFFFFFF"', "not a text file"),
        ("a: 1\nb: &n a\n*n : 2", "already on line 1"),
    ],
    ids=["many", "long", "deep", "circle", "merge", "no letter", "twice"],
)
def test_yaml_past_its_limits_is_refused(text, message):
    with pytest.raises(BadInput, match=message):
        yaml_text.parse(text)


@pytest.mark.parametrize(
    ("rule", "low", "high"),
    [
        ("wings.common.scout-forces", "fewest", "most"),
        ("indochina.rockets.salvo-size", "step", "most"),
    ],
)
def test_a_least_may_reach_its_most_but_not_pass_it(rule, low, high):
    assert BOOK.changed({rule: {low: "4", high: "4"}}).rule(rule).count(low) == 4
    with pytest.raises(BadInput, match=f"{low} is 4, and may not be more than {high}, which is 3"):
        BOOK.changed({rule: {low: "4", high: "3"}})


def test_a_chart_of_things_that_cannot_happen_is_drawn(book):
    damp = BOOK.changed({"indochina.napalm.burn-out-wet": {"bonus": "4"}})
    run = book.demo("indochina.napalm.burning").run(damp, {"wet": "true"})
    assert run.result.odds["out"] == {True: 1}


@seeded(80)
@given(spoilt(HOUSE_RULES, is_json=True))
def test_any_kept_house_rules_are_used_or_give_the_book_and_a_reason(text):
    edition, trouble = in_force(BOOK, text)
    assert not trouble or edition is BOOK
    assert all(edition.rule(rule).text for rule in edition.changes)


@seeded(80)
@given(spoilt("D6 | Density\n1-2: 3\n3 or 4 = by season\n5+ 1\n") | TEXTS)
def test_any_typed_table_gives_each_face_one_row_or_is_refused(text):
    with or_refused():
        house = form.filled_in(HouseRules(), BOOK, DENSITY, f"table:{text}")
        rows = house.over(BOOK).rule(DENSITY).tables["table"].rows
        assert [face for row in rows for face in row.faces] == [1, 2, 3, 4, 5, 6]
