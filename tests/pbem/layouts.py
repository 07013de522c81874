"""Made-up mails that hold a fresh order and a stale one, laid out as mail programs do it.

`python -m tests.pbem.layouts` counts how many ordinary ones are accepted with no query.
"""

import html
import random
import textwrap
from collections import Counter
from email.message import EmailMessage

from airsim.pbem.desk import intray, queries
from airsim.pbem.plots import plot_text
from tests.pbem.squadron import at_turn_three, sent

TURN = at_turn_three()
ANN, DATE = "Ann Pike <ann@example.org>", "Sat, 07 Mar 2026 10:00:00 +0000"
PLOTS = (
    "straight, left, left",
    "right, right, stall",
    "left, straight, right",
    "climb, left, left",
)
ORDERS = (
    "Turn 3, Crumpet, Sopwith Camel, C Deck, {}",
    "T3 Crumpet: {}",
    "Crumpet: {}",
    "Turn 3\nCrumpet - {}",
    "My orders for turn 3: {}",
)
GREETINGS = ("", "Hi Dave,\n\n", "Evening all!\n", "Sorry this is a bit late, busy week.\n\n")
ENDINGS = (
    "",
    "\n\nCheers,\nAnn",
    "\n\nSent from my iPhone",
    "\n\nVon meinem iPad gesendet",
    "\n\nGet Outlook for Android<https://example.org/app>",
    "\n\n-- \nAnn Pike\nann@example.org | 01632 960 123",
    "\n\nRegards\nAnn\n\nIf this is not for you, do not copy or forward it. All rights reserved.",
)
ATTRIBUTIONS = (
    "On Fri, 6 Mar 2026 at 19:05, {who} wrote:",
    "On Mar 6, 2026, at 7:05 PM, {who} wrote:",
    "On 06/03/2026 19:05, Ann Pike wrote:",
    "On Friday, 6 March 2026 at 19:05:00 GMT, {who} wrote:",
    "---- On Fri, 06 Mar 2026 19:05:00 +0000 ann@example.org wrote ----",
    "------- Original Message -------\nOn Friday, March 6th, 2026 at 19:05, {who} wrote:",
    "2026-03-06 19:05 GMT+00:00 {who}:",
    "Ann Pike wrote:",
    "Quoting {who}:",
    "Am 06.03.2026 um 19:05 schrieb {who}:",
    "Le ven. 6 mars 2026 à 19:05, {who} a écrit :",
    "El vie, 6 mar 2026 a las 19:05, {who} escribió:",
    "Il giorno ven 6 mar 2026 alle ore 19:05 {who} ha scritto:",
    "Op vr 6 mrt. 2026 om 19:05 schreef {who}:",
    "W dniu 6.03.2026 o 19:05, Ann Pike pisze:",
    "пт, 6 мар. 2026 г. в 19:05, {who}:",  # noqa: RUF001
    "2026年3月6日(金) 19:05 {who}:",
    "Στις Παρ 6 Μαρ 2026 στις 19:05, {who} έγραψε:",  # noqa: RUF001
    "Ar Gwen, 6 Maw 2026 am 19:05, ysgrifennodd {who}:",
)
LABELS = (
    ("From", "Sent", "To", "Subject"),
    ("From", "Date", "To", "Subject"),
    ("*From*", "*Sent*", "*To*", "*Subject*"),
    ("Von", "Gesendet", "An", "Betreff"),
    ("De ", "Envoyé ", "À ", "Objet "),
    ("Da", "Inviato", "A", "Oggetto"),
    ("Van", "Verzonden", "Aan", "Onderwerp"),
    ("Kimden", "Gönderildi", "Kime", "Konu"),
)
RULES = (
    "",
    "_" * 32 + "\n",
    "-----Original Message-----\n",
    "-----Ursprüngliche Nachricht-----\n",
    "---------- Forwarded message ---------\n",
    "Begin forwarded message:\n\n",
)
CARRIERS = ("plain", "flowed", "html", "mbox", "pasted")


