"""Which player sent a mail."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from airsim.pbem.mail.headers import ADDRESS
from airsim.pbem.orders.spelling import name_key


@dataclass(frozen=True)
class Player:
    name: str
    addresses: tuple[str, ...]
    pilots: tuple[str, ...]

    @property
    def is_anonymous(self) -> bool:
        """Does the roster give nothing to know him by, neither his own name nor an address?"""
        return not self.addresses and self.name in self.pilots


def address_in(sender: str) -> str:
    """The one in angle brackets, if any is: a name may be made to look like an address."""
    return found[0].lower() if (found := ADDRESS.search(sender.rpartition("<")[2])) else ""


def player_of(sender: str, players: Sequence[Player]) -> Player | None:
    """By his address or, where there is none to go by, by a name that fits nobody else."""
    address = address_in(sender)
    if address and (known := [p for p in players if address in p.addresses]):
        return known[0]
    name = _names(ADDRESS.sub("", sender).replace("mailto:", ""))
    fitting = [p for p in players if name and (name <= (his := _names(p.name)) or his <= name)]
    if len(fitting) > 1 and len(name) > 1:
        fitting = [p for p in fitting if _names(p.name) == name]
    return fitting[0] if len(fitting) == 1 and not (address and fitting[0].addresses) else None


def _names(name: str) -> set[str]:
    """In no order, since "Brown, Dan" is Dan Brown."""
    return set(filter(None, map(name_key, re.split(r"[\s,]+", name))))
