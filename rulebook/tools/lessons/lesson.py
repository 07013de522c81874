"""A lesson: a title and its steps."""

from __future__ import annotations

import re
from dataclasses import astuple, dataclass
from urllib.parse import parse_qsl, unquote

from airsim import BadInput
from rulebook.kit.demo import EDITION

MOST_STEPS = 60
UNTITLED = "Our lesson"


@dataclass(frozen=True)
class DemoStep:
    """A demo, set up for the class to predict. On club night they vote among any `choices`."""

    demo: str
    inputs: tuple[tuple[str, str], ...] = ()
    ask: str = ""
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class DrillStep:
    """One of a drill's questions, which are numbered from 1."""

    drill: str
    question: int = 1


@dataclass(frozen=True)
class RuleStep:
    """A rule. With something to `ask`, it waits to be revealed."""

    rule: str
    ask: str = ""


Step = DemoStep | DrillStep | RuleStep


@dataclass(frozen=True)
class Lesson:
    title: str = UNTITLED
    steps: tuple[Step, ...] = ()

    @property
    def system(self) -> str:
        """That of the demo, drill or rule in its first step."""
        return str(astuple(self.steps[0])[0]).partition(".")[0] if self.steps else ""


def step_from_link(link: str) -> DemoStep | RuleStep:
    """The step for what a demo's "Copy link" gave, for the address bar, or for a rule's link."""
    address, _, fragment = link.strip().strip("<>").partition("#")
    pairs = parse_qsl(address.partition("?")[2].replace("&amp;", "&"), keep_blank_values=True)
    named = {name.rpartition(".")[0] for name, _ in pairs if "." in name}
    if fragment.startswith("demo-"):
        demo = unquote(fragment.removeprefix("demo-"))
    elif re.fullmatch(r"[\w-]+(\.[\w-]+){2}", fragment):
        return RuleStep(fragment)
    elif len(named) == 1:
        (demo,) = named
    else:
        raise BadInput("That link names no one demo. On the website, each demo has its own link.")
    given = ((*name.rpartition("."), text) for name, text in pairs)
    inputs = {name: text for owner, _, name, text in given if owner == demo and name != EDITION}
    return DemoStep(demo, tuple(inputs.items()))