def ordinary(dice):
    """A plain reply above a quotation: the mail, its fresh cards and its stale ones."""
    fresh, stale = dice.sample(PLOTS, 2)
    own = dice.choice(GREETINGS) + dice.choice(ORDERS).format(fresh) + dice.choice(ENDINGS)
    text = f"{own}\n\n{quotation(dice, heading(dice), stale)}"
    return carried(dice.choice(CARRIERS), text), fresh, stale


def outlandish(dice):
    """With any heading or none, the fresh order above or below, and perhaps no headers at all."""
    fresh, stale = dice.sample(PLOTS, 2)
    words = ["Ann", "6/3", "19:05", "ann@example.org", "--", "==", "|", ":", "\n", "said", "xyzzy"]
    made_up = " ".join(dice.choices(words, k=dice.randrange(7)))
    parts = [
        dice.choice(GREETINGS) + dice.choice(ORDERS).format(fresh) + dice.choice(ENDINGS),
        quotation(dice, dice.choice([made_up, made_up, heading(dice)]), stale),
    ]
    is_below = dice.random() < 0.3
    text = dice.choice(["\n", "\n\n"]).join(parts[::-1] if is_below else parts)
    # Pasted under the headers of the mail that it quotes, an answer cannot be told from that mail.
    carrier = dice.choice(CARRIERS[:-1] if is_below else (*CARRIERS, "bare"))
    return carried(carrier, text), fresh, stale


def heading(dice):
    if dice.random() < 0.5:
        said = dice.choice(ATTRIBUTIONS).format(who=ANN)
        width = dice.choice([50, 60, 72, 200])
        return "\n".join(textwrap.fill(each, width) for each in said.split("\n"))
    values = (ANN, "Friday, 6 March 2026 19:05", "Dave <umpire@example.org>", "my cards")
    lines = list(map("{}: {}".format, dice.choice(LABELS), values))
    return dice.choice(RULES) + "\n".join(dice.choice([lines, lines[::-1]]))


def quotation(dice, above, cards):
    said = dice.choice(GREETINGS) + dice.choice(ORDERS).format(cards) + dice.choice(ENDINGS)
    mark = dice.choice(["", "", "> ", ">", ">> ", "    "])
    gap = dice.choice(["\n", "\n\n"]) if mark.strip() else "\n\n"
    return above + gap + "\n".join(mark + line for line in said.split("\n"))


def carried(carrier, text):
    if carrier in ("pasted", "bare"):
        return f"From: {ANN}\nDate: {DATE}\nSubject: Re: my cards\n\n" * (carrier != "bare") + text
    message = EmailMessage()
    message["From"], message["Date"], message["Subject"] = ANN, DATE, "Re: my cards"
    if carrier == "html":
        lines = (
            f"<blockquote>{html.escape(line.lstrip('> '))}</blockquote>"
            if line.startswith(">")
            else f"<div>{html.escape(line) or '<br>'}</div>"
            for line in text.split("\n")
        )
        message.set_content("".join(lines), subtype="html", cte="base64")
    elif carrier == "flowed":
        message.set_content(flowed(text), cte="base64", params={"format": "flowed"})
    else:
        message.set_content(text, cte="quoted-printable")
    return "From ann Sat Mar  7 10:00:00 2026\n" * (carrier == "mbox") + message.as_string()


def flowed(text):
    def wrapped(line):
        marks = line[: len(line) - len(line.lstrip(">"))]
        pieces = textwrap.wrap(
            line.lstrip("> "), 30, break_long_words=False, break_on_hyphens=False
        )
        return " \n".join(f"{marks} {piece}" for piece in pieces) or marks

    return "\n".join(map(wrapped, text.split("\n")))


def outcome(mail, fresh, stale):
    """What the desk makes of it: "fresh", "stale", "queried" or "lost"."""
    campaign = sent(TURN, mail)
    row, asked = intray.order_statuses(campaign)[0], queries.queries(campaign)
    if plot_text(row.plot) == stale:
        return "stale"
    if asked:
        return "queried"
    return "fresh" if row.is_settled and plot_text(row.plot) == fresh else "lost"


def tally(layout, count):
    return Counter(outcome(*layout(random.Random(seed))) for seed in range(count))


if __name__ == "__main__":
    for kind in (ordinary, outlandish):
        print(kind.__name__, dict(tally(kind, 5000)))
