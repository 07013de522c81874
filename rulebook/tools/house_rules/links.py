"""House rules squeezed into a link."""

from airsim.formats import yaml_text
from rulebook.kit.house_rules.changes import HouseRules
from rulebook.kit.views import sharing

_RECEIVER = sharing.Receiver("house-rules", "house-rules.receive")


def link_to(house: HouseRules, address: str) -> str:
    return _RECEIVER.link_to(str(house), address)


def from_link(link: str) -> HouseRules:
    return HouseRules.from_text(sharing.text_in(link, yaml_text.MOST_BYTES))
