"""A course's last check: questions from its drills, and then again on just the rules missed."""

from __future__ import annotations

import re
from dataclasses import dataclass

from airsim import Edition, Referee, words
from airsim.errors import find
from rulebook.kit.actions import Change, Held
from rulebook.kit.courses import pages
from rulebook.kit.courses.syllabus import QUESTIONS_PER_DRILL, Course, on_offer
from rulebook.kit.drills import drill, progress
from rulebook.kit.drills.drill import NEXT, Posed
from rulebook.kit.drills.progress import Progress
from rulebook.kit.guide import guide
from rulebook.kit.html import tag
from rulebook.kit.keeping.ticks import ticked
from rulebook.kit.result import Link, Links, Markup, Prompt, Result
from rulebook.kit.taps import Button, Buttons
from rulebook.kit.views.rules import RuleCards

# `paper` lists its questions as drill:number, and `marks` the choices made, by their places.
CONTROLS = pages.CONTROLS | dict.fromkeys(("paper", "marks", "answer"), Held())

_START, _RETRY = "start", "retry"
# Past the questions that a reader has met at the foot of a chapter.
_FIRST_QUESTION = 100
_MOST_ALIKE = 6
_ONWARD = Links(
    "What next?",
    [
        Link("Set up tonight’s game", f"{pages.UP}tonight.ipynb", ""),
        Link("Play on screen", f"{pages.UP}play.ipynb", ""),
    ],
)


@dataclass(frozen=True)
class _Asked:
    """Question `number` of the drill at this `place` in the course."""

    course: Course
    place: int
    number: int

    def __str__(self) -> str:
        return f"{self.place}:{self.number}"

    @property
    def drill(self) -> drill.Drill:
        return drill.named(self.course.drills[self.place % len(self.course.drills)])

    def posed(self, edition: Edition) -> Posed:
        return self.drill.posed(edition, self.number)

    def another_on(self, rule: str, edition: Edition) -> _Asked:
        later = self.drill.question_on(rule, edition, after=self.number)
        return _Asked(self.course, self.place, later or self.number)


def show(
    referee: Referee,
    system: str,
    *,
    action: str,
    ticks: str,
    record: str,
    paper: str,
    marks: str,
    answer: str,
) -> Result | Change:
    course, edition = on_offer(guide())[system], referee.edition
    pairs = re.findall(r"(\d{1,2}):(\d{1,9})", paper)
    questions = [_Asked(course, int(place), int(number)) for place, number in pairs]
    if not questions:
        if action == _START:
            return _sitting(_new_paper(course, edition, record))
        return _opening(course, is_passed=course.check in ticked(ticks))
    chosen = [int(mark) for mark in re.findall(r"\d", marks)]
    if len(chosen) >= len(questions):
        if not (missed := _missed(questions, chosen, edition)):
            return Change(paper="", marks="", ticks=pages.with_tick(ticks, course.check))
        if action == _RETRY:
            return _sitting([asked.another_on(rule, edition) for rule, asked in missed.items()])
        return _sent_back(list(missed), edition)
    posed, is_last = questions[len(chosen)].posed(edition), len(chosen) + 1 == len(questions)
    if answer in posed.choices and action == NEXT:
        return Change(marks=f"{marks}{posed.choices.index(answer)}", answer="")
    if answer in posed.choices:
        result = posed.marked(referee, answer, "See how you did" if is_last else "Next question")
    elif action:
        choice = find("answer", action, posed.choices)
        return Change(answer=choice, record=progress.after_answer(record, posed.question, choice))
    else:
        result = posed.unanswered()
    return result.asking(f"{len(chosen) + 1} of {len(questions)}. {result.prompt}")


def _sitting(questions: list[_Asked]) -> Change:
    return Change(paper=" ".join(map(str, questions)), marks="", answer="")


def _new_paper(course: Course, edition: Edition, record: str) -> list[_Asked]:
    """It moves on with the reader's record, and repeats no question if the drill has another."""
    first = _FIRST_QUESTION + Progress.salvaged(record)[0].answers % 10_000
    paper: list[_Asked] = []
    for place in range(len(course.drills)):
        unlike: dict[tuple[str, str], _Asked] = {}
        deal = [_Asked(course, place, first + n) for n in range(_MOST_ALIKE)]
        for asked in deal:
            question = asked.posed(edition).question
            unlike.setdefault((question.text, question.answer), asked)
            if len(unlike) == QUESTIONS_PER_DRILL:
                break
        paper += [*unlike.values(), *reversed(deal)][:QUESTIONS_PER_DRILL]
    return paper


def _missed(questions: list[_Asked], chosen: list[int], edition: Edition) -> dict[str, _Asked]:
    """Each rule that was missed, with a question that showed it."""
    missed = {}
    for asked, mark in zip(questions, chosen, strict=False):
        posed = asked.posed(edition)
        if rule := posed.question.mistakes.get(posed.choices[mark % len(posed.choices)]):
            missed[rule] = asked
    return missed


def _opening(course: Course, *, is_passed: bool) -> Result:
    if not is_passed:
        start = Buttons("", Button("Start the last check", _START, is_main=True))
        return Result(start, facts={"is_ready": False}).asking(course.stops[-1].task)
    stamp = tag("p", pages.READY, tag("small", course.title), class_="rb-ready")
    return Result(
        Prompt("You have passed."),
        Buttons("", Button("Take it again", _START)),
        Markup(stamp, f"{pages.READY}: {course.title}."),
        _ONWARD,
        facts={"is_ready": True},
        style="rb-course",
    )


def _sent_back(missed: list[str], edition: Edition) -> Result:
    homes, them = guide().homes, "it" if len(missed) == 1 else "them"
    links = [Link(edition.rule(r).title, pages.UP + homes[r], r) for r in missed if r in homes]
    return Result(
        Buttons("", Button("Ask me again", _RETRY, is_main=True)),
        RuleCards(tuple(missed)),
        Links(f"See {them} in the book", links) if links else None,
        facts={"is_ready": False, "missed": missed},
        style="rb-course",
    ).asking(
        f"Not yet: you missed {words.amount(len(missed), 'rule')}. "
        f"Read {them} here, and you will be asked about nothing else."
    )
