"""Another go, on a later day, at each rule that the reader missed."""

from collections.abc import Iterator

from airsim import Edition, Referee, words
from airsim.errors import find
from rulebook.kit.actions import Action, Change, Held
from rulebook.kit.controls import Control
from rulebook.kit.drills import drill, progress
from rulebook.kit.drills.drill import NEXT
from rulebook.kit.drills.progress import Progress
from rulebook.kit.guide import guide
from rulebook.kit.result import Prompt, Result
from rulebook.kit.taps import Button, Buttons
from rulebook.kit.views.rules import RuleCards

PAGE, REVIEW = "progress.ipynb", "progress.review"
# Once a question is answered, `asked` holds the day, its drill and its number.
CONTROLS: dict[str, Control] = {
    "action": Action(),
    "asked": Held(),
    "answer": Held(),
    "record": Held(shelf=progress.SHELF),
}
_READ = "read"


def show(referee: Referee, *, action: str, asked: str, answer: str, record: str) -> Result | Change:
    edition, today = referee.edition, str(progress.today())
    if action == NEXT:
        return Change(asked="", answer="")
    so_far, _ = Progress.salvaged(record)
    due = list(filter(progress.is_known, so_far.back_today))
    match asked.split():
        case [day, name, last] if day == today and last.isdecimal() and guide().has(name):
            posed = drill.named(name).posed(edition, int(last))
            if answer in posed.choices:
                return posed.marked(referee, answer, "Next question" if due else "Finish")
    if not due:
        return _nothing_due(so_far)
    if not (found := next(_questions_on(due[0], edition, so_far.answers), None)):
        if action == _READ:
            return Change(record=so_far.after(due[:1], is_right=True))
        read = Buttons("", Button("I have read it", _READ, is_main=True))
        prompt = Prompt("No drill asks about this rule now, so read it once more.")
        return Result(prompt, read, RuleCards((due[0],)), facts={"due": due})
    name, number = found
    posed = drill.named(name).posed(edition, number)
    if action:
        choice = find("answer", action, posed.choices)
        now = progress.after_answer(record, posed.question, choice)
        return Change(asked=f"{today} {name} {number}", answer=choice, record=now)
    result = posed.unanswered()
    result.facts["due"] = due
    return result.asking(f"{words.amount(len(due), 'rule')} to go. {result.prompt}")


def _questions_on(rule: str, edition: Edition, after: int) -> Iterator[tuple[str, int]]:
    for name in guide().drills_on(rule):
        if number := drill.named(name).question_on(rule, edition, after=after):
            yield name, number


def _nothing_due(so_far: Progress) -> Result:
    later = sum(
        bool(each.back_on) for rule, each in so_far.rules.items() if progress.is_known(rule)
    )
    coming = f" Come back tomorrow for {words.amount(later, 'rule')}." if later else ""
    return Result(ruling=f"Nothing is due today.{coming}", facts={"due": []})
