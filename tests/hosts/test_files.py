"""What the commands do to a user's files."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from airsim.pbem.desk.campaign import Campaign
from rulebook import files
from rulebook.cli import main

ROSTER = "pilot,plane\nBiggles,Camel\nGinger,Camel\nFalke,D.Va\nUhu,D.Va"

posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes or links")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere a name is Unicode")


def umpire(*words):
    return main(["umpire", *words])


def contents(folder):
    return {file.name: file.read_bytes() for file in Path(folder).iterdir()}


@pytest.fixture(autouse=True)
def campaign(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("roster.csv").write_text(ROSTER)
    assert umpire("start", "c.json", "roster.csv") == 0
    return Path("c.json")


def test_commands_at_once_keep_each_others_changes(campaign):
    pilots = ["Biggles", "Falke", "Ginger"]
    for pilot in pilots:
        Path(pilot).write_text(f"T1 {pilot} straight, left, right")
    command = [sys.executable, "-m", "rulebook", "umpire", "read", campaign]
    running = [subprocess.Popen([*command, pilot], stdout=subprocess.DEVNULL) for pilot in pilots]
    assert [process.wait() for process in running] == [0, 0, 0]
    orders = Campaign.from_text(campaign.read_bytes()).tray.orders
    assert sorted(order.pilot for order in orders) == pilots


@posix_only
def test_a_campaign_in_use_can_be_read_but_not_changed_by_any_name(campaign, monkeypatch, capsys):
    monkeypatch.setattr(files, "LONGEST_WAIT_S", 0)
    Path("link.json").symlink_to(campaign)
    with files.locked(campaign):
        assert umpire("status", "link.json") == 0
        assert umpire("end", "link.json") == 2
    assert "Another command is still changing link.json" in capsys.readouterr().err
    assert umpire("end", "link.json") == 0


@posix_only
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_saving_keeps_the_mode_and_the_link(campaign, mode):
    campaign.chmod(mode)
    Path("link.json").symlink_to(campaign)
    assert umpire("end", "link.json") == 0
    assert Path("link.json").is_symlink()
    assert campaign.stat().st_mode & 0o777 == mode
    assert Campaign.from_text(campaign.read_bytes()).sky.outcome


def test_a_read_only_campaign_is_left_alone(campaign, capsys, monkeypatch):
    before = campaign.read_bytes()
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # No mode would stop root.
    assert umpire("end", "c.json") == 2
    assert "c.json: It is read-only" in capsys.readouterr().err
    assert campaign.read_bytes() == before


def test_reports_write_over_nothing(capsys):
    Path("out").mkdir()
    Path("out/umpire-only.txt").write_text("My own notes")
    assert umpire("reports", "c.json", "out") == 2
    assert "umpire-only.txt" in capsys.readouterr().err
    assert contents("out") == {"umpire-only.txt": b"My own notes"}


def test_the_same_reports_again_only_fill_the_gaps():
    assert umpire("reports", "c.json", "out") == 0
    before = contents("out")
    Path("out/public.txt").unlink()
    assert umpire("reports", "c.json", "out") == 0
    assert contents("out") == before
    umpire("resolve", "c.json", "1", "--defaults")
    assert umpire("reports", "c.json", "out") == 2
    assert contents("out") == before


@linux_only
def test_names_that_are_not_utf_8():
    name = os.fsdecode("été".encode("latin-1"))
    Path(f"{name}.csv").write_text(ROSTER)
    assert umpire("start", f"{name}.json", f"{name}.csv") == 0
    assert umpire("read", f"{name}.json", f"{name}.csv") == 0
    assert umpire("reports", f"{name}.json", name) == 0
    assert Path(name, "public.txt").read_text("utf-8").startswith("\ufffdt\ufffd, game 1")
