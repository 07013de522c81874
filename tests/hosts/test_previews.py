import html
import re

import pytest
from PIL import Image

from rulebook.kit.drawing import Drawing
from rulebook.plots import png
from rulebook.site.previews import Previews, folder_address
from tests.hosts.notebooks import write_notebook


def said(page):
    found = re.findall('<meta property="og:(.*?)" content="(.*?)">', page)
    return {key: html.unescape(text) for key, text in found}


def test_a_built_page_has_a_preview_that_is_not_stored_on_the_device(rulebook, tmp_path):
    write_notebook(tmp_path / "book/index.ipynb", "# Leeds")
    write_notebook(tmp_path / "book/night.ipynb", '# Night\n\nFly *"blind"* & low.\n\nMore.')
    options = ["--book", tmp_path / "book", "--address", "https://example.org/rules"]
    rulebook("build", site := tmp_path / "site", "--stills", "--only", "airwar", *options)
    assert said((site / "night.html").read_text("utf-8")) == {
        "type": "website",
        "site_name": "Leeds",
        "title": "Night",
        "description": "Fly “blind” & low.",
        "image": "https://example.org/rules/_previews/_cover.png",
    }
    assert (site / "_previews/_cover.png").is_file()
    stored = (site / "service-worker.js").read_text("utf-8")
    assert "besley.woff2" in stored
    assert "_previews" not in stored


def north_west_is_red():
    drawing = Drawing(0, 0, 20, 10, "A square")
    drawing.ground.area([(0, 5), (5, 5), (5, 10), (0, 10)], "#ff0000")
    return drawing


def test_a_picture_keeps_its_shape_and_north_is_up():
    picture = png.image(north_west_is_red(), 100, 100)
    assert picture.size == (100, 50)
    assert picture.getpixel((10, 10)) == (255, 0, 0) != picture.getpixel((10, 40))


def test_with_no_address_a_pages_picture_is_found_from_the_page(tmp_path):
    tags = Previews(tmp_path, "Leeds", "").tags("wings/a b.html", "A", "", north_west_is_red())
    assert said(tags)["image"] == "../_previews/wings/a%20b.png"
    with Image.open(tmp_path / "_previews/wings/a b.png") as card:
        assert card.getpixel((50, 50)) == (255, 0, 0)


@pytest.mark.parametrize("ending", ["", "/", "/index.html", "/ "])
def test_an_address_is_taken_as_it_is_copied(ending):
    assert folder_address(f"https://example.org/rules{ending}") == "https://example.org/rules/"


@pytest.mark.parametrize("address", ["example.org", "https://", "http://[", "https://a.org/?x=1"])
def test_what_is_no_address_is_refused(refused, tmp_path, address):
    assert "is not a site's address" in refused("build", tmp_path / "s", "--address", address)
