"""The debrief of each system's game, and a second try that knows no secret."""

from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from airsim import Match, Referee, Session, saves
from airsim.airwar.puzzles.debrief import AirWarDebrief
from airsim.frozen import replace
from airsim.game.debrief import Gamble, Luck
from airsim.wings.basics.condition import Condition
from airsim.wings.basics.firing import line_up
from airsim.wings.basics.flying import ghosts
from airsim.wings.basics.manoeuvres import manoeuvre
from airsim.wings.basics.plan_restrictions import Situation
from airsim.wings.basics.planning import legal_plans
from airsim.wings.game.secret_plans import plan_in
from airsim.wings.puzzles.debrief import WingsDebrief
from airsim.wings.puzzles.second_try import TurnAgain
from rulebook.kit.guide import ChapterInfo, Guide, guided_by
from rulebook.kit.keeping.ticks import MET
from rulebook.notebook import play
from rulebook.pictures.airwar.board import BOARD as AIRWAR
from rulebook.pictures.bismarck.board import BOARD as BISMARCK
from rulebook.pictures.indochina.board import BOARD as INDOCHINA
from rulebook.pictures.pbem.mats import MatBoard
from rulebook.pictures.wings.board import BOARD as WINGS
from tests.kit.playing import Table

GAMES = {
    "wings.dawn-patrol": (WINGS, {"planes": 1, "turns": 6}),
    "wings.train-busting": (WINGS, {"turns": 5}),
    "pbem.dogfight": (MatBoard(), {"turns": 4}),
    "airwar.dogfight": (AIRWAR, {"camels": 1, "triplanes": 1, "turns": 4}),
    "indochina.strike": (INDOCHINA, {}),
    "bismarck.solitaire": (BISMARCK, {}),
}


@cache
def played(name, seed=3):
    """A finished game, saved and reopened, with the first seat's view and answer at each choice."""
    game = Session.start(Match(name, GAMES[name][1], seed=seed))
    own, *others = (seat.name for seat in game.state.seats)
    game, choices = game.with_bots(dict.fromkeys(others, "bot")), []
    while not game.outcome:
        action = game.match.bot_action(game.state, own, "bot")
        choices.append((game.prompt(own), game.view(own), action))
        game = game.act(own, action)
    return saves.from_text(saves.to_text(game)), choices


def page_of(name, seed=3):
    return Table.at(play(f"{name}.play", GAMES[name][0]), played(name, seed)[0])


def book_of(session):
    homes = {line.rule: "all.ipynb" for line in session.lines("umpire")}
    return guided_by(Guide({"all.ipynb": ChapterInfo("All", [], [])}, homes, str, list))


@pytest.mark.parametrize("name", [name for name in GAMES if "train" not in name])
def test_a_reopened_game_ends_with_moments_luck_and_new_rules(name):
    page = page_of(name).press("Debrief")
    assert "Moment 1 of" in page.page
    if "Try that turn again" in page.buttons:
        page.press("Try that turn again", "Hint")
        assert "a veteran ranks" in page.page or "any better" in page.page
        while page.buttons["Fly it"][1].barred:
            picks = (o for _, o in page.buttons.values() if "pick" in o.value and not o.barred)
            page.work("action", next(picks).value)
        assert "A veteran ranks it" in page.press("Fly it").page
        page.press("Back to the debrief")
    else:
        assert name.startswith(("indochina", "bismarck"))
    assert "par is" in page.press("Luck").page
    with book_of(page.session):
        assert 'href="all.ipynb#' in page.press("New rules").page
    assert "The score" in page.press("Done").page or "Victory" in page.page or "draw" in page.page


def test_a_rule_is_new_only_in_the_game_that_first_met_it():
    def new_rules(page):
        with book_of(page.session):
            return set(page.press("Debrief", "New rules").screen.run.result.facts["new_rules"])

    first, second = page_of("wings.dawn-patrol"), page_of("wings.dawn-patrol", 4)
    met = new_rules(first)
    assert {"wings.basics.flying", "wings.basics.range"} <= met == new_rules(first.press("Done"))
    second.device[MET] = first.device[MET]
    assert new_rules(second) == {line.rule for line in second.session.lines("umpire")} - met


@pytest.mark.parametrize("name", ["wings.dawn-patrol", "wings.train-busting", "pbem.dogfight"])
def test_a_turn_tried_again_is_judged_as_it_would_have_been_at_the_time(name):
    game, choices = played(name)
    debrief = WingsDebrief(game)
    for moment in debrief.moments[-1:]:
        again = debrief.retry(moment)
        (then,) = (
            view
            for prompt, view, _ in choices
            if (prompt.topic, prompt.about, view.turn)
            == ("plan", again.plane.name, again.view.turn)
        )
        live = TurnAgain(debrief.umpire, then, again.plane.name, plan_in(again.played[0]))
        assert again.worth == live.worth


