"""Each page's notebook, for the reader's own Jupyter, and the link to it at the page's foot."""

import json
from pathlib import Path
from urllib.parse import quote

from rulebook import outputs
from rulebook.book import SHIPPED
from rulebook.chapter import Chapter, Json
from rulebook.files import write_whole
from rulebook.kit.guide import guided_by
from rulebook.kit.html import tag
from rulebook.site.pages import Pages
from rulebook.tools.look_up.pages import Listing


def add_to(site: Path, pages: Pages, chapter: Chapter) -> None:
    file = site / chapter.path
    with guided_by(pages.guide):  # Sheets and lessons are of this site's chapters.
        write_whole(file, outputs.as_file(_notebook(pages, chapter)))
    link = tag("a", "Download this page as a notebook", href=quote(file.name), download=file.name)
    needs = tag("span", "It runs in any Jupyter that has Rulebook installed.", class_="rb-quiet")
    foot = f"{tag('p', link, ' ', needs, class_='rb-page-foot')}</article>"
    page = file.with_suffix(".html")
    page.write_bytes(foot.encode().join(page.read_bytes().rsplit(b"</article>", 1)))


def _notebook(pages: Pages, chapter: Chapter) -> Json:
    """With the page's own stills, and no cell that the site keeps back."""
    if chapter.is_recipe:
        notebook, listings = chapter.notebook, set()
    else:
        is_ours = pages.book.files.get(chapter.path) == SHIPPED / chapter.path
        is_fresh = is_ours and not pages.edition.data
        notebook = (
            chapter.notebook if is_fresh else json.loads(outputs.refreshed(chapter, pages.edition))
        )
        listings = {shown.cell for shown in chapter.run() if isinstance(shown.value, Listing)}
    cells = [
        # A listing's still covers every system, and the site may leave some out.
        stored | {"outputs": []} if cell in listings else stored
        for cell, stored in zip(chapter.cells, notebook["cells"], strict=True)
        if pages.publishes(cell)
    ]
    return {"nbformat": 4, "nbformat_minor": 4} | notebook | {"cells": cells}
