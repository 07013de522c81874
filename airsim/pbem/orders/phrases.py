"""A run of card words as a plot. Every way of reading it is tried, and just one must fit."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, islice, product

from airsim import words
from airsim.frozen import replace
from airsim.pbem.orders.runs import Run, Token, WordKind
from airsim.pbem.orders.spelling import DOUBTFUL
from airsim.pbem.plots import PhaseFlown, Plot
from airsim.referee import Referee, per_edition
from airsim.wings.basics.manoeuvres import Card
from airsim.wings.basics.planning import plan_length

_LONGEST_RUN, _LONGEST_PHRASE, _MOST_READINGS = 18, 5, 200
_SIDES = ("left", "right")
_ADJECTIVES = ("hard", "wide", "steep")
# Unlike an adjective, an angle may stand on either side of its direction.
_HARD_ANGLE, _USUAL_ANGLE = "hard°", "usual°"
_NAMED = {
    "split-s": (Card.STALL, Card.IMMELMANN, Card.STRAIGHT),
    "overdive": (Card.STALL, Card.DIVE, Card.STRAIGHT),
}
_CARDS = {frozenset(card.lower().split("-")): card for card in Card}
MOST_OPTIONS = 4


@dataclass(frozen=True)
class Unclear:
    """What is in doubt about a card, and the cards that it could be."""

    doubt: str
    cards: tuple[Card, ...] = ()


# PLUS joins the next card to the last.
Part = Card | Unclear | str
PLUS = "+"


@dataclass(frozen=True)
class Cards:
    """A plot, or else the `doubt` to put to its player, with any `options` that it could mean."""

    plot: Plot = ()
    doubt: str = ""
    note: str = ""
    options: tuple[Plot, ...] = ()


def cards_in(referee: Referee, run: Run) -> Cards:
    length = plan_length(referee)
    if sum(token.kind is WordKind.WORD for token in run) > _LONGEST_RUN:
        return Cards(doubt=f"That is more than {length} cards. Which do you mean?")
    run = _with_angles(_numbered(run), _angles(referee))
    places = [token.number for token in run if token.kind is WordKind.PLACE]
    if places != sorted(set(places)):
        return Cards(doubt="The cards are numbered out of order. Please list them as they fly.")
    if {",", "/"} <= {token.text for token in run}:
        return Cards(doubt="A stroke among commas looks like a choice. Please pick one card.")
    named = [token.text for token in run if token.text in _NAMED]
    note = "The manoeuvre's name is read as its cards." if named else ""
    readings: list[list[Part]] = []
    # A new line most often parts two cards, but it may be only where the mail was wrapped.
    for parting in (
        (WordKind.COMMA, WordKind.PLACE, WordKind.BREAK),
        (WordKind.COMMA, WordKind.PLACE),
    ):
        found = _readings(run, parting)
        plots = dict.fromkeys(plot for parts in found if len(plot := _plot(parts)) == length)
        if len(plots) == 1:
            return Cards(next(iter(plots)), note=note)
        if plots:
            doubt = "Those cards can be read two ways. Please put commas between them."
            return Cards(doubt=doubt, options=tuple(plots)[:MOST_OPTIONS])
        readings += found
    if not readings:
        return Cards(doubt="I cannot make cards of that. Please name each, with commas between.")
    closest = min(readings, key=lambda parts: (len(_doubts(parts)), abs(_size(parts) - length)))
    return Cards(doubt=_question(closest, length), options=_options(closest, length))


def last_card_in(run: Run) -> Card | None:
    """Nothing, if its name is in doubt."""
    named = [token for token in run if token.kind is WordKind.WORD][-_LONGEST_PHRASE:]
    parts = next(_split(named), [])
    return parts[-1] if parts and isinstance(parts[-1], Card) else None


@per_edition
def _angles(referee: Referee) -> Mapping[float, str]:
    """The word for each angle through which a card turns."""
    rows = referee.rule("wings.basics.arrows").table("arrows").rows
    kinds = {"hard turn": _HARD_ANGLE, "fast turn": _USUAL_ANGLE}
    return {
        row.number("turn"): word
        for ending, word in kinds.items()
        for row in rows
        if row.name.endswith(ending)
    }


def _with_angles(run: Run, angles: Mapping[float, str]) -> Run:
    return tuple(
        replace(t, kind=WordKind.WORD, text=angles.get(t.number, "°"))
        if t.kind is WordKind.ANGLE
        else t
        for t in run
    )


def _options(parts: Sequence[Part], length: int) -> tuple[Plot, ...]:
    """Nothing, if there are too many to offer."""
    ways = product(*(part.cards if isinstance(part, Unclear) else (part,) for part in parts))
    plots = [_plot(way) for way in islice(ways, MOST_OPTIONS + 1)]
    return tuple(plot for plot in plots if len(plot) == length and len(plots) <= MOST_OPTIONS)


def _numbered(run: Run) -> Run:
    """In "1 left 2 left 3 stall" the numbers count off the cards."""
    bare = [token for token in run if token.kind is WordKind.COPIES and token.text.isdigit()]
    if [token.number for token in bare] != [1, 2, 3]:
        return run
    return tuple(Token(WordKind.PLACE, t.text, t.start, t.end) if t in bare else t for t in run)


def _readings(run: Run, parting: Sequence[WordKind]) -> list[list[Part]]:
    tokens = [token for token in run if token.kind in parting or token.kind is not WordKind.BREAK]
    groups = [list(g) for is_gap, g in groupby(tokens, lambda t: t.kind in parting) if not is_gap]
    ways = [
        list(islice(_whole(group), 1) if len(groups) > 1 else ()) or list(_split(group))
        for group in groups
    ]
    chosen = islice(product(*ways), _MOST_READINGS)
    return [[part for group in reading for part in group] for reading in chosen]


def _whole(group: Sequence[Token]) -> Iterator[list[Part]]:
    """The group as one card, perhaps counted."""
    copies, said = 1, list(group)
    if said[0].kind is WordKind.COPIES:
        copies = said.pop(0).number
    elif said[-1].kind in (WordKind.TIMES, WordKind.COPIES):
        copies = said.pop().number
    if said and all(t.kind is WordKind.WORD for t in said) and (parts := _phrase(said)):
        yield parts * copies


def _split(group: Sequence[Token]) -> Iterator[list[Part]]:
    """Each way of cutting a group into cards. A doubtful card is the last resort."""
    ways: list[list[list[Part]]] = [[[]]]
    for end in range(1, len(group) + 1):
        here: list[list[Part]] = []
        if group[end - 1].kind is WordKind.PLUS or group[end - 1].text == "zoom":
            here += [[*way, PLUS] for way in ways[-1]]
        # In "left hard right" it is the right that is hard.
        is_adjective = end < len(group) and group[end - 1].text in _ADJECTIVES
        for start in range(end if is_adjective else max(0, end - _LONGEST_PHRASE), end):
            here += [way + parts for parts in _whole(group[start:end]) for way in ways[start]]
        ways.append(sorted(here, key=lambda way: len(_doubts(way)))[:_MOST_READINGS])
    return iter(ways[-1])


def _phrase(tokens: Sequence[Token]) -> list[Part]:
    said = [token.text for token in tokens]
    if said in (["straight", "ahead"], ["ahead"]):
        return [Card.STRAIGHT]
    if len(said) == 1 and said[0] in DOUBTFUL:
        could_be, cards = DOUBTFUL[said[0]]
        return [Unclear(f"could be {could_be}", cards)]
    if len(said) == 1 and said[0] in _NAMED:
        return list(_NAMED[said[0]])
    if said == ["zoom", "dive"]:
        return [Card.DIVE]
    said = [piece for word in said for piece in word.split("-")]
    if any(word.endswith("°") for word in said):
        return _by_angle(said)
    core = frozenset(said) - {"turn", *(["side"] if "slip" in said else [])}
    is_turn = "turn" not in said or not core - {*_SIDES, "hard", "stall", "immelmann"}
    if len(said) > len(set(said)) or not is_turn:
        return []
    if core in _CARDS and (core != {"stall"} or "turn" not in said):
        return [_CARDS[core]]
    either = tuple(_CARDS[core | {side}] for side in _SIDES if core | {side} in _CARDS)
    return [Unclear("needs left or right", either)] if len(either) == len(_SIDES) else []


def _by_angle(said: Sequence[str]) -> list[Part]:
    """A turn such as "right 90"."""
    angle, *others = sorted(said, key=lambda word: not word.endswith("°"))
    sides = [word for word in others if word in _SIDES]
    allowed = {*_SIDES, "turn", *(["hard"] if angle == _HARD_ANGLE else [])}
    if len(sides) != 1 or not set(others) <= allowed:
        return []
    usual, hard = Card(sides[0]), Card(f"hard-{sides[0]}")
    unknown = Unclear("has an angle that no card turns through", (usual, hard))
    return [usual if angle == _USUAL_ANGLE else hard if angle == _HARD_ANGLE else unknown]


def _doubts(parts: Sequence[Part]) -> list[tuple[int, str]]:
    cards = [part for part in parts if part != PLUS]
    return [(n, part.doubt) for n, part in enumerate(cards, 1) if isinstance(part, Unclear)]


def _size(parts: Sequence[Part]) -> int:
    return len(_plot(parts)) or sum(part != PLUS for part in parts)


def _plot(parts: Sequence[Part]) -> Plot:
    """A plus sign is a zoom after a straight, unless it is all that parts the cards."""
    if _doubts(parts):
        return ()
    cards = [part for part in parts if isinstance(part, Card)]
    if len(cards) > 2 and list(parts[1::2]) == [PLUS] * (len(cards) - 1):
        return tuple(map(PhaseFlown, cards))
    legs: list[PhaseFlown] = []
    for before, part in zip((None, *parts), parts, strict=False):
        if isinstance(part, Card) and before == PLUS and legs and not legs[-1].zoom:
            legs[-1] = PhaseFlown(legs[-1].card, part)
        elif isinstance(part, Card):
            legs.append(PhaseFlown(part))
    return tuple(legs)


def _question(parts: Sequence[Part], length: int) -> str:
    if doubts := _doubts(parts):
        return " ".join(f"Card {n} {doubt}." for n, doubt in doubts)
    size = _size(parts)
    if size < length:
        return f"I see only {words.amount(size, 'card')}, and a turn needs {length}."
    return f"I see {size} cards, and a turn has {length}. Write a zoom card as “straight + left”."
