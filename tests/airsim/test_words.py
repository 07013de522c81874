import pytest

from airsim import words


@pytest.mark.parametrize(
    ("value", "unit", "said"),
    [
        (6.75, "cm", "6.75 cm"),
        (13.8593, "cm", "13.9 cm"),
        (20.0, "cm", "20 cm"),
        (-0.000001, "cm", "0 cm"),
        (1234567, "damage", "1234567 damage"),
        (0.5, "ruler", "½ ruler"),
        (1.25, "ruler", "1¼ rulers"),
        (-0.5, "ruler", "-0.5 rulers"),
        (0, "cloud", "0 clouds"),
        (1, "cloud", "1 cloud"),
        (2, "inch", "2 inches"),
        (2, "VP", "2 VP"),
        (120, "degree", "120°"),
        (25, "%", "25%"),
        (3, "", "3"),
    ],
)
def test_an_amount_reads_as_a_player_says_it(value, unit, said):
    assert words.amount(value, unit) == said


@pytest.mark.parametrize(
    ("items", "said"), [("", "none"), ("a", "a"), ("ab", "a and b"), ("abc", "a, b and c")]
)
def test_a_list_reads_as_prose(items, said):
    assert words.listed(items) == said


def test_a_sentence_counts_lists_and_starts_with_a_capital():
    values = {"who": ["the Camel", "the SPAD"], "n": 2}
    assert words.sentence("{who:or} has {n:ace}.", values) == "The Camel or the SPAD has 2 aces."


def test_braces_in_a_value_stay_text():
    assert words.sentence("{name} flies.", {"name": "{n}"}) == "{n} flies."


@pytest.mark.parametrize(
    "typed", ["Line Astern", " line_astern ", "“LINE–ASTERN”", "line\xa0astern"]
)
def test_case_spacing_and_quotes_do_not_matter_in_a_name(typed):
    assert words.key(typed) == "line-astern"


@pytest.mark.parametrize(
    ("typed", "value"),
    {"12": 12, " 19.6 ": 19.6, "19,6": 19.6, "1 1/2": 1.5, "1½": 1.5, "¾": 0.75, "−2": -2}.items(),
)
def test_numbers_are_read_as_people_type_them(typed, value):
    assert words.read_number(typed) == value


@pytest.mark.parametrize("typed", ["", "six", "1,000", "1/0", "nan", "inf", "1e3", "1 2", "9" * 99])
def test_what_is_not_plainly_a_number_is_not_guessed(typed):
    assert words.read_number(typed) is None


def test_switches():
    assert [words.read_switch(word) for word in ("Yes", "TRUE", "on")] == [True] * 3
    assert [words.read_switch(word) for word in ("No", "false", "0")] == [False] * 3
    assert words.read_switch("maybe") is None


def test_long_input_is_cut_short_when_quoted():
    assert words.quoted("x" * 5000) == f"“{'x' * 57}…”"
