"""`rulebook refresh` renews our outputs, and leaves the rest of a club's notebook as it is."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from rulebook.jupyter.saving import drop_widgets
from rulebook.jupyter.settings import WIDGET_MIME

SLIDE = {"slideshow": {"slide_type": "slide"}}
PLOT = new_output("display_data", {"text/plain": "<Figure>", "image/png": "AAAA"})
WIDGET = {WIDGET_MIME: {"model_id": "a"}}


@pytest.fixture
def refreshed(rulebook, tmp_path):
    def refresh(*cells, **metadata):
        nbformat.write(new_notebook(cells=cells, metadata=metadata), file := tmp_path / "a.ipynb")
        rulebook("refresh", file)
        assert "up to date" in rulebook("refresh", file)
        nbformat.validate(notebook := nbformat.read(file, 4))
        return notebook

    return refresh


def printed(text, name="stdout"):
    return new_output("stream", name=name, text=text)


def test_authors_and_cell_metadata_stay(refreshed):
    hidden = {"outputs_hidden": True}
    notebook = refreshed(
        new_markdown_cell("# Ours", metadata=SLIDE),
        new_code_cell("1", metadata=SLIDE | {"jupyter": hidden}),
        new_code_cell("2", metadata={"tags": ["open"], "jupyter": {"source_hidden": True}}),
        authors=[{"name": "Algy"}],
        kernelspec={"name": "club", "display_name": "Club"},
    )
    assert notebook.metadata.authors == [{"name": "Algy"}]
    assert notebook.metadata.kernelspec.name == "club"
    folded = SLIDE | {"jupyter": hidden | {"source_hidden": True}}
    assert [cell.metadata for cell in notebook.cells] == [SLIDE, folded, {"tags": ["open"]}]


def test_displays_stay_in_their_places_among_what_is_printed(refreshed):
    code = """from IPython.display import HTML, Markdown, display
display(Markdown("*Tally-ho*"))
print("new")
display(HTML("<b>new</b>"))"""
    data = {"text/plain": "<IPython.core.display.Markdown object>", "text/markdown": "*Tally-ho*"}
    markdown = new_output("display_data", data)
    stored = [markdown, printed("old\n"), new_output("display_data", {"text/html": "<b>old</b>"})]
    first, second, third = refreshed(new_code_cell(code, outputs=stored)).cells[0].outputs
    assert (first, second, third.data["text/html"]) == (markdown, printed("new\n"), "<b>new</b>")


def test_a_rule_given_to_display_is_renewed(refreshed):
    code = 'from rulebook.notebook import rule\ndisplay(rule("wings.dawn-patrol.spotting-roll"))'
    (card,) = refreshed(new_code_cell(code)).cells[0].outputs
    assert "for every ace" in card.data["text/html"]


def test_what_only_a_kernel_can_show_stays(refreshed):
    warning = printed("Mind the wires\n", "stderr")
    cell = new_code_cell("print(2)\n3", outputs=[warning, printed("1\n"), PLOT])
    *others, result = refreshed(cell).cells[0].outputs
    assert (others, result.data) == ([warning, printed("2\n"), PLOT], {"text/plain": "3"})


def test_a_result_stays_only_while_it_is_of_the_same_thing(refreshed):
    data = {"text/plain": "<IPython.core.display.Latex object>", "text/latex": "$x$"}
    stored = [new_output("execute_result", data)]
    same, other = refreshed(
        new_code_cell('from IPython.display import Latex\nLatex("$x$")', outputs=stored),
        new_code_cell("3", outputs=stored),
    ).cells
    assert (same.outputs[0].data, other.outputs[0].data) == (data, {"text/plain": "3"})


def test_saving_and_refreshing_drop_our_widgets_and_no_others(refreshed):
    code = "from rulebook.notebook import bring_to_life\nbring_to_life()"
    notebook = refreshed(new_code_cell(code), new_code_cell("pass"))
    still = dict(notebook.cells[0].outputs[0].data)
    notebook.cells[0].outputs[0].data.update(WIDGET)
    notebook.cells[1].outputs = [new_output("display_data", WIDGET)]
    again = refreshed(*notebook.cells)
    drop_widgets({"type": "notebook", "content": notebook})
    for each in (notebook, again):
        assert [cell.outputs[0].data for cell in each.cells] == [still, WIDGET]
