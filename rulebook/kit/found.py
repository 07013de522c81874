"""The parts of a look-up's answer that an edition can change, so that a browser can redraw them."""

from typing import Any

from airsim import Edition
from airsim.lexicon import Verdict
from rulebook.kit.html import Html, tag
from rulebook.kit.rules import card


def rule_card(edition: Edition, rule_id: str) -> Html:
    return card(edition.rule(rule_id), edition.name, is_home=False)


def verdict_line(edition: Edition, *fields: Any) -> Html:
    """It takes a `Verdict` as its plain fields, which a page can hold."""
    verdict = Verdict(*fields)
    said = verdict.said(edition.rule(verdict.rule))
    tone = "rb-yes" if said.startswith("Yes") else "rb-no"
    return tag("p", verdict.ask, " ", tag("b", said), class_=f"rb-ruling rb-verdict {tone}")
