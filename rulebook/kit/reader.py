"""What a chapter knows of its reader: their edition, and the button that starts the demos."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from airsim import Edition
from rulebook.kit.house_rules import changes as house

# The shelf on which a host that has one puts the address of the page being read.
ADDRESS = "address"

# Each is the edition that a book was opened with, and the device that holds its house rules.
_readers: list[tuple[Edition, Mapping[str, str]]] = [(Edition(), {})]


class Starter:
    """Shown as the button that runs a chapter, in hosts that need one."""


def bring_to_life() -> Starter:
    """End a chapter's first cell with this."""
    return Starter()


def edition() -> Edition:
    """The edition that the book was opened with, under any house rules of the reader's."""
    book, device = _readers[-1]
    return house.in_force(book, device.get(house.SHELF, ""))[0]


def built_in() -> Edition:
    """The edition that the book was opened with."""
    return _readers[-1][0]


def stored(shelf: str) -> str:
    """One of the texts on the reader's device, or nothing."""
    return _readers[-1][1].get(shelf, "")


def adopt(chosen: Edition, device: Mapping[str, str]) -> None:
    _readers[-1] = (chosen, device)


@contextmanager
def reading(chosen: Edition) -> Iterator[None]:
    _readers.append((chosen, {}))
    try:
        yield
    finally:
        _readers.pop()
