"""The games that the reader plays, which the book puts first. `my-games.js` writes these too."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from airsim import BadInput
from airsim.formats.envelope import Format
from rulebook.kit import reader

T = TypeVar("T")

SHELF = "my-games"
FORMAT = Format("list of games", 10_000)


def from_text(text: str) -> list[str]:
    """The systems' names, or none if the text cannot be read: they are soon picked again."""
    try:
        games = FORMAT.read(text).get("games")
    except BadInput:
        return []
    return [game for game in games if isinstance(game, str)] if isinstance(games, list) else []


def to_text(systems: Iterable[str]) -> str:
    return FORMAT.write(games=sorted(systems))


def mine_first(items: Iterable[T], system_of: Callable[[T], str]) -> list[T]:
    """Those of the games on this device, and then the rest, each in the order given."""
    mine = from_text(reader.stored(SHELF))
    return sorted(items, key=lambda item: system_of(item) not in mine)
