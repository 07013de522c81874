import base64
import json
import zlib

import pytest

from airsim import BadInput, Pose
from airsim.wings import Layout, Side, Table
from airsim.wings.setup.pieces import Piece, PieceKind
from airsim.wings.setup.set_up import Secret, SetUp, Waiting
from rulebook.tools.wings.table_code import SetUpSheet, from_code, to_code

GUN = Piece(PieceKind.GUN, "G1", Pose(10.5, 20, 90), 6.75, 4.4, Side.DEFENDER, "Archie")
SHEET = SetUpSheet("Château ahead.", Layout(Table(90, 135), (GUN,)), ("One line.",))
WRITTEN = ["gun", "G1", "Archie", "defender", None, 10.5, 20, 90, 6.75, 4.4]


def code_of(*record):
    return base64.urlsafe_b64encode(zlib.compress(json.dumps(record).encode())).decode()


def test_the_first_format_is_read_even_after_an_email_has_wrapped_it():
    code = code_of(1, "Château ahead.", ["One line."], 90, 135, [WRITTEN])
    assert from_code(f" {code[:30]}\r\n{code[30:]}") == SHEET == from_code(to_code(SHEET))


@pytest.mark.parametrize(
    "code",
    [
        "hello",
        "château",
        to_code(SHEET)[:-6],
        code_of(1, "", [], 0, 135, []),
        code_of(1, "", [], 90, float("nan"), []),
        code_of(1, "", [], 90, 135, [WRITTEN] * 81),
        code_of(1, "", [], 90, 135, [["zeppelin", *WRITTEN[1:]]]),
        code_of(1, "x" * 50_000, [], 90, 135, []),
    ],
    ids=range(8),
)
def test_a_damaged_or_oversized_code_is_refused(code):
    with pytest.raises(BadInput, match=r"cut short or damaged|impossible number|limit is 20 kB"):
        from_code(code)


def test_a_later_format_says_so():
    with pytest.raises(BadInput, match="newer Rulebook"):
        from_code(code_of(2))


@pytest.mark.parametrize(("disguise", "models"), [("face down", ["face down"]), ("", [])])
def test_a_secret_is_seen_by_its_owner_alone(disguise, models):
    secret = Secret(Side.DEFENDER, "G1 is Archie.", "G1", disguise)
    late = Waiting("D1", Side.DEFENDER, "At a corner.", 3, Pose(5, 130))
    laid = SetUp((), SHEET.layout, waiting=(late,), secrets=(secret,))
    own = laid.seen_by(Side.DEFENDER)
    assert (own.layout, own.waiting, own.secrets) == (laid.layout, laid.waiting, laid.secrets)
    for view in (laid.seen_by(Side.ATTACKER), laid.seen_by(None)):
        assert [piece.model for piece in view.layout.pieces] == models
        assert (view.secrets, view.waiting[0].entry) == ((), None)
