"""What comes before an order's cards: the turn, the pilot, the plane and its deck."""

import difflib
import re
from collections.abc import Sequence

from airsim.pbem.orders.spelling import name_key
from airsim.referee import Referee, per_edition
from airsim.wings.basics.aircraft import aircraft_names

BOTH = "both"

_COUNTING = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
]
# Not the end of "left turn", with the next card's number or count after it.
_TURN = re.compile(
    r"(?<!left )(?<!right )(?<!hard )(?<!mann )(?<!man )(?<![\w'])"
    r"(?:t|tn|trn|turn|trun|tunr|tur|round) ?(?:no\.?|number)?[ :#.=-]*"
    rf"(\d{{1,3}}|(?a:{'|'.join(_COUNTING)})\b)(?!\d| ?x\b)"
    r"|^(\d\d?)(?=,(?:[^,\n]+,){5})",
    re.IGNORECASE | re.MULTILINE,
)
DECK = re.compile(r"(?i)(?<![\w'.])(?:deck[ :=]+\"?([a-z])\b(?!')|([a-z])\"?[ -]deck\b(?![:=]))")
_CHAT = re.compile(
    r"(?i)\b(?:i|i'll|i'm|my|mine|me|we|you|he|it|it's|is|are|was|here|here's|hi|hello|dear|this|"
    r"that|the|of|as|so|ok|okay|please|pls|thanks|sorry|actually|make|follows?|same|last|next)\b"
)
_PADDING = re.compile(
    r"(?i)(?:^|(?<=\s))(?:re|p\.?s\.?|orders?|moves?|cards?|for|from|in|his|will|fly|flies|flying|"
    r"go|goes|do|does|plays?|to|correction|corrected|revised|new|pilot|name)(?=\s|$)|'s\b"
)
_INTRODUCING = re.compile(
    r"i|i'll|i'd|i'm|am|we|my|mine|me|he|he'll|it|is|are|here|this|that|these|the|of|as|so|ok|okay|"
    r"please|pls|and|both|all|planes?|deck|follows|like|want|going|be|an|make|now|actually|sorry|"
    r"oops|with|manoeuvres|maneuvers|plot|then|on"
)
_FIELDS = re.compile(r"[,;:/|\t()\[\]=>!?\n]| -+ |- | -|\borders?\. ")
_NEARLY = 0.8


def turn_marks(text: str) -> list[tuple[re.Match[str], int]]:
    def number(typed: str) -> int:
        return int(typed) if typed.isdigit() else _COUNTING.index(typed.lower()) + 1

    return [(found, number(found[1] or found[2])) for found in _TURN.finditer(text)]


@per_edition
def plane_pattern(referee: Referee) -> re.Pattern[str]:
    """Any type's name or any word of it, however it is punctuated."""
    names = aircraft_names(referee)
    parts = {part for name in names for part in (name, *name.split()) if len(part) > 2}
    spelt = (
        r"[. ]{0,2}".join(re.sub(r"\W", "", part))
        for part in sorted(parts, key=lambda p: (-len(p), p))
    )
    marks = r"(?: (?:\d\d?|[dc]r?[. ]?(?:[ivx]+|\d)a?|[ivx]{2,}))?"
    return re.compile(rf"(?i)\b(?:{'|'.join(spelt)}|albatross|tripe|dr\.? ?1)\b{marks}\b")


def head_of(lead: str) -> str:
    """The part of the text before some cards that says whose they are."""
    if labelled := re.findall(r"(?im)\b(?:pilot(?: name)?|name) ?[:=] *(.+)", lead):
        return str(labelled[-1])
    lead = re.sub(r"(?im)^(?:plane|aircraft|deck|cards?|moves?|orders?) ?[:=].*", "", lead)
    lines = [line for line in lead.split("\n") if re.search(r"\w", line)]
    if not lines:
        return ""
    marked = [place for place, line in enumerate(lines) if turn_marks(line)]
    if not marked or (marked[-1] < len(lines) - 1 and re.search(r"[:-]\s*$", lines[-1])):
        return lines[-1]
    line, mark = lines[marked[-1]], turn_marks(lines[marked[-1]])[-1][0]
    # A line with commas in it has been wrapped. One without is a heading.
    after = (" " if "," in line[mark.end() :] else "\n").join(
        [line[mark.end() :], *lines[marked[-1] + 1 :]]
    )
    return f"{after}\n{line[: mark.start()]}"


def pilots_in(referee: Referee, head: str, roster: Sequence[str] = ()) -> list[str]:
    """The pilots named: as the roster spells them if it can, and otherwise as typed."""
    fields = [field.strip(" .*_\"'#-") for field in _FIELDS.split(DECK.sub(",", head))]
    for field in fields:
        if named := _on_roster(field, roster):
            return named
    for field in fields:
        name = " ".join(_PADDING.sub("", plane_pattern(referee).sub("", field)).split()).strip(" .")
        if re.search(r"(?i)\bboth\b|\ball (?:of )?m", name):
            return [BOTH]
        is_name = len(name) > 1 and len(name.split()) < 6 and re.search(r"[^\W\d_]", name)
        if is_name and not _CHAT.search(re.sub(r"^The (?=[A-Z])| the (?=[A-Z])", "", name)):
            return [_nearest(each, roster) for each in re.split(" and | & ", name)]
    return []


def strange_words(said: str, pilots: Sequence[str]) -> list[str]:
    """The words that have no part in an order's heading. Known names are blotted out with q."""
    named = {name_key(word) for pilot in pilots for word in pilot.split()}
    return [
        word
        for word in re.findall(r"[^\W\d_][\w']+", _PADDING.sub(" ", re.sub(r"[^\w']", " ", said)))
        if word.strip("q")
        and not _INTRODUCING.fullmatch(word)
        and not difflib.get_close_matches(name_key(word), named, cutoff=_NEARLY)
    ]


def _on_roster(field: str, roster: Sequence[str]) -> list[str]:
    keys = {name_key(name): name for name in roster}
    said = [name_key(word) for word in re.sub(r"'s\b", "", field).split()][:30]
    found: list[str] = []
    while said and keys:
        # The longest name first, so that Red Herring is not also Red.
        size = next((n for n in range(5, 0, -1) if "".join(said[:n]) in keys), 0)
        found += [keys["".join(said[:size])]] if size else []
        del said[: size or 1]
    is_list = re.search(r"(?i) and |&", field)
    return list(dict.fromkeys(found)) if is_list or len(set(found)) == 1 else []


def _nearest(name: str, roster: Sequence[str]) -> str:
    def fits(pilot: str) -> bool:
        parts = map(name_key, (pilot, *pilot.split()))
        return bool(difflib.get_close_matches(name_key(name), list(parts), cutoff=_NEARLY))

    fitting = list(filter(fits, roster))
    return fitting[0] if len(fitting) == 1 else name
