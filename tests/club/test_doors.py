"""Where club night listens, and what it tells the room. Nothing here listens beyond loopback."""

import socket
from types import SimpleNamespace

import psutil
import pytest

from airsim import BadInput
from rulebook.cli import main
from rulebook.club import notices
from rulebook.club.doors import Doors, lan_addresses
from rulebook.kit.qr import qr_code
from rulebook.plots import svg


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
