"""nbval runs the cookbook. This reads it, and publishes it."""

import ast

from airsim import Edition
from rulebook.site.pages import Pages
from tests import surface


def test_a_recipe_shows_all_its_code_in_short_cells_that_import_only_public_names(book):
    for recipe in book.parts["Cookbook"]:
        assert recipe.is_recipe
        for cell in (cell for cell in recipe.cells if cell.kind == "code"):
            assert "open" in cell.tags
            assert len(cell.source.splitlines()) <= 14, cell.place
            imports = (n for n in ast.walk(cell.code) if isinstance(n, ast.ImportFrom))
            assert {node.module for node in imports} <= {*surface.MODULES, "bokeh.io"}


def test_a_site_has_only_the_recipes_of_its_own_systems(book):
    recipes = [path for path in book.only(["airwar"]).files if path.startswith("cookbook/")]
    assert recipes == ["cookbook/airwar-range.ipynb"]


def test_a_site_shows_a_recipe_as_it_was_stored_and_does_not_run_it(book):
    recipe = book.chapter("cookbook/airwar-range.ipynb")
    recipe.run = None
    page = Pages(book, Edition(), ("airwar",), {}, is_live=False).notebook(recipe)
    tables = [o["data"] for cell in page["cells"] for o in cell.get("outputs", ())]
    assert [data["text/plain"][0].split()[0] for data in tables] == ["<Shot:", "inches"]
