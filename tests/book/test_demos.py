"""Every demo in the book, over the range of every control and along random walks."""

import json
import random
import re

import pytest

from airsim import Edition
from rulebook.book import Book
from rulebook.kit import plain, report
from rulebook.kit.demo import TAP
from rulebook.kit.drill import Drill
from rulebook.kit.fields import Look, Zone
from rulebook.kit.rolling import ROLL, SEED
from rulebook.kit.screen import Screen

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


def check(screen):
    result = screen.run.result
    assert result.ruling or result.prompt
    assert all(sum(odds.values()) == 1 for odds in result.odds.values())
    json.dumps(
        [plain.run_data(screen.run), [d.as_data() for d in result.drawings]], allow_nan=False
    )
    labels = (text for f in fields_of(screen) for text in (f.label, *(o.label for o in f.options)))
    page = re.sub(
        "<[^>]+>", " ", report.prompt(screen) + report.ruling(screen) + report.details(screen)
    ) + " ".join(labels)
    assert not re.search(r"[a-z]_[a-z]|[{}]|\bNone\b|\bTrue\b|\bFalse\b", page)


@pytest.mark.parametrize("name", NAMES)
def test_every_setting_of_each_control_gives_a_ruling(book, name):
    start = Screen(book.demo(name).run(EDITION))
    screens = [
        start.after(field.name, event) for field in fields_of(start) for event in events_of(field)
    ]
    for screen in (start, *screens):
        check(screen)
    if posed := start.run.result.posed:
        assert posed().pieces.areas
    if "/" in book.demos[name].path:  # A page at the top is a tool, and rules on nothing.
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


@pytest.mark.parametrize("name", [name for name in NAMES if name.endswith(".drill")])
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
