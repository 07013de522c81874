"""The end of the evening: who needs which rule."""

import csv
import io
from collections import Counter

from airsim import words
from rulebook.club.evening import Evening
from rulebook.club.viewers import HallScreen, Viewer
from rulebook.kit.result import Download, Note, Prompt, Result, Rows
from rulebook.kit.views.rules import rule
from rulebook.kit.wording import as_cell

_SILENT = "Answered no question"


def by_rule(evening: Evening, viewer: Viewer = HallScreen.TEACHER) -> dict[str, list[str]]:
    """The members who missed each rule, with the most missed first."""
    needs: dict[str, list[str]] = {}
    for member in evening.members:
        for rule_id in _missed(_marks(evening, member, viewer)):
            needs.setdefault(rule_id, []).append(member)
    return dict(sorted(needs.items(), key=lambda need: -len(need[1])))


def as_csv(evening: Evening) -> bytes:
    """A row for each member and rule, or just one for a member who missed none."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(("Member", "Rule", "Times missed", "Rule id", "Questions answered"))
    for member in evening.members:
        marks = _marks(evening, member, HallScreen.TEACHER)
        rows = [(evening.edition.rule(r).title, times, r) for r, times in _missed(marks).items()]
        lone_row = ("", 0, "") if marks else (_SILENT, "", "")
        for title, times, rule_id in rows or (lone_row,):
            writer.writerow((as_cell(member), as_cell(title), times, rule_id, len(marks)))
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read accents.


def result_for(evening: Evening, viewer: Viewer) -> Result:
    """Names are for the teacher. The room sees numbers, and a member their own rules."""
    if isinstance(viewer, str):
        return _for_member(evening, viewer)
    needs = {evening.edition.rule(r).title: who for r, who in by_rule(evening, viewer).items()}
    silent = [member for member in evening.members if not _marks(evening, member, viewer)]
    has_answers = len(silent) < len(evening.members)
    ruling = "Nobody who answered missed a rule." if has_answers else "No answers have been marked."
    hidden = sum(bool(each.marks) and not each.is_revealed for each in evening.rounds)
    if viewer is HallScreen.PROJECTOR:
        counts = ((title, words.amount(len(who), "member")) for title, who in needs.items())
        return Result(
            Prompt("The rules to go over"),
            Rows("", (), counts),
            _unrevealed(hidden, "not counted here"),
            ruling="" if needs else ruling,
        )
    return Result(
        Prompt("Who needs which rule"),
        Rows("", ("Rule", "Missed by"), ((title, ", ".join(who)) for title, who in needs.items())),
        Note(f"{_SILENT}: {', '.join(silent)}.") if silent and has_answers else None,
        _unrevealed(hidden, "counted here, but not on the projector or the phones"),
        Download("Save it for a spreadsheet (CSV)", "who-needs-which-rule.csv", as_csv(evening)),
        ruling="" if needs else ruling,
    )


def _for_member(evening: Evening, member: str) -> Result:
    marks = _marks(evening, member, member)
    hidden = len(_marks(evening, member, HallScreen.TEACHER)) - len(marks)
    waiting = f"The teacher has yet to reveal {words.amount(hidden, 'question')} that you answered."
    note = Note(waiting) if hidden else None
    if missed := _missed(marks):
        return Result(Prompt("Read these before you fly."), rule(*missed), note)
    if not marks:
        return Result(Prompt("That is all."), note or Note("You have no answers to mark."))
    ruling = f"You missed no rule in {words.amount(len(marks), 'question')}."
    return Result(Prompt("That is all."), note, ruling=ruling, allowed=True)


def _marks(evening: Evening, member: str, viewer: Viewer) -> list[str]:
    """One for each question answered. Until the reveal, a mark would give the answer away."""
    shown = (
        each.marks for each in evening.rounds if each.is_revealed or viewer is HallScreen.TEACHER
    )
    return [marks[member] for marks in shown if member in marks]


def _missed(marks: list[str]) -> Counter[str]:
    return Counter(filter(None, marks))


def _unrevealed(questions: int, treatment: str) -> Note | None:
    if not questions:
        return None
    return Note(f"The answers to {words.amount(questions, 'unrevealed question')} are {treatment}.")
