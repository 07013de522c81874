import json
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from airsim import BadInput
from airsim.formats import limits
from tests.input.trying import TEXTS, or_refused, seeded

WHOLE = st.text(max_size=8) | st.sampled_from(['[{"', "\\", "\\ud800", "🛩"])
DATA = st.recursive(
    st.none() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | WHOLE,
    lambda inner: st.lists(inner) | st.dictionaries(WHOLE, inner),
    max_leaves=10,
)


def read(text):
    return limits.from_json(text, 100_000, "log")


@seeded(60)
@given(DATA, st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]), st.booleans())
def test_json_is_read_as_it_was_written(data, encoding, is_ascii):
    text = json.dumps([data], indent=1, ensure_ascii=is_ascii).replace("\n", "\r\n")
    assert read(text.encode(encoding)) == [data]


@seeded(60)
@given(TEXTS, st.booleans())
def test_whatever_is_read_can_be_stored(text, is_ascii):
    with or_refused():
        assert json.dumps(
            read(json.dumps([text], ensure_ascii=is_ascii)), ensure_ascii=False
        ).encode()


@seeded(30)
@given(st.integers(35, 45) | st.just(40_000), WHOLE)
def test_nesting_is_counted_outside_texts_only(depth, text):
    nested = "[" * depth + json.dumps(text) + "]" * depth
    if depth <= 40:
        assert read(nested) == json.loads(nested)
    else:
        with pytest.raises(BadInput, match="nested more than 40 deep"):
            read(nested)


@pytest.mark.parametrize("number", ["NaN", "-Infinity", "1e999", "9" * 5000], ids=range(4))
def test_an_impossible_number_is_refused(number):
    with pytest.raises(BadInput, match="impossible number"):
        read(f"[{number}]")


@seeded(40)
@given(st.text(min_size=1), st.integers(0, 200))
def test_a_code_survives_being_folded_and_never_being_cut(text, place):
    code = limits.to_code(text)
    assert limits.from_code(f"{code[:place]}\r\n {code[place:]}", 9999, "link") == text
    with pytest.raises(BadInput, match="cut short"):
        limits.from_code(code[: place % len(code)], 9999, "link")


def test_a_code_is_expanded_no_further_than_its_limit():
    assert len(limits.from_code(limits.to_code("x" * 20_000), 20_000, "link")) == 20_000
    code = limits.to_code("x" * 10_000_000)
    tracemalloc.start()
    with pytest.raises(BadInput, match="the limit is 20 kB"):
        limits.from_code(code, 20_000, "link")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 1_000_000
