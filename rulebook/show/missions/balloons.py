"""What happens to a balloon: hits, flames, the blast and the observers' jump."""

from collections.abc import Iterable

from airsim import Illegal, Odds, Referee, words
from airsim.errors import find
from airsim.wings import Layout, Table
from airsim.wings.basics.condition import Condition
from airsim.wings.mechanisms.balloons.balloon import Balloon, Blast
from airsim.wings.setup.pieces import Piece
from rulebook.kit.controls import Choice, Control, Switch
from rulebook.kit.result import Note, Result, Rows
from rulebook.kit.taps import Button, Buttons
from rulebook.kit.wording import odds_of
from rulebook.pictures.wings.missions.balloons import race_chart, ringed_map, side_view

SKY = Layout(Table(56, 46))
SYMBOL_CARDS = ("4 smoke", "3 engine", "2 left rudder", "2 fire", "2 red jam")
INCENDIARY_CONTROLS: dict[str, Control] = {
    "drawn": Choice(SYMBOL_CARDS, label="The card drawn"),
    "smoking": Switch(label="The plane is already smoking"),
}


def balloon_race(ends: Odds[int | None], turns: int) -> Result:
    """The chance that the flames win, turn by turn."""
    return Result(
        race_chart(ends, turns),
        ruling=f"Left alone, will it blow up? {words.capitalised(odds_of(ends.chance()))}.",
        odds={"blows_up": ends.map(bool)},
    )


def tapped_decks(bursts: Iterable[str]) -> list[str]:
    """The damage deck for each tap on the buttons of `balloon_hits`."""
    return [find("deck", burst, "AB") for burst in bursts]


def balloon_hits(referee: Referee, balloon: Balloon) -> Result:
    """The balloon from the side, with buttons to draw another card."""
    barred = "" if balloon.is_aloft else "There is nothing left to shoot at."
    guns = Button("Twin guns", "A", barred, is_main=True), Button("One gun", "B", barred)
    return Result(
        side_view(referee, balloon),
        Buttons("Draw a card for", *guns),
        cards_so_far(balloon),
        ruling=referee.why[-1] if balloon.cards else "The balloon is untouched.",
        facts={"damage": balloon.points, "flames": balloon.flames, "state": balloon.state},
    )


def balloon_blast(referee: Referee, balloon: Balloon, plane: Piece, blast: Blast) -> Result:
    """The reach of the blast, and what the plane draws."""
    reach, draws = referee.rule("wings.balloons.explosion").length("reach"), blast.draws
    picture = ringed_map(SKY.adding(balloon.piece, plane), balloon.piece.peg, reach)
    ruling = f"Caught: draw from damage deck {words.listed(draws)}." if draws else "Clear of it."
    return Result(picture, ruling=ruling, allowed=not draws, facts={"cards": len(draws)})


def incendiary_card(
    ordinary: tuple[Condition, Balloon], incendiary: tuple[Condition, Balloon]
) -> Result:
    """What one card does to a plane and to a balloon, from each kind of bullet."""
    plain, hot = _harm(*ordinary), _harm(*incendiary)
    rows = zip(("Balloon", "Plane"), plain, hot, strict=True)
    return Result(
        Rows("What it does", ("To a", "Ordinary", "Incendiary"), rows),
        ruling=f"From incendiaries: {hot[0]} for a balloon, and {hot[1]} for a plane.",
        facts={"balloon": hot[0], "plane": hot[1]},
    )


def observers_jump(referee: Referee, balloon: Balloon, refusal: Illegal | None = None) -> Result:
    """The balloon at its height, and whether the observers may jump from there."""
    return Result(
        side_view(referee, balloon),
        ruling=f"No. {refusal}" if refusal else "Yes: they are high enough to jump.",
        allowed=not refusal,
        facts={"may_jump": not refusal},
    )


def cards_so_far(balloon: Balloon) -> Note | None:
    return Note(f"Cards so far: {', '.join(map(str, balloon.cards))}.") if balloon.cards else None


def _harm(plane: Condition, balloon: Balloon) -> tuple[str, str]:
    ills = {
        "an engine hit": plane.engine_hits,
        "a rudder hit": plane.is_left_barred or plane.is_right_barred,
        "smoke": plane.smoke,
        "fire": plane.fire,
    }
    symptoms = [ill for ill, has_it in ills.items() if has_it] or ["points only"]
    return "fire" if balloon.flames else "points only", words.listed(symptoms)
