"""The link in a player's QR code. It holds his briefing, and neither the seed nor the record."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from urllib.parse import urlsplit

from airsim import BadInput
from airsim.formats import limits
from airsim.formats.envelope import Format
from airsim.game.match import edition_from
from rulebook.kit.views import sharing
from rulebook.tools.tonight.protocol import RunningGame
from rulebook.tools.tonight.records import GameRecord

# Up to this, each square of the code is at least three pixels wide on a phone.
EASY_TO_SCAN = 1000
FORMAT = Format("briefing", 50_000)
DAMAGED = "This briefing is cut short or damaged. Ask the umpire for the code again."

_RECEIVER = sharing.Receiver("briefing", "tonight.briefing")


class PlayerLink(NamedTuple):
    """`game` is the game's id. `edition` is empty if the house rules were too long to go in."""

    system: str
    game: str
    player: str
    edition: str
    briefing: object

    @classmethod
    def from_text(cls, link: str) -> "PlayerLink":
        text = sharing.text_in(link, FORMAT.most_bytes)
        match limits.from_json(text, FORMAT.most_bytes, FORMAT.noun):
            case [int(version), *_] if version != FORMAT.version:
                FORMAT.check_version(version)
            case [1, str(system), str(game), str(player), dict() | None as rules, briefing]:
                return cls(system, game, player, json.dumps(rules) if rules else "", briefing)
        raise BadInput(DAMAGED)


def link_for(
    game: GameRecord, now: RunningGame, player: str, cockpits: Sequence[str], address: str
) -> str:
    """The fullest that is easy to scan, or else the shortest."""
    for text in _fullest_first(game, now, player, cockpits):
        if len(limits.to_code(text)) <= EASY_TO_SCAN - len(_RECEIVER.link_to("", address)):
            break
    return _RECEIVER.link_to(text, address)


def is_on_this_machine(address: str) -> bool:
    return urlsplit(address).hostname in ("127.0.0.1", "localhost")


def _fullest_first(
    game: GameRecord, now: RunningGame, player: str, cockpits: Sequence[str]
) -> Iterator[str]:
    briefings, rules = list(now.briefings(cockpits)), json.loads(game.edition)
    for edition in (rules, None) if edition_from(game.edition).changes else (rules,):
        for briefing in briefings:
            record = [FORMAT.version, game.system, game.id, player, edition, briefing]
            yield json.dumps(record, separators=(",", ":"), ensure_ascii=False)
