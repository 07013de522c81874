"""Whatever a tap does can be typed, and whatever a picture shows is also put in words."""

import random
import re

import pytest

from airsim import Edition, Point, Pose
from airsim.geometry import Segment
from rulebook.book import Book
from rulebook.kit import report
from rulebook.kit.demo import TAP
from rulebook.kit.fields import Look, Zone
from rulebook.kit.rolling import ROLL
from rulebook.kit.screen import Screen
from rulebook.pictures.table import TableMap

NAMES = list(Book.open().demos)
STEPS = 4
# Games that ask for a spot or a bearing early on.
AIMED_GAMES = {
    "wings.strafing.play": {},
    "airwar.dogfight.play": {},
    "indochina.strike.play": {},
}


def fields_of(screen):
    return [field for zone in Zone for field in screen.fields(zone) if field.name != ROLL]


def seen(screen):
    return [drawing.sources() for drawing in screen.run.result.drawings]


def heard(screen):
    descriptions = [drawing.description for drawing in screen.run.result.drawings]
    return [*descriptions, report.prompt(screen), report.ruling(screen), report.details(screen)]


def worked(screen, chance):
    """After a main button if there is one, and otherwise any open choice."""
    offered = [
        (option.is_main, field.name, option.value)
        for field in fields_of(screen)
        for option in field.options
        if option.value != field.value and not option.barred
        if option.value not in ("+menu", "+replay", "+back", "+undo")
    ]
    wanted = [each for each in offered if each[0]] or offered
    return screen.after(*chance.choice(wanted)[1:]) if wanted else screen


def is_tap_typed(screen, chance):
    """None if a tap changes nothing just now."""
    west, south, east, north = screen.run.result.drawings[0].bounds
    across, up = chance.uniform(0.3, 0.7), chance.uniform(0.3, 0.7)
    spot = f"{west + across * (east - west):.1f},{south + up * (north - south):.1f}"
    tapped = screen.after(TAP, spot)
    if seen(tapped) == seen(screen):
        return None
    typed = (
        screen.after(field.name, tapped.run.inputs[field.name] or spot)
        for field in fields_of(screen)
        if field.look in (Look.TEXT, Look.SLIDER, Look.SEGMENTS) and field.name in tapped.run.inputs
    )
    return any((seen(each), heard(each)) == (seen(tapped), heard(tapped)) for each in typed)


@pytest.mark.parametrize("name", NAMES)
def test_each_tap_can_be_typed_and_no_picture_changes_in_silence(book, name, monkeypatch):
    chance, screen = random.Random(name), Screen(book.demo(name).run(Edition()))
    monkeypatch.setattr("secrets.randbelow", chance.randrange)
    if not screen.run.result.drawings:
        assert not screen.run.demo.tapped
        return
    for _ in range(STEPS):
        for drawing in screen.run.result.drawings:
            assert re.fullmatch(r"\S+ \S+ .*[.!?]", drawing.description)
            assert not re.search(r"[a-z]_[a-z]|[{}]|\bNone\b", drawing.description)
        if screen.run.demo.tapped and screen.run.result.drawings:
            assert is_tap_typed(screen, chance) is not False
        before, screen = screen, worked(screen, chance)
        assert seen(screen) == seen(before) or heard(screen) != heard(before)


@pytest.mark.parametrize(("name", "inputs"), AIMED_GAMES.items())
def test_a_game_is_aimed_by_typing_as_it_is_by_a_tap(book, name, inputs, monkeypatch):
    chance, screen = random.Random(name), Screen(book.demo(name).run(Edition(), inputs))
    monkeypatch.setattr("secrets.randbelow", chance.randrange)
    for _ in range(20):
        if (is_typed := is_tap_typed(screen, chance)) is not None:
            break
        screen = worked(screen, chance)
    assert is_typed


def test_a_map_tells_where_its_pieces_are_and_what_its_ruler_reads():
    table = TableMap(90, 90, "cm", "A patrol.")
    table.name(Pose(10, 20.4, 130), "A1")
    table.name(Point(13, 24.4), "Target")
    table.ruler(Segment(Point(10, 20.4), Point(13, 24.4)))
    assert table.description == (
        "A patrol. Across and up from the bottom left: A1 at 10, 20, facing south-east; "
        "Target at 13, 24. The ruler reads 5\N{NO-BREAK SPACE}cm."
    )
