"""Archie's shells, and duels with machine guns and trenches."""

from collections.abc import Sequence

from airsim import Illegal, Point, Pose, Referee, words
from airsim.wings.basics.archie import Archie
from airsim.wings.basics.firing import Shot
from airsim.wings.basics.flying import ghosts
from airsim.wings.basics.ground import GroundWeapon
from airsim.wings.basics.manoeuvres import Card, manoeuvre
from airsim.wings.basics.plan_restrictions import Situation
from airsim.wings.practice.reach import chance_of_catching
from airsim.wings.setup.pieces import Piece, PieceKind, card, plane
from airsim.wings.setup.table import Side
from rulebook.kit.drawing import AMBER, BLUE, INK
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Note, Result
from rulebook.kit.views.symbols import SYMBOLS
from rulebook.kit.wording import odds_of
from rulebook.pictures.wings.close_ups import SKY, archie_map, draw_marker, draw_reach, sky
from rulebook.pictures.wings.flights import fly_plan
from rulebook.pictures.wings.maps import draw_shot


def shell_refused(
    referee: Referee, gun: Piece, marker: Point, target: Piece, situation: Situation, why: Illegal
) -> Result:
    """A marker that the gun cannot reach."""
    picture = archie_map(referee, gun, target, situation, target)
    draw_marker(picture, referee, marker)
    return Result(picture, ruling=why, allowed=False)


def shell(
    referee: Referee,
    fired: Archie,
    target: Piece,
    situation: Situation,
    plan: Sequence[Card],
    *,
    is_hit: bool,
) -> Result:
    """A shell in the air, the plan that its target flew, and the odds of catching him there."""
    assert fired.marker
    cards = [manoeuvre(referee, situation.deck, one) for one in plan]
    flown = target.at(ghosts(target.pose, cards)[-1])
    picture = archie_map(referee, fired.gun, target, situation, flown)
    draw_marker(picture, referee, fired.marker)
    fly_plan(picture, target, cards)
    with picture.step("The shell bursts"):
        with picture.piece("Burst", fired.marker):
            picture.pieces.area(
                SYMBOLS["explosion"].at(fired.marker, picture.em * 4), INK, AMBER, 2
            )
        picture.enter("Burst", "burst")
    chance = chance_of_catching(referee, fired.gun, fired.marker, target, situation)
    return Result(
        picture,
        Note(f"He flew {words.listed(plan)}. The odds suppose that every legal plan is as likely."),
        ruling=f"{'A hit' if is_hit else 'A miss'}. The chance on that spot: {odds_of(chance)}.",
        allowed=is_hit,
        facts={"hit": is_hit, "chance": str(chance)},
    )


def over_a_post(referee: Referee, weapon: str, level: int, pose: Pose) -> tuple[Piece, Piece]:
    """A "machine gun" or a "trench", in the middle of the table, and a scout."""
    kind = PieceKind.GUN if weapon == "machine gun" else PieceKind.GROUND_TARGET
    post = card(referee, kind, weapon.capitalize(), Pose(*SKY.centre), Side.DEFENDER)
    return post, plane(referee, Side.ATTACKER, pose, altitude=level)


def strafing(weapon: GroundWeapon, post: Piece, scout: Piece, mine: Shot, theirs: Shot) -> Result:
    """A scout's shot at the ground, and the one that comes back."""
    picture = sky(post, scout)
    draw_reach(picture, weapon, post)
    draw_shot(picture, mine)
    if theirs.cards:
        picture.pieces.line(theirs.ruler, BLUE, 2.5, dashed=True)
    dealt, taken = (words.amount(shot.cards, "damage card") for shot in (mine, theirs))
    return Result(
        picture,
        ruling=f"You deal {dealt}, and draw {taken}.",
        facts={"dealt": mine.cards, "taken": theirs.cards},
        posed=lambda: sky(post, scout),
    )


def ask_cards_from_ground(referee: Referee, weapon: str, level: int, shot: Shot) -> Question:
    """How many cards does fire from the ground deal?"""
    return Question(
        f"You are at level {level}, with your base {shot.ruler.length:.0f} cm "
        f"from the centre of a {weapon}. How many damage cards do you draw?",
        answer=shot.cards,
        mistakes=dict.fromkeys(range(3), referee.why[0].rule),
        unit="card",
    )
