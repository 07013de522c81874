"""Starting a chapter from a template that already works."""

from pathlib import Path

from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from airsim import BadInput, Edition, words
from airsim.formats import limits
from rulebook import outputs
from rulebook.book import Book
from rulebook.chapter import Chapter
from rulebook.files import write_new
from rulebook.kit.wording import as_markdown

LONGEST_TITLE = 60

# Pages that a site makes for itself.
_RESERVED = ("genindex", "lesson", "other-rules", "search")

_START = """\
from airsim import Referee, odds, wings
from rulebook.notebook import Number, Question, Result, bring_to_life, demo, drill, rule

bring_to_life()"""

_DEMO = '''\
@demo("club.SLUG.spotting", aces=Number(0, 4, default=1, label="Our aces"))
def spotting(referee, aces):
    """Does our flight see them first?"""
    is_ours = wings.spotting_roll(referee, attacker_aces=aces) == "attacker"
    chances = odds(referee, wings.spotting_roll, attacker_aces=aces)
    return Result(
        ruling="We see them first." if is_ours else "We do not see them first.",
        facts={"we_see_first": is_ours},
        odds={"we_see_first": chances.map(lambda side: side == "attacker")},
    )


spotting'''

_QUESTION = """\
def who_sees_first(referee):
    aces = referee.pick(range(4), "our aces")
    spotter = wings.spotting_roll(referee, attacker_aces=aces)
    ours, theirs = (throw.value for throw in referee.dice.throws[-2:])
    return Question.yes_or_no(
        f"Our aces: {aces}. Theirs: 0. We roll {ours}, and they roll {theirs}. Do we see first?",
        answer=spotter == "attacker",
        rule="wings.dawn-patrol.spotting-roll",
    )"""

_OPEN = """\
referee = Referee(seed=1)
wings.spotting_roll(referee, attacker_aces=2)
for ruling in referee.why:
    print(ruling.text)"""


def start_chapter(title: str, folder: Path) -> Path:
    """Gives the notebook that it wrote, with its stills."""
    slug = file_name(title := tidied(title))
    file = folder / f"{slug}.ipynb"
    if slug in _RESERVED or file.name in Book.open().files:
        raise BadInput(f"The book has its own page called {file.name}. Choose another title.")
    write_to(file, outputs.refreshed(_template(title, slug), Edition()))
    return file


def write_to(file: Path, content: bytes) -> None:
    if (folder := file.parent).exists() and not folder.is_dir():
        raise BadInput(f"{folder} is not a folder. Give the folder that holds your notebooks.")
    try:
        write_new(file, content)
    except FileExistsError:
        raise BadInput(f"{file} already exists, and was left alone. Use another title.") from None


def tidied(title: str) -> str:
    return " ".join(limits.storable(title).split())


def file_name(title: str) -> str:
    """With no suffix. A chapter's demos are named after it too."""
    if len(title) > LONGEST_TITLE:
        raise BadInput(f"A title may have {LONGEST_TITLE} characters at most.")
    if not (slug := words.slug(title)):
        raise BadInput('A title needs a letter or a number, as in: rulebook new "Night Raid"')
    return slug


def _template(title: str, slug: str) -> Chapter:
    cells = [
        new_markdown_cell(
            f"# {as_markdown(title)}\n\n"
            "Two flights meet. Who sees whom first? Add an ace, and watch the odds move."
        ),
        new_code_cell(_START),
        new_code_cell(_DEMO.replace("SLUG", slug)),
        new_markdown_cell("## The rule\n\nIts figures follow the club's edition."),
        new_code_cell('rule("wings.dawn-patrol.spotting-roll")'),
        new_markdown_cell("## Test yourself\n\nThe questions never run out."),
        new_code_cell(_QUESTION),
        new_code_cell(f'drill("club.{slug}.drill", who_sees_first)'),
        new_markdown_cell("## Ask the engine\n\nIn JupyterLab, change a number and run it again."),
        new_code_cell(_OPEN, metadata={"tags": [outputs.OPEN]}),
        new_markdown_cell("Back to the [contents](index.ipynb)."),
    ]
    return Chapter(f"{slug}.ipynb", new_notebook(cells=cells))
