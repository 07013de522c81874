"""Who may be looking at a step."""

from collections.abc import Mapping
from enum import Enum
from typing import TypeVar

T = TypeVar("T")


class HallScreen(Enum):
    TEACHER = "teacher"
    PROJECTOR = "projector"


# A member is known by their nickname.
Viewer = HallScreen | str


def moved(
    source: Mapping[str, T], member: str, target: Mapping[str, T], nickname: str
) -> tuple[dict[str, T], dict[str, T]]:
    """Both mappings, once any entry for `member` has gone to the target as `nickname`."""
    left = dict(source)
    return left, {**target, **({nickname: left.pop(member)} if member in left else {})}
