"""Every scenario, over its options and many seeds: a legal table, and no secret let slip."""

import json
import random
from dataclasses import astuple
from itertools import combinations

import pytest
import shapely

from airsim import BadInput, Edition, Illegal, Referee
from airsim.wings import Side
from airsim.wings.basics.aircraft import aircraft_names
from airsim.wings.scenarios.loader import all_scenarios, scenario, scenario_ids
from airsim.wings.setup.pieces import PieceKind
from rulebook.kit.fields import Zone
from rulebook.kit.screen import Screen
from rulebook.kit.views import plain, report
from rulebook.tools.wings.table_code import from_code
from tests.wings.checks import HAIR, assert_in_formation, assert_on_table_and_apart

EDITION = Edition()
SEED = 918273
SQUARE = {"dawn-patrol", "cloudy-patrol", "strafing"}
OBJECTIVES = {PieceKind.OBJECTIVE, PieceKind.TRAIN, PieceKind.BALLOON, PieceKind.GROUND_TARGET}

every_scenario = pytest.mark.parametrize("chosen", all_scenarios(), ids=lambda each: each.id)


def mixes(chosen, count):
    """Options picked at random."""
    chance = random.Random(chosen.id)
    values = {option.name: list(option.values) for option in chosen.options(Referee())}
    return [{name: chance.choice(v) for name, v in values.items()} for _ in range(count)]


def set_ups(chosen):
    """Each value of each option in view, then mixes of them all. A rule may refuse a force."""
    singles = [
        {o.name: value} for o in chosen.options(Referee()) if not o.more for value in o.values
    ]
    for seed, options in enumerate(singles + mixes(chosen, 25)):
        try:
            chosen.forces(Referee(seed=seed), **options)
        except Illegal:
            continue
        yield chosen.set_up(Referee(seed=seed), **options)


def outline(piece):
    return shapely.Polygon(piece.base.corners)


def assert_legal(chosen, laid):
    layout, depth = laid.layout, 90 if chosen.id in SQUARE else 135
    planes = layout.all(PieceKind.PLANE)
    assert (layout.table.width, layout.table.depth) == (90, depth)
    assert_on_table_and_apart(planes, depth=depth)
    for side in Side:
        if flight := [plane for plane in planes if plane.side is side]:
            assert_in_formation(flight)
    entered = [plane.name for plane in planes] + [plane.plane for plane in laid.waiting]
    assert sorted(entered) == sorted(flyer.name for flyer in laid.flyers)
    assert {flyer.model for flyer in laid.flyers} <= set(aircraft_names(Referee()))
    assert len({piece.name for piece in layout.pieces}) == len(layout.pieces)
    table = shapely.box(-HAIR, -HAIR, 90 + HAIR, depth + HAIR)
    assert all(table.covers(outline(piece)) for piece in layout.pieces)
    ground = [p for p in layout.pieces if p.kind not in (PieceKind.PLANE, PieceKind.CLOUD)]
    objectives = [piece for piece in ground if piece.kind in OBJECTIVES]
    covered = [(cloud, piece) for cloud in layout.all(PieceKind.CLOUD) for piece in objectives]
    for one, other in (*combinations(ground, 2), *covered):
        assert outline(one).intersection(outline(other)).area < HAIR


@every_scenario
def test_every_set_up_is_legal(chosen):
    laid_out = list(set_ups(chosen))
    for laid in laid_out:
        assert_legal(chosen, laid)
    assert len({laid.layout for laid in laid_out}) > 10
    assert any(laid.layout.all(PieceKind.CLOUD) for laid in laid_out)


@every_scenario
def test_clouds_and_formations_re_roll_nothing_else(chosen):
    def ground(laid):
        sky = (PieceKind.PLANE, PieceKind.CLOUD)
        return [piece for piece in laid.layout.pieces if piece.kind not in sky], laid.facts

    for seed in range(5):
        usual = chosen.set_up(Referee(seed=seed))
        cloudy = chosen.set_up(Referee(seed=seed), clouds=True)
        echelon = chosen.set_up(Referee(seed=seed), clouds=True, attacker_formation="echelon-left")
        assert ground(usual) == ground(cloudy) == ground(echelon)
        assert usual.layout.all(PieceKind.PLANE) == cloudy.layout.all(PieceKind.PLANE)
        assert cloudy.layout.all(PieceKind.CLOUD) == echelon.layout.all(PieceKind.CLOUD)


