"""`rulebook orders`: read an inbox, and check it against a game. It changes no file."""

import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from airsim import BadInput, Edition, Referee, saves, words
from airsim.pbem.desk import inbox, intray
from airsim.pbem.desk.campaign import CAMPAIGN, Campaign, slips_in
from airsim.pbem.desk.queries import sender_of
from airsim.pbem.game.scenarios.dogfight import GAME
from airsim.pbem.mail import messages
from airsim.pbem.orders.checking import OpenTurn, OrderStatus, Verdict
from airsim.pbem.orders.order import Footing
from airsim.pbem.plots import cards_of
from rulebook.cli.common import edition_of, show_json


def run(asked: Namespace) -> None:
    turn, edition, campaign = (
        _game_in(asked.game) if asked.game else (None, edition_of(asked), None)
    )
    if turn and asked.edition:
        raise BadInput("A game keeps the edition that it began with. Leave out --edition.")
    referee = Referee(edition)
    read = inbox.read_mail(referee, mails_in(asked.files), turn, datetime.now(UTC))
    current = inbox.for_this_turn(campaign, read) if campaign else read
    verdicts = intray.verdicts_on(referee, current, turn)
    # A pilot's last good order for a turn replaces those before it.
    good = {
        (None if turn else v.order.turn, v.order.pilot.casefold()): v
        for v in verdicts
        if v.status is OrderStatus.ACCEPTED
    }
    problems = [v for v in verdicts if v.status not in (OrderStatus.ACCEPTED, OrderStatus.PASSED)]
    passed, old = intray.passed_over(verdicts), inbox.count_of(read) - inbox.count_of(current)
    chat = sum(verdict.order.footing is Footing.CHAT for verdict in passed)
    heard = {verdict.order.pilot for verdict in (*good.values(), *problems)}
    missing = [slip.pilot for slip in turn.slips if slip.pilot not in heard] if turn else []
    if asked.json:
        return show_json(
            {
                "orders": [_order_data(verdict, turn) for verdict in good.values()],
                "problems": list(map(_problem_data, problems)),
                "missing": missing,
                "mails_without_orders": chat,
                "passed_over": list(map(_problem_data, passed)),
                "orders_of_other_turns": old,
            }
        )
    for verdict in (*good.values(), *problems):
        whose = verdict.order.pilot or verdict.order.sender or "Somebody"
        say(f"{verdict.status.upper()}: {whose}\n  " + verdict.reply.replace("\n", "\n  "))
    if missing:
        say(f"MISSING: {words.listed(missing)}")
    say_passed_over(passed, old)
    return say(
        f"{words.amount(len(good), 'order')}, {words.amount(len(problems), 'problem')} "
        f"and {words.amount(chat, 'mail')} with no order."
    )


def say_passed_over(passed: Sequence[Verdict], old: int) -> None:
    if passed:
        lines = (f"{sender_of(v.order)}: “{v.order.words}” {v.text}" for v in passed)
        say("\n  ".join(("\nPassed over:", *lines)))
    if old:
        say(f"\n{intray.left_alone(old)}")


def say(text: object) -> None:
    """Print, without any codes by which a mail could work the terminal."""
    print("".join(letter for letter in str(text) if letter.isprintable() or letter == "\n"))


@contextmanager
def opened(path: Path, limit: int) -> Iterator[bytes]:
    """A file's content, or with "-" standard input's. Any fault in it is put down to the file."""
    with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
        content = file.read(limit + 1)
    try:
        yield content
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def mails_in(paths: Sequence[Path]) -> list[messages.Mail]:
    mails = []
    for path in paths:
        with opened(path, messages.MOST_BYTES) as content:
            mails += messages.mails_in(content)
    return mails


def _game_in(path: Path) -> tuple[OpenTurn, Edition, Campaign | None]:
    with opened(path, saves.MOST_BYTES) as content:
        if CAMPAIGN.mark.encode() in content[:200].replace(b"\0", b""):
            campaign = Campaign.from_text(content)
            return campaign.open_turn, campaign.edition, campaign
        session = saves.from_text(content)
        if session.match.game is not GAME:
            raise BadInput(f"This is a game of {session.match.game.name}, not {GAME.name}.")
        return OpenTurn(session.state.turn, slips_in(session.state)), session.match.edition, None


def _order_data(verdict: Verdict, turn: OpenTurn | None) -> dict[str, object]:
    order = verdict.order
    return {
        "turn": turn.number if turn else order.turn,
        "pilot": order.pilot,
        "cards": cards_of(order.plot),
        "phases": [leg.cards for leg in order.plot],
        "notes": verdict.notes,
        "remark": order.remark,
        "fire": order.fire,
        "leaving": order.is_leaving,
        "words": order.words,
    }


def _problem_data(verdict: Verdict) -> dict[str, object]:
    order = verdict.order
    return {
        "text": " ".join((verdict.text, *verdict.notes)),
        "status": verdict.status,
        "rule": verdict.rule,
        "turn": order.turn,
        "pilot": order.pilot,
        "sender": order.sender,
        "readings": [cards_of(plot) for plot in order.readings],
        "words": order.words,
    }
