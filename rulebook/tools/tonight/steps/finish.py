"""The last step: the score, the result card, and another game."""

from datetime import date

from airsim import catalogue, words
from airsim.frozen import replace
from airsim.game.events import Event
from rulebook.kit.html import tag
from rulebook.kit.result import Markup, Note, Rows
from rulebook.pictures.result_card import result_card
from rulebook.plots import svg
from rulebook.tools.tonight import past_games, seating
from rulebook.tools.tonight.page import OWED, Press, StepPage, is_awaited
from rulebook.tools.tonight.protocol import RunningGame, Standing
from rulebook.tools.tonight.records import GameRecord, PastGame, PlayerResult, Stage

ADJUST = "adjust"


def fill(page: StepPage, now: RunningGame) -> None:
    if page.part == past_games.PART:
        return past_games.fill(page)
    game, standing = page.game, now.standing()
    tell_score(page, now, standing)
    if is_awaited(standing.throws, game.last_rolls):
        page.say("When the flying is over, roll for the score.")
        return page.ask_for_dice(
            standing.throws, game.last_rolls, lambda rolls: replace(game, last_rolls=rolls)
        )
    if game.is_over:
        _result(page, now, standing)
    else:
        page.say(standing.ending or "The game is still on. End it whenever you like.")
        end = Press("End the game, and keep the result", replace(game, is_over=True), is_main=True)
        page.buttons("", [end])
        if standing.unclaimed:
            page.say(
                f"Under Play, say who shot down {words.listed(standing.unclaimed)}.", style=OWED
            )
    for side, name in now.sides.items():
        changes = {"−1 VP": "-1", "+1 VP": "+1"}.items()
        presses = (page.logging(label, Event(ADJUST, side, by)) for label, by in changes)
        page.buttons(f"Your own adjustment, for the {name}", presses, more=game.is_over)
    if standing.throws:
        afresh = replace(game, last_rolls=GameRecord().last_rolls, is_over=False)
        page.buttons("", [Press("Give the score’s dice again", afresh, wipes=True)], more=True)
    page.views += [scoresheet(now, standing), *[Note(now.whose_score)] * bool(now.whose_score)]
    page.show_dice(standing.throws)
    return None


def tell_score(page: StepPage, now: RunningGame, standing: Standing) -> None:
    if is_awaited(standing.throws, page.game.last_rolls):
        page.ruling = "The score waits for dice, under Finish."
        return
    points = {side: standing.points(side) for side in now.sides}
    totals = ", ".join(f"{now.sides[side]} {vp}" for side, vp in points.items())
    page.ruling = f"{'Final score' if page.game.is_over else 'If it ended now'}: {totals}."
    page.facts["score"] = points


def scoresheet(now: RunningGame, standing: Standing) -> Rows:
    rows = (
        (
            item.reason,
            f"{words.capitalised(now.sides[item.side])}\u00a0{item.points}" if item.points else "0",
            catalogue.entry(item.rule).title,
        )
        for item in standing.items
    )
    return Rows("The score, line by line", ("For", "VP", "Rule"), rows)


def result_of(game: GameRecord, now: RunningGame) -> PastGame:
    standing = now.standing()
    players = (
        PlayerResult(name, now.sides[own[0].side], sum(standing.kills.get(c.name, 0) for c in own))
        for own in seating.by_player(now.cockpits, game.seats).values()
        if (name := game.player_of(own[0].name))
    )
    points = tuple((name, standing.points(side)) for side, name in now.sides.items())
    winner = now.sides[standing.winner] if standing.winner else ""
    return PastGame(game.id, game.date, now.title, points, winner, tuple(players))


def _result(page: StepPage, now: RunningGame, standing: Standing) -> None:
    game, past = page.game, result_of(page.game, now)
    verdict = f"Victory to the {past.winner}" if past.winner else "A draw"
    teams = [
        (words.capitalised(side), points, [_credited(p) for p in past.players if p.side == side])
        for side, points in past.points
    ]
    card = result_card(now.title, _in_words(game.date), verdict, teams, standing.story, now.colours)
    filename = f"{words.slug(now.title)}-{game.date}.png"
    share = tag("button", "Share the picture", type="button", data_printout=filename)
    page.views.append(Markup(tag("div", svg.image(card), share, class_="rb-keepsake"), card.alt))
    again = replace(game, seats=seating.swapped(now.cockpits, game.seats))
    page.buttons(
        "",
        [
            Press(
                "Again, sides swapped",
                lambda: again.begun(page.referee.edition),
                "again",
                wipes=True,
                is_main=True,
            ),
            Press("Another scenario", GameRecord(), wipes=True),
            page.opening("Past games", past_games.PART),
        ],
    )
    others = tuple(one for one in page.club.past if one.id != game.id)
    going_on = replace(game.at(Stage.PLAY), is_over=False), replace(page.club, past=others)
    page.buttons("", [Press("The game is not over", going_on)], more=True)
    page.facts |= {"winner": past.winner, "story": list(standing.story)}


def _in_words(day: str) -> str:
    when = date.fromisoformat(day)
    return f"{when.day} {when:%B %Y}"


def _credited(one: PlayerResult) -> str:
    return f"{one.player}, {words.amount(one.kills, 'kill')}" if one.kills else one.player
