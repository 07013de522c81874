import doctest

from tests.hosts.notebooks import ROOT


def test_the_readmes_example_runs():
    failed, tried = doctest.testfile(
        str(ROOT / "README.md"), module_relative=False, encoding="utf-8"
    )
    assert (failed, tried) == (0, 5)
