"""Things show themselves in a notebook, keep their secrets, and join pandas and Bokeh."""

import base64
import re
import subprocess
import sys
from fractions import Fraction
from html import unescape

import pytest

import airsim
from airsim import (
    BadInput,
    Edition,
    Match,
    Pose,
    Referee,
    Session,
    airwar,
    bismarck,
    indochina,
    odds,
    pbem,
    saves,
    wings,
)
from airsim.simulate import simulate
from airsim.wings.scenarios.loader import scenario_ids
from rulebook import notebook

PLAN = "left, right, stall"


def shown(thing):
    """All that a reader could find in its display and its repr, inside the pictures too."""
    html = thing._repr_html_()
    assert not re.search(r"<script|https?://|widget", html)
    opened = re.sub(r"base64,([^\"]+)", lambda found: base64.b64decode(found[1]).decode(), html)
    return unescape(opened) + repr(thing)


def duel(**options):
    match = Match("wings.dawn-patrol", {"planes": 1, **options}, seed=7)
    return Session.start(match, bots={"defender": "bot"})


def ruled(rule, *arguments):
    rule(referee := Referee(), *arguments)
    return referee.why


def scout(referee, y=10):
    return wings.plane(referee, wings.Side.ATTACKER, Pose(20, y))


def camel(referee, y=0):
    return airwar.plane(referee, airwar.Side.BRITISH, Pose(0, y))


def viewed(game, viewer=None):
    return Session.start(Match(game)).view(viewer)


THINGS = [
    ("attacker_aces", lambda r: Match("wings.dawn-patrol")),
    ("Train Busting", lambda r: Match(wings.scenario("train-busting"))),
    ("clouds", lambda r: wings.scenario("train-busting")),
    ("A supply train", lambda r: wings.scenario("train-busting").set_up(r)),
    ("A1", lambda r: wings.scenario("bombing-raid").at_table(r)),
    ("A1: home", lambda r: wings.scenario("bombing-raid").at_table(r).after("A1: home").events()),
    ("A1", lambda r: wings.Layout(wings.square_table(r), (scout(r),))),
    ("density", lambda r: wings.place_clouds(r, wings.Layout(wings.square_table(r)))),
    ("heading 0°", scout),
    ("2 damage cards", lambda r: wings.line_up(r, scout(r), scout(r, 20))),
    ("Sopwith Camel (Allied)", lambda r: wings.aircraft(r, "Camel")),
    ("Hard right", lambda r: wings.manoeuvre(r, "C", "hard-right")),
    ("Immelmann", lambda r: wings.manoeuvre_deck(r, "C")),
    ("explosion", lambda r: wings.damage_deck(r, "A")),
    ("Germans", lambda r: wings.bomb_chateau(r, 2)),
    ("printed", lambda r: r.rule("wings.dawn-patrol.spotting-roll")),
    ("<td>9", lambda r: r.rule("wings.secret-conference.bomb-results").table("table")),
    ("25%, 1 in 4", lambda r: odds(r, airwar.overspeed_damage, 2)),
    ("for the Allies", lambda r: ruled(bismarck.grade, 10)),
    ("“hard-right”", lambda r: duel().prompt("attacker")),
    ("A1 flies the left card", lambda r: duel().act("attacker", PLAN).lines()),
    ("Turn 1", lambda r: duel().act("attacker", PLAN).frame(1)),
    ("Sopwith Camel", lambda r: duel().view().plane("A1")),
    ("0 of 15", lambda r: duel().view("attacker").own("A1")),
    ("95% interval", lambda r: simulate("indochina.strike", 2)),
    ("Biggles", lambda r: pbem.Airman("Biggles")),
    ("Safe speed", camel),
    ("A burst of", lambda r: airwar.line_up(r, camel(r), camel(r, 3))),
    ("Mission 1", bismarck.open_campaign),
    ("Altitude", lambda r: bismarck.open_campaign(r).aircraft[0]),
    ("Allies 0 VP", lambda r: bismarck.score(r, bismarck.open_campaign(r))),
    ("Dive bomber", lambda r: indochina.aircraft_named(r, "Bearcat")),
    *(("<svg", lambda r, g=g: viewed(g)) for g in airsim.game_names() if "wings" not in g),
]


