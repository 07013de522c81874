"""Where the server listens, and the addresses that lead to it."""

from __future__ import annotations

import re
import socket
from collections.abc import Mapping
from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv4Network

import psutil

from airsim import BadInput

USUAL_PORT = 8917
LOOPBACK = "127.0.0.1"

# What Linux, Windows and macOS call a real wifi card, and then a real cable. VPNs, containers and
# virtual machines go by too many names to list.
_REAL_CARDS = (r"wl\w+|(Wi-?Fi|WLAN)( \d+)?|en0", r"(en|eth|usb)\w*|Ethernet( \d+)?")
# On Windows, VirtualBox's network is one more "Ethernet".
_VIRTUALBOX = IPv4Network("192.168.56.0/24")


@dataclass(frozen=True)
class Doors:
    """If phones are let in, `lan` gives the network card at each of this machine's addresses."""

    port: int = USUAL_PORT
    lan: Mapping[str, str] = field(default_factory=dict)

    @property
    def bound(self) -> str:
        return "0.0.0.0" if self.lan else LOOPBACK

    @property
    def origins(self) -> list[str]:
        return [f"{host}:{self.port}" for host in (LOOPBACK, "localhost", *self.lan)]

    @property
    def here(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    def hosts(self, chosen: str) -> list[str]:
        """The teacher's `chosen` one comes first, if this machine still has it."""
        return sorted(self.lan, key=lambda host: host != chosen)

    def for_phones(self, chosen: str) -> list[str]:
        return [f"http://{host}:{self.port}" for host in self.hosts(chosen)]


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


def lan_addresses() -> dict[str, str]:
    """Each with its card, the hall's likeliest first. They are only read: nothing is sent."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (_unlikeliness(name, ip), name, str(ip))
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in up and address.family == socket.AF_INET
        if not (ip := IPv4Address(address.address)).is_loopback
    ]
    if not found:
        raise BadInput("This machine is on no network. Join the hall's wifi or a phone's hotspot.")
    return {address: name for _, name, address in sorted(found)}


def _unlikeliness(card: str, ip: IPv4Address) -> tuple[bool, ...]:
    is_wifi, is_cable = (bool(re.fullmatch(names, card)) for names in _REAL_CARDS)
    return ip.is_link_local, ip in _VIRTUALBOX, not is_wifi, not is_cable, not ip.is_private
