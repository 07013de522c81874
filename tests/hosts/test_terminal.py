import itertools
import json
import subprocess
import sys
from collections import Counter
from fractions import Fraction

import pytest

from tests.hosts.notebooks import club_book


@pytest.fixture
def demo(rulebook):
    return lambda *arguments: json.loads(rulebook("demo", *arguments, "--json"))


def test_typed_dice_give_the_booklets_clouds(demo):
    # A 6 in June is density 1, so only the quadrants that roll 1 have a cloud.
    result = demo("wings.clouds", "month=6", "--dice", "6,1,2,1,6,3,1", "table=90x135")
    assert result["facts"] == {"density": 1, "clouds": 3}
    assert {"rule": "wings.cloudy-patrol.season", "text": "In June the density is 1."} in result[
        "why"
    ]


def test_odds_are_exact_fractions(demo):
    german = dict(zip(range(1, 11), [0, 0, 0, 20, 1, 1, 1, 2, 2, 3], strict=True))
    counts = Counter(german[a] + german[b] for a, b in itertools.permutations(german, 2))
    odds = demo("wings.conference", "bombs=2")["odds"]["german_vp"]
    assert {int(vp): Fraction(p) for vp, p in odds.items()} == {
        vp: Fraction(n, 90) for vp, n in counts.items()
    }
    assert demo("wings.conference", "bombs=0")["odds"]["british_vp"] == {"2": "1/1"}


@pytest.mark.parametrize(
    ("phase", "cards_run", "cards_ahead"), [(0, 0, 0), (3, 3, 3), (4, 4, 1), (7, 7, 1), (60, 60, 3)]
)
def test_the_table_scrolls_just_before_each_new_turn(demo, phase, cards_run, cards_ahead):
    facts = demo("wings.train", f"phase={phase}")["facts"]
    assert (facts["travelled"], facts["offset"]) == (cards_run * 6.75, cards_ahead * 6.75)


def test_the_train_is_scored_from_named_inputs(demo):
    facts = demo("wings.train-score", "damage=10", "halted=true", "exploded=false")["facts"]
    assert facts == {"attacker_vp": 2, "defender_vp": 0}


def test_a_set_up_lists_its_pieces(demo):
    facts = demo("wings.setup", "scenario=dawn-patrol", "--seed", 8)["facts"]
    assert (facts["width"], facts["depth"]) == (90, 90)
    assert [piece["kind"] for piece in facts["pieces"]] == ["plane"] * 4


def test_inputs_are_read_as_people_type_them(demo):
    assert demo("Wings.Clouds", "Month=JUNE", "table=90 × 135") == demo(
        "wings.clouds", "month=6", "table=90x135"
    )


def test_text_gives_the_ruling_the_why_and_any_dice_left_over(rulebook):
    text = rulebook("demo", "wings.conference", "bombs=2", "--dice", "0,10,9,5")
    assert text.startswith("Germans 5 VP, British 0 VP.")
    assert "Bomb 2 rolls 10, a repeat" in text
    assert "Typed but not needed: 5." in text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["wings.clouds", "month=13"], "Month: “13” will not do: use 1 to 12."),
        (["wings.clouds", "--dice", "7"], "cannot show “7”: use a whole number from 1 to 6"),
        (["wings.clouds", "--seed", "x"], "Seed: “x” will not do"),
        (["wings.cloudz"], "Did you mean wings.clouds?"),
        (["wings.clouds", "mnth=3"], "Did you mean month?"),
        (["wings.clouds", "june"], "“june” is not an input"),
        (["wings.clouds", "month=3", "month=4"], "given twice"),
        (["wings.conference", "bombs=5"], "from 0 to 4"),
        (["wings.train", "planes=1e9,3"], "not a spot on the table"),
        (["wings.train-score", "halted=maybe"], "use true or false"),
        (["wings.clouds", "--edition", "nowhere.yaml"], "nowhere.yaml: It cannot be opened"),
    ],
)
def test_bad_input_is_named_with_what_is_allowed(refused, arguments, message):
    assert message in refused("demo", *arguments)


def test_rules_are_listed_and_searched(rulebook):
    listed = json.loads(rulebook("rules", "--json"))
    assert {tuple(rule) for rule in listed} == {("id", "title", "text", "status", "ruling")}
    best = json.loads(rulebook("rules", "train", "stopped", "--json"))[:3]
    assert "wings.train-busting.halt" in [rule["id"] for rule in best]
    assert "halted_damage" in rulebook("rules", "wings.train-busting.vp-major")
    assert "The book has no rule on" in rulebook("rules", "zzzzqq")


def test_an_edition_changes_the_text_and_the_demo(rulebook, refused, demo, tmp_path):
    file = tmp_path / "club.yaml"
    file.write_text("rules:\n  wings.train-busting.vp-defender:\n    vp: 5\n    note: Ours.\n")
    text = rulebook("rules", "wings.train-busting.vp-defender", "--edition", file)
    assert "gets 5 VP" in text
    assert "Club note: Ours." in text
    assert demo("wings.train-score", "damage=0", "--edition", file)["facts"]["defender_vp"] == 5
    file.write_text("rules:\n  wings.train-busting.vp-defnder:\n    vp: 5\n")
    message = refused("rules", "--edition", file)
    assert "line 2" in message
    assert "Did you mean wings.train-busting.vp-defender?" in message


def test_a_clubs_demos_are_listed_and_run(rulebook, demo, tmp_path):
    book = club_book(tmp_path)
    assert "club.spotting: Does our flight see them first?" in rulebook("demo", "--book", book)
    assert demo("club.spotting", "aces=0", "--book", book)["odds"]["ours"]["true"] == "5/12"


def test_looking_up_a_rule_imports_nothing_heavy():
    code = "import sys, rulebook.cli as c; c.main(['rules', 'cloud']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"bokeh", "icepool", "ipywidgets", "nbformat", "panel", "sphinx"} & set(loaded)
