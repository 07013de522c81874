"""A game and an inbox at their usual length and at ten times it: `python benchmarks/growth.py`.

Time is the least CPU time of a few runs. Memory is tracemalloc's peak, in a run of its own.
"""

import gc
import time
import tracemalloc
from collections.abc import Callable
from datetime import UTC, datetime
from email.message import EmailMessage
from functools import cache, partial
from itertools import count
from typing import Any

from airsim import Edition, saves
from airsim.game.definition import CADET
from airsim.game.match import Match
from airsim.game.session import Session
from airsim.pbem.desk import inbox, intray, queries, turns
from airsim.pbem.mail.messages import mails_in
from airsim.wings.game.shooting import HOLD
from rulebook.kit.keeping import storage
from rulebook.kit.play.compression import stowed
from rulebook.kit.play.game import play
from rulebook.kit.screen import Screen
from rulebook.kit.views import report
from rulebook.pictures.wings.board import BOARD

ROUNDS = 5
USUAL_ACTIONS, USUAL_MAILS = 100, 50

GAME = "wings.dawn-patrol"
OPTIONS = {"planes": 4, "turns": 99, "ask_to_fire": True}

PLANES = 12
CARDS = ("straight, left turn, right turn", "S/L/R", "2x stright then left", "left, turn, stall")
QUOTED = "\n\nOn Thursday, the umpire wrote:\n" + "> Pilot0 flies its left card, then right.\n" * 60

Work = Callable[[], object]


@cache
def script() -> list[tuple[int, str, str]]:
    """The turn, seat and text of each action. Nobody fires, so the last turn is as full as any."""
    match: Match[Any, Any] = Match(GAME, OPTIONS)
    state, actions = match.start().state, []
    while seats := match.deciding(state):
        is_plan = match.prompt(state, seats[0]).topic == "plan"
        action = match.bot_action(state, seats[0], CADET) if is_plan else HOLD
        actions.append((state.turn, seats[0], action))
        state = match.apply(state, seats[0], action).state
    return actions


def played(length: int, *, is_practice: bool = False) -> Session[Any, Any]:
    session: Session[Any, Any] = Session.start(Match(GAME, OPTIONS), is_practice=is_practice)
    for _, seat, action in script()[:length]:
        session = session.act(seat, action)
    return session


def playing(length: int) -> Work:
    return partial(played, length)


def saving(length: int) -> Work:
    return partial(saves.to_text, played(length))


def opening(length: int) -> Work:
    return partial(saves.from_text, saves.to_text(played(length)))


def acting_on_a_page(length: int, *, is_practice: bool = False) -> Work:
    """Commit the first plan of the next turn, keep the game on the device, and draw the page."""
    turns_begun = (n for n in count(length) if script()[n][0] > script()[n - 1][0])
    _, seat, plan = script()[length := next(turns_begun)]
    session, device = played(length, is_practice=is_practice), dict[str, str]()
    inputs = {"save": stowed(session), "seen": str(len(session.captions)), "holding": seat}
    screen = Screen.open(play(f"{GAME}.play", BOARD), Edition(), inputs | {"pieces": plan})

    def commit() -> object:
        after = storage.worked(screen, device, "action", "commit")
        assert not after.error, after.error
        return report.details(after), [each.as_data() for each in after.run.result.drawings]

    return commit


def mail(number: int) -> bytes:
    """A reply above a quoted report. A third are HTML, and a quarter are queried."""
    pilot, message = number % PLANES, EmailMessage()
    message["From"], message["Subject"] = f"p{pilot}@example.org", "Re: deployment"
    message["Date"] = f"Sat, 07 Mar 2026 {number // 60:02}:{number % 60:02}:00 +0000"
    text = f"Evening all!\nTurn 1, Pilot{pilot}, {CARDS[number % len(CARDS)]}\nCheers{QUOTED}"
    is_html = number % 3 == 0
    html = text.replace(">", "&gt;").replace("\n", "<br>")
    message.set_content(html if is_html else text, subtype="html" if is_html else "plain")
    return b"From p@example.org Sat Mar  7 09:00:00 2026\n" + message.as_bytes()


def reading_an_inbox(length: int) -> Work:
    planes = ("Sopwith Camel", "Fokker Dr.I")
    rows = (f"Pilot{n},{planes[n % 2]},p{n}@example.org" for n in range(PLANES))
    roster = "\n".join(("pilot,plane,email", *rows))
    begun = turns.begin("Bench", roster, datetime(2026, 3, 5, tzinfo=UTC), seed=1)
    mbox = b"\n".join(map(mail, range(length)))

    def read() -> object:
        campaign = inbox.taking_in(begun, mails_in(mbox), datetime(2026, 3, 9, tzinfo=UTC))
        assert len(campaign.tray.orders) == length
        return intray.order_statuses(campaign), queries.queries(campaign)

    return read


def milliseconds(work: Work) -> float:
    gc.collect()
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def kilobytes(work: Work) -> float:
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1000


def compare(name: str, prepare: Callable[[int], Work], usual: int) -> None:
    """The two lengths take turns, so that a busy machine slows them alike."""
    lengths = (usual, 10 * usual)
    rounds = [[milliseconds(prepare(length)) for length in lengths] for _ in range(ROUNDS)]
    times = map(min, zip(*rounds, strict=True))
    peaks = (kilobytes(prepare(length)) for length in lengths)
    cells = (f"{short:8,.1f} {long:9,.1f} {long / short:6.1f}" for short, long in (times, peaks))
    print(f"{name:28}", *cells, flush=True)


def main() -> None:
    script()
    print(f"Usual: {USUAL_ACTIONS} actions of Dawn Patrol, 4 v 4, or {USUAL_MAILS} mails.")
    print(f"{'':28}", *(f"{unit:>8} {'at 10x':>9} {'ratio':>6}" for unit in ("ms", "kB")))
    compare("Play a game", playing, USUAL_ACTIONS)
    compare("Save it", saving, USUAL_ACTIONS)
    compare("Open it", opening, USUAL_ACTIONS)
    compare("One more action on a page", acting_on_a_page, USUAL_ACTIONS)
    compare("The same, in practice", partial(acting_on_a_page, is_practice=True), USUAL_ACTIONS)
    compare("Read and check an inbox", reading_an_inbox, USUAL_MAILS)


if __name__ == "__main__":
    main()
