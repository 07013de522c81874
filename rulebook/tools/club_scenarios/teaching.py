"""A drill and a lesson, made from a club's file."""

from airsim import Referee, words
from airsim.formats.yaml_text import Outline
from airsim.game.events import Event
from airsim.wings.game.events import EXITS
from airsim.wings.scenarios.scenario import Scenario
from airsim.wings.scoring import Score
from airsim.wings.setup.table import Side
from rulebook.kit.drills.question import Question
from rulebook.tools.wings.club_chapter import SCORING, rules_by_heading

_MOST_RULES, _QUESTIONS = 30, 3


def what_is_the_score(scenario: Scenario, referee: Referee) -> Question:
    """After one plane has gone, and perhaps one deed before that."""
    game = scenario.at_table(referee.aside())
    deeds = [offer for offer in game.offers() if not game.why_not(offer.event)]
    told = []
    if deed := referee.pick([None, *deeds], "the deed"):
        game = game.after(deed.event)
        told.append(f"{deed.heading}: {deed.label}.")
    exits = [Event(verb, plane.name) for plane in game.sky.planes for verb in EXITS]
    gone = referee.pick([event for event in exits if not game.why_not(event)], "the ending")
    side = scenario.file.name_of(game.sky.plane(gone.who).side)
    told.append(f"{gone.who}, flying for the {side}, {EXITS[gone.verb]}.")
    game = game.after(gone)
    game.umpire.why.clear()
    score = game.score()
    referee.why += game.umpire.why
    # Each mistake is to overlook one award, or to give it to the wrong side.
    slips = [
        (_told(score, award.side, award.vp, moved), award.rule)
        for award in score.awards
        for moved in (0, award.vp)
    ]
    slips += [(_told(score, side, -1, 0), "wings.victory.winner") for side in Side]
    return Question(
        f"{' '.join(told)} Nothing else happens, and the game stops. What is the score?",
        answer=_told(score, Side.ATTACKER, 0, 0),
        # With none, another is asked: nobody could know a score that hangs on a die.
        mistakes=[] if game.umpire.dice.throws else slips[:4],
    )


def lesson_on(scenario: Scenario) -> Outline:
    """As a lesson's file has it: the story, the table, the club's rules, and some questions."""
    name, sections = scenario.game.name, rules_by_heading(scenario)
    own = {rule.id for rule in scenario.club_rules}
    rules = [rule for ids in sections.values() for rule in ids if rule in own]
    steps: list[Outline] = [
        {"demo": f"{name}.story", "ask": "What is each side here to do?"},
        {"demo": f"{name}.setup", "ask": "Where does everything start?"},
    ]
    steps += ({"rule": rule} for rule in (rules or sections[SCORING])[:_MOST_RULES])
    steps += ({"drill": f"{name}.drill", "question": str(n + 1)} for n in range(_QUESTIONS))
    return {"title": f"{scenario.title} (club)", "steps": steps}


def _told(score: Score, side: Side, less: int, to_enemy: int) -> str:
    totals = {side: score.of(side) - less, side.enemy: score.of(side.enemy) + to_enemy}
    return ", ".join(f"{words.capitalised(score.name_of(s))} {totals[s]}" for s in Side)
