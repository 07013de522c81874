"""A whole system as a booklet: each rule once, in its chapter, with the briefings and the tips."""

import posixpath
from collections.abc import Iterator

from airsim import Edition, Referee, catalogue, words
from airsim.frozen import replace
from rulebook.kit.controls import Control, Switch
from rulebook.kit.guide import ChapterInfo, Guide, guide
from rulebook.kit.paper import Block, Columns, Group, Heading, Page, Prose, Rules, Title
from rulebook.kit.result import Note, Printout, Result, Rows
from rulebook.kit.views import passages
from rulebook.kit.views.rules import MEANINGS, OUR_RULING, RULING_MEANS
from rulebook.tools.handouts import forms
from rulebook.tools.handouts.layout import MARKED, printout


def controls() -> dict[str, Control]:
    titles = {name: catalogue.system(name).title for name in forms.systems()}
    return {"sheet": forms.menu(lambda: titles, "Rules"), "pictures": Switch(label="With pictures")}


def show(referee: Referee, sheet: str, pictures: bool) -> Result:
    if sheet == forms.NONE:
        return forms.nothing()
    book, system, edition = guide(), catalogue.system(sheet), referee.edition
    chapters = {p: c for p, c in book.chapters.items() if posixpath.dirname(p) == sheet}
    numbers = {path: number for number, path in enumerate(chapters, start=1)}

    def bound(*blocks: Block) -> Printout:
        page = Page(
            system.title,
            "The rules in full",
            Heading("Contents"),
            Columns(Note(f"{numbers[path]}. {each.title}") for path, each in chapters.items()),
            Rows("How far to trust a rule", (), _marks()),
            Note(system.notice) if system.notice else None,
            *blocks,
        )
        return printout(system.title, [page], edition, sheet)

    def whole() -> str:
        homes = {rule: numbers.get(book.homes.get(rule, "")) for rule in system.rules}
        blocks: list[Block] = []
        for path, chapter in chapters.items():
            picture = _picture(book, chapter, edition) if pictures else ()
            text = _chapter(chapter, numbers[path], homes, edition)
            blocks += Title(f"{numbers[path]}. {chapter.title}"), Columns((*picture, *text))
        if others := [rule for rule, home in homes.items() if not home]:
            blocks += Title("Other rules"), Columns([Rules(others)])
        return bound(*blocks).document

    cover, count = bound(), words.amount(len(chapters), "chapter")
    return Result(
        replace(cover, whole=whole),
        ruling=f"Ready to print: {count}, {'with' if pictures else 'without'} pictures.",
        facts={"parts": cover.contents},
    )


def _marks() -> Iterator[tuple[str, str]]:
    yield "No mark", "The source says so, or it is from the boxed game, as players report it."
    yield from ((f"({status})", MEANINGS[status]) for status in MARKED)
    yield OUR_RULING, RULING_MEANS


def _picture(book: Guide, chapter: ChapterInfo, edition: Edition) -> Iterator[Block]:
    """The first that the chapter's opening demos draw, captioned with its ruling."""
    for name in chapter.demos[:2]:
        if (result := book.demo(name).run(edition).result).drawings and result.ruling:
            yield Group(result.drawings[0], Prose(f"*{result.ruling}*"))
            return


def _chapter(
    chapter: ChapterInfo, number: int, homes: dict[str, int | None], edition: Edition
) -> Iterator[Block]:
    for heading, found in passages.by_heading(chapter.passages).items():
        if heading:
            yield Heading(heading)
        elsewhere = []
        for kind, text in found:
            if kind != passages.RULE:
                yield Prose(text, is_speech=kind == passages.SPEECH)
            elif (home := homes.get(text)) and home != number:
                elsewhere.append(f"{edition.rule(text).title} ({home})")
            else:
                yield Rules([text])
        if elsewhere:
            yield Prose(f"*From other chapters:* {'; '.join(elsewhere)}.")
