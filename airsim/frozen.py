"""A quicker `dataclasses.replace`, since a game copies its state at every step."""

import dataclasses
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dataclasses import replace as replace
else:

    def replace(old, /, **changes):
        names = _plain_fields(type(old))
        # Anything out of the way, such as a cached property or a misspelt field, goes the long way.
        if names is None or len(fields := old.__dict__ | changes) != names:
            return dataclasses.replace(old, **changes)
        new = object.__new__(type(old))
        object.__setattr__(new, "__dict__", fields)
        return new


@cache
def _plain_fields(kind: type) -> int | None:
    """How many fields a dataclass has, if making one does nothing more than set them."""
    if hasattr(kind, "__post_init__") or "__slots__" in vars(kind):
        return None
    return len(dataclasses.fields(kind))
