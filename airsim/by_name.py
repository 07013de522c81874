"""A reader may type "very low" for `Altitude.VERY_LOW`. The rules themselves see only members."""

import inspect
import re
from collections.abc import Callable
from enum import EnumType, StrEnum
from functools import cache, wraps
from typing import Any

from airsim.errors import find

_MAY_BE_NAMES = {str, list, tuple}


def accept_names(namespace: dict[str, Any]) -> None:
    """Given a system's globals: each of its public rules takes a name where it wants a member.

    The engine imports a rule from its own module, and so pays nothing for this.
    """
    for name in namespace["__all__"]:
        if inspect.isfunction(rule := namespace.get(name)) and _enums_wanted(rule):
            namespace[name] = _taking_names(rule)


def read_names(thing: Any) -> None:
    """The same for the fields of a frozen dataclass, from its `__post_init__`."""
    for name, kind in _enums_wanted(type(thing).__init__).items():
        object.__setattr__(thing, name, _member(kind, getattr(thing, name)))


def _taking_names(rule: Callable[..., object]) -> Callable[..., object]:
    signature, wanted = inspect.signature(rule), _enums_wanted(rule)

    @wraps(rule)
    def call(*args: object, **kwargs: object) -> object:
        if _MAY_BE_NAMES.isdisjoint(map(type, (*args, *kwargs.values()))):  # Binding is slow.
            return rule(*args, **kwargs)
        bound = signature.bind(*args, **kwargs)
        for name, value in bound.arguments.items():
            if name in wanted:
                bound.arguments[name] = _member(wanted[name], value)
        return rule(*bound.args, **bound.kwargs)

    return call


@cache
def _enums_wanted(function: Callable[..., object]) -> dict[str, EnumType]:
    """By parameter. Annotations are searched as text, since evaluating them all is slow."""
    known = inspect.unwrap(function).__globals__
    return {
        name: known[word]
        for name, hint in function.__annotations__.items()
        for word in re.findall(r"\w+", str(hint))
        if name != "return" and isinstance(known.get(word), EnumType)
    }


def _member(kind: Any, value: Any) -> object:
    if type(value) in (list, tuple):
        return type(value)(_member(kind, one) for one in value)
    if type(value) is not str:
        return value
    members = {one.value if isinstance(one, StrEnum) else one.name.lower(): one for one in kind}
    what = " ".join(re.findall("[A-Z][a-z]*", kind.__name__)).lower()
    return members[find(what, value, members)]
