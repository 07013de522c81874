"""A made-up campaign to practise on, with an inbox that holds one of each kind of trouble."""

from datetime import UTC, datetime

from airsim import Edition
from airsim.pbem.desk import inbox, turns
from airsim.pbem.desk.campaign import Campaign
from airsim.pbem.mail.messages import mails_in

ROSTER = """\
pilot, plane, player, email, kills, level, x, y, heading
Biggles, Sopwith Camel, Ann, ann@example.org, 4 1/2, 4, 80, 40, 0
Ginger, SPAD XIII, Bob, bob@example.org, , 4, 50, 35, 30
Algy, RE8, Cat, cat@example.org, , 3, 120, 30, 330
Falke, Albatros D.Va, Dan, dan@example.org, , 4, 80, 55, 0
Möwe, Fokker Dr.I, Eve, eve@example.org, , 4, 70, 95, 210
Uhu, Fokker D.VII, Fay, fay@example.org, , 5, 130, 95, 210
"""
INBOX = """\
From: Ann <ann@example.org>
Date: 7 Mar 2026 09:12 GMT

Turn 1, Biggles, Sopwith Camel, C Deck, straight, straight, left turn

From: Bob <bob@example.org>
Date: 7 Mar 2026 21:40 GMT

Evening! T1 Ginger: straight, turn, straight

From: Dan <dan@example.org>
Date: 8 Mar 2026 11:03 GMT

Turn 1, Falke, D.Va, B, straight, left, stright

From: Eve <eve@example.org>
Date: 8 Mar 2026 17:55 GMT

Turn 1, Moewe, Dr.I, D, left, immelman, straight

From: Fay <fay@example.org>
Date: 8 Mar 2026 19:05 +0100

Turn 1, Uhu, D.VII, L Deck, dive, straight + left, right
"""
_START, _SUNDAY_EVENING = datetime(2026, 3, 5, tzinfo=UTC), datetime(2026, 3, 8, 20, tzinfo=UTC)


def practice_campaign(edition: Edition) -> Campaign:
    begun = turns.begin("Practice", ROSTER, _START, edition, 1)
    return inbox.taking_in(begun, mails_in(INBOX), _SUNDAY_EVENING)
