"""Which of a mail's words are its sender's own. Nothing is thrown away.

More layouts exist than anyone can list, so a heading is known by what it holds: an address, a
time, a frame of dashes, a word for “wrote”. Enough of those make what follows a quotation. Fewer
leave it in doubt, and an order there is put to the umpire.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby

from airsim import words
from airsim.pbem.mail.headers import ADDRESS, QUOTING, headers_in
from airsim.pbem.mail.markup import text_of_post
from airsim.pbem.orders.runs import runs_in

_CONTROL_CODES = re.compile(r"\x1b\[[\d;]*[A-Za-z]|[\x00-\x08\x0e-\x1f\x7f\xad\u200b-\u200f\ufeff]")
# A quoted order under some other mark, and what the desk's own replies say of an order.
_MARKED = re.compile(
    r"(?i)>|(?:\w{1,20}>+|\|) ?(?:turn|t) ?\d[^|>]*$|you (?:wrote|said): .|as things stand, "
)
# The next line is quoted too: the end of an order that was wrapped, or the desk's reading of one.
_RUNS_ON = re.compile(r"(?i)>[> ]*(?:turn|t) ?\d.*,$|you wrote: .")
_NEW_ORDER = re.compile(r"(?i)(?:turn|t) ?\d")
_DIVIDER = re.compile("(?:--|_{5,})$")
_FOOTER = re.compile(r"(?i)(?:sent (?:from|with|via|using) |get outlook for)[^,:]*$")

_VERBS = (
    r"(?:\b(?:wrote|writes|said|schrieb|geschrieben|a écrit|escribió|escreveu|ha scritto|schreef|"
    r"geschreven|skrev|kirjoitti|napisał\S*|pisze|napsal\S*|írta|yazd.|написал\S*|пишет)|写道|작성)"
)
_WROTE = re.compile(rf"(?i){_VERBS}(?!\w)|^(?:quoting|zitat von|originally posted by) ")
_SOMEBODY_WROTE = re.compile(
    rf"(?!.*\b(?:I|[Ww]e|[Mm]y)\b)(?:.*{_VERBS} ?:"
    r"|(?:Quoting|Zitat von) .*:|Originally [Pp]osted by .*)"
)
_CLOCK = re.compile(r"(?<![\d:])\d\d?[:h]\d\d(?!\d)|\d \w+ ago\b")
_DATE = re.compile(r"\b(?:19|20)\d\d(?!\d)|\b\d\d?[./-]\d\d?[./-]\d\d\b")
_STAMP = (ADDRESS, _DATE, _CLOCK)
_OF_THE_GAME = re.compile(r"(?i)\b(?:orders?|turn|cards|moves|game|campaign)\b")
_FRAMED = re.compile(r"[-_=*]{2,}.*[^\W_].*[-_=*]{2}$")
_LABELLED = re.compile(r"\*?[^\W\d][\w -]{0,24}\*? ?:\*?\s*\S")
_LONGEST_HEADING, _MOST_WRAPPED = 200, 3


class _Sign(Enum):
    MARKED = auto()
    HEADING = auto()
    PERHAPS_A_HEADING = auto()
    WORDS = auto()


@dataclass(frozen=True)
class Body:
    """`doubtful` comes after `own`, below the line `under`. `quoted` is somebody's earlier mail."""

    own: str
    doubtful: str = ""
    under: str = ""
    quoted: str = ""


def body_of(text: str) -> Body:
    plain = words.straightened(unicodedata.normalize("NFKC", _CONTROL_CODES.sub("", text)))
    lines = [line.strip() for line in text_of_post(plain).splitlines()]
    lines = [line for line in lines if not _is_footer(line)]
    own, doubtful, quoted, under = list[str](), list[str](), list[str](), ""
    is_headed = is_unmarked = False
    for sign, signed in groupby(zip(_signs(lines), lines, strict=True), lambda pair: pair[0]):
        said = [line for _, line in signed]
        if sign is _Sign.HEADING:
            is_headed = True
        elif sign is _Sign.MARKED:
            # An answer may follow a marked quotation. An unmarked one runs to the end.
            is_headed = is_unmarked
            quoted += [line.lstrip("> ") for line in said]
        elif is_headed:
            is_unmarked = is_unmarked or any(said)
            quoted += said
        else:
            under = under or (said[-1] if sign is _Sign.PERHAPS_A_HEADING else "")
            (doubtful if under else own).extend(said if sign is _Sign.WORDS else [""])
    return Body("\n".join(own).strip(), "\n".join(doubtful).strip(), under, "\n".join(quoted))


