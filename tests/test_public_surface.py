"""What has been offered must stay. It is listed in `surface.yaml`."""

import importlib

import pytest

from tests import surface

PINNED = surface.pinned()


@pytest.fixture(scope="module")
def offered(book):
    return surface.names(book)


@pytest.mark.parametrize("kind", ["commands", "games", "demos", "pages", "rules", "python"])
def test_no_name_has_gone(offered, kind):
    assert [heading for heading in PINNED[kind] if heading not in offered[kind]] == []
    lists = PINNED[kind].items()
    assert [(h, n) for h, names in lists for n in names if n not in offered[kind][h]] == []


@pytest.mark.parametrize("name", surface.MODULES)
def test_a_module_offers_nothing_by_accident(name):
    unpinned = set(importlib.import_module(name).__all__) - set(PINNED["python"][name])
    assert not unpinned, "If it is meant to stay for good, run python -m tests.surface"


def test_every_call_that_worked_still_does():
    now = surface.signatures()
    faults = {name: [*surface.breaks(old, now[name])] for name, old in PINNED["signatures"].items()}
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("(a, b=1)", "(a, b=1, c=2, *, d=3)", None),
        ("(a, /, *, b)", "(a=0, b=1)", None),
        ("(a, b)", "(a)", "b is gone"),
        ("(a, b)", "(b, a)", "a has moved"),
        ("(a, b=1)", "(a, *, b=1)", "b has moved"),
        ("(a)", "(a, /)", "a is passed another way"),
        ("(a=1)", "(a=2)", "a has another default"),
        ("(a=1)", "(a)", "a has another default"),
        ("(a)", "(a, *, b)", "b is in the way"),
        ("(a, *more)", "(a, b=1, *more)", "b is in the way"),
    ],
)
def test_a_signature_may_only_grow(old, new, fault):
    assert next(surface.breaks(old, new), None) == fault
