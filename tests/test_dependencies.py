"""An install has no more than the project declares."""

import sys
from importlib.metadata import packages_distributions, requires

import grimp
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

OURS = ("airsim", "rulebook")


def test_every_library_that_the_source_imports_is_declared():
    required = map(Requirement, requires("airsim-rulebook"))
    declared = {canonicalize_name(each.name) for each in required if not each.marker}
    graph = grimp.build_graph(*OURS, include_external_packages=True, cache_dir=None)
    imported = {name.partition(".")[0] for name in graph.modules}
    libraries = imported - {*OURS, *sys.stdlib_module_names}
    assert "bokeh" in libraries
    owners = packages_distributions()
    assert [
        name for name in libraries if declared.isdisjoint(map(canonicalize_name, owners[name]))
    ] == []
