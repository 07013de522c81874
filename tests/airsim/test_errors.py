import pytest

from airsim import BadInput, Illegal
from airsim.errors import find, unknown

PLANES = ["Sopwith Camel", "SPAD XIII", "Fokker Dr.I"]
MANY = [f"squadron {number}" for number in range(100, 200)]


def test_a_name_is_found_whatever_its_case_and_spacing():
    assert find("plane", " sopwith_CAMEL", PLANES) == "Sopwith Camel"


def test_a_slip_is_refused_with_a_suggestion_and_the_choices():
    with pytest.raises(BadInput) as refusal:
        find("plane", "Sopwith Camle", PLANES)
    assert str(refusal.value) == (
        "There is no plane called “Sopwith Camle”. Did you mean Sopwith Camel? "
        "Choose from Sopwith Camel, SPAD XIII and Fokker Dr.I."
    )


def test_a_wild_name_gets_no_suggestion():
    assert "Did you mean" not in str(unknown("plane", "Zeppelin", PLANES))


def test_a_long_list_gives_way_to_a_suggestion():
    assert str(unknown("unit", "sqadron 154", MANY)).endswith("Did you mean squadron 154?")


def test_a_message_stays_short_whatever_was_typed():
    message = str(unknown("unit", "z" * 100_000, MANY))
    assert message.endswith("and others.")
    assert len(message) < 400


def test_an_illegal_request_is_bad_input_that_names_its_rule():
    refusal = Illegal("Not there.", "wings.cloudy-patrol.who-places")
    assert isinstance(refusal, BadInput)
    assert (str(refusal), refusal.rule) == ("Not there.", "wings.cloudy-patrol.who-places")
