"""Every mistake is listed with its line, and what has none will play."""

import random
from contextlib import suppress

import pytest

from airsim import BadInput
from airsim.wings.scenarios import loader
from airsim.wings.scenarios.checking import mistakes
from rulebook.cli import main
from tests.input import scenarios
from tests.wings.club.writing import SAMPLE, played_out, text_of

MANY = """\
title: Slips
tabel: {width: 90}
sides:
  Allied:
    planes:
      - {type: Sopwith Cammel}
      - {type: DH4, count: two}
  German:
    start: {corner: secrte}
    planes: Pfalz
ground:
  shed: {kind: target, at: [45, 200]}
score:
  - {for_each: bomb, target: shde, to: Allied, vp: 3}
  - {if: survivor, to: Germna, vp: 1}
rules:
  wind: {text: Roll., table: {1-2: calm, 4-6: gale}}
"""
SHED, BOMBER = {"shed": "target"}, {"type": "DH4", "bombs": 1}


def test_every_mistake_has_its_line_its_keys_and_the_likely_meaning():
    expected = [
        (2, ("tabel",), "Did you mean table?"),
        (6, ("sides", "Allied", "planes", 0, "type"), "Did you mean Sopwith Camel?"),
        (7, ("sides", "Allied", "planes", 1, "count"), "whole number"),
        (9, ("sides", "German", "start", "corner"), "Did you mean secret?"),
        (12, ("ground", "shed", "at"), "200 cm is off the table"),
        (14, ("score", 0, "target"), "Did you mean shed?"),
        (15, ("score", 1, "to"), "Did you mean German?"),
        (17, ("rules", "wind", "table"), "A roll of 3 has no row"),
    ]
    found = mistakes(MANY)
    assert [mistake[:2] for mistake in found] == [one[:2] for one in expected]
    assert all(one[2] in mistake.message for one, mistake in zip(expected, found, strict=True))
    with pytest.raises(BadInput, match="line 17"):
        loader.from_text(MANY)


def bomb(**keys):
    return {"ground": SHED, "objectives": {"do": "bomb", "target": "shed", **keys}}


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "not a scenario"),
        ("title: [a", "cannot be read"),
        ("#" * 50_001, "the limit is 50 kB"),
        (text_of(format=2, novelty=1), "newer Rulebook"),
        (text_of(score={"if": "bomb", "to": "Allied", "vp": 1}), "Nobody can do this"),
        (text_of(exits={"type": "DH4", "vp": 1}), "no DH4 flies"),
        (text_of(**bomb()), "No plane of the Allies can bomb"),
        (text_of({"type": "Nieuport 11", "carries": "bombs"}, **bomb()), "bombs: 2"),
        (text_of({"type": "Camel", "bombs": 1}, **bomb(card="stall")), "cannot stall"),
        (text_of(BOMBER, **bomb(heights=1)), "play_with: altitude"),
        (text_of(BOMBER, play_with="altitude", **bomb(heights=20)), "level 12"),
        (text_of(ground=SHED, objectives={"do": "burst", "target": "shed"}), "needs a balloon"),
        (text_of(ground={"shed (old)": "target"}), "cannot hold"),
        (text_of({"type": "DH4", "carries": "pick-up"}), "nobody to fetch"),
        (text_of(exits=[{"how": "leaves", "vp": 1}, {"how": "own edge", "vp": 2}]), "fits first"),
        (text_of(ground={"A1": "target"}), "is taken"),
        (text_of({"type": "Camel", "count": 3, "start": {"at": [45, 1]}}), "beyond the south edge"),
        (text_of({"type": "Camel", "start": {"turn": 9}}, turns=5), "from 1 to 5"),
        (text_of([{"type": "Camel", "count": 7}] * 2), "would have 14"),
        (
            text_of(ground=SHED | {"gun": {"kind": "trench", "near": "shed", "within": 5}}),
            "no room",
        ),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_played(text, fault):
    assert fault in mistakes(text)[0].message


def test_a_copy_of_any_of_the_booklets_has_no_mistake():
    assert [found for one in loader.all_scenarios() for found in mistakes(one.text)] == []


def test_whatever_is_accepted_plays():
    dice, played = random.Random(1), 0
    for content in scenarios.texts():
        with suppress(BadInput):
            scenarios.read_scenario(scenarios.changed(content.decode(), dice).encode(), turns=2)
            played += 1
    assert played > 2


def test_a_new_scenario_plays_and_is_never_overwritten(tmp_path):
    command = ["new", "Quince: {Hill} #2", "--scenario", "--book", str(tmp_path)]
    assert main(command) == 0
    club = loader.scenario(tmp_path / "quince-hill-2.yaml")
    assert club.title == "Quince: {Hill} #2"
    assert played_out(club).state.outcome
    assert main(command) == 2


def test_check_reads_scenarios_editions_and_lessons(tmp_path, capsys):
    bad = {
        "scenario": MANY,
        "edition": "rules:\n  wings.basics.jam: {cards: many}\n  wings.basics.jma: {cards: 2}",
        "lesson": "title: Ours\nsteps:\n  - rule: wings.basics.jma\n  - rool: x",
    }
    for name, text in bad.items():
        (tmp_path / f"{name}.yaml").write_text(text)
    assert main(["check", *(str(tmp_path / f"{name}.yaml") for name in (*bad, "missing"))]) == 2
    told = capsys.readouterr().err
    for place in ("scenario.yaml: line 17", "edition.yaml: line 2", "edition.yaml: line 3"):
        assert place in told
    for place in ("lesson.yaml: line 3", "lesson.yaml: line 4", "missing.yaml: It cannot"):
        assert place in told
    assert main(["check", str(SAMPLE), str(SAMPLE.with_name("edition-1.yaml"))]) == 0
