"""One list of events gives one score, on screen and at a real table."""

import re

import pytest

from airsim import BadInput, Edition, Referee
from airsim.game.match import Match
from airsim.simulate import played_out
from airsim.wings import scenario
from airsim.wings.mechanisms.train.steps import line_in
from airsim.wings.scenarios.loader import scenario_ids
from tests.wings.checks import vp
from tests.wings.scenarios.booklet import booklet_count

BOTS = {"attacker": "bot", "defender": "bot"}
SEEDS = range(2)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", scenario_ids())
def test_the_game_the_tables_scorer_and_the_booklet_agree(book, name, seed):
    options = {}
    if name == "train-busting":  # Its scorer does not ask what the train carries.
        options["load"] = line_in(scenario(name).at_table(Referee()).sky).train.load
    *_, last = played_out(Match(f"wings.{name}", options, seed=seed), BOTS)
    sky, told = last.state, " ".join(map(str, last.umpire.lines()))
    faces = re.findall(r"(?:Picture|Bomb) \d rolls (\d+)[.:]", told)
    inputs = {"events": ";".join(map(str, sky.events)), "dice": " ".join(faces)}
    facts = book.demo(f"wings.{name}.scorer").run(Edition(), inputs).result.facts

    expected = booklet_count(name, sky, [int(face) for face in faces])
    assert (sky.outcome.points("attacker"), sky.outcome.points("defender")) == expected
    assert (facts["attacker_vp"], facts["defender_vp"]) == expected


@pytest.mark.parametrize(
    ("name", "events", "reason"),
    [
        ("dawn-patrol", "A1: down; A1: home", "A1 has already gone"),
        ("dawn-patrol", "A1: hit explosion; phase; A1: home", "A1 has already gone"),
        ("dawn-patrol", "A1: bomb Target", "not something that A1 can do"),
        ("dawn-patrol", "A7: down", "no piece called “A7”"),
        ("dawn-patrol", "down", "Say which piece"),
        ("bombing-raid", "A2: bomb Target", "A2 is not here to bomb"),
        ("bombing-raid", "A1: home; A1: bomb Target", "A1 has already gone"),
        ("bombing-raid", "A1: bomb Target;" * 4, "no bombs aboard"),
        ("bombing-raid", "A1: hit 0 smoke; A1: bomb Target", "burning or smoking"),
        ("bombing-raid", "A1: dump", "Only a scout"),
        ("fighter-bombers", "A1: dump; A1: bomb Target", "no bombs aboard"),
        ("photo-recon", "A1: photograph Target;" * 4, "film is all used"),
        ("long-recon", "A1: observer-killed; A1: watch Target", "out of action"),
        ("artillery-spotting", "A1: lose-sight", "nothing in view"),
        ("pick-up", "A2: pick-up", "nobody to pick up"),
        ("pick-up", "A1: observer-killed", "no passenger"),
        ("balloon-busting", "Balloon: ends destroyed; Balloon: ends landed safely", "[Bb]alloon"),
    ],
)
def test_an_impossible_event_is_refused_with_the_reason(name, events, reason):
    with pytest.raises(BadInput, match=reason):
        vp(name, events)


@pytest.mark.parametrize(
    ("events", "score"),
    [
        ("A1: bomb Target; A2: home", (1, 0)),
        ("A1: bomb Target; A1: home", (1, 0)),
        ("A1: bomb Target; A1: away", (1, 1)),
        ("A2: home; A1: bomb Target; A1: home", (1, 1)),
        ("A1: home; A2: home", (0, 2 + 1 + 1)),
    ],
)
def test_the_home_edge_is_free_from_the_moment_that_the_job_is_done(events, score):
    assert vp("bombing-raid", events) == score


def test_a_bomber_that_left_before_any_bomb_fell_has_fled():
    assert vp("bombing-raid", "A1: home; A2: bomb Target; A2: home", two_seaters=1) == (1, 1)


@pytest.mark.parametrize(
    ("events", "british"),
    [
        ("A1: home", 1),
        ("A1: bomb Château; A1: home", 0),
        ("A1: bomb Château; A2: home; A1: home", 1),
        ("A1: bomb Château; A1: home; A2: home", 0),
    ],
)
def test_a_conference_exit_costs_what_the_events_before_it_say(events, british):
    assert vp("secret-conference", f"A1: bomb Château; {events}", Referee(dice="5 6"))[1] == british
