import json
import os
import subprocess
import sys

import ipywidgets

from airsim import Edition
from rulebook.book import SHIPPED
from rulebook.jupyter import settings
from rulebook.jupyter.stage import Stage
from rulebook.jupyter.widget import DemoWidget
from rulebook.kit import reader
from rulebook.kit.screen import Screen


def find(widget, kind):
    if isinstance(widget, kind):
        yield widget
    for child in getattr(widget, "children", ()):
        yield from find(child, kind)


def page_of(widget):
    return "".join(part.value for part in find(widget, ipywidgets.HTML))


def test_real_widgets_drive_the_engine(book):
    widget = DemoWidget(Screen(book.demo("wings.train-score").run(Edition())))
    next(find(widget, ipywidgets.SelectionSlider)).value = "3"
    assert "Attacker 0 VP, defender 2 VP." in page_of(widget)
    next(find(widget, ipywidgets.Checkbox)).value = True
    assert "Attacker 1 VP, defender 0 VP." in page_of(widget)


def test_the_play_button_steps_the_phases(book):
    widget = DemoWidget(Screen(book.demo("wings.train").run(Edition())))
    next(find(widget, ipywidgets.Play)).value = 2
    assert "The train has run 13.5 cm" in page_of(widget)


def test_changing_a_rules_figure_fails_its_notebook(tmp_path):
    edition = tmp_path / "changed.yaml"
    edition.write_text("rules:\n  wings.train-busting.vp-minor:\n    vp: 3\n")
    notebook = SHIPPED / "wings" / "train-busting.ipynb"
    nbval = subprocess.run(
        [sys.executable, "-m", "pytest", "--nbval", "-q", "-p", "no:cacheprovider", notebook],
        env=os.environ | {settings.EDITION_FILE: str(edition)},
        capture_output=True,
        text=True,
    )
    assert nbval.returncode == 1
    assert "Cell outputs differ" in nbval.stdout


def test_live_widgets_follow_house_rules_as_they_are_typed(book, monkeypatch):
    device = {}
    monkeypatch.setattr("rulebook.jupyter.widget.device", lambda: device)
    with reader.reading(Edition()):
        reader.adopt(reader.built_in(), device)
        editor, clouds = (
            DemoWidget(Screen(book.demo(name).run(reader.edition())))
            for name in ("house-rules.editor", "wings.clouds")
        )
        editor.work("rule", "wings.cloudy-patrol.density")
        editor.work("filled:table", "1-6: 0")
    assert clouds.screen.run.result.odds["clouds"] == {0: 1}


def test_a_picture_is_sent_only_the_columns_that_change(book):
    widget = DemoWidget(Screen(book.demo("wings.train").run(Edition())))
    stage = next(find(widget, Stage))
    whole = stage.drawings
    for phase in "3", "1":
        widget.work("phase", phase)
        (shown,) = json.loads(stage.drawings)
        changed = json.loads(stage.changes)["0"]["sources"]
        for name, columns in changed.items():
            shown["sources"][name] |= columns
        (drawing,) = book.demo("wings.train").run(Edition(), {"phase": phase}).result.drawings
        assert shown["sources"] == json.loads(json.dumps(drawing.sources()))
        assert list(changed["piece_areas"]) == ["xs"]
        assert "ground_areas" not in changed
    assert stage.drawings == whole