@pytest.mark.parametrize(("telltale", "make"), THINGS)
def test_a_thing_shows_itself_and_its_repr_is_a_line(telltale, make):
    thing = make(Referee())
    assert telltale in shown(thing)
    assert len(repr(thing)) < 150


@pytest.mark.parametrize("name", airsim.game_names())
def test_every_game_draws_itself_and_tells_nothing_that_is_for_one_seat(name):
    game = Session.start(Match(name, seed=4))
    assert "Waiting for" in shown(game)
    game = game.with_bots(dict.fromkeys(game.players, "cadet"))
    for _ in range(5):
        game = game.watch()
        page, public = shown(game), {line.text for line in game.lines()}
        assert "<svg" in page
        assert [x for x in game.lines("umpire") if x.text not in public and x.text in page] == []
    assert "as the umpire sees it" in shown(game.seen_by("umpire"))


def test_a_plan_shows_only_to_its_owner_and_the_umpire():
    start = Session.start(Match("wings.dawn-patrol", seed=7), bots={"defender": "bot"})
    game, other = start.act("attacker", PLAN), start.act("attacker", "right, left, left")
    for viewer in (None, "defender"):
        assert shown(game.seen_by(viewer)) == shown(other.seen_by(viewer))
    assert PLAN in shown(game.seen_by("attacker"))
    assert PLAN in shown(game.seen_by("umpire"))
    with pytest.raises(BadInput, match="Did you mean umpire"):
        game.seen_by("umpyre")


def test_a_turn_is_drawn_with_all_three_cards_of_each_plane():
    game = duel().act("attacker", PLAN)
    flown = len(re.findall(r'stroke="#\w{6}80" stroke-width="2"', shown(game)))
    assert flown == 2 * 3


@pytest.mark.parametrize("name", scenario_ids())
def test_a_set_up_shows_a_secret_only_to_those_who_know_it(name):
    laid = wings.scenario(name).set_up(Referee(seed=3))
    for viewer in (None, "attacker", "defender", "umpire"):
        page = shown(laid.seen_by(viewer) if viewer else laid)
        for secret in laid.secrets:
            assert (secret.text in page) == (viewer in (secret.owner or "umpire", "umpire"))
    assert " later<" not in shown(laid)


def test_odds_tell_their_outcomes_apart_and_own_up_to_stand_ins():
    referee = Referee()
    after = odds(referee, bismarck.bombard, bismarck.open_campaign(referee).ship("F1"), 3, 1)
    assert "1 damage" in shown(after)
    assert "stand-in" in shown(after.map(lambda ship: ship.fate))
    assert "stand-in" not in shown(odds(referee, wings.spotting_roll))


def test_a_side_or_a_card_may_be_typed_as_text():
    referee = Referee()
    assert wings.plane(referee, "Attacker", Pose(0, 0)).side is wings.Side.ATTACKER
    assert airwar.plane(referee, "german").side is airwar.Side.GERMAN
    assert wings.manoeuvre(referee, "C", "Hard right").shift.turn == 90
    assert wings.bomb_chateau(referee, 0).of("defender") == 2


def test_a_readers_own_words_stay_text():
    assert "<b>Biggles" not in pbem.Airman("<b>Biggles")._repr_html_().replace("<p><b>", "")


def test_odds_scores_events_and_tallies_become_tables():
    referee = Referee()
    chances = odds(referee, airwar.overspeed_damage, 2).to_frame()
    assert chances.values.tolist()[1] == [1, 0.5, Fraction(1, 2)]
    table = wings.scenario("dawn-patrol").at_table(referee).after("turn", "phase", "D1: down")
    assert table.events().to_frame().values.tolist() == [[2, 1, "D1", "down", "", ""]]
    assert table.score().to_frame()[["side", "rule"]].values.tolist() == [
        ["attacker", "wings.victory.kill"]
    ]
    tally = simulate("indochina.strike", 3)
    games = tally.to_frame()
    assert list(games.winner) == [outcome.winner or "draw" for outcome in tally.outcomes]
    assert list(games.columns[3:]) == [f"{side}_points" for side in tally.bots]


