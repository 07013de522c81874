"""Exposing film over the target, and developing it afterwards."""

from dataclasses import dataclass

from airsim import words
from airsim.referee import Referee
from airsim.wings.basics.manoeuvres import Manoeuvre
from airsim.wings.mechanisms.jobs.readiness import Readiness, is_ready, makes_pass
from airsim.wings.setup.pieces import Piece

_PASSES = "wings.photo-recon.passes"


@dataclass(frozen=True)
class Camera:
    """`has_cleared` is false from a pass until the plane ends a phase clear of the target."""

    saved_as = "Camera"

    passes: int = 0
    has_cleared: bool = True

    def __str__(self) -> str:
        return f"{words.amount(self.passes, 'picture')} taken" if self.passes else "film unused"


def is_picture(
    referee: Referee,
    camera: Camera,
    plane: Piece,
    card: Manoeuvre,
    target: Piece,
    crew: Readiness,
    *,
    on_any_card: bool = False,
) -> bool:
    """Judge a card that is about to be flown from where the plane stands."""
    rule = referee.rule(_PASSES)
    if camera.passes >= rule.count("film"):
        rule.says("The film is all used.")
        return False
    is_pass = makes_pass(
        referee, plane, card, target, has_cleared=camera.has_cleared, on_any_card=on_any_card
    )
    return is_pass and is_ready(referee, crew)


def expose(referee: Referee, camera: Camera) -> Camera:
    rule = referee.rule(_PASSES)
    if camera.passes >= (film := rule.count("film")):
        raise rule.forbids("The film is all used.")
    rule.says("That is pass {n} of {film}.", n=camera.passes + 1, film=film)
    return Camera(camera.passes + 1, has_cleared=False)


def develop(referee: Referee, passes: int) -> int:
    """Roll for the picture from each pass, and give the number that come out."""
    rule = referee.rule(_PASSES)
    film, needs = rule.count("film"), rule.count("needs")
    if not 0 <= passes <= film:
        raise rule.forbids("The camera has film for {film:pass}, not {n}.", film=film, n=passes)
    good = 0
    for number in range(1, passes + 1):
        face = rule.roll(6, f"picture {number}", lambda face: face >= needs)
        result = "it comes out" if face >= needs else "a blur"
        rule.says("Picture {n} rolls {face}: {result}.", n=number, face=face, result=result)
        good += face >= needs
    return good