def test_no_hidden_fact_changes_a_verdict():
    """The enemy's plan and damage, and all that was drawn from that turn on, are made otherwise."""
    game, _ = played("wings.dawn-patrol")
    true, other = WingsDebrief(game), WingsDebrief(game)
    moment = true.moments[-1]
    turn = true.states[moment.frame].turn

    def otherwise(sky):
        own, enemy = sky.planes
        hits = tuple(replace(h, card=replace(h.card, points=0)) for h in enemy.condition.hits)
        hurt = replace(enemy.condition, hits=hits, points=9, engine_hits=1, is_left_barred=True)
        enemy = replace(enemy, condition=hurt, plan=plan_in("stall, right, right"), duties=("x",))
        if sky.turn >= turn:
            enemy = replace(enemy, piece=enemy.piece.shifted(0, 9), condition=Condition(fire=3))
            own = replace(own, condition=Condition(points=13, fire=3))
        return replace(sky, planes=(own, enemy))

    other.states = [otherwise(sky) for sky in true.states]
    one, two = true.retry(moment), other.retry(moment)
    assert len(set(one.worth.values())) > 10
    assert (one.goal, one.worth) == (two.goal, two.worth)
    assert one.judge(one.answers[0]) == two.judge(one.answers[0])


def test_the_chance_of_a_shot_is_a_count_over_the_enemys_plans():
    debrief, referee = WingsDebrief(played("wings.dawn-patrol")[0]), Referee()
    again = debrief.retry(debrief.moments[0])
    own, enemy = again.view.planes

    def path(plane, plan):
        cards = [manoeuvre(referee, plane.model.deck, card) for card in plan]
        return [plane.piece.at(pose) for pose in ghosts(plane.piece.pose, cards)]

    mine = path(own, plan := plan_in(again.answers[0]))
    his = [path(enemy, p) for p in legal_plans(referee, Situation(enemy.model.deck, enemy.flown))]
    his = [one for one in his if all(min(p.peg) >= 0 and max(p.peg) <= 90 for p in one)]
    shots = [
        any(line_up(referee, *pair).cards for pair in zip(mine, one, strict=True)) for one in his
    ]
    assert 0 < again.chances(plan)[0] == pytest.approx(sum(shots) / len(his))


def test_an_airwar_move_is_put_back_as_it_was_asked_with_nothing_of_what_followed():
    game, choices = played("airwar.dogfight")
    debrief = AirWarDebrief(game)
    for moment in debrief.moments:
        again = debrief.retry(moment)
        time = (again.view.turn, again.view.phase)
        ((view, action),) = (
            (v, a)
            for prompt, v, a in choices
            if prompt.topic == "pivots" and (v.turn, v.phase) == time
        )
        assert (again.view, again.played[0]) == (view, action)
        assert again.choices.read(action) in again.plans


def test_a_game_with_no_shot_has_its_closest_call_to_try_again():
    game = Session.start(Match("wings.bombing-raid", {"turns": 1}, seed=1))
    game = game.with_bots({"attacker": "cadet", "defender": "cadet"})
    while not game.outcome:
        game = game.watch()
    debrief = WingsDebrief(game)
    assert not debrief.luck
    assert [debrief.retry(moment).view.turn for moment in debrief.moments] == [1]


def test_luck_is_what_fell_against_the_sources_odds():
    """An AirWar die hits on a 6 or more, and a Crossfire die on a 5 or 6."""
    game, _ = played("airwar.dogfight")
    for luck in (run for run in AirWarDebrief(game).luck if run.what == "shooting"):
        flies = "Camel" if luck.side == "British" else "Dr.1"
        dice = [d for d in game.dice("umpire") if "burst" in d.label and flies in d.label]
        assert luck.fell == sum(int(die.value) >= 6 for die in dice)
        assert luck.expected == sum(Fraction(1, 2 if "D10" in d.label else 6) for d in dice)
    game, _ = played("indochina.strike")
    flak = [int(die.value) for die in game.dice("umpire") if "flak" in die.label]
    luck = INDOCHINA.debrief(game).luck[-1]
    assert (luck.fell, luck.expected) == (sum(n >= 5 for n in flak), Fraction(len(flak), 3))
    game, _ = played("wings.dawn-patrol")
    points = [run for run in WingsDebrief(game).luck if run.scored == "point"]
    for luck, enemy in zip(points, game.state.planes[::-1], strict=True):
        assert luck.fell == sum(hit.card.points for hit in enemy.condition.hits)


def test_a_run_of_luck_is_as_rare_as_a_count_of_the_dice_says():
    luck = Luck("French", "attacks", "die", "hit", [Gamble.needing(5, 6, n) for n in (5, 6, 6, 1)])
    throws = list(product(range(1, 7), repeat=4))
    as_good = sum(sum(face >= 5 for face in throw) >= 3 for throw in throws)
    assert luck.rarity == pytest.approx(as_good / len(throws))
