"""Any chapter's drill as a sheet of questions, with its key on a page of its own."""

from collections.abc import Iterator
from contextlib import nullcontext
from itertools import groupby
from string import ascii_uppercase

from airsim import Edition, Referee
from rulebook.kit.controls import Choice, Control, Number
from rulebook.kit.drawing import Drawing
from rulebook.kit.drills.drill import Drill, Posed
from rulebook.kit.guide import guide
from rulebook.kit.paper import Blanks, Block, Columns, Group, Heading, Page, Prose, Rules
from rulebook.kit.result import Note, Result, Rows
from rulebook.tools.handouts import forms

# Each set draws on its own run of question numbers, and skips those that repeat.
_TRIES = 120


def on_offer() -> dict[str, str]:
    """Each drill's name, with its chapter's title."""
    return {
        name: chapter.title
        for chapter in guide().chapters.values()
        for name in chapter.demos
        if name.endswith(".drill")
    }


def controls(within: forms.Context = nullcontext) -> dict[str, Control]:
    return {
        "sheet": forms.menu(on_offer, "Chapter", within),
        "questions": Choice((5, 8, 10, 12)),
        "batch": Number(1, 6, limit=9999, label="Set"),
    }


def show(referee: Referee, sheet: str, questions: int, batch: int) -> Result:
    if sheet == forms.NONE:
        return forms.nothing()
    drill, title = guide().demo(sheet), on_offer()[sheet]
    assert isinstance(drill, Drill)
    posed = list(enumerate(different(drill, referee.edition, batch, questions), start=1))
    missed = dict.fromkeys(rule for _, each in posed for rule in each.question.rules)
    pages = (
        Page(
            title,
            f"Drill, set {batch}",
            Blanks(("Name", "Date", f"Score, out of {len(posed)}")),
            Columns(Group(*_question(*pair)) for pair in posed),
        ),
        Page(
            title,
            f"Answer key, set {batch}",
            Columns(Group(*_answer(*pair, referee.edition)) for pair in posed),
            Columns((Heading("The rules to mind"), Rules(list(missed)))),
        ),
    )
    credited = dict.fromkeys(rule.partition(".")[0] for rule in missed)
    return forms.ready(referee, f"{title}, drill {batch}", pages, *credited)


def different(drill: Drill, edition: Edition, batch: int, count: int) -> list[Posed]:
    """Up to `count` questions, no two alike."""
    found: dict[str, Posed] = {}
    for number in range((batch - 1) * _TRIES, batch * _TRIES):
        posed = drill.pose(edition, number)
        shown = [v.sources() if isinstance(v, Drawing) else vars(v) for v in posed.question.views]
        found.setdefault(f"{posed.question.text}{shown}", posed)
        if len(found) == count:
            break
    return list(found.values())


def _question(number: int, posed: Posed) -> Iterator[Block]:
    yield Heading(f"Question {number}")
    yield Note(posed.question.text)
    yield from (view for view in posed.question.views if isinstance(view, Drawing | Note | Rows))
    for letter, choice in zip(ascii_uppercase, posed.choices, strict=False):
        yield Note(f"☐ {letter}.  {choice}")


def _answer(number: int, posed: Posed, edition: Edition) -> Iterator[Block]:
    question, letters = posed.question, dict(zip(posed.choices, ascii_uppercase, strict=False))
    yield Heading(f"Question {number}: {letters[question.answer]}. {question.answer}")
    yield Note(" ".join(text for text, _ in groupby(map(str, posed.referee.why))))
    for rule in question.rules:
        wrong = sorted(letters[c] for c, missed in question.mistakes.items() if missed == rule)
        yield Prose(
            f"**If {' or '.join(wrong)}**, the rule missed is “{edition.rule(rule).title}”."
        )
