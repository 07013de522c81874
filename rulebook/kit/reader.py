"""What a chapter knows of its reader: their edition, and the button that starts the demos."""

from collections.abc import Iterator
from contextlib import contextmanager

from airsim import Edition

_editions = [Edition()]


class Starter:
    """Shown as the button that runs a chapter, in hosts that need one."""


def bring_to_life() -> Starter:
    """End a chapter's first cell with this."""
    return Starter()


def edition() -> Edition:
    """The edition that the book was opened with."""
    return _editions[-1]


def adopt(chosen: Edition) -> None:
    _editions[-1] = chosen


@contextmanager
def reading(chosen: Edition) -> Iterator[None]:
    _editions.append(chosen)
    try:
        yield
    finally:
        _editions.pop()
