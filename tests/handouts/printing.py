"""Getting a sheet as a reader would, and reading it."""

import html
import re

from airsim import Edition


def document(book, demo, edition=None, **inputs):
    given = {name: str(value) for name, value in inputs.items()}
    (printout,) = book.demo(f"handouts.{demo}").run(edition or Edition(), given).result.details
    return printout.document


def parts(book, demo, edition=None, **inputs):
    """The words of each part that starts a new side of paper."""
    sections = document(book, demo, edition, **inputs).split("<section>")[1:]
    return [" ".join(html.unescape(re.sub("<[^>]+>", " ", part)).split()) for part in sections]


def club(rules, name="Biggin Hill"):
    return Edition.from_data({"name": name, "rules": rules})
