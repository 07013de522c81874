"""Small books for the tests. The club's chapter is the one in the manual."""

import re
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "writing-a-chapter.md").read_text("utf-8")
EXAMPLE = [code.strip() for code in re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)]


def write_notebook(path, prose, *code):
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(new_notebook(cells=[new_markdown_cell(prose), *map(new_code_cell, code)]), path)


def club_book(folder, prose="# Ours", code=EXAMPLE):
    write_notebook(folder / "index.ipynb", "# Our club\n\n## Games\n\n- [Ours](ours.ipynb)")
    write_notebook(folder / "ours.ipynb", prose, *code)
    return folder
