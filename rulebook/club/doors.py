"""Where the server listens, and the addresses that lead to it."""

from __future__ import annotations

import socket
from dataclasses import dataclass
from ipaddress import IPv4Address

import psutil

from airsim import BadInput

USUAL_PORT = 8917
LOOPBACK = "127.0.0.1"

# Interfaces of containers, virtual machines and VPNs, which phones seldom share.
_UNLIKELY = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun")


@dataclass(frozen=True)
class Doors:
    """`lan` holds this machine's addresses on the hall's network, if phones are let in."""

    port: int = USUAL_PORT
    lan: tuple[str, ...] = ()

    @property
    def bound(self) -> str:
        return "0.0.0.0" if self.lan else LOOPBACK

    @property
    def origins(self) -> list[str]:
        return [f"{host}:{self.port}" for host in (LOOPBACK, "localhost", *self.lan)]

    @property
    def here(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    @property
    def for_phones(self) -> list[str]:
        return [f"http://{host}:{self.port}" for host in self.lan]


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


def lan_addresses() -> tuple[str, ...]:
    """The likeliest first. They are read from the machine's own settings: nothing is sent."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.lower().startswith(_UNLIKELY), ip.is_link_local, not ip.is_private, str(ip))
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in up and address.family == socket.AF_INET
        if not (ip := IPv4Address(address.address)).is_loopback
    ]
    if not found:
        raise BadInput("This machine is on no network. Join the hall's wifi or a phone's hotspot.")
    return tuple(address for *_, address in sorted(found))
