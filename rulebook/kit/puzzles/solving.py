"""One try at a puzzle: the plan as it is laid, and then flown out with its verdict."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from airsim import Referee
from airsim.game.choices import Prompt as Asked
from airsim.game.choices import Series
from airsim.game.puzzle import Puzzle, Rank, Verdict
from rulebook.kit.play.board import Board
from rulebook.kit.play.draft import BACK, COMMIT, PICK, ActionDraft
from rulebook.kit.play.seat import bar
from rulebook.kit.result import Prompt, Result
from rulebook.kit.taps import Button, Buttons

STYLE = "rb-game rb-playing rb-puzzle"
HINT = "hint"
_AFRESH, _SHOW = "afresh", "show"
# What has become of a plan, as it is stored before the colon.
_FLOWN, _SHOWN = "flown", "shown"


@dataclass(frozen=True)
class Solving:
    """As text, "flown:left, left, stall"."""

    puzzle: Puzzle
    plan: str = ""
    stage: str = ""

    @classmethod
    def from_text(cls, puzzle: Puzzle, text: str) -> Solving:
        """A plan that this puzzle does not allow, as when house rules change, is dropped."""
        stage, _, plan = text.partition(":")
        pieces = Series.pieces_in(plan)
        starts = (Series.pieces_in(whole) for whole in puzzle.plans if whole.startswith(plan))
        is_open = plan in puzzle.plans if stage else any(s[: len(pieces)] == pieces for s in starts)
        return cls(puzzle, plan, stage) if is_open else cls(puzzle)

    def __str__(self) -> str:
        return f"{self.stage}:{self.plan}" if self.plan else ""

    @cached_property
    def draft(self) -> ActionDraft:
        return ActionDraft.from_text(Asked("", self.puzzle.choices, ""), self.plan)

    @cached_property
    def verdict(self) -> Verdict | None:
        return self.puzzle.judge(self.plan) if self.stage else None

    @property
    def is_solved(self) -> bool:
        """By the reader, and not by asking to be shown."""
        return self.stage == _FLOWN and bool(self.verdict and self.verdict.is_right)

    def after(self, move: str) -> Solving:
        puzzle, draft = self.puzzle, self.draft
        if move.startswith(PICK):
            return Solving(puzzle, str(draft.adding(move.removeprefix(PICK))))
        if move == COMMIT and not draft.next:
            return Solving(puzzle, self.plan, _FLOWN)
        if move == _SHOW:
            return Solving(puzzle, puzzle.answers[0], _SHOWN)
        if move == HINT:
            return Solving(puzzle, Series.pieces_in(puzzle.answers[0])[0])
        return Solving(puzzle, str(draft.taken_back(move) or ""))

    def result(
        self, referee: Referee, board: Board[Any], rank: Rank, onward: Button, advice: str
    ) -> Result:
        """`onward` is offered once it is solved, and `advice` until a plan is begun."""
        puzzle, draft, verdict = self.puzzle, self.draft, self.verdict
        laid = board.laid_cards(draft)
        views = (
            Prompt(puzzle.goal),
            board.puzzle(puzzle, draft.pieces, rank, is_flown=bool(verdict)),
        )
        plan = Buttons("", *laid, style="rb-plan") if laid else None
        chosen = "" if laid else " › ".join(draft.labels)
        referee.rule(puzzle.rule).says("There are {n:plan} to choose from.", n=len(puzzle.plans))
        if not verdict:
            back = Button("Take back", BACK, "" if draft.pieces else "Nothing is chosen yet.")
            fly = Button(
                "Fly it", COMMIT, "Finish your plan first." * bool(draft.next), is_main=True
            )
            told = chosen or advice
            return Result(
                *views, *board.offers(draft), plan, bar(back, fly), ruling=told, style=STYLE
            )
        referee.rule(verdict.rule).says("{reason}", reason=verdict.reason)
        again = Button("Try again", _AFRESH, is_main=not verdict.is_right)
        opening = (
            "Solved!" if self.is_solved else "Like this." if verdict.is_right else "Not quite."
        )
        return Result(
            *views,
            plan,
            bar(again, onward) if verdict.is_right else bar(Button("Show me", _SHOW), again),
            ruling=" ".join(filter(None, (opening, chosen and f"{chosen}.", verdict.reason))),
            allowed=verdict.is_right,
            facts={"solved": self.is_solved},
            style=STYLE,
        )
