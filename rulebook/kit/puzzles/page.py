"""A system's puzzles as a demo: a list of themes, and then one puzzle to a screen."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from itertools import count
from typing import Any

from airsim import BadInput, Edition, Referee, words
from airsim.errors import find
from airsim.game.choices import Series
from airsim.game.puzzle import EACH_RANK, Puzzle, Rank, Theme
from rulebook.kit import wording
from rulebook.kit.actions import Action, Again, Change, Held
from rulebook.kit.demo import Demo
from rulebook.kit.drills.drill import Posed
from rulebook.kit.drills.question import Question
from rulebook.kit.keeping.ticks import SOLVED, ticked, with_ticks
from rulebook.kit.play.board import Board
from rulebook.kit.puzzles.solving import HINT, Solving
from rulebook.kit.result import Result
from rulebook.kit.taps import Button, Buttons

# There are more beyond these, all for aces.
IN_A_SET = EACH_RANK * len(Rank)
_LAST = 9999
# The moves. A theme's name, a colon and a number follow _OPEN.
_OPEN, _THEMES = "open:", "themes"
_ADVICE = {
    Rank.CADET: "",
    Rank.PILOT: "",
    Rank.VETERAN: " A veteran is shown no arcs.",
    Rank.ACE: " An ace judges it by eye.",
}


class Puzzles(Demo):
    """`theme` and `number` name a puzzle, and are all that its link holds."""

    def __init__(self, name: str, board: Board[Any], themes: Sequence[Theme[Any]]) -> None:
        controls = {
            **dict.fromkeys(("theme", "number", "plan"), Held()),
            "action": Action(),
            "ahead": Again(),
            "solved": Held(shelf=SOLVED),
        }
        super().__init__(name, self._show, controls)
        self.board, self.themes = board, {theme.name: theme for theme in themes}

    @property
    def summary(self) -> str:
        return "Solve a puzzle."

    def pose(self, edition: Edition, inputs: Mapping[str, str]) -> Posed:
        """For a class: the puzzle that these inputs name, with four plans to choose among."""
        theme, number = self._named(inputs.get("theme", ""), inputs.get("number", ""))
        referee = Referee(edition, seed=number)
        puzzle = theme.puzzle(referee, number)
        answer = referee.pick(puzzle.answers, "the answer")
        mistakes = {}
        for plan in (answer, *_decoys(referee, puzzle, answer)):
            told, verdict = ", ".join(Solving(puzzle, plan).draft.labels), puzzle.judge(plan)
            referee.rule(verdict.rule).says("{plan}: {why}", plan=told, why=verdict.reason)
            mistakes[told] = verdict.rule
        rank, pieces = Rank.of(number), Series.pieces_in(answer)
        question = Question(
            f"{puzzle.goal} Which plan does it?",
            self.board.puzzle(puzzle, (), rank, is_flown=False),
            answer=next(iter(mistakes)),
            mistakes=mistakes,
            revealed=[self.board.puzzle(puzzle, pieces, rank, is_flown=True)],
        )
        return Posed(question, question.choices(referee), referee)

    def _show(
        self,
        referee: Referee,
        theme: str,
        number: str,
        plan: str,
        action: str,
        ahead: bool,
        solved: str,
    ) -> Result | Change:
        if action == _THEMES or action.startswith(_OPEN):
            theme, _, number = action.removeprefix(_OPEN).rpartition(":")
            return Change(theme=theme, number=number if theme else "", plan="")
        done = ticked(solved)
        if not (theme or number):
            return self._contents(done)
        kind, place = self._named(theme, number)
        solving = Solving.from_text(kind.puzzle(referee, place), plan)
        if action:
            solving = solving.after(action)
            names = [self._tick(kind, place)]
            return Change(
                plan=solving, solved=with_ticks(solved, names) if solving.is_solved else solved
            )
        if ahead:  # The next is made while the reader watches this one fly.
            with suppress(BadInput):
                kind.puzzle(referee, place + 1)
        result = self._screen(referee, kind, place, solving, done)
        result.again = "ahead" if solving.is_solved and not ahead else ""
        return result

    def _screen(
        self,
        referee: Referee,
        theme: Theme[Any],
        number: int,
        solving: Solving,
        done: Collection[str],
    ) -> Result:
        puzzle, rank = solving.puzzle, Rank.of(number)
        answers, plans = len(puzzle.answers), len(puzzle.plans)
        advice = f"{answers} of your {plans} plans {'works' if answers == 1 else 'work'}."
        onward = Button("Next puzzle", _opening(theme, number + 1), is_main=True)
        is_complete = number == IN_A_SET == self._count(theme, done)
        onward = Button("Set complete!", _THEMES, is_main=True) if is_complete else onward
        result = solving.result(referee, self.board, rank, onward, advice + _ADVICE[rank])
        title = f"{'✓ ' * (self._tick(theme, number) in done)}{wording.shown(rank)} {number}"
        tools = (
            Button("Themes", _THEMES),
            Button("Easier", _opening(theme, number - 1), "This is the first." * (number == 1)),
            Button(title, _opening(theme, number), is_main=True),
            Button("Skip", _opening(theme, number + 1)),
            Button("Hint", HINT),
        )
        result.buttons.insert(0, Buttons("", *tools, style="rb-tools"))
        result.facts |= {"goal": puzzle.goal, "plans": plans, "answers": answers}
        result.style += " rb-solo"
        result.share = {"theme": theme.name, "number": str(number)}
        return result

    def _contents(self, done: Collection[str]) -> Result:
        def row(theme: Theme[Any]) -> Button:
            first = next(n for n in count(1) if self._tick(theme, n) not in done)
            ticks = "".join(
                "✓" if self._tick(theme, n + 1) in done else "·" for n in range(IN_A_SET)
            )
            return Button(f"{theme.title}\n{ticks}", _opening(theme, first))

        themes = self.themes.values()
        total, most = sum(self._count(theme, done) for theme in themes), IN_A_SET * len(themes)
        standing = f"You have solved {total} of {most}." if total else "Pick a theme."
        return Result(
            Buttons("", *map(row, themes), style="rb-themes"),
            ruling=f"{standing} Each has {IN_A_SET} puzzles, which rise from cadet to ace.",
            facts={"themes": list(self.themes), "solved": total},
            share={},
        )

    def _named(self, theme: str, number: str) -> tuple[Theme[Any], int]:
        place = words.read_number(number or "1")
        if place is None or not (place.is_integer() and 1 <= place <= _LAST):
            raise BadInput(f"There is no puzzle {words.quoted(number)}: use 1 to {_LAST}.")
        return self.themes[find("theme", theme or next(iter(self.themes)), self.themes)], int(place)

    def _tick(self, theme: Theme[Any], number: int) -> str:
        return f"{self.name}.{theme.name}.{number}"

    def _count(self, theme: Theme[Any], done: Collection[str]) -> int:
        return sum(self._tick(theme, n + 1) in done for n in range(IN_A_SET))


def puzzles(name: str, board: Board[Any], themes: Sequence[Theme[Any]]) -> Puzzles:
    """A page of puzzles on these themes. Those solved are ticked on the reader's device."""
    return Puzzles(name, board, themes)


def _opening(theme: Theme[Any], number: int) -> str:
    return f"{_OPEN}{theme.name}:{number}"


def _decoys(referee: Referee, puzzle: Puzzle, answer: str) -> list[str]:
    """A near miss, and another pair as alike, so that no likeness picks the answer out."""
    wrong = [plan for plan in puzzle.plans if plan not in puzzle.answers]

    def near(plan: str) -> str:
        pieces = set(enumerate(Series.pieces_in(plan)))
        shared = {w: len(pieces & set(enumerate(Series.pieces_in(w)))) for w in wrong}
        most = max(shared.values())
        wrong.remove(found := referee.pick([w for w in wrong if shared[w] == most], "a near miss"))
        return found

    wrong.remove(other := referee.pick(wrong, "a wrong plan"))
    return [near(answer), other, near(other)]
