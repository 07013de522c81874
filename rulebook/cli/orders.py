"""`rulebook orders`: read an inbox, and check it against a game. It changes no file."""

import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from airsim import BadInput, Edition, Referee, saves, words
from airsim.pbem.desk.campaign import CAMPAIGN, Campaign, turn_in
from airsim.pbem.desk.intray import read_mail
from airsim.pbem.game.scenarios.dogfight import GAME
from airsim.pbem.orders import mail
from airsim.pbem.orders.checking import OpenTurn, Status, Verdict, in_order_received, judged
from airsim.pbem.plots import cards_of
from rulebook.cli.common import edition_of, show_json


def run(asked: Namespace) -> None:
    turn, edition = _game_in(asked.game) if asked.game else (None, edition_of(asked))
    if turn and asked.edition:
        raise BadInput("A game keeps the edition that it began with. Leave out --edition.")
    referee = Referee(edition)
    read, chat = read_mail(referee, mails_in(asked.files), turn)
    verdicts = [judged(referee, order, turn) for order in in_order_received(read)]
    # A pilot's last good order for a turn replaces those before it.
    good = {(v.order.turn or 0, v.order.pilot.casefold()): v for v in verdicts if _is_good(v)}
    problems = [verdict for verdict in verdicts if not _is_good(verdict)]
    heard = {verdict.order.pilot for verdict in verdicts}
    missing = [slip.pilot for slip in turn.slips if slip.pilot not in heard] if turn else []
    if asked.json:
        orders = [_order_data(verdict, turn) for verdict in good.values()]
        data = {"orders": orders, "problems": list(map(_problem_data, problems))}
        return show_json(data | {"missing": missing, "mails_without_orders": len(chat)})
    for verdict in (*good.values(), *problems):
        whose = verdict.order.pilot or verdict.order.sender or "Somebody"
        say(f"{verdict.status.upper()}: {whose}\n  " + verdict.reply.replace("\n", "\n  "))
    if missing:
        say(f"MISSING: {words.listed(missing)}")
    return say(
        f"{words.amount(len(good), 'order')}, {words.amount(len(problems), 'problem')} "
        f"and {words.amount(len(chat), 'mail')} with no order."
    )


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


def mails_in(paths: Sequence[Path]) -> list[mail.Mail]:
    mails = []
    for path in paths:
        with opened(path, mail.MOST_BYTES) as content:
            mails += mail.mails_in(content)
    return mails


def _game_in(path: Path) -> tuple[OpenTurn, Edition]:
    with opened(path, saves.MOST_BYTES) as content:
        if CAMPAIGN.mark.encode() in content[:200].replace(b"\0", b""):
            campaign = Campaign.from_text(content)
            return campaign.open_turn, campaign.edition
        session = saves.from_text(content)
        if session.match.game is not GAME:
            raise BadInput(f"This is a game of {session.match.game.name}, not {GAME.name}.")
        return turn_in(session.state), session.match.edition


def _is_good(verdict: Verdict) -> bool:
    return verdict.status is Status.ACCEPTED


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
        "words": order.words,
    }
