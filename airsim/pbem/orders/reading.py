"""The orders in a mail. Whatever has no single reading comes back as a question for its player."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from airsim.pbem.gunnery import Fire
from airsim.pbem.orders import cues, heads
from airsim.pbem.orders.mail import Mail
from airsim.pbem.orders.phrases import Cards, cards_in
from airsim.pbem.orders.runs import Kind, Run, runs_in, tokens_in
from airsim.pbem.plots import Plot
from airsim.referee import Referee
from airsim.wings.planning import plan_length

MOST_IN_A_MAIL = 100
_LONGEST_QUOTE, _LONGEST_HEAD = 300, 40
_DECK_FIELD = 3
_NAMED = re.compile(r"[\w']+(?: [\w']+){0,2}:")
_NO_ARROWS = "An arrow could be a turn, a sideslip or a change of height. Please name the cards."


@dataclass(frozen=True)
class Order:
    """What was read for one plane, from these `words`. With a `doubt` it has no `plot`.

    `received` is in ISO form. The umpire may excuse an order that is late or from somebody else.
    """

    words: str
    turn: int | None = None
    pilot: str = ""
    plot: Plot = ()
    doubt: str = ""
    notes: tuple[str, ...] = ()
    deck: str = ""
    remark: str = ""
    fire: Fire | None = None
    is_leaving: bool = False
    sender: str = ""
    received: str = ""
    is_excused: bool = False


def orders_in(referee: Referee, mail: Mail, roster: Sequence[str] = ()) -> list[Order]:
    """Nothing, if the mail is only chat."""
    found = [Order("", doubt=mail.fault)] if mail.fault else _Reader(referee, mail, roster).read()
    if not found and mail.subject and (found := orders_in(referee, Mail(mail.subject), roster)):
        is_reply = re.match(r"(?i)(re|aw|fwd?):", mail.subject)
        found = [] if is_reply else found
    received = mail.received.isoformat() if mail.received else ""
    return [replace(order, sender=mail.sender, received=received) for order in found]


class _Reader:
    def __init__(self, referee: Referee, mail: Mail, roster: Sequence[str]) -> None:
        self.referee, self.roster, self.subject = referee, roster, mail.subject
        self.text = cues.before_signature(mail.text.replace("İ", "I"))
        self.lower = self.text.lower()
        self.marks = heads.turn_marks(self.text)
        self.masked = self._masked()
        self.orders: list[Order] = []

    def read(self) -> list[Order]:
        runs = [run for run in map(self._less_deck, runs_in(self.masked)) if self._is_order(run)]
        if len(runs) > MOST_IN_A_MAIL:
            doubt = f"I see over {MOST_IN_A_MAIL} sets of cards. Please send just this turn's."
            return [Order("", doubt=doubt)]
        ends = [0, *(run[-1].end for run in runs)]
        starts = [*(run[0].start for run in runs), len(self.text)]
        for place, run in enumerate(runs):
            self._take(run, ends[place], starts[place + 1])
        self.orders += self._cardless(runs)
        return self.orders

    def _masked(self) -> str:
        """In lower case, with everything that only looks like a card blotted out."""
        names = (rf"\b{re.escape(name.lower())}\b" for name in self.roster)
        patterns = (
            *map(re.compile, names),
            heads.DECK,
            heads.plane_pattern(self.referee),
            cues.IDIOMS,
        )
        letters = list(self.lower)
        found = (each for pattern in patterns for each in pattern.finditer(self.lower))
        for each in (*found, *(mark for mark, _ in self.marks)):
            letters[each.start() : each.end()] = "q" * len(each[0])
        # A comment in brackets does not part the cards on either side of it.
        for aside in re.finditer(r"\([^()\n]{2,80}\)", "".join(letters)):
            if not any(t.is_card or t.kind is Kind.TIMES for t in tokens_in(aside[0])):
                letters[aside.start() : aside.end()] = " " * len(aside[0])
        return "".join(letters)

    def _less_deck(self, run: Run) -> Run:
        """In "D.VII, L, left, left, stall" the L is the deck."""
        first, rest = run[0], [token for token in run[1:] if token.is_card]
        before = self.lower[max(0, first.start - 40) : first.start].rstrip(" ,;/|\t\n")
        planes = heads.plane_pattern(self.referee).finditer(before)
        fields = self.lower[: first.start].rpartition("\n")[2].count(",")
        is_in_its_place = any(p.end() == len(before) for p in planes) or fields == _DECK_FIELD
        if first.end - first.start > 1 or not is_in_its_place:
            return run
        is_spelt_out = all(token.end - token.start > 1 for token in rest)
        return run[2:] if rest and (is_spelt_out or len(rest) >= plan_length(self.referee)) else run

    def _is_order(self, run: Run) -> bool:
        """One card word by itself is only chat, unless it stands for a whole turn."""
        if sum(token.is_card for token in run) > 1:
            return True
        kinds = [token.kind for token in run]
        is_a_list = Kind.COMMA in kinds and kinds.count(Kind.WORD) > 1
        return is_a_list or bool(run and self._cards(run).plot)

    def _cards(self, run: Run) -> Cards:
        return cards_in(run, plan_length(self.referee))

    def _take(self, run: Run, since: int, until: int) -> None:
        start, end = run[0].start, run[-1].end
        lead, cards = self.text[since:start], self._cards(run)
        is_marked = any(since <= mark.start() < start for mark, _ in self.marks)
        before = self._before_turn(since, start)
        is_afresh = cues.AFRESH.search(self.lower, since + len(before), start)
        if cues.DISOWNED.search(before) and not is_afresh:
            return
        said = self.lower[since:start].rpartition("\n")[2]
        if self.orders and not is_marked and "\n" not in lead and cues.IF.search(said):
            self._doubt_last("Cards are fixed in advance, with no ifs. Please choose.")
            return
        if self.orders and not is_marked and "\n" in lead:
            lead = lead.partition("\n")[2]
        head = heads.head_of(lead)
        pilots = heads.pilots_in(self.referee, head, self.roster)
        if self.orders and not is_marked and not self._is_new_plane(pilots, said):
            self._amend(cards, self.lower[since:start], self._line(start, end))
            return
        if not (is_marked or pilots or cards.plot):
            return
        order = self._headed(
            start, self._line(start - len(lead.lstrip()) if is_marked else start, end)
        )
        tail = self.text[end:until] if until == len(self.text) else self._own_tail(end, until)
        order = _with_remarks(order, self.text[start:end], tail, heads.DECK.search(lead))
        doubt = self._misgiving(since, start, end, until) or cards.doubt
        order = replace(order, plot=() if doubt else cards.plot, doubt=doubt)
        order = replace(order, notes=(*order.notes, *filter(None, [cards.note])))
        for pilot in pilots or [""]:
            self.orders = [
                o for o in self.orders if (o.pilot, o.turn) != (pilot, order.turn) or not pilot
            ]
            self.orders.append(replace(order, pilot=pilot))

    def _before_turn(self, since: int, start: int) -> str:
        marks = [mark.start() for mark, _ in self.marks if since <= mark.start() < start]
        return self.lower[since : marks[-1]] if marks else ""

    def _is_new_plane(self, pilots: list[str], said: str) -> bool:
        if self.roster:
            return any(pilot in self.roster for pilot in pilots)
        return bool(pilots) and not cues.SECOND_THOUGHTS.search(said)

    def _headed(self, start: int, words: str) -> Order:
        if turns := [turn for mark, turn in self.marks if mark.start() < start]:
            return Order(words, turns[-1])
        if in_subject := heads.turn_marks(self.subject):
            return Order(words, in_subject[-1][1], notes=("The turn is taken from the subject.",))
        return Order(words, self.marks[0][1] if self.marks else None)

    def _own_tail(self, end: int, until: int) -> str:
        """Up to the line on which the next order starts."""
        later = [mark.start() for mark, _ in self.marks if end <= mark.start() < until]
        between = self.text[end : min([until, *later])]
        return between.rpartition("\n")[0] if "\n" in between else ""

    def _misgiving(self, since: int, start: int, end: int, until: int) -> str:
        marks = (mark.end() for mark, _ in self.marks if since <= mark.start() < start)
        line_start = max(since, self.text.rfind("\n", 0, start) + 1, *marks)
        is_undecided = cues.UNDECIDED.search(self._before_turn(since, start))
        if is_undecided or cues.NOT_MEANT.search(self.lower[line_start:start]):
            return (
                "I cannot tell whether those cards are your order. Please send them by themselves."
            )
        if cues.HEDGED.search(self.lower, start, end) or cues.QUALIFIED.match(self.lower, end):
            return "A remark beside a card may change it. Please send just the cards' names."
        if cues.ARROWS.search(self.lower, end, until) and cues.CHANGE.search(
            self.lower, end, until
        ):
            return _NO_ARROWS
        signed = cues.SIGNED.match(self.text, max(start, self.text.rfind("\n", start, end)))
        if signed and self.text[end : signed.end()].strip(" .\t\n"):
            return "Your last card may be part of a signature. Please send the cards on one line."
        clause = re.split("[:.!]", self.masked[line_start:start])[-1]
        if any(token.is_card and token.end - token.start > 1 for token in tokens_in(clause)):
            return "There is a word among the cards that I do not know. Please send them again."
        for sentence in re.split(r"[.!]\s|\n", self.masked[end:until]):
            has_card = any(t.is_card and t.end - t.start > 2 for t in tokens_in(sentence))
            is_swap = cues.TAKEN_BACK.search(sentence)
            if is_swap or (has_card and cues.SECOND_THOUGHTS.search(sentence)):
                return (
                    "You seem to change a card afterwards. Please send the cards as you want them."
                )
        return ""

    def _amend(self, cards: Cards, lead: str, words: str) -> None:
        """More cards with no name of their own: a correction, or only chat."""
        last = self.orders[-1]
        if cues.NOT_MEANT.search(lead) and not cues.CHANGE.search(lead):
            return
        if cards.plot and cues.is_correction(lead) and len(self.orders) == 1:
            notes = (*last.notes, "Your correction replaces the cards before it.")
            words = words if words in last.words else f"{last.words} {words}"
            self.orders[-1] = replace(last, plot=cards.plot, doubt="", notes=notes, words=words)
        elif cards.plot != last.plot and (
            cards.plot or cues.SECOND_THOUGHTS.search(lead) or "\n" not in lead
        ):
            self._doubt_last(
                "I see more than one set of cards. Please send one line for each pilot."
            )

    def _doubt_last(self, doubt: str) -> None:
        self.orders[-1] = replace(self.orders[-1], plot=(), doubt=doubt)

    def _cardless(self, runs: list[Run]) -> Iterator[Order]:
        """Lines that set out to be orders, but hold no cards to read."""
        for line in re.finditer(".+", self.text):
            start, end = line.span()
            if any(run[0].start < end and start < run[-1].end for run in runs):
                continue
            cut, doubt = self._unread(line)
            if not doubt:
                continue
            pilots = heads.pilots_in(self.referee, heads.head_of(line[0][:cut]), self.roster)
            is_known = pilots and (pilots[0] in self.roster or heads.turn_marks(line[0]))
            if (self.orders and not is_known) or any(o.pilot in pilots for o in self.orders):
                continue
            order = self._headed(end, self._line(start, end))
            yield replace(order, pilot=pilots[0] if pilots else "", doubt=doubt)

    def _unread(self, line: re.Match[str]) -> tuple[int, str]:
        """Where such a line's heading ends, and what to ask. Chat gets no question."""
        text, masked = line[0], self.masked[line.start() : line.end()]
        if again := cues.SAME_AGAIN.search(text.lower()):
            return again.start(), "Please name the cards: I cannot work from an earlier order."
        is_headed = heads.turn_marks(text[:_LONGEST_HEAD]) or _NAMED.match(text)
        if (arrows := cues.ARROWS.search(text)) and (self.marks or text[: arrows.start()].strip()):
            return arrows.start(), _NO_ARROWS
        if is_headed and (initials := cues.INITIALS.search(text)) and "q" not in masked[-3:]:
            return initials.start(), (
                f"“{initials[0].strip(' ,:.!')}” can be read more than one way. "
                "Please name the cards, with commas."
            )
        has_card = any(token.is_card for token in tokens_in(masked))
        if is_headed and (has_card or text.count(",") > 3):
            return len(
                text
            ), "I cannot read a full set of cards there. Please list them, with commas."
        return 0, ""

    def _line(self, start: int, end: int) -> str:
        marks = [mark.start() for mark, _ in self.marks if start <= mark.start() < end]
        first = self.text.rfind("\n", 0, marks[-1] if marks else start) + 1
        last = (self.text + "\n").index("\n", end)
        return " ".join(self.text[first:last].split())[:_LONGEST_QUOTE]


def _with_remarks(order: Order, said: str, tail: str, deck: re.Match[str] | None) -> Order:
    return replace(
        order,
        deck=(deck[1] or deck[2]).upper() if deck else "",
        remark=tail.partition("\n")[0].strip(" .,;-()")[:_LONGEST_QUOTE],
        fire=cues.standing_order(said + tail),
        is_leaving=cues.is_leaving(said + tail),
    )
