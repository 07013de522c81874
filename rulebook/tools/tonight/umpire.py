"""The umpire's page as a demo: it shows one step of the game, and keeps each change."""

from collections.abc import Callable
from typing import Any

from airsim import BadInput, Referee, words
from airsim.frozen import replace
from airsim.game.match import edition_text
from rulebook.kit.actions import Change, Files, Held, Upload
from rulebook.kit.controls import Control
from rulebook.kit.house_rules import changes as house
from rulebook.kit.result import Download, Result
from rulebook.tools import club_scenarios, tonight
from rulebook.tools.tonight import page as pages
from rulebook.tools.tonight.page import (
    ACTION,
    FILLED,
    SPOT,
    TABS,
    Press,
    StepPage,
    Update,
    is_awaited,
)
from rulebook.tools.tonight.protocol import RunningGame, running, system_names
from rulebook.tools.tonight.records import ClubRecord, GameRecord, Stage
from rulebook.tools.tonight.steps import brief, choose, finish, play

Fill = Callable[[StepPage], None]

# What any view of tonight's game needs.
SHARED: dict[str, Control] = {
    **pages.CONTROLS,
    "game": Held(shelf=tonight.GAME),
    "club": Held(shelf=tonight.CLUB),
    "scope": Held(shelf=tonight.SCOPE),
}
CONTROLS: dict[str, Control] = {
    **SHARED,
    "scenario": Held(),
    "file": Files(".json,.txt", label="Take over from an umpire’s file", more=True),
    # Only so that the page follows them.
    "house_rules": Held(shelf=house.SHELF),
    "club_scenarios": Held(shelf=club_scenarios.SHELF),
}

_HINTS = {
    Stage.LAY_OUT: "Settle it here first. The real table comes next.",
    Stage.BRIEF: "Show each player his own code.",
}
_HANDING_OVER = "hand over"
# The action of the run that follows a change. If that run fails, the change is refused.
_CHANGED = "changed"


def show(referee: Referee, **inputs: Any) -> Result | Change:
    """A `scenario` from a link is shown as chosen, and kept with the first tap."""
    if not system_names():
        return Result(ruling="This book has no game for a real table.", hide=[SPOT], share={})
    if inputs["file"]:
        game = _taken_over(referee.aside(), inputs["file"])
        return Change(game=game, scope=running(referee, game).scope, scenario="")

    def fill(page: StepPage) -> None:
        if not (inputs["scenario"] and choose.follow_link(page, inputs["scenario"])):
            _fill(page)

    return answered(referee, inputs, fill, scenario="")


def answered(referee: Referee, inputs: Any, fill: Fill, **cleared: str) -> Result | Change:
    """The page that `fill` makes from what is kept, or else the change that its event makes."""
    try:
        game, club = GameRecord.from_text(inputs["game"]), ClubRecord.from_text(inputs["club"])
        fill(page := StepPage(referee, game, club, inputs["here"]))
    except BadInput as error:
        if inputs[ACTION] == _CHANGED:
            raise
        page = _unopened(referee, inputs, error)
    if (update := page.answer(inputs[ACTION], inputs[FILLED], inputs[SPOT])) is None:
        return page.result()
    return Change(**_stored(page, update), **cleared, action=_CHANGED)


def _stored(page: StepPage, update: Update) -> dict[str, object]:
    parts = {type(part): part for part in (update if isinstance(update, tuple) else (update,))}
    game, club = parts.get(GameRecord, page.game), parts.get(ClubRecord, page.club)
    assert isinstance(game, GameRecord) and isinstance(club, ClubRecord)  # noqa: PT018
    if not game.id:
        return {"game": game, "club": club}
    now = running(page.referee, game)
    if game.is_over and now.is_laid_out:  # So a late correction reaches the past games too.
        club = club.recording(finish.result_of(game, now))
    return {"game": game, "club": club} | ({"scope": now.scope} if game.id != page.game.id else {})


