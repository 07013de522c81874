import json
from urllib.parse import urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from airsim import BadInput, Edition
from airsim.formats import limits
from rulebook.kit.house_rules.changes import HouseRules
from rulebook.kit.screen import Screen
from rulebook.kit.views import report
from rulebook.tools.house_rules import links
from rulebook.tools.lessons import stored
from rulebook.tools.lessons.lesson import DemoStep, step_from_link
from rulebook.tools.wings import table_code
from tests.input.readers import SAMPLES
from tests.input.trying import NAMES, TEXTS, or_refused, seeded, spoilt

BOOK = Edition()
READERS = {
    "house-rules-link-1.txt": lambda code: links.from_link(code).over(BOOK),
    "lesson-link-1.txt": stored.unpacked,
    "players-code-1.txt": table_code.from_code,
}
# Between them, these have every kind of control that an address can set.
DEMOS = ("wings.setup", "wings.bombing-raid.run", "indochina.rockets.salvo", "airwar.shot")


def code_in(name):
    return (SAMPLES / name).read_text().strip().rpartition("link=")[2].partition("#")[0]


@pytest.mark.parametrize("name", READERS)
@seeded(60)
@given(data=st.data())
def test_any_code_is_read_or_refused(name, data):
    inside = limits.from_code(code_in(name), 9999, "link")
    changed = spoilt(inside, is_json=True).map(limits.storable).map(limits.to_code)
    with or_refused():
        assert READERS[name](data.draw(changed | spoilt(code_in(name)) | TEXTS))


@pytest.mark.parametrize("name", READERS)
@pytest.mark.parametrize(
    ("inside", "message"),
    [(f"[{' ' * 1_000_000}]", "too big: the limit is 200? kB"), ("[" * 9999, "more than 40 deep")],
    ids=["big", "deep"],
)
def test_a_code_is_counted_as_expanded(name, inside, message):
    with pytest.raises(BadInput, match=message):
        READERS[name](limits.to_code(inside))


@seeded(30)
@given(NAMES, st.text(min_size=1))
def test_house_rules_come_through_a_link_unchanged(name, note):
    house = HouseRules(name, {"wings.basics.ruler": {"note": note}})
    assert links.from_link(f"<{links.link_to(house, 'example.org')}>") == house


@seeded(30)
@given(st.dictionaries(st.text("abc_", min_size=1), st.text()))
def test_a_demos_inputs_come_through_its_address_unchanged(inputs):
    query = urlencode({f"club.raid.{name}": text for name, text in inputs.items()})
    step = step_from_link(f"https://example.org/raid.html?{query}#demo-club.raid")
    assert step == DemoStep("club.raid", tuple(inputs.items()))


@seeded(100)
@given(st.sampled_from(DEMOS), st.data())
def test_any_address_opens_its_demo(book, name, data):
    demo = book.demo(name)
    control = data.draw(st.sampled_from([*demo.controls, "no-such-input"]))
    text = data.draw(spoilt(demo.initial(BOOK).get(control, "")) | TEXTS)
    screen = Screen.open(demo, BOOK, {control: text})
    assert screen.run.result.ruling
    assert json.dumps([report.details(screen), screen.run.inputs], ensure_ascii=False).encode()
