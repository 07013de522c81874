"""Who may be looking at a step."""

from enum import Enum


class Post(Enum):
    TEACHER = "teacher"
    PROJECTOR = "projector"


# A member is known by their nickname.
Viewer = Post | str
