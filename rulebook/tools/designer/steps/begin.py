"""What to start from."""

from functools import partial

from airsim.wings.scenarios import loader
from airsim.wings.scenarios.schema import ScenarioFile
from rulebook.tools.club_scenarios.shelf import Shelf
from rulebook.tools.designer import beginnings
from rulebook.tools.designer.page import Offer, Page, Place

_FIRST = Place("story")


def fill(page: Page, shelf: Shelf) -> None:
    referee = page.referee

    def kept(text: str) -> ScenarioFile:
        return beginnings.settled(referee, loader.from_text(text, referee.edition))

    page.prompt = "What shall we start from?"
    blank = partial(beginnings.blank, referee)
    page.buttons("", Offer("An empty sky", _FIRST, blank, is_main=True))
    page.buttons(
        "Or one of the booklet's, to make your own",
        *(
            Offer(str(one), _FIRST, partial(beginnings.settled, referee, one))
            for one in loader.all_scenarios()
        ),
    )
    page.buttons(
        "Or one that is kept on this device",
        *(Offer(one.title, _FIRST, partial(kept, one.text)) for one in shelf.scenarios),
    )
