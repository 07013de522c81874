"""The debrief on a page: a finished game's moments, its luck, and the rules new to this device."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from airsim import Referee, words
from airsim.game.debrief import Debrief, Luck
from airsim.game.puzzle import Rank
from airsim.game.umpire import UMPIRE
from rulebook.kit.actions import Change, Held
from rulebook.kit.demo import Inputs
from rulebook.kit.guide import guide
from rulebook.kit.keeping.ticks import MET, ticked, with_ticks
from rulebook.kit.play import seat
from rulebook.kit.play.board import Board
from rulebook.kit.puzzles.solving import HINT, STYLE, Solving
from rulebook.kit.result import Link, Links, Note, Result, Rows
from rulebook.kit.taps import Button, Buttons

# The inputs: the page that is open, any plan being tried on it, and the shelf of rules met.
PAGE, PLAN, RULES_MET = "debrief", "second_try", "rules_met"
CONTROLS = {PAGE: Held(), PLAN: Held(), RULES_MET: Held(shelf=MET)}
# A move that turns to a page is _TO and then the page. A moment's number follows the last two.
_TO, _LUCK, _RULES, _MOMENT, _RETRY = "debrief:", "luck", "rules", "moment ", "retry "
DEBRIEF = Button("Debrief", f"{_TO}{_MOMENT}0", is_main=True)

_READING = "rb-game rb-reading rb-debrief"
# For a run whose chance is under so much: if it was good, and if it was bad.
_FORTUNES = (
    (0.02, "Outrageous luck", "Wretched luck"),
    (0.1, "Running hot", "Running cold"),
    (0.25, "A little lucky", "A little unlucky"),
)
_latest: list[Debrief[Any]] = []


def debrief_of(board: Board[Any], session: seat.AnySession) -> Debrief[Any]:
    """The latest is kept, with all that has been worked out for it."""
    if not _latest or _latest[0].session is not session:
        _latest[:] = [board.debrief(session)]
    return _latest[0]


def in_brief(board: Board[Any], session: seat.AnySession) -> Iterator[Rows | Note]:
    """The moments and the luck, for a screen that has no pages to turn to."""
    debrief = debrief_of(board, session)
    yield Rows("The moments that mattered", (), ((m.when, m.text) for m in debrief.moments))
    yield from (Note(_luck_in_words(luck)) for luck in debrief.luck)


def respond(
    referee: Referee,
    board: Board[Any],
    session: seat.AnySession,
    action: str,
    inputs: Inputs,
    hide: frozenset[str],
) -> Result | Change | None:
    """The debrief's answer to a game's inputs, or None if it is not open or being opened."""
    if not (session.outcome and (inputs[PAGE] or action.startswith(_TO))):
        return None
    pages = _Pages(own := Referee(session.match.edition), board, session)
    answer = pages.show(inputs[PAGE], inputs[PLAN], inputs[RULES_MET], action)
    referee.why += own.why
    if isinstance(answer, Result):
        answer.hide |= hide
    return answer


@dataclass(frozen=True)
class _Pages:
    referee: Referee
    board: Board[Any]
    session: seat.AnySession

    def show(self, page: str, plan: str, rules_met: str, action: str) -> Result | Change:
        debrief = debrief_of(self.board, self.session)
        if action.startswith(_TO):
            met = with_ticks(rules_met, debrief.rules, self._game)
            return Change(**{PAGE: action.removeprefix(_TO), PLAN: "", RULES_MET: met})
        kind, _, place = page.partition(" ")
        number = min(int(place) if place.isdecimal() else 0, len(debrief.moments) - 1)
        is_retry = f"{kind} " == _RETRY and number >= 0
        if is_retry and (puzzle := debrief.retry(debrief.moments[number])):
            solving = Solving.from_text(puzzle, plan)
            if action:
                return Change(**{PLAN: solving.after(action)})
            return self._retry(solving, number)
        if page == _RULES:
            result = self._rules(debrief, rules_met)
        elif page == _LUCK or number < 0:
            result, page = self._luck(debrief), _LUCK
        else:
            result, page = self._moment(debrief, number), f"{_MOMENT}0"
        tabs = {"Result": "", "Moments": f"{_MOMENT}0", "Luck": _LUCK, "New rules": _RULES}
        tools = (
            Button(label, _TO + to, is_main=to == page)
            for label, to in tabs.items()
            if debrief.moments or not to.startswith(_MOMENT)
        )
        result.buttons.insert(0, Buttons("", *tools, style="rb-tools"))
        return result

    @property
    def _game(self) -> str:
        return f"{self.session.match.game.name} {self.session.match.seed}"

    def _moment(self, debrief: Debrief[Any], number: int) -> Result:
        moment, count = debrief.moments[number], len(debrief.moments)
        after = f"{_MOMENT}{number + 1}" if number + 1 < count else _LUCK
        retry = Button("Try that turn again", f"{_TO}{_RETRY}{number}")
        onward = Button("Next", _TO + after, is_main=True)
        bar = seat.bar(retry, onward) if debrief.retry(moment) else seat.bar(onward)
        result = seat.moment(self.referee, self.board, self.session, moment.frame, UMPIRE, bar)
        result.prompt = f"Moment {number + 1} of {count}. {moment.when}."
        result.ruling, result.style = moment.text, STYLE
        return result

    def _retry(self, solving: Solving, number: int) -> Result:
        back = Button("Back to the debrief", f"{_TO}{_MOMENT}{number}")
        advice = "Only what you knew counts. As you choose, dots show where he may be."
        onward = Button("Done", back.move, is_main=True)
        result = solving.result(self.referee, self.board, Rank.VETERAN, onward, advice)
        result.buttons.insert(0, Buttons("", back, Button("Hint", HINT), style="rb-tools"))
        return result

    def _luck(self, debrief: Debrief[Any]) -> Result:
        rarest = min(debrief.luck, key=lambda luck: luck.rarity, default=None)
        if not rarest:
            verdict = "Not a shot was fired, so luck had no say."
        elif rarest.rarity >= _FORTUNES[1][0]:
            verdict = "Nobody can blame this one on luck."
        else:
            verdict = f"Luck was {'with' if rarest.is_good else 'against'} the {rarest.side}."
        return Result(
            *(Note(_luck_in_words(luck)) for luck in debrief.luck),
            seat.bar(Button("Next", _TO + _RULES, is_main=True)),
            ruling=verdict,
            facts={
                "luck": {_whose(luck): [luck.fell, str(luck.expected)] for luck in debrief.luck}
            },
            style=_READING,
        )

    def _rules(self, debrief: Debrief[Any], rules_met: str) -> Result:
        met, book = ticked(rules_met), guide()
        new = [rule for rule in debrief.rules if met.get(rule, self._game) == self._game]
        chapters: dict[str, list[Link]] = {}
        for rule in (rule for rule in new if book.homes.get(rule) in book.chapters):
            title, home = self.referee.edition.rule(rule).title, book.homes[rule]
            chapters.setdefault(home, []).append(Link(title, home, rule))
        count = sum(map(len, chapters.values()))
        return Result(
            *(Links(book.chapters[path].title, links) for path, links in chapters.items()),
            seat.bar(Button("Done", _TO, is_main=True)),
            ruling=f"You met {words.amount(count, 'rule')} for the first time on this device."
            if count
            else "You had met every rule in this game before.",
            facts={"new_rules": new},
            style=_READING,
        )


def _whose(luck: Luck) -> str:
    return f"{words.capitalised(luck.what)} by the {luck.side}"


def _luck_in_words(luck: Luck) -> str:
    thrown = words.amount(len(luck.gambles), luck.thrown)
    scored = words.amount(luck.fell, luck.scored)
    told = f"{_whose(luck)}: {scored} from {thrown}, where par is {float(luck.expected):.1f}."
    for rarer_than, good, bad in _FORTUNES:
        if luck.rarity < rarer_than:
            fortune, way = (good, "well") if luck.is_good else (bad, "badly")
            return f"{told} {fortune}: it goes that {way} about 1 time in {1 / luck.rarity:,.0f}."
    return f"{told} Nothing unusual."
