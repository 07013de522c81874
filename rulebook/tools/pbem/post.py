"""A turn's reports as files: the map, plain text, and drafts that a mail program opens."""

import io
import re
import zipfile
from email.message import EmailMessage
from email.policy import SMTP, SMTPUTF8

from airsim import Referee
from airsim.pbem.desk import reports
from airsim.pbem.desk.campaign import Campaign
from airsim.pbem.desk.reports import Report
from rulebook.kit.html import Html, tag
from rulebook.pictures.pbem.mats import campaign_map
from rulebook.pictures.png import png

_MAP = "map@rulebook.invalid"


def map_picture(campaign: Campaign) -> bytes:
    return png(campaign_map(campaign, is_for_mail=True))


def files(campaign: Campaign) -> dict[str, bytes]:
    """By name. Only those that start with "public" are for everyone."""
    referee, picture = Referee(campaign.edition), map_picture(campaign)
    public = reports.public_report(referee, campaign)
    found = {
        "public-map.png": picture,
        "public.txt": _text(public),
        "public.eml": draft(public, picture),
    }
    for number, player in enumerate(campaign.players, 1):
        report = reports.private_report(referee, campaign, player)
        name = f"private-{number}-{file_name(player.name)}"
        found |= {f"{name}.txt": _text(report), f"{name}.eml": draft(report, picture)}
    return found | {"umpire-only.txt": _text(reports.umpires_log(campaign))}


def bundle(campaign: Campaign) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files(campaign).items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def draft(report: Report, picture: bytes) -> bytes:
    message = EmailMessage(SMTP if "".join(report.addresses).isascii() else SMTPUTF8)
    message["Subject"], message["X-Unsent"] = report.subject, "1"
    if report.addresses:
        message["To"] = ", ".join(dict.fromkeys(report.addresses))
    message.set_content(str(report))
    message.add_alternative(str(_page(report)), subtype="html")
    *_, page = message.iter_parts()
    page.add_related(
        picture, "image", "png", cid=f"<{_MAP}>", filename="map.png", disposition="inline"
    )
    return message.as_bytes()


def file_name(name: str) -> str:
    return re.sub(r"\W+", "-", name.lower()).strip("-")[:40] or "unnamed"


def _text(report: Report) -> bytes:
    return f"{report}\n".encode()


def _page(report: Report) -> Html:
    alt = "The map. Each plane has its number, and then L and its level."
    sections = (
        (tag("h3", heading), tag("ul", (tag("li", line) for line in lines)))
        for heading, lines in report.sections
        if lines
    )
    picture = tag("img", src=f"cid:{_MAP}", alt=alt, width=600, style="max-width:100%")
    return tag("html", tag("body", tag("h2", report.subject), picture, tag("p", alt), sections))
