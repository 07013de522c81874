"""Parts of a built page that the engine draws again when the reader has house rules."""

import json
from collections.abc import Callable
from importlib import import_module

from airsim import Edition
from rulebook.kit.html import Html, tag


def marked(draw: Callable[..., Html], edition: Edition, *arguments: object) -> Html:
    """`draw(edition, *arguments)`, in an element that follows the reader's edition.

    `draw` is a module's own function that runs in the browser, and the arguments are plain JSON.
    """
    mark = json.dumps([draw.__module__, draw.__name__, *arguments])
    return tag("div", draw(edition, *arguments), data_follows=mark)


def redrawn(mark: str, edition: Edition) -> Html:
    module, function, *arguments = json.loads(mark)
    return Html(getattr(import_module(module), function)(edition, *arguments))