def test_only_the_umpires_events_have_the_cards_drawn():
    game = duel().with_bots({"attacker": "bot", "defender": "bot"})
    while not game.outcome:
        game = game.watch()
    assert "hit" in set(game.events("umpire").to_frame().verb)
    assert "hit" not in set(game.events().to_frame().verb)
    assert game.outcome.reason in shown(game)


def test_a_figure_is_in_the_tables_own_lengths():
    referee = Referee()
    plot = notebook.figure(wings.Layout(wings.square_table(referee), (scout(referee),)))
    (xs,) = plot.select_one({"name": "tips"}).data["xs"]
    assert sum(xs) / 4 == pytest.approx(20)
    assert plot.scatter([20], [10]) in plot.renderers


def test_a_figure_of_odds_has_the_outcomes_and_their_chances():
    plot = notebook.figure(odds(Referee(), airwar.overspeed_damage, 2))
    assert plot.renderers[0].data_source.data == {"outcome": [0, 1, 2], "chance": [0.25, 0.5, 0.25]}
    with pytest.raises(BadInput, match="no picture"):
        notebook.figure(Edition())


@pytest.mark.parametrize(
    ("owner", "typed", "meant"),
    [
        (lambda: airsim, "Sesion", "Session"),
        (lambda: airsim, "referee_", "Referee"),
        (lambda: wings, "cloud_densty", "cloud_density"),
        (lambda: bismarck, "campain", "open_campaign"),
        (lambda: notebook, "figur", "figure"),
        (duel, "veiw", "view"),
        (lambda: odds(Referee(), wings.spotting_roll), "toframe", "to_frame"),
    ],
)
def test_a_wrong_name_suggests_the_right_one(owner, typed, meant):
    with pytest.raises(AttributeError, match=f"Did you mean {meant}"):
        getattr(owner(), typed)


def test_a_bot_of_ones_own_plays_and_may_leave_a_decision_to_ours():
    def weaver(referee, view, prompt):
        return PLAN if prompt.topic == "plan" else None

    game = duel().with_bots({"defender": weaver}).act("attacker", PLAN)
    assert game.view().plane("D1").flown[-1] == "stall"
    with pytest.raises(BadInput, match="bot of your own"):
        saves.to_text(game)
    idle = simulate("indochina.strike", 2, bots={"French": lambda *_: None})
    assert idle.outcomes == simulate("indochina.strike", 2).outcomes


def test_a_long_simulation_shows_a_bar_in_a_notebook_alone(monkeypatch, capsys):
    monkeypatch.setattr("airsim.display._QUIET_SECONDS", 0)
    monkeypatch.setattr("airsim.simulate.BATCH", 1)
    monkeypatch.delitem(sys.modules, "ipykernel", raising=False)
    simulate("indochina.strike", 2)
    assert capsys.readouterr().out == ""
    monkeypatch.setitem(sys.modules, "ipykernel", sys)
    simulate("indochina.strike", 2)
    assert "2/2" in capsys.readouterr().out


def test_the_engine_loads_only_what_is_asked_for():
    code = """
import sys, airsim
assert not {"airsim.game", "airsim.wings", "rulebook"} & set(sys.modules)
assert "<img" in airsim.Session.start(airsim.Match("wings.dawn-patrol"))._repr_html_()
assert not {"bokeh", "numpy", "pandas", "IPython", "ipywidgets", "tqdm"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_half_planned_turn_says_which_plane_is_next_and_how_to_plan_it():
    game = Session.start(Match("wings.dawn-patrol", seed=7), bots={"defender": "bot"})
    text = shown(game.act("attacker", PLAN))
    assert 'to plan A2. Each plane takes its own .act("attacker", "…")' in text
    assert "Still to plan" in text
    with pytest.raises(BadInput, match="one text"):
        game.act("attacker", PLAN.split(", "))
