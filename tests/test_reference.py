import doctest
import pydoc
from importlib import import_module

import pytest

import airsim
from rulebook.notebook import figure
from tests import reference


def test_the_reference_says_what_the_docstrings_do():
    is_current = all(file.read_text("utf-8") == text for file, text in reference.pages().items())
    assert is_current, "Run python -m tests.reference"


def test_its_examples_run():
    names = {name: getattr(airsim, name) for name in airsim.__all__} | {"figure": figure}
    text = "".join(reference.pages().values())
    examples = doctest.DocTestParser().get_doctest(text, names, "api.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert not failed
    assert tried > 30


@pytest.mark.parametrize("name", reference.SYSTEMS)
def test_help_and_tab_completion_offer_the_public_names(name):
    module = import_module(name)
    assert dir(module) == sorted(module.__all__)
    text = pydoc.render_doc(module, renderer=pydoc.plaintext)
    assert [offered for offered in module.__all__ if offered not in text] == []