def page(run):
    """All that a reader is shown."""
    screen = Screen(run)
    fields = [repr(field) for zone in Zone for field in screen.fields(zone)]
    drawings = [drawing.as_data() for drawing in run.result.drawings]
    shown = [report.ruling(screen), report.details(screen), fields, drawings, plain.run_data(run)]
    return json.dumps(shown, ensure_ascii=False)


@every_scenario
def test_no_players_view_or_link_holds_a_secret_or_the_seed(book, chosen):
    demo, checked = book.demo("wings.setup"), 0
    for options in [{}, *mixes(chosen, 3)]:
        try:
            laid = chosen.set_up(Referee(seed=SEED), **options)
        except Illegal:
            continue
        inputs = {name: str(value) for name, value in options.items()}
        inputs |= {"scenario": chosen.id, "seed": str(SEED)}
        umpire = demo.run(EDITION, inputs)
        players = demo.run(EDITION, inputs | {"view": "players"})
        linked = demo.run(EDITION, players.result.share)
        assert umpire.result.share is None
        assert page(demo.run(EDITION, umpire.own_changes)) == page(umpire)
        assert list(players.result.share) == ["code"]
        assert linked.result.facts["pieces"] == players.result.facts["pieces"]
        assert (players.referee.why, players.referee.dice.throws) == ([], [])
        sheet = from_code(players.result.share["code"])
        for public in (page(players), page(linked), repr(astuple(sheet))):
            assert str(SEED) not in public
            assert not any(secret.text in public for secret in laid.secrets)
        models = {piece.name: piece.model for piece in sheet.layout.pieces}
        for secret in laid.secrets:
            assert secret.text in plain.run_text(umpire)
            assert models.get(secret.piece, "") == secret.disguise
        checked += 1
    assert checked


@every_scenario
def test_every_exit_and_offered_event_can_be_scored(chosen):
    start = chosen.at_table(Referee())
    before = start.score()
    for plane in start.sky.planes:
        for way, least in {"down": 2, "home": 0, "away": 0}.items():
            after = start.after(f"{plane.name}: {way}").score()
            assert after.of(plane.side.enemy) - before.of(plane.side.enemy) >= least
    for *_, event in start.offers():
        assert start.why_not(event) or start.after(event).score().attacker >= 0
    adjusted = start.after("defender: adjust -1").score()
    assert (adjusted.attacker, adjusted.defender) == (before.attacker, before.defender - 1)


def test_a_scenario_is_found_by_its_own_id():
    assert [scenario(name).id for name in scenario_ids()] == list(scenario_ids())
    with pytest.raises(BadInput, match="Did you mean dawn-patrol"):
        scenario("dawn-petrol")


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ({"planes": "5"}, "Planes a side: “5” will not do"),
        ({"scenario": "secret-conference", "attacker": "Allied"}, "use German"),
        ({"scenario": "secret-conference", "altitude": "true"}, "no option called “altitude”"),
    ],
)
def test_an_option_that_the_scenario_lacks_is_refused(book, inputs, message):
    with pytest.raises(BadInput, match=message):
        book.demo("wings.setup").run(EDITION, inputs)


def test_a_new_scenario_brings_its_own_options_and_keeps_the_shared_ones(book):
    screen = Screen(book.demo("wings.setup").run(EDITION, {"planes": "4"}))
    screen = screen.after("defender_formation", "echelon-left").after(
        "scenario", "secret-conference"
    )
    fields = {field.name: field.value for zone in Zone for field in screen.fields(zone)}
    assert not screen.error
    assert "planes" not in fields
    assert (fields["scouts"], fields["defender_formation"]) == ("0", "echelon-left")
