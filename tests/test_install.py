"""The project, installed as Binder installs it, and then used away from its checkout."""

import json
import os
import shutil
import subprocess
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.hosts.notebooks import ROOT, club_book

pytestmark = [
    pytest.mark.install,
    pytest.mark.skipif(not shutil.which("bash"), reason="Binder's set-up script needs bash"),
]

SOURCES = ("airsim", "binder", "notebooks", "rulebook", "pyproject.toml", "README.md")


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.fixture(scope="module")
def run(home):
    """Runs a command in a new environment, once the copy that it was installed from has gone."""
    clone = home / "clone"
    clone.mkdir()
    for source in map(ROOT.joinpath, SOURCES):
        (shutil.copytree if source.is_dir() else shutil.copy)(source, clone / source.name)
    venv.create(home / "venv", with_pip=True)
    # It borrows our libraries, to save minutes. test_dependencies.py sees that they are declared.
    site_packages = sysconfig.get_path("purelib", vars={"base": home / "venv"})
    Path(site_packages, "libraries.pth").write_text(sysconfig.get_path("purelib"))
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONPATH"} | {
        "PATH": f"{home / 'venv' / 'bin'}{os.pathsep}{os.environ['PATH']}",
    }

    def run(*command, cwd=home, **extra):
        done = subprocess.run(
            command, cwd=cwd, env=environment | extra, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr[-3000:]
        return done.stdout

    jupyter = {"JUPYTER_CONFIG_DIR": str(home / "config"), "JUPYTER_DATA_DIR": str(home / "data")}
    run("bash", "binder/postBuild", cwd=clone, **jupyter)
    shutil.rmtree(clone)
    return run


def test_binder_opens_on_the_contents_page(run, home):
    config = (home / "config" / "jupyter_server_config.py").read_text()
    assert '"/lab/tree/notebooks/index.ipynb"' in config
    assert (home / "data" / "nbsignatures.db").exists()


def test_the_wheel_holds_every_file_of_the_book(run):
    listing = "import importlib.metadata as m; print(*m.files('airsim-rulebook'), sep='\\n')"
    installed = set(run("python", "-c", listing).splitlines())
    ours = (
        file for name in ("airsim", "rulebook", "notebooks") for file in (ROOT / name).rglob("*")
    )
    kinds = {".css", ".ipynb", ".js", ".mjs", ".py", ".svg", ".yaml"}
    paths = {f.relative_to(ROOT).as_posix() for f in ours if f.suffix in kinds}
    wanted = {p.replace("notebooks/", "rulebook/notebooks/") for p in paths if "/." not in p}
    assert wanted - installed == set()


def test_the_installed_commands_work(run, home):
    assert run("python", "-c", "import airsim; print(airsim.__file__)").startswith(str(home))
    result = run("rulebook", "demo", "wings.train-score", "damage=20", "--json")
    assert json.loads(result)["facts"] == {"attacker_vp": 2, "defender_vp": 0}
    run("rulebook", "build", "site", "--stills", "--book", club_book(home / "club"))
    assert (home / "site" / "_static" / "site.js").exists()
    assert "widget" in run("python", "-c", "import rulebook.jupyter.widget as w; print(w.__name__)")
