"""The orders in a mail. Whatever has no single reading comes back as a question."""

import re
from collections.abc import Iterator, Sequence

from airsim import words
from airsim.frozen import replace
from airsim.pbem.mail.bodies import Body, body_of
from airsim.pbem.mail.messages import Mail
from airsim.pbem.orders import keywords, misgivings, order_prefix
from airsim.pbem.orders.checking import Verdict, judged
from airsim.pbem.orders.misgivings import Place, Wording
from airsim.pbem.orders.order import Footing, Order
from airsim.pbem.orders.phrases import MOST_OPTIONS, Cards, cards_in
from airsim.pbem.orders.runs import Run, WordKind, runs_in, tokens_in
from airsim.pbem.plots import Plot
from airsim.referee import Referee
from airsim.wings.basics.planning import plan_length

MOST_IN_A_MAIL, LONGEST_MAIL = 100, 20_000
_LONGEST_QUOTE, _LONGEST_HEAD = 300, 40
_DECK_FIELD = 3
_NAMED = re.compile(r"[\w']+(?: [\w']+){0,2}:")
_THREE_WORDS = re.compile(r": *[^\W\d]+(?:, *[^\W\d]+){2}\.?$")
_REPLY = re.compile(r"(?i)\w{1,4} ?: ")
# The subject of one of the desk's reports, whose answer is for the next turn.
_REPORT = re.compile(r", game \d+: (?:deployment|turn (\d{1,2}))(?:, for .* only)?$")
# What follows a player's words in one of the desk's replies is the desk's own.
_DESKS_REPLY = re.compile(r"(?m)^(You wrote: .*)(?:\n.+)*")
_TWO_SETS = "I see more than one set of cards. Please send one line for each pilot."


def read_orders(referee: Referee, text: str) -> list[Verdict]:
    """What the desk makes of a mail's text: each `order`, its `status`, and the reply's `text`."""
    return [judged(referee, order) for order in orders_in(referee, Mail(text))]


def orders_in(referee: Referee, mail: Mail, roster: Sequence[str] = ()) -> list[Order]:
    """The orders that a mail gives, or may give. Nothing, if it is only chat."""
    found = all_orders_in(referee, mail, roster)
    return [order for order in found if order.footing is not Footing.MENTIONED]


def all_orders_in(referee: Referee, mail: Mail, roster: Sequence[str] = ()) -> list[Order]:
    """Also those that it only quotes or disowns."""
    body = body_of(mail.text)
    if mail.fault or len(body.own) + len(body.doubtful) > LONGEST_MAIL:
        found = [
            Order("", doubt=mail.fault or f"This mail is over {LONGEST_MAIL:,} characters long.")
        ]
    else:
        found = _Reader(referee, body, mail.subject, roster).read()
        if not found and not _REPLY.match(mail.subject):
            found = _Reader(referee, Body(mail.subject), "", roster).read()
        found += _quoted(referee, body.quoted, roster, found)
    return [replace(order, sender=mail.sender, dated=mail.dated) for order in found]


def _quoted(referee: Referee, text: str, roster: Sequence[str], own: list[Order]) -> list[Order]:
    fresh = [order for order in own if order.footing is not Footing.MENTIONED]
    doubt = "Those cards are in a quotation or a forwarded mail. Are they your order?"

    def quoted(order: Order) -> Order:
        is_replaced = any(_may_be_one_plane(order, other) for other in fresh)
        footing = Footing.MENTIONED if is_replaced else Footing.QUOTED
        return replace(order, plot=(), doubt=doubt, options=order.readings, footing=footing)

    text = _DESKS_REPLY.sub(r"\1 ~", text[:LONGEST_MAIL])
    found = _Reader(referee, Body(text), "", roster).whole_orders()
    return [quoted(order) for order in found if order.readings and (order.pilot or order.turn)]


