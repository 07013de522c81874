"""Where club night listens, and what it tells the room. Nothing here listens beyond loopback."""

import socket
from types import SimpleNamespace

import panel as pn
import psutil
import pytest

from airsim import BadInput
from rulebook.cli import main
from rulebook.club import notices
from rulebook.club.addresses import Doors, lan_addresses
from rulebook.club.pages import Console
from rulebook.club.room import FILE, Room
from rulebook.kit.views.qr import qr_code
from rulebook.plots import svg
from rulebook.survey import shipped_guide


def on_networks(monkeypatch, **addresses):
    cards = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in addresses.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: cards)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=1) for n in cards})


def test_without_lan_it_binds_loopback_and_says_how_to_let_phones_in(evening):
    page = notices.lobby(evening, Doors())
    assert Doors().bound == "127.0.0.1"
    assert "rulebook club --lan" in page
    assert "<img" not in page


def test_with_lan_the_qr_code_holds_the_halls_address_and_the_code(evening, monkeypatch):
    on_networks(monkeypatch, lo="127.0.0.1", docker0="172.17.0.1", wlan0="192.168.1.20")
    doors = Doors(9000, lan_addresses())
    page = notices.lobby(evening, doors)
    assert doors.bound == "0.0.0.0"
    assert "192.168.1.20:9000" in doors.origins
    link = f"http://192.168.1.20:9000/?code={evening.code}"
    assert svg.image(qr_code(link, "Scan this to join.")) in page
    assert evening.secret not in page


@pytest.mark.parametrize(
    ("hall", "others"),
    [
        ("wlp3s0", {"wg0": "10.2.0.2", "tailscale0": "100.70.1.2", "lxdbr0": "10.1.1.1"}),
        ("Wi-Fi", {"vEthernet (WSL)": "172.20.0.1", "NordLynx": "10.5.0.2"}),
        ("Wi-Fi", {"Ethernet 2": "10.8.0.4", "VMware Network Adapter VMnet8": "192.168.30.1"}),
        ("Ethernet 3", {"Ethernet 2": "192.168.56.1", "Wi-Fi": "169.254.3.4"}),
        ("en0", {"bridge100": "192.168.64.1", "utun3": "10.0.0.2", "en5": "10.0.1.2"}),
        ("enp0s31f6", {"ppp0": "10.0.0.9", "docker0": "172.17.0.1"}),
    ],
)
def test_the_halls_network_comes_before_a_vpns_or_a_virtual_machines(monkeypatch, hall, others):
    on_networks(monkeypatch, **others, **{hall: "192.168.88.20"})
    assert next(iter(lan_addresses().items())) == ("192.168.88.20", hall)


def test_the_teacher_picks_another_network_and_the_choice_is_kept(evening, tmp_path):
    doors = Doors(9000, {"192.168.1.20": "wlan0", "10.0.0.5": "eth0"})
    console = Console(Room(evening, tmp_path / FILE), doors)
    console.refresh()
    (menu,) = (m for m in console.box.select(pn.widgets.Select) if "network" in m.label)
    assert menu.visible
    menu.value = menu.options["eth0: 10.0.0.5"]
    resumed = Room.open(tmp_path, shipped_guide()).evening
    link = f"http://10.0.0.5:9000/?code={evening.code}"
    assert svg.image(qr_code(link, "Scan this to join.")) in notices.lobby(resumed, doors)
    assert "10.0.0.5" not in notices.lobby(resumed, Doors(9000, {"192.168.1.20": "wlan0"}))


def test_lan_needs_a_network(monkeypatch):
    on_networks(monkeypatch, lo="127.0.0.1")
    with pytest.raises(BadInput, match="on no network"):
        lan_addresses()


@pytest.mark.parametrize(
    ("lesson", "message"), [("bomb-rnu", "Did you mean bomb-run?"), ("no.yaml", "cannot be opened")]
)
def test_the_command_refuses_an_unknown_lesson(lesson, message, tmp_path, capsys):
    assert main(["club", "--lesson", lesson, "--folder", str(tmp_path)]) == 2
    assert message in capsys.readouterr().err
