"""How fast an inbox is read, in CPU time on one core: `python benchmarks/orders.py`."""

import time
from datetime import UTC, datetime
from email.message import EmailMessage

from airsim.pbem.desk import intray, turns
from airsim.pbem.orders.mail import mails_in

MAILS, PLANES = 200, 12
CARDS = ("straight, left turn, right turn", "S/L/R", "2x stright then left", "left, turn, stall")
QUOTED = "\n\nOn Thursday, the umpire wrote:\n" + "> Pilot0 flies its left card, then right.\n" * 60


def inbox() -> bytes:
    """An mbox of replies above a quoted report. A third are HTML, and a quarter are queried."""
    mails = []
    for number in range(MAILS):
        pilot, message = number % PLANES, EmailMessage()
        message["From"], message["Subject"] = f"p{pilot}@example.org", "Re: deployment"
        message["Date"] = f"Sat, 07 Mar 2026 {number // 60:02}:{number % 60:02}:00 +0000"
        text = f"Evening all!\nTurn 1, Pilot{pilot}, {CARDS[number % len(CARDS)]}\nCheers{QUOTED}"
        is_html = number % 3 == 0
        html = text.replace(">", "&gt;").replace("\n", "<br>")
        message.set_content(html if is_html else text, subtype="html" if is_html else "plain")
        mails.append(b"From p@example.org Sat Mar  7 09:00:00 2026\n" + message.as_bytes())
    return b"\n".join(mails)


def main() -> None:
    planes = ("Sopwith Camel", "Fokker Dr.I")
    rows = (f"Pilot{n},{planes[n % 2]},p{n}@example.org" for n in range(PLANES))
    roster = "\n".join(("pilot,plane,email", *rows))
    campaign, mail = turns.begin("Bench", roster, datetime(2026, 3, 5, tzinfo=UTC), seed=1), inbox()
    start = time.process_time()
    campaign = intray.taking_in(campaign, mails_in(mail))
    accepted = sum(row.is_settled for row in intray.rows(campaign))
    seconds = time.process_time() - start
    print(
        f"{MAILS} mails ({len(mail) // 1000} kB) read and checked in {seconds:.2f} s: "
        f"{len(campaign.tray.orders)} orders, and {accepted} of {PLANES} planes accepted."
    )


if __name__ == "__main__":
    main()