class _Reader:
    def __init__(self, referee: Referee, body: Body, subject: str, roster: Sequence[str]) -> None:
        self.referee, self.roster, self.subject = referee, roster, subject
        self.under, self.sure_until = body.under, len(body.own)
        whole = f"{body.own}\n\n{body.doubtful}".rstrip().replace("İ", "I")
        self.text = keywords.without_signature(whole, self.sure_until)
        self.lower = self.text.lower()
        self.marks = order_prefix.turn_marks(self.text)
        self.masked = self._masked()
        self.wording = Wording(self.text, self.lower, self.masked)
        self.orders: list[Order] = []
        self.mentioned: list[Order] = []

    def read(self) -> list[Order]:
        runs = [run for run in map(self._less_deck, runs_in(self.masked)) if self._is_order(run)]
        if len(runs) > MOST_IN_A_MAIL:
            doubt = f"I see over {MOST_IN_A_MAIL} sets of cards. Please send just this turn's."
            return [Order("", doubt=doubt)]
        self._take_all(runs)
        self.orders += self._cardless(runs)
        return self.orders + self.mentioned

    def whole_orders(self) -> list[Order]:
        """Only what could be a whole turn's cards. A quoted report names many in passing."""
        runs = map(self._less_deck, runs_in(self.masked))
        self._take_all([run for run in runs if self._may_be_whole(run)][:MOST_IN_A_MAIL])
        return self.orders + self.mentioned

    def _may_be_whole(self, run: Run) -> bool:
        said = [token for token in run if token.kind not in (WordKind.COMMA, WordKind.BREAK)]
        is_a_pair = len(said) == 2 and all(token.is_card for token in said)
        return not is_a_pair and self._is_order(run)

    def _take_all(self, runs: list[Run]) -> None:
        ends = [0, *(run[-1].end for run in runs)]
        starts = [*(run[0].start for run in runs), len(self.text)]
        for place, run in enumerate(runs):
            self._take(
                cards_in(self.referee, run), self._place(run, ends[place], starts[place + 1])
            )

    def _masked(self) -> str:
        """In lower case, with everything that only looks like a card blotted out."""
        names = (rf"\b{re.escape(name.lower())}\b" for name in self.roster)
        patterns = (
            *map(re.compile, names),
            order_prefix.DECK,
            order_prefix.plane_pattern(self.referee),
            keywords.IDIOMS,
        )
        letters = list(self.lower)
        found = (each for pattern in patterns for each in pattern.finditer(self.lower))
        for each in (*found, *(mark for mark, _ in self.marks)):
            letters[each.start() : each.end()] = "q" * len(each[0])
        # A comment in brackets does not part the cards on either side of it.
        for aside in re.finditer(r"\([^()\n]{2,80}\)", "".join(letters)):
            if not any(
                t.is_card or t.kind in (WordKind.TIMES, WordKind.ANGLE) for t in tokens_in(aside[0])
            ):
                letters[aside.start() : aside.end()] = " " * len(aside[0])
        return "".join(letters)

    def _less_deck(self, run: Run) -> Run:
        """In "D.VII, L, left, left, stall" the L is the deck."""
        first, rest = run[0], [token for token in run[1:] if token.is_card]
        if first.end - first.start > 1 or not rest or run[1].kind is WordKind.ANGLE:
            return run
        before = self.lower[max(0, first.start - 40) : first.start].rstrip(" ,;/|\t\n")
        planes = order_prefix.plane_pattern(self.referee).finditer(before)
        fields = self.lower.count(",", self.lower.rfind("\n", 0, first.start) + 1, first.start)
        if not (any(p.end() == len(before) for p in planes) or fields == _DECK_FIELD):
            return run
        is_spelt_out = all(token.end - token.start > 1 for token in rest)
        return run[2:] if is_spelt_out or len(rest) >= plan_length(self.referee) else run

    def _is_order(self, run: Run) -> bool:
        """One card word by itself is only chat, unless it stands for a whole turn."""
        if sum(token.is_card for token in run) > 1:
            return True
        kinds = [token.kind for token in run]
        is_a_list = WordKind.COMMA in kinds and kinds.count(WordKind.WORD) > 1
        return is_a_list or bool(run and cards_in(self.referee, run).plot)

    def _place(self, run: Run, since: int, until: int) -> Place:
        start = run[0].start
        marks = (mark.end() for mark in self._marks(since, start))
        heading = max(since, self.text.rfind("\n", 0, start) + 1, *marks)
        return Place(since, heading, start, run[-1].end, until)

    def _marks(self, start: int, end: int) -> list[re.Match[str]]:
        return [mark for mark, _ in self.marks if start <= mark.start() < end]

    def _take(self, cards: Cards, at: Place) -> None:
        lead, marks = self.text[at.since : at.start], self._marks(at.since, at.start)
        before_turn = self.lower[at.since : marks[-1].start()] if marks else ""
        said = self.lower[at.since : at.start].rpartition("\n")[2]
        is_more = bool(self.orders and not marks)
        if is_more and "\n" not in lead and keywords.IF.search(said):
            self._doubt_last("Cards are fixed in advance, with no ifs. Please choose.", cards.plot)
            return
        lead = lead.partition("\n")[2] if is_more and "\n" in lead else lead
        pilots = order_prefix.pilots_in(self.referee, order_prefix.head_of(lead), self.roster)
        if self.roster and not marks:
            pilots = [pilot for pilot in pilots if pilot in (*self.roster, order_prefix.BOTH)]
        if is_more and not self._is_new_plane(pilots, said):
            self._amend(cards, at)
            return
        is_alone = not misgivings.strange_words(self.wording, at, pilots) and not re.match(
            r"[^\n]*\w", self.lower[at.end :]
        )
        if not (marks or pilots or cards.plot or cards.options or is_alone):
            return
        order = self._order(cards, at, lead, pilots, before_turn)
        is_afresh = keywords.AFRESH.search(self.lower, at.since + len(before_turn), at.start)
        for pilot in pilots or [""]:
            if keywords.DISOWNED.search(before_turn) and not is_afresh:
                self.mentioned.append(replace(order, pilot=pilot, footing=Footing.MENTIONED))
            else:
                self._add(replace(order, pilot=pilot), at)

    def _order(
        self, cards: Cards, at: Place, lead: str, pilots: list[str], before_turn: str
    ) -> Order:
        is_marked = bool(self._marks(at.since, at.start))
        first = at.start - len(lead.lstrip()) if is_marked else at.start
        order = self._headed(at.start, self._line(first, at.end))
        order = _with_remarks(order, self.text[at.start : at.end], self._tail(at), lead, pilots)
        doubt = misgivings.misgiving(self.wording, at, pilots, before_turn) or cards.doubt
        if doubt == misgivings.CHANGED:
            order = replace(order, words=self._with_second_thoughts(order.words, at))
        if not doubt and at.start > self.sure_until:
            doubt = f"Those cards are under {words.quoted(self.under)}. Are they this turn's order?"
        above = self.text[: self.text.rfind("\n", 0, first) + 1] + before_turn * is_marked
        is_chatty = misgivings.strange_words(self.wording, at, pilots)
        is_below = len(above.split()) > 3 or above.rstrip().endswith(":")
        return replace(
            order,
            plot=() if doubt else cards.plot,
            doubt=doubt,
            options=(cards.options or tuple(filter(None, [cards.plot]))) if doubt else (),
            footing=Footing.LOOSE
            if is_chatty or not (is_marked or pilots)
            else Footing.BELOW
            if is_below
            else Footing.PLAIN,
            notes=(*order.notes, *filter(None, [cards.note])),
        )

    def _with_second_thoughts(self, said: str, at: Place) -> str:
        for line in re.finditer(".+", self.masked[at.end : at.until]):
            if misgivings.is_second_thought(line[0]):
                said = _joined(said, self._line(at.end + line.start(), at.end + line.end()))
        return said

    def _add(self, order: Order, at: Place) -> None:
        """Two different orders for one plane are a doubt, unless the second is a correction."""
        recalled = [o for o in self.orders if not (o.pilot or o.turn) and _is_recalled(o)]
        self.mentioned += [replace(other, footing=Footing.MENTIONED) for other in recalled]
        self.orders = [other for other in self.orders if other not in recalled]
        place = next((n for n, other in enumerate(self.orders) if _are_rivals(order, other)), None)
        if place is None:
            self.orders.append(order)
            return
        rival = replace(self.orders[place], pilot=self.orders[place].pilot or order.pilot)
        if order.plot and self._corrects(at):
            rival = _corrected(replace(order, pilot=rival.pilot), order.plot, rival.words)
        elif order.readings != rival.readings or not order.readings:
            rival = replace(rival, words=_joined(rival.words, order.words))
            rival = _doubted(rival, _TWO_SETS, *order.readings)
        self.orders[place] = rival

    def _corrects(self, at: Place) -> bool:
        """Only straight after the cards that it corrects: lower down, it may be quoted."""
        lead = self.lower[at.since : at.start]
        lines = [line for line in lead.split("\n")[1:-1] if line.strip()]
        is_next = not lines or (len(lines) == 1 and keywords.CHANGE.search(lines[0]))
        return bool(is_next) and at.start <= self.sure_until and keywords.is_correction(lead)

    def _is_new_plane(self, pilots: list[str], said: str) -> bool:
        if self.roster:
            return any(pilot in self.roster for pilot in pilots)
        return bool(pilots) and not keywords.SECOND_THOUGHTS.search(said)

    def _headed(self, start: int, line: str) -> Order:
        """With the turn named before it, later in its line, or in the subject."""
        if turns := [turn for mark, turn in self.marks if mark.start() < start]:
            return Order(line, turns[-1])
        if report := _REPORT.search(self.subject):
            return Order(line, int(report[1] or 0) + 1)
        if in_subject := order_prefix.turn_marks(self.subject):
            return Order(line, in_subject[-1][1], notes=("The turn is taken from the subject.",))
        later = order_prefix.turn_marks(line)
        return Order(line, later[0][1] if later else None)

    def _tail(self, at: Place) -> str:
        """His own words after the cards, up to the line on which the next order starts."""
        if at.until == len(self.text) or at.end <= self.sure_until < at.until:
            return self.text[at.end : self.sure_until if at.end <= self.sure_until else at.until]
        until = min([at.until, *(mark.start() for mark in self._marks(at.end, at.until))])
        return self.text[at.end : until].rpartition("\n")[0]

    def _amend(self, cards: Cards, at: Place) -> None:
        """More cards with no name of their own: a correction, a doubt, or only chat."""
        last, lead = self.orders[-1], self.lower[at.since : at.start]
        line = self._line(at.start, at.end)
        if keywords.NOT_MEANT.search(lead) and not keywords.CHANGE.search(lead):
            if cards.plot:
                self.mentioned.append(Order(line, plot=cards.plot, footing=Footing.MENTIONED))
            return
        is_plain = not misgivings.misgiving(self.wording, at, [last.pilot], "")
        if cards.plot and is_plain and self._corrects(at) and len(self.orders) == 1:
            self.orders[-1] = _corrected(replace(last, words=line), cards.plot, last.words)
        elif cards.plot != last.plot and (
            cards.plot or cards.options or keywords.SECOND_THOUGHTS.search(lead) or "\n" not in lead
        ):
            self.orders[-1] = replace(last, words=_joined(last.words, line))
            self._doubt_last(_TWO_SETS, cards.plot, *cards.options)

    def _doubt_last(self, doubt: str, *options: Plot) -> None:
        self.orders[-1] = _doubted(self.orders[-1], doubt, *options)

    def _cardless(self, runs: list[Run]) -> Iterator[Order]:
        """Lines that set out to be orders, but hold no cards to read."""
        for line in re.finditer(".+", self.text):
            start, end = line.span()
            if any(run[0].start < end and start < run[-1].end for run in runs):
                continue
            cut, doubt = self._unread(line)
            if not doubt:
                continue
            pilots = order_prefix.pilots_in(
                self.referee, order_prefix.head_of(line[0][:cut]), self.roster
            )
            is_known = pilots and (pilots[0] in self.roster or order_prefix.turn_marks(line[0]))
            if (self.orders and not is_known) or any(o.pilot in pilots for o in self.orders):
                continue
            order = self._headed(end, self._line(start, end))
            is_named = pilots and (is_known or doubt != misgivings.CHANGED)
            yield replace(order, pilot=pilots[0] if is_named else "", doubt=doubt)

    def _unread(self, line: re.Match[str]) -> tuple[int, str]:
        """Where such a line's heading ends, and what to ask. Chat gets no question."""
        text, masked = line[0], self.masked[line.start() : line.end()]
        if again := keywords.SAME_AGAIN.search(text.lower()):
            return again.start(), misgivings.AGAIN
        is_headed = order_prefix.turn_marks(text[:_LONGEST_HEAD]) or _NAMED.match(text)
        if (arrows := keywords.ARROWS.search(text)) and (
            self.marks or text[: arrows.start()].strip()
        ):
            return arrows.start(), misgivings.NO_ARROWS
        if is_headed and (initials := keywords.INITIALS.search(text)) and "q" not in masked[-3:]:
            return initials.start(), (
                f"“{initials[0].strip(' ,:.!')}” can be read more than one way. "
                "Please name the cards, with commas."
            )
        is_a_list = text.count(",") > 2 or _THREE_WORDS.search(text)
        if is_headed and (misgivings.has_card(masked) or is_a_list):
            return len(text), "I cannot read a full set of cards. Please list them, with commas."
        is_change = misgivings.has_card(masked, 3) and keywords.A_CARD_CHANGED.search(masked)
        if not self.orders and (is_change or keywords.TAKEN_BACK.search(masked)):
            return len(text), misgivings.CHANGED
        return 0, ""

    def _line(self, start: int, end: int) -> str:
        marks = self._marks(start, end)
        first = self.text.rfind("\n", 0, marks[-1].start() if marks else start) + 1
        last = self.text.find("\n", end)
        return " ".join(self.text[first : last if last >= 0 else None].split())[:_LONGEST_QUOTE]


