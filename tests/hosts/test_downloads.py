"""The notebook that each page of the site offers."""

import json
import subprocess
import sys

import nbformat
from nbformat.v4 import new_markdown_cell, new_raw_cell

from rulebook.book import CONTENTS, notebooks_in
from tests.hosts.notebooks import club_book


def test_each_page_offers_a_notebook_that_is_not_stored_for_offline_use(rulebook, tmp_path):
    book = club_book(tmp_path / "book")
    site = book / "site"
    ours = nbformat.read(book / "ours.ipynb", 4)
    published = [cell.source for cell in ours.cells]
    ours.cells += [
        new_raw_cell("A note to myself"),
        new_markdown_cell("On AirWar", metadata={"tags": ["system:airwar"]}),
    ]
    nbformat.write(ours, book / "ours.ipynb")
    rulebook("new", "Quince Hill", "--scenario", "--book", book)
    rulebook("build", site, "--book", book, "--stills", "--only", "wings")

    for name in ("index", "ours", "other-rules", "wings/club-quince-hill"):
        file = site / f"{name}.ipynb"
        assert f'href="{file.name}" download=' in file.with_suffix(".html").read_text("utf-8")
        nbformat.validate(json.loads(file.read_bytes()))
    download = nbformat.read(site / "ours.ipynb", 4)
    assert [cell.source for cell in download.cells] == published
    assert "Who sees whom first" in str([cell.get("outputs") for cell in download.cells])
    assert "ipynb" not in (site / "service-worker.js").read_text("utf-8")
    assert list(notebooks_in(book)) == [CONTENTS, "ours.ipynb"]

    # A scenario's notebook needs nothing from the club's folder.
    alone = (site / "wings/club-quince-hill.ipynb").rename(tmp_path / "alone.ipynb")
    subprocess.run([sys.executable, "-m", "rulebook", "refresh", alone], check=True)
