import hashlib
import json
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

import pytest

from airsim import BadInput, Edition, Point, saves
from airsim.frozen import replace
from airsim.game.match import Match
from airsim.game.packing import Unpacker, pack
from airsim.game.registry import game_named, game_names
from airsim.game.session import Session
from airsim.referee import RuleInPlay

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = (SAMPLES / "save-1.json").read_text()


def edited(change):
    """The sample with a change made, and a check that fits it."""
    save = json.loads(SAMPLE)
    change(save["game"])
    body = json.dumps(save["game"], separators=(",", ":"))
    return json.dumps(save | {"check": hashlib.sha256(body.encode()).hexdigest()[:16]})


def test_the_first_format_opens_and_replays_with_no_rule_run(monkeypatch):
    def only_seeing(rule, template, /, **values):
        assert rule._rule.id in ("wings.basics.secrets", "wings.basics.aircraft")

    with monkeypatch.context() as patch:
        patch.setattr(RuleInPlay, "says", only_seeing)
        session = saves.from_text(SAMPLE)
        frames = [session.frame(n, "defender") for n in range(len(session.captions))]
    assert [frame.view.phase for frame in frames] == [0, 0, 1, 2, 3, 1, 2, 3]
    assert session.match.edition.name == "Tuesday Club"
    assert session.match.edition.rule("wings.victory.kill").count("vp") == 3
    assert str(session.state.plane("D1").condition.hits[0].card) == "2 fire"
    assert session.state.plane("A1").plan == ("right",) * 3
    session = session.with_bots({"attacker": "bot", "defender": "bot"})
    while not session.state.outcome:
        session = session.watch()


def test_the_second_format_opens_with_its_events_and_plays_on():
    session = saves.from_text((SAMPLES / "save-2.json").read_text())
    hits = [event.what for event in session.state.events if event[:2] == ("hit", "A1")]
    assert hits == ["3", "0", "0", "2"]
    assert [str(hit.card) for hit in session.state.plane("A1").condition.hits] == hits
    while not session.state.outcome:
        session = session.watch()


@pytest.mark.parametrize(
    "form",
    [
        lambda text: "\ufeff" + text + "\r\n",
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: json.dumps(json.loads(text), indent=2, ensure_ascii=False).encode(),
    ],
)
def test_a_save_opens_however_an_editor_wrote_it(form):
    assert saves.from_text(form(SAMPLE)).state == saves.from_text(SAMPLE).state


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (lambda: "", "is empty"),
        (lambda: b"\x89PNG\r\n\x00", "not a saved game"),
        (lambda: '{"cells": []}', "not a saved game"),
        (lambda: SAMPLE[:9], "cut short"),
        (lambda: SAMPLE[:5000], "cut short"),
        (lambda: SAMPLE.rstrip()[:-1], "cut short"),
        (lambda: SAMPLE.replace("Camel", "Cemal", 1), "changed since it was saved"),
        (lambda: SAMPLE.replace('"seed":', '"seed"', 1), "line 1 cannot be read"),
        (lambda: '{"rulebook-save":1}', "missing"),
        (lambda: SAMPLE.replace('save":1', 'save":99', 1), "newer Rulebook"),
        (lambda: " " * (saves.MOST_BYTES + 1), "limit is 20 MB"),
        (lambda: '{"rulebook-save":1,"game":' + "[" * 100_000, "more than 40 deep"),
        (lambda: edited(lambda game: game.__setitem__(0, "os.path")), "no game called"),
        (lambda: edited(lambda game: game[2]["state"].update({"$": "Path"})), "in place of State"),
        (lambda: edited(lambda game: game[2]["state"].update({"$": "Fly"})), "in place of State"),
        (lambda: edited(lambda game: game[2]["state"].update(turn="3")), "in place of int"),
        (lambda: edited(lambda game: game[2]["state"].pop("table")), "part of a Sky is missing"),
        (lambda: edited(lambda game: game[2]["state"].update(wind=3)), "newer Rulebook"),
        (lambda: edited(lambda game: game[2].update(seed="x")), "seed"),
    ],
)
def test_a_bad_save_gets_a_clear_message(text, message):
    with pytest.raises(BadInput, match=message):
        saves.from_text(text())


def test_brackets_in_a_name_are_not_nesting():
    edition = Edition.from_data({"name": '[{\\"' * 60})
    session = Session.start(Match("wings.dawn-patrol", edition=edition, seed=2**70))
    opened = saves.from_text(saves.to_text(session))
    assert (opened.match.edition.name, opened.match.seed) == (edition.name, 2**70)


@dataclass(frozen=True)
class Ace:
    name: str
    kills: Fraction
    seen_at: Point | None = None
    medals: int = 2


def test_a_field_added_later_takes_its_default():
    old = {"$": "Ace", "name": "Biggles", "kills": [9, 2], "seen_at": [1, 2.5]}
    ace = Unpacker(()).unpack(old, Ace)
    assert ace == Ace("Biggles", Fraction(9, 2), Point(1, 2.5), medals=2)
    assert pack(ace) == old


@dataclass(frozen=True)
class Squadron:
    leader: Ace
    mascot: object


@dataclass(frozen=True)
class Terrier:
    saved_as = "Dog"

    name: str


def test_a_class_may_be_renamed():
    leader = {"$": "Airman", "name": "Algy", "kills": [1, 1]}
    old = {"$": "Unit", "leader": leader, "mascot": {"$": "Dog", "name": "Rags"}}
    squadron = Unpacker([Terrier]).unpack(old, Squadron)
    assert squadron == Squadron(Ace("Algy", Fraction(1)), Terrier("Rags"))
    assert pack(squadron)["mascot"] == old["mascot"]


@pytest.mark.parametrize("name", game_names())
def test_each_class_that_a_tag_must_pick_has_fixed_its_tag(name):
    assert [kind for kind in game_named(name).saved if "saved_as" not in vars(kind)] == []


def test_an_old_save_passes_its_checksum_and_then_each_later_upgrade_in_turn():
    def adding(word):
        return lambda record: record | {"game": [*record["game"], word]}

    formats = [replace(saves.SAVE, upgrades=tuple(map(adding, words))) for words in ("", "b", "bc")]
    opened = [saves.unsealed(saves.sealed(["a"], old), formats[-1]) for old in formats]
    assert opened == [["a", "b", "c"], ["a", "c"], ["a"]]
    with pytest.raises(BadInput, match="newer Rulebook"):
        saves.unsealed(saves.sealed(["a"], formats[1]), formats[0])