def _is_recalled(order: Order) -> bool:
    """As "last turn I flew left, left, left"."""
    return bool(keywords.NOT_MEANT.search(order.words.lower().rstrip(".!")))


def _are_rivals(one: Order, other: Order) -> bool:
    """Could they be for the same plane in the same turn?"""
    is_same_turn = one.turn == other.turn or None in (one.turn, other.turn)
    return is_same_turn and _may_be_one_plane(one, other)


def _may_be_one_plane(one: Order, other: Order) -> bool:
    return not (one.pilot and other.pilot) or one.pilot.casefold() == other.pilot.casefold()


def _joined(first: str, second: str) -> str:
    return first if second in first else f"{first} … {second}"[: 2 * _LONGEST_QUOTE]


def _doubted(order: Order, doubt: str, *others: Plot) -> Order:
    options = tuple(dict.fromkeys(filter(None, (*order.readings, *others))))
    return replace(order, plot=(), doubt=doubt, options=options[:MOST_OPTIONS])


def _corrected(order: Order, plot: Plot, earlier_words: str) -> Order:
    notes = (*order.notes, "Your correction replaces the cards before it.")
    said = _joined(earlier_words, order.words)
    return replace(order, plot=plot, doubt="", options=(), notes=notes, words=said)


def _with_remarks(order: Order, cards: str, tail: str, lead: str, pilots: list[str]) -> Order:
    deck, said = order_prefix.DECK.search(lead), f"{cards}\n{tail}"
    for pilot in pilots:
        said = re.sub(rf"(?i)\b{re.escape(pilot)}\b", "I", said)
    fire, notes = keywords.standing_order(said), order.notes
    if not fire and keywords.speaks_of_fire(said):
        notes += ("Your standing order to fire is unchanged: to change it, give it by itself.",)
    return replace(
        order,
        deck=(deck[1] or deck[2]).upper() if deck else "",
        remark=tail.partition("\n")[0].strip(" .,;-()")[:_LONGEST_QUOTE],
        fire=fire,
        is_leaving=keywords.is_leaving(said),
        notes=notes,
    )
