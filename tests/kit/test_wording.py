from fractions import Fraction

import pytest

from rulebook.kit import wording


@pytest.mark.parametrize(
    ("chance", "said"),
    [
        (Fraction(5, 18), "28%, about 2 in 7"),
        (Fraction(1, 6), "17%, 1 in 6"),
        (Fraction(1, 1296), "<1%, 1 in 1,296"),
        (Fraction(35, 36), "97%, 35 in 36"),
        (Fraction(999, 1000), ">99%, 999 in 1,000"),
        (Fraction(1), "certain"),
    ],
)
def test_odds_are_said_as_a_player_would(chance, said):
    assert wording.odds_of(chance) == said
