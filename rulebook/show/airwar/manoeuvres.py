"""The cards: each flown well and badly, and laid as a bluff."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from airsim import Edition, Odds, Referee, odds, words
from airsim.airwar import manoeuvres
from airsim.airwar.manoeuvres import Helm
from airsim.airwar.movement import FlownMove
from airsim.airwar.planes import LEFT, RIGHT, Attempt, Card, Plane
from airsim.airwar.speed import change_speed
from airsim.frozen import replace
from rulebook.kit.controls import Choice, Control, Number, RuleSwitch, Switch
from rulebook.kit.drills.question import Question
from rulebook.kit.fields import Field, Look
from rulebook.kit.result import Result, Rows
from rulebook.kit.views.charts import Bars
from rulebook.kit.wording import odds_of
from rulebook.pictures.airwar import moves
from rulebook.pictures.airwar.cards import card_face
from rulebook.show.airwar.movement import pivot_controls
from rulebook.show.airwar.readings import both_ways


@dataclass(frozen=True)
class CardChoice(Choice):
    """A choice among manoeuvre cards, laid out face up."""

    def fields(self, name: str, text: str, edition: Edition) -> list[Field]:
        (menu,) = super().fields(name, text, edition)
        cards = (
            replace(
                o, is_main=o.value == menu.value, face=card_face(Referee(edition), Card(o.value))
            )
            for o in menu.options
        )
        return [
            replace(menu, look=Look.BUTTONS, value="", options=tuple(cards), style="rb-hand rb-fan")
        ]


MANOEUVRES = [card for card in Card if card.is_manoeuvre]
JINK_SWITCH = RuleSwitch(
    rule="airwar.manoeuvres.jink-failure",
    figure="stays_short",
    label="A failed Jink is still short",
)
_BREAK_SWITCH = RuleSwitch(
    rule="airwar.manoeuvres.break", figure="either_way", label="A Break may pivot either way"
)
MANOEUVRE_CONTROLS: dict[str, Control] = {
    "card": CardChoice(MANOEUVRES, Card.BARREL_ROLL),
    "speed": Number(4, 11, default=9),
    "side": Choice({LEFT: "Left", RIGHT: "Right"}, RIGHT),
    "skill": Number(-2, 2, default=0, label="Pilot skill", more=True),
}
BREAK_CONTROLS: dict[str, Control] = {**pivot_controls(90, 90), "free": _BREAK_SWITCH}
BLUFF_CONTROLS: dict[str, Control] = {
    "yours": CardChoice([Card.DUMMY, *MANOEUVRES], label="Your card"),
    "his": CardChoice([Card.NONE, *MANOEUVRES], Card.BREAK_LEFT, label="His guess"),
    "tries": Switch(True, label="He tries to copy you"),
}


def full_helm(referee: Referee, plane: Plane, attempt: Attempt, side: int) -> Helm:
    """The card flown to its limit, for a picture of it."""
    left, right = manoeuvres.pivots(referee, plane, attempt)
    side = {Card.BREAK_LEFT: LEFT, Card.BREAK_RIGHT: RIGHT}.get(attempt.card, side)
    turn = left if side == LEFT else right
    return Helm(turn, turn, side, manoeuvres.dive_gains(referee)[-1])


def _results_table(plane: Plane, passed: FlownMove, failed: FlownMove) -> Rows:
    rows = (("Comes off", *_outcome(passed, plane)), ("Fails", *_outcome(failed, plane)))
    return Rows("", ("", "Flies", "Turns", "Speed"), rows)


def _outcome(flight: FlownMove, before: Plane) -> tuple[str, str, str]:
    turn = (flight.plane.pose.heading - before.pose.heading) % 360
    change, attempt = flight.plane.speed_change, flight.plane.attempt
    speed = f"{change:+}".replace("-", "−") if change else "the same"
    return (
        words.amount(round(flight.distance, 1), "inch"),
        words.amount(min(turn, 360 - turn), "degree"),
        "−D6" if attempt.card.is_break and not attempt.passed else speed,
    )


def manoeuvre(referee: Referee, camel: Plane, side: int, flight: FlownMove, after: Plane) -> Result:
    """The card as it was flown, beside what the other result of the roll would have been."""
    aside, attempt = referee.aside(), after.attempt
    opposite = Attempt(attempt.card, not attempt.passed)
    other = manoeuvres.fly(aside, camel, opposite, full_helm(aside, camel, opposite, side))
    flights = (flight, other) if attempt.passed else (other, flight)
    chances = odds(referee, manoeuvres.try_card, camel, attempt.card)
    return Result(
        moves.both_results(camel, *flights),
        _results_table(camel, *flights),
        ruling=f"The {attempt.card} {'comes off' if attempt.passed else 'fails'}"
        f"{', and the Camel stalls' * after.is_stalled}.",
        allowed=attempt.passed,
        facts={"comes_off": attempt.passed, "stalls": after.is_stalled},
        odds={"comes_off": chances.map(lambda each: each.passed)},
        hide=() if attempt.card.is_slide else ["side"],
    )


def jink(
    referee: Referee, camel: Plane, inches: float, rule: Callable[[Referee, Plane], float]
) -> Result:
    """The inches flown this time, among the odds of the `rule` that gave them."""

    def whole_way(other: Referee) -> Fraction:
        return odds(other, rule, camel).chance(lambda flown: flown == camel.speed)

    chances = odds(referee, rule, camel)
    return Result(
        Bars("Inches flown", chances, inches),
        both_ways(referee, JINK_SWITCH, "Flies the whole way", whole_way),
        ruling=referee.why[-1],
        facts={"inches": inches},
        odds={"inches": chances},
    )


def planned_break(
    referee: Referee,
    camel: Plane,
    helm: Helm,
    flight: FlownMove | None,
    rule: Callable[[Referee, Plane, Helm], FlownMove | None],
) -> Result:
    """A Break to the right, flown or refused, and the odds of the `rule` that decided it."""

    def flown(other: Referee) -> Fraction:
        return odds(other, rule, camel, helm).chance()

    breaking = replace(camel, attempt=Attempt(Card.BREAK_RIGHT))
    return Result(
        moves.move_map(referee, breaking, helm, allowed=bool(flight)),
        both_ways(referee, _BREAK_SWITCH, "Flown as planned", flown),
        ruling=referee.why[-1] if flight else f"Not this time. {referee.why[-1]}",
        allowed=bool(flight),
        facts={"flown": bool(flight)},
    )


def bluff(yours: Card, his: Card, chances: Odds[Card]) -> Result:
    """Whether the card that he ends up with matches yours."""
    right = yours if yours.is_manoeuvre else Card.NONE
    fooled = chances.chance(lambda card: card is not right)
    return Result(
        Bars("What he ends up with", chances, his),
        ruling=f"He {'matches you' if his is right else 'is fooled'}. "
        f"The chance of fooling him is {odds_of(fooled)}.",
        allowed=his is not right,
        facts={"his_card": his},
        odds={"his_card": chances},
    )


def ask_speed_after(referee: Referee, before: Plane, after: Plane) -> Question:
    """What speed does the manoeuvre leave?"""
    aside, card, passed = referee.aside(), after.attempt.card, after.attempt.passed
    other = change_speed(aside, manoeuvres.fly(aside, before, Attempt(card, not passed)).plane)
    missed = manoeuvres.rule_of(card) + ("" if passed else "-failure")
    return Question(
        f"At speed {before.speed}, your {card} {'comes off' if passed else 'fails'}. "
        "What is your speed after this phase?",
        answer=after.speed,
        mistakes=dict.fromkeys([other.speed, before.speed, before.speed - 2], missed),
    )


def ask_if_passed(skill: int, face: int, attempt: Attempt) -> Question:
    """Does the card come off on that roll?"""
    return Question.yes_or_no(
        f"A pilot with skill {skill} rolls {face} for a {attempt.card}. Does it come off?",
        answer=attempt.passed,
        rule=manoeuvres.rule_of(attempt.card),
    )
