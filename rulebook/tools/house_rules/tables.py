"""A rule's table as lines of text, and back again from however a person has typed them."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from airsim import BadInput, words
from airsim.figures import Kind, Lookup
from airsim.formats.yaml_text import Outline

LONGEST_LINE = 400

_PLAIN_BREAK = re.compile(r"\s*[|;\t]\s*")
_NAME_BREAK = re.compile(r"^([^:=|;\t]+?)\s*(?::|=>?|->|→)\s*\|?")
# Each of these may stand between two columns, or inside one.
_LOOSE_BREAK = re.compile(r"\s+[-/]\s+|\s*,\s*|\s+")
_BULLET = re.compile(r"^[-*•]\s+")
_DECORATION = re.compile(r"[\W_]*|#.*|```.*|sep=.")


def as_lines(table: Lookup) -> str:
    return "\n".join(
        f"{table.title_of(row)}: {' | '.join(cell.typed for cell in row.cells.values())}"
        for row in table.rows
    )


def read_lines(table: Lookup, text: str) -> dict[str, Outline]:
    """The rows as an edition has them. Every line's mistake is reported, a line each."""
    rows: dict[str, Outline] = {}
    lines_of: dict[str, int] = {}
    mistakes: list[str] = []
    for number, typed in enumerate(words.straightened(text).splitlines(), start=1):
        line = _BULLET.sub("", typed.strip(" |;,\t\x1a"))
        if _DECORATION.fullmatch(line):
            continue
        try:
            if not (rows or mistakes) and _is_heading(table, line):
                _check_order(table, line)
                continue
            name, *cells = _split(table, line)
            values: Outline = {
                c: _value(k, t) for (c, k), t in zip(table.columns.items(), cells, strict=True)
            }
            for row in _row_names(table, name):
                if (first := lines_of.setdefault(words.key(row), number)) != number:
                    raise BadInput(f"{words.quoted(row)} is already on line {first}. Keep one.")
                rows[row] = values
        except BadInput as error:
            mistakes.append(f"Line {number}: {error}")
    if mistakes or not rows:
        raise BadInput("\n".join(mistakes) or f"Type a line for each row, as {_example(table)}.")
    return rows


def _is_heading(table: Lookup, line: str) -> bool:
    """A title, or the names of the columns."""
    first = words.key(_LOOSE_BREAK.split(_PLAIN_BREAK.split(line)[0])[0].strip(":"))
    if not table.die:
        # A row may start with the heading's word, as “Mission 1” does.
        is_row = any(words.key(line).startswith(words.key(row.name)) for row in table.rows)
        return first == words.key(table.heading.split()[0]) and not is_row
    starts = tuple(words.key(face)[:3] for face in table.face_names)
    return first[:1].isalpha() and not first.startswith(starts)


def _check_order(table: Lookup, heading: str) -> None:
    """Columns that are headed in another order would be read the wrong way round."""

    def stems(text: str) -> list[str]:
        return [word[:6] for word in re.findall(r"[^\W\d_]{4,}", text.lower())]

    named = [set(stems(f"{column} {kind.label}")) for column, kind in table.columns.items()]
    owners = ([n for n, own in enumerate(named) if stem in own] for stem in stems(heading))
    places = [found[0] for found in owners if len(found) == 1]
    if places != sorted(places):
        raise BadInput(f"Put the columns in this order: {_headings(table)}.")


def _headings(table: Lookup) -> str:
    return words.listed([table.heading, *(kind.label for kind in table.columns.values())])


def _split(table: Lookup, line: str) -> Sequence[str]:
    """The row's name and then its cells."""
    if len(line) > LONGEST_LINE:
        raise BadInput(f"A row may be {LONGEST_LINE} characters at most.")
    kinds = list(table.columns.values())
    marked = _PLAIN_BREAK.split(_NAME_BREAK.sub(r"\1|", line))
    for parts in (marked, [p for part in marked for p in re.split(r" {2,}", part)]):
        if len(parts) == len(kinds) + 1:
            return parts
    if len(marked) == 2:
        ways = [[marked[0], *cells] for cells in islice(_cells(marked[1], kinds), 2)]
    else:
        ways = list(islice(_ways(table, line), 2)) if len(marked) == 1 else []
    if len(ways) == 1:
        return ways[0]
    parts = [*marked[:-1], *_LOOSE_BREAK.split(marked[-1], len(kinds) + 1 - len(marked))]
    if not ways and len(parts) == len(kinds) + 1 and not any(map(_is_free, kinds)):
        return parts  # One of them is wrong, and its own message will say how.
    trouble = "can be read in two ways" if ways else f"does not give {_headings(table)}"
    raise BadInput(f"{words.quoted(line)} {trouble}. Write it like {_example(table)}.")


def _ways(table: Lookup, line: str) -> Iterator[list[str]]:
    for gap in _LOOSE_BREAK.finditer(line):
        name = line[: gap.start()]
        if _reads(lambda text: _row_names(table, text), name):
            kinds = list(table.columns.values())
            yield from ([name, *cells] for cells in _cells(line[gap.end() :], kinds))


def _cells(text: str, kinds: Sequence[Kind]) -> Iterator[list[str]]:
    """Each way to cut the text so that every column gets something that it can hold."""
    first, *others = kinds
    if not others:
        yield from [[text]] if _reads(first.read, text) else []
        return
    for gap in _LOOSE_BREAK.finditer(text):
        cell, rest = text[: gap.start()], text[gap.end() :]
        # Between two columns of free text, a comma is only part of a list, unless quotes close it.
        is_in_list = "," in gap[0] and _is_free(first) and _is_free(others[0])
        is_quoted = cell.endswith('"') or rest.startswith('"')
        if (is_quoted or not is_in_list) and cell.count('"') % 2 == 0 and _reads(first.read, cell):
            yield from ([cell, *more] for more in _cells(rest, others))


def _row_names(table: Lookup, name: str) -> list[str]:
    """Faces may be typed as 1-2, "1, 2", "1 or 2", 5+, "2 or less" or Jan-Mar."""
    name = name.strip("\"' ")
    if not table.die:
        if any(re.fullmatch(table.name_pattern, text) for text in (name, name.lower())):
            return [name]
        return [table.row_named(name).name]
    text = name.lower().strip("().")
    text = re.sub(r"\s*(\+|or (more|higher)|and (up|over))$", f"-{table.die}", text)
    text = re.sub(r"^(\d+) or (less|lower)$", r"1-\1", text)
    for number, face in enumerate(table.face_names, start=1):
        text = re.sub(rf"\b{re.escape(face[:3].lower())}[a-z]*", str(number), text)
    faces = sorted({f for run in re.split(r"[,&/]| or | and ", text) for f in table.faces_in(run)})
    firsts = [face for face in faces if face - 1 not in faces]
    lasts = [face for face in faces if face + 1 not in faces]
    runs = (dict.fromkeys(ends) for ends in zip(firsts, lasts, strict=True))
    return ["-".join(map(table.face_name, ends)) for ends in runs]


def _value(kind: Kind, text: str) -> str:
    bare = text.strip().removeprefix('"').removesuffix('"')
    bare = bare if _is_free(kind) else bare.rstrip(".")
    try:
        kind.read(bare)
    except BadInput as error:
        raise BadInput(f"{kind.label}: {error}") from None
    return bare


def _is_free(kind: Kind) -> bool:
    return kind.holds is str and not kind.options


def _reads(read: Callable[[str], object], text: str) -> bool:
    try:
        read(text)
    except BadInput:
        return False
    return bool(text)


def _example(table: Lookup) -> str:
    return f"“{as_lines(table).splitlines()[0]}”"
