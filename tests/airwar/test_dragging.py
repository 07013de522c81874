"""The chapters' demos, worked as the page works them: by the grips that they offer."""

import pytest

from airsim import Edition
from rulebook.kit.demo import TAP
from rulebook.kit.screen import Screen


def dragged(book, name, piece, to):
    screen = Screen(book.demo(f"airwar.{name}").run(Edition()))
    grips = screen.run.result.drawings[0].scene.grips.values()
    (address,) = (grip.address for grip in grips if grip.piece == piece)
    screen = screen.after(TAP, f"{address}@{to}")
    assert not screen.error
    return screen.run.result


@pytest.mark.parametrize(
    ("name", "piece", "to", "told"),
    [
        # The first half-move ends at 10, 6.5, and the move at 13.5, 10.
        ("movement.move", "Camel", "8,8.5,105", "45° left, then 5 inches and pivots 60° right"),
        ("movement.move", "Camel", "13.5,10,15", "45° right, then 5 inches and pivots 30° left"),
        ("movement.move", "Camel", "15,6.5,105", "pivots 60° at most"),
        ("movement.template", "Camel", "-2,0.5", "75° left is too sharp"),
        ("movement.template", "Camel", "1,1", "45° right is allowed"),
        ("firing.pool", "Camel", "11,3,180", "outside the Camel's gun arc"),
        ("sequence.tailing", "Dr.1", "13.5,11,180", "not behind the line"),
        ("shot", "Dr.1", "15,1", "13 inches away, out of range"),
        ("firing.heat", "Camel", "0,9", "From here, 4D6 averages 0.7"),
        # Abreast at 3 and 9, against 21 and 27: 12 inches across, and 36 up.
        ("aeroplanes.setup", "British", "6,20", "38 inches apart"),
    ],
)
def test_the_ruling_follows_the_piece(book, name, piece, to, told):
    assert told in dragged(book, name, piece, to).ruling
