import base64
import json
import zlib

import pytest

from airsim import Edition, saves
from airsim.game.match import Match
from airsim.game.packing import pack
from airsim.game.session import Session
from rulebook.kit.play.compression import stowed

ODD_NAME = 'Épée "history":[] }]'


def long_game(*, is_practice):
    """Each session in turn, of a game whose history fills several blocks."""
    edition = Edition.from_data({"name": ODD_NAME})
    match = Match("wings.dawn-patrol", {"planes": 4}, edition)
    session = Session.start(match, is_practice=is_practice)
    for _ in range(70):
        seat = session.deciding[0]
        yield (session := session.act(seat, match.bot_action(session.state, seat, "cadet")))


def written_whole(session):
    match = session.match
    parts = session.state, session.history, session.bots, session.is_practice, session.past
    save = saves.Save(tuple(match.options.values.items()), str(match.seed), *parts)
    return saves.sealed([match.game.name, json.loads(match.edition_text), pack(save)])


@pytest.mark.parametrize("is_practice", [False, True])
def test_a_game_kept_move_by_move_is_its_whole_save_in_plain_zlib(is_practice):
    for number, session in enumerate(long_game(is_practice=is_practice)):
        kept = zlib.decompress(base64.b64decode(stowed(session))).decode()
        if number % 8 == 0:
            assert kept == saves.to_text(session) == written_whole(session)
    assert stowed(saves.from_text(kept)) == stowed(session)


def test_a_move_taken_back_is_not_kept():
    *_, before, after = long_game(is_practice=True)
    assert stowed(after) != stowed(before) == stowed(after.undo())


def test_only_the_end_of_a_long_game_is_squeezed_again(monkeypatch):
    *_, before, after = long_game(is_practice=False)
    stowed(before)
    squeezers, compressobj = [], zlib.compressobj
    monkeypatch.setattr(zlib, "compressobj", lambda **k: squeezers.append(k) or compressobj(**k))
    stowed(after)
    # The checksum, the state, the latest moves, and those that can still be undone.
    assert len(squeezers) <= 4
