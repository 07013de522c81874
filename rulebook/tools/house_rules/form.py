"""One rule's figures, tables and note as fields, and what working one does to the house rules."""

from airsim import BadInput, Edition, words
from airsim.catalogue import Rule
from airsim.figures import Figure, Lookup
from airsim.formats.yaml_text import Outline
from rulebook.kit import wording
from rulebook.kit.actions import PART, FieldSet
from rulebook.kit.controls import Choice, Control, Switch, Text
from rulebook.kit.house_rules.changes import HouseRules
from rulebook.tools.house_rules import tables

NOTE = "note"
LONGEST_NOTE = 1000
LONGEST_TABLE = 20_000


def form_for(rule: Rule, refused: str) -> FieldSet:
    """What was `refused`, as "part:text", stays in its box to be mended."""
    part, _, text = refused.partition(PART)
    typed = {part: text}
    parts = {name: _control(figure, typed.get(name)) for name, figure in rule.figures.items()}
    for name, table in rule.tables.items():
        title = table.caption or (wording.label(name) if len(rule.tables) > 1 else "The table")
        columns = " | ".join(kind.label for kind in table.columns.values())
        kept = "" if table.die else " A row that you leave out stays as it was."
        label = f"{title}, a line a row ({table.heading}: {columns}).{kept}"
        parts[name] = Text(typed.get(name, tables.as_lines(table)), lines=True, label=label)
    note = Text(typed.get(NOTE, rule.club_note), "Why we play it so", label="Your club’s note")
    return FieldSet(parts={**parts, NOTE: note})


def filled_in(house: HouseRules, book: Edition, rule_id: str, filled: str) -> HouseRules:
    """A value that is put back to the book's is no longer a change, unless that was a stand-in."""
    part, _, text = filled.partition(PART)
    rule = book.rule(rule_id)
    new: Outline
    if part in rule.tables:
        if len(text) > LONGEST_TABLE:
            raise BadInput(f"A table may be {LONGEST_TABLE:,} characters at most.")
        new = _rows(rule.tables[part], text) if text.strip() else ""
    elif len(text) > LONGEST_NOTE:
        raise BadInput(f"That is {len(text):,} characters; the limit is {LONGEST_NOTE:,}.")
    elif part in rule.figures:
        new = _figure(rule.figures[part], text) if text.strip() else ""
    else:
        new = " ".join(text.split())
    changed = house.with_change(rule_id, part, new)
    try:
        changed.over(book)
    except BadInput as error:
        message = str(error).replace(f"{rule_id}, {part}: ", "").replace(f"{rule_id}, ", "")
        raise BadInput(words.capitalised(message)) from None
    return changed


def _control(figure: Figure, refused: str | None) -> Control:
    kind = figure.kind
    if kind.holds is bool:
        return Switch(bool(figure.value), label=kind.label)
    if kind.holds is str and kind.options:
        return Choice(kind.options, figure.value, label=kind.label)
    label = f"{kind.label} ({kind.unit})" if kind.unit else kind.label
    return Text(figure.typed if refused is None else refused, label=label)


def _figure(old: Figure, text: str) -> str:
    try:
        new = old.changed_to(text.strip())
    except BadInput as error:
        raise BadInput(f"{old.kind.label}: {error}") from None
    return "" if new.value == old.value and not old.is_stand_in else new.typed


def _rows(table: Lookup, text: str) -> Outline:
    """A dice table whole, but of a table of names only the rows that differ."""
    rows, old = (tables.read_lines(table, lines) for lines in (text, tables.as_lines(table)))
    if table.die:
        return rows if rows != old or any(row.is_stand_in for row in table.rows) else ""
    return {name: cells for name, cells in rows.items() if cells != old.get(name)}
