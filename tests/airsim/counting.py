"""Odds counted the slow way, to hold the engine's against."""

from collections import Counter
from fractions import Fraction


def shares(outcomes):
    """The chance of each outcome, given every equally likely case."""
    counts = Counter(outcomes)
    return {outcome: Fraction(count, counts.total()) for outcome, count in counts.items()}
