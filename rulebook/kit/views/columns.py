"""Rows as plain text, in columns."""

from collections.abc import Iterable, Sequence


def columns(rows: Iterable[Sequence[str]]) -> list[str]:
    filled = [row for row in rows if row]
    widths = [max(map(len, cells)) for cells in zip(*filled, strict=False)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in filled]


def section(title: str, rows: Iterable[Sequence[str]]) -> str:
    lines = columns(rows)
    return "\n  ".join([title, *lines]) if lines else ""
