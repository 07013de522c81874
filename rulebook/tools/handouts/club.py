"""The club's house rules on paper, each beside what the book says."""

from airsim import Edition, Referee, words
from rulebook.kit.house_rules import differences
from rulebook.kit.paper import Block, Page, Rules
from rulebook.kit.result import Note, Result, Rows
from rulebook.tools.handouts import forms


def show(referee: Referee) -> Result:
    edition, systems = referee.edition, forms.systems()
    changed = {
        rule: lines
        for rule, lines in differences.between(Edition(), edition).items()
        if rule.partition(".")[0] in systems
    }
    if not changed:
        return Result(ruling="You have no house rules yet, so there is nothing to print.")
    blocks: list[Block] = [
        Note(f"We play by the book, but for {words.amount(len(changed), 'rule')}.")
    ]
    for rule, lines in changed.items():
        rows = ((line.what, line.before, line.after) for line in lines)
        blocks += Rules([rule], is_brief=True), Rows("", ("What differs", "The book", "Ours"), rows)
    page = Page(edition.name, "House rules", *blocks)
    credited = dict.fromkeys(rule.partition(".")[0] for rule in changed)
    return forms.ready(referee, f"House rules of {edition.name}", [page], *credited)
