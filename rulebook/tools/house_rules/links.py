"""House rules squeezed into a link."""

import re

from airsim import BadInput
from airsim.formats import limits, yaml_text
from rulebook.kit.house_rules.changes import HouseRules

PAGE, DEMO = "house-rules.html", "house-rules.receive"
# Web servers commonly refuse an address of over 8 kB.
LONGEST_CODE = 6000


def link_to(house: HouseRules, address: str) -> str:
    """`address` is that of the site, or of a page at the top of it."""
    code = limits.to_code(str(house))
    if len(code) > LONGEST_CODE:
        raise BadInput("These house rules are too long for a link. Send the file instead.")
    site = re.sub(r"(/[^/]*\.html|/house-rules)?/?([?#].*)?$", "", address.strip(), count=1)
    return f"{site if '://' in site else f'https://{site}'}/{PAGE}?{DEMO}.link={code}#demo-{DEMO}"


def from_link(link: str) -> HouseRules:
    """From a whole link or just its code, even if an email has folded it."""
    code = "".join(link.split()).strip("<>").rpartition(".link=")[2]
    code = re.split("[#&]", code)[0]
    if len(code) > LONGEST_CODE:
        raise BadInput(f"This link is too long: the limit is {LONGEST_CODE:,} characters.")
    content = limits.from_code(code, yaml_text.MOST_BYTES, "link", "Ask for it again.")
    return HouseRules.from_text(limits.decoded(content))
