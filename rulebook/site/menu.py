"""The book's chapters as the site offers them: in its menu, and on its front page."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from airsim import catalogue, words
from rulebook.book import CLUBS, UNLISTED, Book
from rulebook.chapter import Chapter
from rulebook.kit.html import Html, join, tag
from rulebook.kit.wording import as_entities
from rulebook.tools.look_up.links import Addresses

_CLUBS_CHAPTERS = "Our club’s chapters"
_ERRATA = "/errata.ipynb"
_HEADING = re.compile(r"^## +(.+)", re.MULTILINE)


@dataclass(frozen=True)
class Volume:
    """All the parts of one system, or one part that belongs to none. Parts go by their headings."""

    title: str
    system: str = ""
    parts: dict[str, list[Chapter]] = field(default_factory=dict)

    def label(self, heading: str) -> str:
        """A part's heading, less what the volume's title has said."""
        rest = re.sub(rf"^{re.escape(self.title)}(:? +|$)", "", heading)
        return rest and words.capitalised(rest)


def volumes(book: Book) -> list[Volume]:
    """In reading order, with a club's own chapters after ours of their system."""
    found: dict[str, Volume] = {}
    for heading, chapters in book.parts.items():
        systems = {system_of(chapter) for chapter in chapters}
        for chapter in chapters:
            is_clubs = heading in (CLUBS, UNLISTED)
            if is_clubs and system_of(chapter) in found:
                volume = found[system_of(chapter)]
                part = CLUBS if chapter.scenario else _CLUBS_CHAPTERS
            elif not is_clubs and len(systems) == 1 and _is_systems_part(heading, chapter):
                system, part = system_of(chapter), heading
                volume = found.setdefault(system, Volume(heading.partition(": the ")[0], system))
            else:
                volume, part = found.setdefault(f"#{heading}", Volume(heading)), heading
            volume.parts.setdefault(part, []).append(chapter)
    return list(found.values())


def _is_systems_part(heading: str, chapter: Chapter) -> bool:
    """The cookbook of a one-system site is not, and nor is a part that a club has named."""
    system = system_of(chapter)
    first_word = system and catalogue.system(system).title.split()[0]
    return bool(first_word) and heading.startswith(first_word)


def system_of(chapter: Chapter) -> str:
    """Its own, or else that of its first rule or demo. Empty if it has none."""
    names = (chapter.system, *chapter.rule_ids, *chapter.demo_names)
    prefixes = (name.partition(".")[0] for name in names)
    return next((prefix for prefix in prefixes if prefix in catalogue.systems()), "")


def is_errata(chapter: Chapter) -> bool:
    """The errata are reached from their rules and the look-up, and are in no menu."""
    return chapter.path == chapter.system + _ERRATA


def toctree(every: list[Volume]) -> str:
    """For Sphinx, which takes each page's Previous and Next from it."""
    chapters = (c for volume in every for part in volume.parts.values() for c in part)
    paths = (c.path.removesuffix(".ipynb") for c in chapters if not is_errata(c))
    return "\n".join(("```{toctree}", ":hidden:", *paths, "```"))


def sidebar(every: list[Volume], links: Addresses, here: str) -> Html:
    """Only the volume of the chapter at `here` is unfolded."""

    def item(chapter: Chapter) -> Html:
        is_here = chapter.path == here
        link = tag(
            "a",
            chapter.name,
            href=links.to_chapter(chapter.path),
            class_="reference",
            aria_current=is_here and "page",
        )
        return tag("li", link, class_=is_here and "current-page")

    def shown(volume: Volume) -> Html:
        lists = join(
            (
                volume.label(heading) and tag("p", volume.label(heading), class_="rb-part"),
                tag("ul", (item(chapter) for chapter in part if not is_errata(chapter))),
            )
            for heading, part in volume.parts.items()
        )
        if not volume.title:
            return lists
        is_open = any(c.path == here for part in volume.parts.values() for c in part)
        title = tag("summary", volume.title)
        return tag("details", title, lists, data_system=volume.system or None, open=is_open)

    return join(map(shown, every))


def running_head(every: list[Volume], here: str) -> str:
    """The volume and part of the chapter at `here`, to stand over its title."""
    for volume in every:
        for heading, part in volume.parts.items():
            if any(chapter.path == here for chapter in part):
                return " · ".join(filter(None, (volume.title, volume.label(heading))))
    return ""


def clubs_lists(book: Book) -> Iterator[str]:
    """In Markdown, the chapters that the contents page does not link."""
    for heading in (CLUBS, UNLISTED):
        if chapters := book.parts.get(heading):
            yield f"## {heading}\n{_listed(chapters)}"


def folded(contents: str, every: list[Volume]) -> str:
    """Our contents page's Markdown, with a fold for each volume and the systems' first."""
    opening, *split = _HEADING.split(contents)
    sections = dict(zip(map(str.strip, split[::2]), split[1::2], strict=True))
    listed = {heading for volume in every for heading in volume.parts}
    unlinked = [
        Volume(heading, parts={heading: []}) for heading in sections if heading not in listed
    ]
    lines = [opening]
    for volume in sorted((v for v in (*every, *unlinked) if v.title), key=lambda v: not v.system):
        system = volume.system and f' data-system="{volume.system}"'
        title = tag("summary", tag("h2", volume.title, id=_anchor(volume.title)))
        lines.append(f'<details class="rb-volume"{system}>{title}')
        for heading, chapters in volume.parts.items():
            if label := volume.label(heading):
                lines.append(tag("h3", label, id=heading in sections and _anchor(heading)))
            lines.append(sections.get(heading) or _listed(chapters))
        lines.append("</details>")
    return "\n\n".join(lines)


def _anchor(heading: str) -> str:
    """As Sphinx would have made it."""
    return "-".join(re.findall(r"\w+", heading.lower()))


def _listed(chapters: list[Chapter]) -> str:
    return "\n".join(f"- [{as_entities(chapter.name)}](<{chapter.path}>)" for chapter in chapters)
