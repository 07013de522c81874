import pytest

from rulebook.cli import main


@pytest.fixture
def rulebook(capsys):
    """Runs a command that should succeed, and gives what it printed."""

    def run(*arguments):
        assert main(list(map(str, arguments))) == 0
        return capsys.readouterr().out

    return run


@pytest.fixture
def refused(capsys):
    """Runs a command that should be refused as bad input, and gives its message."""

    def run(*arguments):
        assert main(list(map(str, arguments))) == 2
        return capsys.readouterr().err

    return run
