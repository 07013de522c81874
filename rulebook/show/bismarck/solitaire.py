"""The example of play, the bot's scores, and how the Japanese fighters choose."""

from collections.abc import Sequence

from airsim import Odds, Referee, odds
from airsim.bismarck.aircraft import Aircraft, Altitude, Tasking
from airsim.bismarck.campaign import Campaign
from airsim.bismarck.game.example import example_of_play
from airsim.bismarck.game.spread import measured_spread
from airsim.bismarck.patrol import is_target_forced, mini_hand
from airsim.bismarck.victory import Grades
from rulebook.kit.controls import Choice
from rulebook.kit.drills.question import Question
from rulebook.kit.play.seat import retell
from rulebook.kit.result import Note, Result
from rulebook.kit.wording import odds_of
from rulebook.pictures.bismarck import grades, hands, runs, sky
from rulebook.pictures.bismarck.board import BOARD

EXAMPLE_STEP = Choice(lambda referee: range(1, len(example_of_play()) + 1))
ZERO = Aircraft("A6M3 Leader", "A6M3", Tasking.PATROL, "A6M3", Altitude.LOW)


def example(referee: Referee, step: int) -> Result:
    """One step of the example of play, as the game runs it."""
    moment = example_of_play()[step - 1]
    retell(referee, moment.lines)
    seen, campaign = moment.view, moment.view.campaign
    hits = {plane.name: plane.hits for plane in campaign.aircraft if plane.hits}
    return Result(
        runs.fighter_pass(referee, campaign, seen.attack)
        if seen.attack
        else sky.sky_map(campaign.aircraft, seen.turn),
        ruling=BOARD.headline(seen, moment.lines),
        facts={"turn": seen.turn, "hits": hits},
    )


def against_the_bot(referee: Referee, net: int, earned: Grades) -> Result:
    """A net score and its grade, among those of the bot's campaigns."""
    games = measured_spread()
    beaten, total = sum(count for score, count in games.items() if score < net), sum(games.values())
    return Result(
        grades.spread_chart(referee, games, earned.allied),
        Note("A grade won against stand-in ships is not comparable with the published game's."),
        ruling=f"{earned.allied}, and better than {beaten} of the bot's {total} campaigns.",
        facts={"beaten": beaten, "games": total},
    )


def priority(
    referee: Referee, campaign: Campaign, target: Aircraft, chances: Odds[Aircraft]
) -> Result:
    """The bomber that `ZERO` goes for, and the chance that his hand lets him pick."""
    dealt = odds(referee, mini_hand, ZERO)
    forced = dealt.chance(lambda hand: is_target_forced(referee.aside(), hand))
    return Result(
        sky.sky_map(campaign.strike, chosen=target.name),
        Note(f"The chance that an A6M3's hand lets him choose is {odds_of(forced)}."),
        ruling=f"He goes for {target}.",
        facts={"target": target.name},
        odds={"target": chances.map(str)},
    )


def ask_who_chooses(referee: Referee, hand: Sequence[str], is_forced: bool) -> Question:
    """With that hand, is the target yours to choose?"""
    return Question.yes_or_no(
        "A fighter draws these. Do you choose which bomber he attacks?",
        hands.laid_out({"His hand": hands.action_cards(referee, hand)}),
        answer=not is_forced,
        rule=f"bismarck.solitaire.{'forced' if is_forced else 'free'}-target",
    )


def ask_if_he_attacks(fighter: Aircraft, attacks: bool) -> Question:
    """Does a fighter attack in the first turn?"""
    return Question.yes_or_no(
        f"{fighter} is at {fighter.altitude}, and the nearest bombers are at Low. Does he attack?",
        answer=attacks,
        rule=f"bismarck.solitaire.{'wingman-no-attack' if fighter.is_wingman else 'dive'}",
    )
