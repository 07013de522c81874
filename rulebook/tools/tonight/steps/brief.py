"""The third step: a QR code for each player, or one pack to print."""

from collections.abc import Sequence

from airsim import words
from airsim.frozen import replace
from airsim.game.match import edition_from
from rulebook.kit.controls import Text
from rulebook.kit.result import Copy, Link, Links, Markup, Note
from rulebook.kit.views import qr
from rulebook.tools import tonight
from rulebook.tools.handouts.layout import printout
from rulebook.tools.tonight import player_link, seating
from rulebook.tools.tonight.page import StepPage
from rulebook.tools.tonight.protocol import Cockpit, RunningGame
from rulebook.tools.tonight.records import Stage, paired

_PLAYER, _PACK, _SITE = "player", "pack", "site"
_ASK_FOR_SITE = Text(hint="https://example.org/rulebook", label="The players read the book at")


def fill(page: StepPage, now: RunningGame) -> None:
    game = page.game
    if page.part == _PACK:
        page.buttons("", [page.opening("Back"), page.going("Next: Play", Stage.PLAY)])
        page.say("Print on one side of the paper. Each sheet says whose it is.")
        edition = now.edition or edition_from(game.edition)
        page.views.append(printout(f"{now.title}, {game.date}", now.pack(), edition, game.system))
        return
    players = seating.by_player(now.cockpits, game.seats)
    shown = next((name for name in players if (_PLAYER, name) == game.opened), next(iter(players)))
    names = (page.opening(name, _PLAYER, name, is_main=name == shown) for name in players)
    page.buttons("", names, "rb-roll-call")
    _code(page, now, shown, players[shown])
    page.go_below()
    page.buttons("", [page.opening("Print a pack", _PACK), page.going("Next: Play", Stage.PLAY)])
    if now.session():
        on_screen = Link("Fly this same set-up on screen", tonight.SCREEN_PAGE, "")
        page.views.append(Links("No table tonight?", [on_screen]))


def _code(page: StepPage, now: RunningGame, player: str, cockpits: Sequence[Cockpit]) -> None:
    club, site = page.club, dict(page.club.venue).get(_SITE, "")
    is_elsewhere = not page.address or player_link.is_on_this_machine(page.address)
    if is_elsewhere:
        asked = replace(_ASK_FOR_SITE, more=bool(site or page.address))
        page.ask(
            _SITE, asked, site, lambda to: replace(club, venue=paired(club.venue, [(_SITE, to)]))
        )
    if not (address := (is_elsewhere and site.strip()) or page.address):
        page.say("A code leads to the book’s website, so give its address. Or print the pack.")
        return
    link = player_link.link_for(page.game, now, player, [one.name for one in cockpits], address)
    planes = words.listed(f"{one.name}, {one.described}" for one in cockpits)
    page.say(f"For {player} alone: {planes}.")
    if qr.fits(link):
        alt = f"A QR code of the briefing for {player}."
        page.views.append(Markup(qr.image(link, alt), alt))
    else:
        page.say("This is too long for a QR code, so send the link, or print the pack.")
    if player_link.is_on_this_machine(address):
        page.views.append(Note("Only this computer can open it. See “More options”."))
    page.views.append(Copy(f"The link for {player}", link))
    page.facts["link"] = link
