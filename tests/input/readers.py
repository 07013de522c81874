"""What must hold of whatever a reader accepts. Each may raise `BadInput`, and nothing else."""

import hashlib
import json
import lzma
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from airsim import Edition, Referee, saves
from airsim.formats import yaml_text
from airsim.game.packing import compact
from airsim.game.umpire import UMPIRE
from airsim.pbem.desk import inbox, intray, queries, reports, turns
from airsim.pbem.desk.campaign import CAMPAIGN, Campaign
from airsim.pbem.mail.messages import mails_in
from airsim.pbem.orders.checking import OrderStatus
from rulebook.book import Book
from rulebook.kit.actions import Upload, upload_event

_book = cache(Book.open)
SAMPLES = Path(__file__).parents[1] / "samples"
NOW = datetime(2026, 3, 8, tzinfo=UTC)
TURN = Campaign.from_text((SAMPLES / "campaign-1.json").read_bytes()).open_turn


def frozen_saves():
    """Each frozen game, with a history of one bare move so that its state stands out."""
    for file in sorted(SAMPLES.glob("saves/*.xz")):
        save = json.loads(lzma.decompress(file.read_bytes()))
        game = save["game"][2]
        game["history"] = [{"packed": {"seat": "", "action": ""}}]
        game.pop("past", None)
        yield resealed(json.dumps(save)).encode()


def resealed(text):
    """With a checksum that fits, as a careless script or another program might write it."""
    try:
        found = json.loads(text)
        check = hashlib.sha256(compact(found["game"])).hexdigest()[:16]
        return compact(found | {"check": check}).decode()
    except (ValueError, LookupError, TypeError, RecursionError):
        return text


def read_orders(content):
    """Every order has three phases or a question, and can be answered."""
    referee, mails = Referee(), mails_in(content)
    for turn in (None, TURN):
        orders = inbox.read_mail(referee, mails, turn, NOW)
        for verdict in intray.verdicts_on(referee, orders, turn):
            assert verdict.status is not OrderStatus.ACCEPTED or len(verdict.order.plot) == 3
            assert verdict.reply.encode()


def read_edition(content):
    """Its rules can be shown, and it is the same once downloaded and read again."""
    edition = Edition.from_data(yaml_text.from_bytes(content))
    for rule_id in edition.changes:
        assert edition.rule(rule_id).text
    again = Edition.from_data(yaml_text.from_bytes(yaml_text.written(edition.data).encode()))
    assert _figures(again) == _figures(edition)


def read_save(content):
    """It can be drawn, replayed, played on, taken back and saved again."""
    session = saves.from_text(content)
    upload = upload_event([Upload("game.json", content)])
    _book().demo(f"{session.match.game.name}.play").run(Referee().edition, {"saved_game": upload})
    assert saves.from_text(saves.to_text(session)).state == session.state
    session.lines(UMPIRE), session.dice(UMPIRE)
    for frame in (0, -1) if session.captions else ():
        session.frame(frame, UMPIRE)
    if session.can_undo():
        session.undo()
    for bot in ("cadet", "bot"):
        session.with_bots({seat.name: bot for seat in session.state.seats}).watch().watch()


def read_campaign(content):
    """It can be reported on, resolved, gone back over and saved again."""
    campaign = Campaign.from_text(content)
    assert Campaign.from_text(campaign.to_text()).turn == campaign.turn
    referee = Referee(campaign.edition)
    found = intray.verdicts(referee, campaign)
    list(intray.replies(campaign, intray.order_statuses(campaign, found), found))
    queries.queries(campaign)
    reports.public_report(referee, campaign), reports.league(campaign)
    turns.go_back(turns.resolve(campaign, campaign.sky.turn, NOW))


def read_any_save(content):
    (read_campaign if CAMPAIGN.mark.encode() in content[:40] else read_save)(content)


def _figures(edition):
    rules = map(edition.rule, edition.changes)
    cells = ((r.figures, *(row.cells for t in r.tables.values() for row in t.rows)) for r in rules)
    return [
        figure.value
        for tables in cells
        for figures in tables
        for figure in figures.values()
        if not isinstance(figure.value, str)
    ]
