"""The parts of a look-up's answer that an edition can change, so that a browser can redraw them."""

from typing import Any

from airsim import Edition
from airsim.figures import Status
from airsim.search.lexicon import YesOrNo
from rulebook.kit.html import Html, join, tag
from rulebook.kit.views.rules import MEANINGS, card


def rule_card(edition: Edition, rule_id: str) -> Html:
    """A stand-in says so in words, since nobody should win an argument with one unawares."""
    rule = edition.rule(rule_id)
    is_ours = rule.status is Status.STAND_IN and not rule.is_clubs
    warning = is_ours and tag("p", MEANINGS[rule.status], class_="rb-error")
    return join(warning, card(rule, edition.name, is_home=False))


def verdict_line(edition: Edition, *fields: Any) -> Html:
    """It takes a `YesOrNo` as its plain fields, which a page can hold."""
    verdict = YesOrNo(*fields)
    said = verdict.said(edition.rule(verdict.rule))
    tone = "rb-yes" if said.startswith("Yes") else "rb-no"
    return tag("p", verdict.ask, " ", tag("b", said), class_=f"rb-ruling rb-verdict {tone}")
