"""What a wargamer types at first is either understood, or answered with what to write."""

import pytest

from airsim import Referee
from airsim.wings.scenarios import loader
from airsim.wings.scenarios.checking import mistakes


def written(line="", plane="Camel"):
    return f"title: Slips\nsides:\n  Us: {{planes: {plane}}}\n  Them: {{planes: scout}}\n{line}\n"


@pytest.mark.parametrize(
    ("width", "cm"),
    [
        ('50"', 127),
        ("50”", 127),
        ("50 Inches", 127),
        ("27½in", 69.85),
        ("3 ft", 91.44),
        ("3'", 91.44),
        ("900mm", 90),
    ],
)
def test_a_length_keeps_its_unit(width, cm):
    laid = loader.from_text(written(f"table:\n  width: {width}")).set_up(Referee())
    assert laid.layout.table.width == pytest.approx(cm)


def test_half_a_ruler_may_be_said_in_words():
    def laid(length):
        text = written(f"ground: {{shed: {{kind: target, from_edge: {length}}}}}")
        return loader.from_text(text).set_up(Referee()).layout

    assert laid("half a ruler") == laid("0.5 rulers") != laid("a ruler")


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (written("table: 90 x 135"), "{width: 90, depth: 135}"),
        (written("turns: none"), "needs a whole number, not “none”"),
        (written(plane="2 Fokker Dr.I"), "{type: Fokker Dr.I, count: 2}"),
        (written(plane="Spad 13"), "SPAD XIII"),
        (written(plane="LFG Roland"), "Roland C.II"),
        (written("rules: {wind: {text: Roll., table: {5 or 6: gale}}}"), "is not a roll"),
    ],
)
def test_a_slip_is_told_what_to_write(text, advice):
    (mistake,) = mistakes(text)
    assert advice in mistake.message
