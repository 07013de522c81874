"""How many members have given each answer."""

from collections.abc import Mapping
from dataclasses import dataclass

from rulebook.kit.drawing import BLUE, FAINT, GREEN, Drawing, box, tint

_WIDTH, _MARGIN, _ROW = 100, 3, 12


@dataclass(frozen=True)
class AnswerCount:
    """`right` is empty until the answer has been revealed."""

    counts: Mapping[str, int]
    right: str = ""

    @property
    def total(self) -> int:
        return sum(self.counts.values())

    def drawing(self) -> Drawing:
        alt = ", ".join(f"{choice}: {count}" for choice, count in self.counts.items())
        top = _ROW * len(self.counts) + 1
        chart = Drawing(0, -1, _WIDTH, top + 1, f"Answers. {alt}.")
        left, right = _MARGIN, _WIDTH - 4 * _MARGIN
        for place, (choice, count) in enumerate(self.counts.items()):
            middle = top - (place + 0.5) * _ROW - 0.5
            low, high = middle - _ROW * 0.42, middle + _ROW * 0.42
            is_right = choice == self.right
            colour = GREEN if is_right else FAINT if self.right else BLUE
            chart.ground.area(box(left, low, right, high), "#ffffff", colour if is_right else "", 3)
            end = left + (right - left) * count / max(self.total, 1)
            chart.pieces.area(box(left, low, end, high), tint(colour, 0.35))
            text, size = f"✓ {choice}" if is_right else choice, min(1.4, 40 / len(choice))
            chart.label((left + 2, middle), text, size=size, align="left", bold=is_right)
            chart.label((_WIDTH - _MARGIN, middle), str(count), size=1.5, align="right", bold=True)
        return chart
