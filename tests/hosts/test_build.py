import os
import subprocess
import sys
from urllib.request import urlopen
from zipfile import ZipFile

import pytest

from rulebook.book import CONTENTS, UNLISTED, Book
from rulebook.site.pyodide.runtime import FILES
from rulebook.site.serve import server
from tests.browser.hosting import running
from tests.hosts.notebooks import EXAMPLE, club_book, write_notebook


def test_a_rebuild_keeps_what_it_did_not_make_and_a_failure_keeps_the_site(
    rulebook, refused, tmp_path
):
    out = tmp_path / "site"
    book = club_book(tmp_path / "book", "# Ours\n\n[Our sheet](sheet.txt)")
    (book / "sheet.txt").write_text("linked")
    (book / "members.txt").write_text("private")
    write_notebook(book / "old" / "gone.ipynb", "# Soon gone")
    assert "[2/3] ours.ipynb" in rulebook("build", out, "--book", book, "--stills")
    page = (out / "ours.html").read_text("utf-8")
    assert " data-demo=" not in page
    assert "Who sees whom first" in page
    assert "Soon gone" in (out / "index.html").read_text("utf-8")
    assert [(out / name).exists() for name in ("sheet.txt", "members.txt")] == [True, False]

    (out / "CNAME").write_text("club.example")
    (book / "old" / "gone.ipynb").unlink()
    rulebook("build", out, "--book", book, "--stills")
    assert [(out / name).exists() for name in ("CNAME", "old")] == [True, False]

    good = {file: file.read_bytes() for file in out.rglob("*") if file.is_file()}
    club_book(book, "# Ours\n\n[Lost](lost.ipynb) and [a rule](#wings.no.such)")
    message = refused("build", out, "--book", book, "--stills")
    assert "ours.ipynb: the link to lost.ipynb leads nowhere." in message
    assert "#wings.no.such" in message
    assert {file: file.read_bytes() for file in out.rglob("*") if file.is_file()} == good

    with running(server(out, 0)) as address, urlopen(f"{address}_static/site.js") as script:
        assert script.headers["Content-Type"] == "text/javascript"


@pytest.mark.parametrize(("code", "status"), [("1", 0), ("1 / 0", 2)])
def test_a_build_whose_output_nobody_reads_goes_on_and_says_how_it_ended(tmp_path, code, status):
    book, out = club_book(tmp_path / "book", code=[code]), tmp_path / "site"
    reader, unread = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "rulebook", "build", out, "--book", book, "--stills"]
    assert subprocess.call(command, stdout=unread, stderr=unread) == status
    os.close(unread)
    assert (out / "ours.html").exists() is (status == 0)


@pytest.mark.parametrize(("only", "is_told"), [("airwar", True), ("wings", False)])
def test_a_systems_notice_is_printed_when_it_is_included(rulebook, tmp_path, only, is_told):
    write_notebook(tmp_path / "book" / CONTENTS, "# Ours")
    said = rulebook(
        "build", tmp_path / "site", "--book", tmp_path / "book", "--stills", "--only", only
    )
    assert ("Ask Wessex Games before you publish" in said) is is_told


def test_a_folder_of_other_things_is_left_alone(refused, tmp_path):
    (tmp_path / "thesis.doc").write_text("years of work")
    assert "was left alone" in refused("build", tmp_path, "--stills")
    assert [file.name for file in tmp_path.iterdir()] == ["thesis.doc"]


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ('rule("wings.dawn-patrol.hed-on")', "Did you mean wings.dawn-patrol.head-on?"),
        ("%matplotlib inline", "plain Python"),
        ("1 / 0", "ZeroDivisionError"),
        ("raise SystemExit(0)", "SystemExit"),
    ],
)
def test_a_faulty_cell_is_named(refused, tmp_path, code, message):
    book = club_book(tmp_path / "book", code=[EXAMPLE[0], code])
    error = refused("build", tmp_path / "site", "--book", book, "--stills")
    assert "ours.ipynb, cell 3" in error
    assert message in error
    assert not (tmp_path / "site").exists()


def test_a_library_that_the_browser_lacks_is_named(refused, tmp_path):
    for name in FILES:
        (tmp_path / name).touch()
    book = club_book(tmp_path / "book", code=["import numpy", *EXAMPLE])
    error = refused("build", tmp_path / "site", "--book", book, "--runtime", tmp_path)
    assert "ours.ipynb, cell 2: a browser cannot import numpy" in error


@pytest.mark.parametrize(
    ("has_node", "cause"), [(False, "Node.js is not installed"), (True, "Out of memory")]
)
def test_a_compile_step_that_fails_says_why(rulebook, tmp_path, monkeypatch, has_node, cause):
    for name in FILES:
        ZipFile(tmp_path / name, "w").close()
    if has_node:
        (tmp_path / "node").write_text("#!/bin/sh\necho Out of memory >&2; exit 1")
        (tmp_path / "node").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    book, out = club_book(tmp_path / "book"), tmp_path / "site"
    assert cause in rulebook("build", out, "--book", book, "--runtime", tmp_path, "--only", "wings")
    assert (out / "_static" / "engine.zip").exists()


def test_the_runtime_must_be_the_pinned_one(refused, tmp_path, monkeypatch):
    (tmp_path / "fake.tgz").write_text("not it")
    assert "checksum differs" in refused(
        "build", tmp_path / "s", "--runtime", tmp_path / "fake.tgz"
    )
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name: tmp_path)
    message = refused("build", tmp_path / "s")
    assert all(way in message for way in ("nodejs.org", "--runtime", "--stills"))


def test_bad_arguments_are_named(refused, tmp_path):
    assert "Did you mean wings?" in refused("build", tmp_path / "s", "--only", "wigns")
    assert "is not a folder" in refused("build", tmp_path / "s", "--book", tmp_path / "none")
    assert "is not a built site" in refused("serve", tmp_path)
    (tmp_path / "cut.ipynb").write_text('{"cells": [\n')
    assert "cut.ipynb, line 2" in refused("demo", "--book", tmp_path)


def test_a_folder_with_no_contents_page_adds_to_our_book(book, tmp_path):
    write_notebook(tmp_path / "night raid.ipynb", "# Night Raid")
    write_notebook(tmp_path / ".ipynb_checkpoints" / "night raid.ipynb", "# Night Raid")
    both = Book.open(tmp_path)
    assert set(both.files) == {*book.files, "night raid.ipynb"}
    assert [chapter.title for chapter in both.parts[UNLISTED]] == ["Night Raid"]
    assert {CONTENTS, "night raid.ipynb"} <= set(both.only([]).files)
    assert not [path for path in both.only([]).files if path.startswith("wings/")]
