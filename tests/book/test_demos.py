"""Every demo in the book, over the range of every control and along random walks."""

import json
import random
import re

import pytest

from airsim import Edition
from rulebook.book import Book
from rulebook.kit.demo import AIM, TAP
from rulebook.kit.drills.drill import Drill
from rulebook.kit.fields import Look, Zone
from rulebook.kit.play.game import Play
from rulebook.kit.play.seat import AMOUNT
from rulebook.kit.rolling import ROLL, SEED
from rulebook.kit.screen import Screen
from rulebook.kit.views import plain, report

EDITION = Edition()
NAMES = list(Book.open().demos)
MOST_STOPS = 13
STEPS = 20


def fields_of(screen):
    return [field for zone in Zone for field in screen.fields(zone) if field.name != ROLL]


def events_of(field):
    if field.look is Look.SWITCH:
        return ["true", "false"]
    values = [option.value for option in field.options]
    return values[: -1 : len(values) // MOST_STOPS + 1] + values[-1:]


def seen(screen):
    drawings = screen.run.result.drawings
    return [(d.labels, d.ground.areas, d.pieces.areas, d.pieces.lines) for d in drawings]


def heard(screen):
    """All that a screen reader is given."""
    descriptions = [drawing.description for drawing in screen.run.result.drawings]
    return [*descriptions, report.prompt(screen), report.ruling(screen), report.details(screen)]


def check(screen):
    result = screen.run.result
    assert result.ruling or result.prompt
    assert all(sum(odds.values()) == 1 for odds in result.odds.values())
    json.dumps(
        [plain.run_data(screen.run), [d.as_data() for d in result.drawings]], allow_nan=False
    )
    for drawing in result.drawings:
        assert re.fullmatch(r"\S+ .+[.!?]", drawing.description)
        assert not [grip for grip in drawing.scene.grips.values() if "Tracer" in grip.piece]
    labels = (text for f in fields_of(screen) for text in (f.label, *(o.label for o in f.options)))
    page = re.sub(
        "<[^>]+>", " ", report.prompt(screen) + report.ruling(screen) + report.details(screen)
    ) + " ".join([*labels, *(drawing.description for drawing in result.drawings)])
    page = re.sub(r"[\w-]{60,}", "", page)  # A code to copy may hold an underscore.
    assert not re.search(r"[a-z]_[a-z]|[{}]|\bNone\b|\bTrue\b|\bFalse\b", page)


@pytest.mark.parametrize("name", NAMES)
def test_every_setting_of_each_control_gives_a_ruling(book, name):
    start = Screen(book.demo(name).run(EDITION))
    screens = []
    for field in fields_of(start):
        screens += (settings := [start.after(field.name, event) for event in events_of(field)])
        if any(seen(screen) != seen(start) for screen in settings):
            is_told = any(heard(screen) != heard(start) for screen in settings)
            assert is_told, f"{field.name} changes the picture, and no word on the page"
    for screen in (start, *screens):
        check(screen)
    if posed := start.run.result.posed:
        assert posed().pieces.areas
    # A page at the top is a tool, as a course is, and rules on nothing.
    if "/" in book.demos[name].path and ".course" not in name:
        assert any(screen.run.referee.why for screen in (start, *screens))


@pytest.mark.parametrize("name", NAMES)
def test_a_random_walk_can_be_repeated_from_its_inputs(book, name, monkeypatch):
    chance, demo = random.Random(name), book.demo(name)
    monkeypatch.setattr("secrets.randbelow", chance.randrange)
    screen = Screen(demo.run(EDITION))
    for _ in range(STEPS):
        choices = [(f.name, chance.choice(e)) for f in fields_of(screen) if (e := events_of(f))]
        choices.append((SEED, str(chance.randrange(1000))))
        if demo.tapped and screen.run.result.drawings:
            west, south, east, north = screen.run.result.drawings[0].bounds
            spot = f"{chance.uniform(west, east):.1f},{chance.uniform(south, north):.1f}"
            choices += [(TAP, spot)] * 2
        screen = screen.after(*chance.choice(choices))
        check(screen)
    again = demo.run(EDITION, screen.run.changed)
    assert plain.run_data(again) == plain.run_data(screen.run)


def is_a_tap_typed(screen):
    """Does some field do just what a tap does? None if a tap does nothing now."""
    if not screen.run.result.drawings:
        return None
    west, south, east, north = screen.run.result.drawings[0].bounds
    spot = f"{0.4 * west + 0.6 * east:.1f},{0.7 * south + 0.3 * north:.1f}"
    tapped = screen.after(TAP, spot)
    if not tapped.error and seen(tapped) == seen(screen):
        return None
    kept = {name: text for name, text in tapped.run.changed.items() if name in screen.run.demo.own}
    typed = (
        screen.after(field.name, event)
        for field in fields_of(screen)
        for event in (kept.get(field.name), spot, f"{field.value};{spot}")
        if event and (field.name in screen.run.demo.tapped or field.name == AMOUNT)
    )
    return any((seen(each), heard(each)) == (seen(tapped), heard(tapped)) for each in typed)


@pytest.mark.parametrize("name", NAMES)
def test_a_tap_can_be_typed_instead(book, name):
    demo = book.demo(name)
    if demo.tapped and not isinstance(demo, Play):
        for aim in demo.tapped:
            screen = Screen(demo.run(EDITION, {AIM: aim} if len(demo.tapped) > 1 else {}))
            assert is_a_tap_typed(screen) is not False, aim


@pytest.mark.parametrize(
    ("name", "inputs"),
    [
        ("wings.cloudy-patrol.play", {"seed": "4"}),
        ("airwar.dogfight.play", {"seed": "3"}),
        ("indochina.strike.play", {"seed": "3"}),
    ],
)
def test_a_game_is_aimed_by_typing_as_it_is_by_a_tap(book, name, inputs):
    screen = Screen(book.demo(name).run(EDITION, inputs))
    for _ in range(STEPS):
        if (is_typed := is_a_tap_typed(screen)) is not None:
            break
        moves = [(f.name, o) for f in screen.fields(Zone.BELOW) for o in f.options if not o.barred]
        field, move = max(moves, key=lambda move: (move[1].is_main, "pick:" in move[1].value))
        screen = screen.after(field, move.value)
    assert is_typed


@pytest.mark.parametrize("name", [name for name in NAMES if re.fullmatch(r".+\..+\.drill", name)])
def test_a_drill_varies_and_explains_each_answer(book, name):
    drill = book.demo(name)
    assert isinstance(drill, Drill)
    for first in range(len(drill.makers)):
        posed = [drill.pose(EDITION, first + n * len(drill.makers)) for n in range(16)]
        assert len({each.question.answer for each in posed}) > 1, drill.makers[first].__name__
        for each in posed:
            assert each.referee.why
            assert each.question.answer in each.choices
            assert 2 <= len(each.choices) <= 5