def _is_footer(line: str) -> bool:
    return bool(_FOOTER.match(line)) and not _has_cards(line)


def _has_cards(line: str) -> bool:
    return any(sum(t.is_card for t in run) > 1 for run in runs_in(ADDRESS.sub("@", line.lower())))


def _signs(lines: list[str]) -> list[_Sign]:
    signs = [_Sign.MARKED if _MARKED.match(line) else _Sign.WORDS for line in lines]
    for place, line in enumerate(lines[1:], 1):
        if line and _RUNS_ON.match(lines[place - 1]) and not _NEW_ORDER.match(line):
            signs[place] = _Sign.MARKED
    for start, end, sign in (*_attributions(lines, signs), *_header_blocks(lines)):
        for place in range(start, end):
            if signs[place] in (_Sign.WORDS, _Sign.PERHAPS_A_HEADING):
                signs[place] = sign
    # Whatever it says, a line that leads into a marked quotation heads only that.
    following = _Sign.WORDS
    for place in reversed(range(len(lines))):
        is_leading = signs[place] is _Sign.PERHAPS_A_HEADING and not _DIVIDER.match(lines[place])
        if is_leading and following is _Sign.MARKED:
            signs[place] = _Sign.MARKED
        following = signs[place] if lines[place] else following
    return signs


def _header_blocks(lines: list[str]) -> Iterator[tuple[int, int, _Sign]]:
    for block in headers_in(lines):
        said = "\n".join(lines[block.start : block.end])
        if "from" in block.fields and len(block.fields) > 1:
            yield block.start, block.end, _Sign.HEADING
        elif not _has_cards(said):
            yield block.start, block.end, _Sign.PERHAPS_A_HEADING
    # Labels in any other language.
    place = 0
    for is_labelled, group in groupby(lines, lambda line: bool(_LABELLED.match(line))):
        run = list(group)
        said = "\n".join(run)
        is_headers = is_labelled and len(run) > 2 and all(sign.search(said) for sign in _STAMP)
        if is_headers and not _has_cards(said):
            yield place, place + len(run), _Sign.HEADING
        place += len(run)


def _attributions(lines: list[str], signs: list[_Sign]) -> list[tuple[int, int, _Sign]]:
    """Lines such as “On Friday, Ann <ann@example.org> wrote:”, however they are wrapped."""
    found = []
    for end, line in enumerate(lines, 1):
        if _DIVIDER.match(line):
            found.append((end - 1, end, _Sign.PERHAPS_A_HEADING))
        for start in range(end - 1, max(-1, end - 1 - _MOST_WRAPPED), -1):
            first, said = lines[start], " ".join(lines[start:end])
            if not first or signs[start] is _Sign.MARKED or len(said) > _LONGEST_HEADING:
                break
            sign = _sign_of(said)
            is_new = sign is _Sign.HEADING or (sign is _Sign.PERHAPS_A_HEADING and first == said)
            if is_new and not _has_cards(said):
                found.append((start, end, sign))
                if sign is _Sign.HEADING:
                    break
    return found


def _sign_of(line: str) -> _Sign:
    has_address, has_clock = "@" in line and ADDRESS.search(line), _CLOCK.search(line)
    is_dated, is_framed, wrote = (
        has_clock or _DATE.search(line),
        _FRAMED.match(line),
        _WROTE.search(line),
    )
    is_lead_in = line.endswith(":") or is_framed
    if (
        QUOTING.match(line)
        or _SOMEBODY_WROTE.fullmatch(line)
        or (is_lead_in and sum(map(bool, (has_address, is_dated, wrote))) > 1)
    ):
        return _Sign.HEADING
    is_sentence = re.search(r"(?i)(?<![.])(?<![ap]\.m)[.!?]$", line)
    is_stamped = has_clock or (is_dated and not _OF_THE_GAME.search(line))
    if is_framed or ((has_address or is_stamped or wrote) and not is_sentence):
        return _Sign.PERHAPS_A_HEADING
    return _Sign.WORDS
