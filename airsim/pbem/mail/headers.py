"""A mail's headers as a mail program prints them above its text, in the commoner languages."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

ADDRESS = re.compile(r"[\w.+'-]{1,64}@[\w-]+(?:\.[\w-]+)*")

_LABELS = {
    label: field
    for field, labels in {
        "from": "from, von, de, da, van, från, fra, od, от, lähettäjä, feladó, 差出人, 发件人",
        "date": "date, sent, datum, gesendet, envoyé, data, inviato, fecha, enviado, enviado el, "
        "enviada em, verzonden, skickat, sendt, dato, wysłano, odesláno, отправлено, дата, "
        "lähetetty, elküldve, 送信日時, 发送时间",
        "received": "received",
        "to": "to, an, à, a, para, aan, till, til, do, komu, кому, pour, vastaanottaja, címzett, "
        "宛先, 收件人",
        "subject": "subject, betreff, objet, sujet, oggetto, asunto, assunto, onderwerp, ämne, "
        "emne, temat, předmět, тема, aihe, tárgy, 件名, 主题",
        "other": "cc, bcc, kopie, reply-to, importance, attachments, message-id, mime-version, "
        "content-type, content-transfer-encoding, in-reply-to, references, return-path",
    }.items()
    for label in labels.split(", ")
}
_LINE = re.compile(r"[ \t]*\*{0,2}([^\W\d][\w -]{0,24}?) ?\*{0,2}:\*{0,2}(.*)")
# What stands between a reply and the headers of the mail that it quotes or forwards.
QUOTING = re.compile(
    r"(?i)^(?:[-_= ]*(?:original|forwarded) (?:e-?mail|message)[-_=: ]*"
    r"|(?=--|__|.*:$)(?=.{0,80}$).*(?:forwarded|weitergeleit|transf[ée]r|inoltr|reenvi|encaminh"
    r"|doorgest|vidarebef|videres|przekaz|пересыл|переадрес|転送|转发).*"
    r"|[-_]{2}(?=.{0,80}$).*(?:origin|ursprüng|oorspr|ursprung|oprind|opprinn|oryginal|исходн|原始).*)$"
)


@dataclass(frozen=True)
class Headers:
    """The lines from `start` up to `end`. `fields` has the first of each, by its English name."""

    start: int
    end: int
    fields: dict[str, str]


def headers_in(lines: list[str]) -> Iterator[Headers]:
    """Each run of header lines that names a sender or a subject."""
    place = 0
    while place < len(lines):
        start, fields = place, dict[str, str]()
        while place < len(lines) and (labelled := _labelled(lines[place])):
            name, value = labelled
            if name == "from" and name in fields:
                break
            place += 1
            while place < len(lines) and _is_more(lines[place], name, value):
                value, place = f"{value} {lines[place].strip()}", place + 1
            fields.setdefault(name, value.strip())
        if fields.keys() & {"from", "subject"}:
            yield Headers(start, place, fields)
        place += place == start


def _labelled(line: str) -> tuple[str, str] | None:
    found = _LINE.match(line)
    name = found and _LABELS.get(label := found[1].lower(), "other" * label.startswith("x-"))
    return (name, found[2]) if found and name else None


def _is_more(line: str, name: str, value: str) -> bool:
    """Does a header go on here? It may be folded, or printed under its label."""
    if not line.strip() or len(value) > 2000 or _labelled(line):
        return False
    is_awaited = not value.strip() and name != "subject"
    return line[0] in " \t" or is_awaited or bool(ADDRESS.fullmatch(line.strip("<>,; ")))