def _fill(page: StepPage) -> None:
    game = page.game
    now = running(page.referee, game) if game.scenario else None
    is_ready = bool(now and game.id and now.is_laid_out)
    reach = len(Stage) if is_ready else 2 if game.id else 1
    step = game.step if game.step in list(Stage)[:reach] else list(Stage)[reach - 1]
    page.facts["step"], page.ruling = step, _HINTS.get(step, "")
    page.buttons("", (_tab(page, one, step, n < reach) for n, one in enumerate(Stage)), TABS)
    if game.id and page.part == _HANDING_OVER:
        _hand_over(page)
    elif step is Stage.CHOOSE or not now:
        choose.fill(page, now)
    else:
        later = {Stage.LAY_OUT: _lay_out, Stage.BRIEF: brief.fill, Stage.PLAY: play.fill}
        later.get(step, finish.fill)(page, now)
    if game.id:
        page.buttons("", [page.opening("Hand over to a stand-in", _HANDING_OVER)], more=True)
        _offer_house_rules(page)


def fill_part(page: StepPage, *, has_log: bool, has_score: bool) -> None:
    """What a scenario's own tracker or scorer shows."""
    now = running(page.referee, page.game)
    if has_log:
        play.track(page, now.tracker)
    finish.tell_score(page, now, standing := now.standing())
    if has_score and not is_awaited(standing.throws, page.game.last_rolls):
        page.views.append(finish.scoresheet(now, standing))


def _lay_out(page: StepPage, now: RunningGame) -> None:
    now.lay_out(page)
    if now.is_laid_out:
        game, edition = page.game, page.referee.edition
        page.ruling = f"{now.title} is ready to lay out."
        again = Press("Lay it out afresh", lambda: game.begun(edition), wipes=True)
        page.buttons("", [again, page.going("Next: Brief", Stage.BRIEF)])


def _tab(page: StepPage, step: Stage, shown: Stage, is_open: bool) -> Press:
    barred = "" if is_open else "Lay out the table first."
    if step is Stage.LAY_OUT and not is_open:
        if page.game.scenario:
            return choose.laying_out(page, step)
        barred = "Choose a scenario first."
    return replace(page.going(step, step, is_main=step is shown), barred=barred)


def _offer_house_rules(page: StepPage) -> None:
    mine = edition_text(page.referee.edition)
    if mine != page.game.edition and not page.game.is_over:
        following = Press("Play by this device’s rules", replace(page.game, edition=mine))
        label = "This game keeps the house rules that it was laid out under, and yours differ."
        page.buttons(label, [following])


def _hand_over(page: StepPage) -> None:
    game = page.game.opening()
    page.say("Send your stand-in this file. He opens it on this page, under “More options”.")
    page.ruling = "It holds both sides’ secrets, so keep it from the players."
    page.buttons("", [page.opening("Back")])
    page.views.append(Download("Download the game", f"tonight-{game.date}.json", str(game)))


def _taken_over(referee: Referee, files: tuple[Upload, ...]) -> GameRecord:
    if len(files) != 1:
        raise BadInput("Choose one file.")
    try:
        game = GameRecord.from_text(files[0].content or " ")
        if not game.id:
            raise BadInput("There is no game in it.")
        _fill(StepPage(referee, game, ClubRecord()))
        running(referee, game).standing()
    except BadInput as error:
        raise BadInput(f"{words.quoted(files[0].name)}: {error} Nothing was changed.") from None
    return game


def _unopened(referee: Referee, inputs: Any, error: BadInput) -> StepPage:
    """No stray tap overwrites a record that cannot be shown."""
    try:
        name, club = "game", ClubRecord.from_text(inputs["club"])
    except BadInput:
        name, club = "club", ClubRecord()
    page = StepPage(referee, GameRecord(), club)
    page.ruling = f"What you kept here cannot be opened. {error}"
    page.buttons("", [Press("Put it aside, and start afresh", page.game, wipes=True)])
    page.views.append(Download("Download it as it is", f"tonight-{name}.json", inputs[name]))
    return page
