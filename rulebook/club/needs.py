"""The end of the evening: who needs which rule."""

import csv
import io
from collections import Counter

from airsim import words
from rulebook.club.evening import Evening
from rulebook.club.viewers import Post, Viewer
from rulebook.kit.result import Download, Prompt, Result, Rows
from rulebook.kit.rules import rule

# A spreadsheet runs a cell that starts with one of these, in their wide forms too.
_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


def by_rule(evening: Evening) -> dict[str, list[str]]:
    """The members who missed each rule, with the most missed first."""
    needs: dict[str, list[str]] = {}
    for member in evening.members:
        for rule_id in dict.fromkeys(evening.missed_by(member)):
            needs.setdefault(rule_id, []).append(member)
    return dict(sorted(needs.items(), key=lambda need: -len(need[1])))


def as_csv(evening: Evening) -> bytes:
    """A row for each member and rule, or just one for a member who missed none."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(("Member", "Rule", "Times missed", "Rule id"))
    for member in evening.members:
        missed = Counter(evening.missed_by(member))
        rows = [(evening.edition.rule(r).title, times, r) for r, times in missed.items()]
        for title, times, rule_id in rows or [("", 0, "")]:
            writer.writerow((_as_text(member), _as_text(title), times, rule_id))
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read accents.


def result_for(evening: Evening, viewer: Viewer) -> Result:
    """Names are for the teacher. The room sees numbers, and a member their own rules."""
    if isinstance(viewer, str):
        if missed := dict.fromkeys(evening.missed_by(viewer)):
            return Result(Prompt("Read these before you fly."), rule(*missed))
        return Result(Prompt("That is all."), ruling="You missed no rule.", allowed=True)
    needs = {evening.edition.rule(r).title: who for r, who in by_rule(evening).items()}
    ruling = "" if needs else "Nobody missed a rule."
    if viewer is Post.PROJECTOR:
        counts = ((title, words.amount(len(who), "member")) for title, who in needs.items())
        return Result(Prompt("The rules to go over"), Rows("", (), counts), ruling=ruling)
    return Result(
        Prompt("Who needs which rule"),
        Rows("", ("Rule", "Missed by"), ((title, ", ".join(who)) for title, who in needs.items())),
        Download("Save it for a spreadsheet (CSV)", "who-needs-which-rule.csv", as_csv(evening)),
        ruling=ruling,
    )


def _as_text(cell: str) -> str:
    # Where lists are split at semicolons, what follows one starts a cell as well.
    parts = cell.split(";")
    return ";".join(f"'{p}" if p.lstrip(' "').startswith(_FORMULA_STARTS) else p for p in parts)
