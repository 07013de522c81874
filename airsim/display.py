"""How the engine's things behave in a notebook. Nothing here is loaded until it is asked for."""

from __future__ import annotations

import difflib
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pandas import DataFrame

# The engine draws nothing. Like pandas with its plotting backend, it only knows whom to ask.
BACKEND = "rulebook.displays"
_QUIET_SECONDS = 1


class Displayable:
    """Shows itself in a notebook, as the backend lays it out."""

    def _repr_html_(self) -> str:
        return str(import_module(BACKEND).html(self))


class Suggesting:
    """A wrong attribute suggests the right one. It slows every look-up, so play does without."""

    if not TYPE_CHECKING:  # Or mypy would accept any name.

        def __getattr__(self, name):
            if hasattr(type(self), name):  # A property has failed: let its own error through.
                return object.__getattribute__(self, name)
            raise no_attribute(type(self).__name__, name, dir(self))


def no_attribute(owner: str, name: str, known: Iterable[str]) -> AttributeError:
    """The error for a wrong name, with the likeliest of the `known` ones."""
    public = {option.lower(): option for option in known if not option.startswith("_")}
    typed = name.lower()
    close = difflib.get_close_matches(typed, public, 1, 0.7) or [n for n in public if typed in n]
    hint = f"Did you mean {public[close[0]]}?" if close else f"Try help({owner})."
    return AttributeError(f"{owner} has nothing called {name}. {hint}")


def offer_only_all(namespace: dict[str, Any]) -> None:
    """Given a module's globals: Tab lists its `__all__`, and a wrong name suggests one of them."""

    def missing(name: str) -> object:
        raise no_attribute(namespace["__name__"], name, namespace["__all__"])

    namespace["__dir__"] = lambda: namespace["__all__"]
    namespace.setdefault("__getattr__", missing)


def lazy_offers(namespace: dict[str, Any]) -> Callable[..., None]:
    """Given a module's globals, a function that adds another module's names to its `__all__`.

    `offer(".firing", "shot", aim="aimed")` is `from .firing import shot, aimed as aim`, put off
    until one of them is asked for. So a page loads only what it shows.
    """
    offered: list[str] = namespace.setdefault("__all__", [])
    homes: dict[str, tuple[str, str]] = {}

    def offer(module: str, /, *names: str, **renamed: str) -> None:
        for name, original in (*((name, name) for name in names), *renamed.items()):
            homes[name] = module, original
            offered.append(name)

    def load(name: str) -> object:
        if name not in homes:
            raise no_attribute(namespace["__name__"], name, offered)
        module, original = homes[name]
        namespace[name] = getattr(import_module(module, namespace["__package__"]), original)
        return namespace[name]

    namespace["__getattr__"] = load
    offer_only_all(namespace)
    return offer


def data_frame(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> DataFrame:
    from pandas import DataFrame

    return DataFrame(list(rows), columns=list(columns))


@contextmanager
def progress_bar(total: int, unit: str) -> Iterator[Callable[[int], object]]:
    """Gives a function to tell how many are done. In a notebook, a long job then shows a bar."""
    if "ipykernel" not in sys.modules:
        yield lambda done: None
        return
    from tqdm import tqdm  # As text, since a saved widget reopens as an error.

    with tqdm(total=total, unit=unit, delay=_QUIET_SECONDS, file=sys.stdout) as bar:
        yield lambda done: bar.update(done - bar.n)
