"""The Pick-up scenario's three stories, and its roll for a variant."""

from enum import StrEnum

from airsim.frozen import replace
from airsim.game.options import Option, labelled, switch
from airsim.referee import Referee
from airsim.wings.mechanisms.mechanism import Mechanism
from airsim.wings.scenarios.values import Values
from airsim.wings.setup.set_up import SetUp


class Variant(StrEnum):
    STANDARD = "standard"
    NOVICES = "novices"
    ON_THE_WING = "on the wing"


# In the order of the chapter's briefings for the attacker.
_STORIES = {
    "airman": "A two-seater goes to fetch a downed airman",
    "spy": "A two-seater goes to fetch Agent Orange",
    Variant.ON_THE_WING: "Any scout may lift the crashed pilot off on its wing",
}


def roll_variant(referee: Referee) -> Variant:
    """Roll for the variant of Pick-up to play."""
    rule = referee.rule("wings.pick-up.variants")
    face, row = rule.roll_on("table", "the variant")
    rule.says("The variant rolls {face}: {variant}.", face=face, variant=row.word("variant"))
    return Variant(row.word("variant"))


class PickUpStories(Mechanism):
    words = ("pick-up stories",)

    def options(self, referee: Referee) -> dict[str, Option]:
        variant = labelled("variant", "Variant", {str(one): one.capitalize() for one in Variant})
        story = labelled("story", "The two-seater fetches", {"airman": "An airman", "spy": "A spy"})
        own = (
            replace(variant, scored=True, needs=("roll_variant", False)),
            replace(switch("roll_variant", "Roll for the variant"), more=True),
            replace(story, more=True),
        )
        return super().options(referee) | {option.name: option for option in own}

    def settle(self, values: Values) -> Values:
        referee = values.referee
        variant = roll_variant(referee) if values.is_on("roll_variant") else values.word("variant")
        if variant != Variant.STANDARD:
            referee.rule("wings.pick-up.variants").says("The variant is “{it}”.", it=variant)
        story = variant if variant == Variant.ON_THE_WING else values.word("story")
        speech = list(_STORIES).index(story)
        return super().settle(values.adding(variant=str(variant), speech=speech))

    def start(self, values: Values, laid: SetUp) -> SetUp:
        story, variant = list(_STORIES.values())[values.count("speech")], values.word("variant")
        summary = story + (", against novices." if variant == Variant.NOVICES else ".")
        values.referee.rule("wings.pick-up.stories").says("{summary}", summary=summary)
        return super().start(values, replace(laid, summary=summary).adding(variant=variant))
