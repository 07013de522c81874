"""Chapters as the notebooks that Sphinx is given: already run, with demos as islands of HTML."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from airsim import Edition
from rulebook import outputs, survey
from rulebook.book import CONTENTS, SHIPPED, Book
from rulebook.chapter import SYSTEM_TAG, Cell, Chapter, Json, Shown, blaming
from rulebook.kit.demo import Demo
from rulebook.kit.drawing import Drawing
from rulebook.kit.guide import Guide, guided_by
from rulebook.kit.html import Html, join, tag
from rulebook.kit.play.game import Play
from rulebook.kit.reader import Starter, reading
from rulebook.kit.screen import Screen
from rulebook.kit.views import redraw, report, rules
from rulebook.kit.wording import as_markdown
from rulebook.plots import svg
from rulebook.site import bridge, look_up, menu
from rulebook.tools.handouts import links as handouts
from rulebook.tools.look_up.links import Addresses
from rulebook.tools.look_up.pages import Listing, LookUp

_GAMES = "play.ipynb"


@dataclass(frozen=True)
class Pages:
    book: Book
    edition: Edition
    systems: tuple[str, ...]
    homes: Mapping[str, str]
    is_live: bool
    name: str = ""
    _openings: dict[str, Screen] = field(default_factory=dict, init=False)

    @property
    def links(self) -> Addresses:
        return Addresses(self.book, self.homes, ".html")

    @cached_property
    def guide(self) -> Guide:
        return survey.guide_to(self.book, self.homes)

    @cached_property
    def volumes(self) -> list[menu.Volume]:
        return menu.volumes(self.book)

    def notebook(self, chapter: Chapter) -> Json:
        with reading(self.edition), guided_by(self.guide):
            cells = _as_stored(chapter) if chapter.is_recipe else self._run(chapter)
            if handouts.PAGE in self.book.files and (line := handouts.from_chapter(chapter.path)):
                # At the foot, but above a last line that says where to go next.
                cells.insert(len(cells) - cells[-1]["source"].startswith("Next:"), _markdown(line))
        if not chapter.title:
            cells.insert(0, _markdown(f"# {chapter.name}"))
        if chapter.path == CONTENTS:
            cells = [*self._front_page(cells), _markdown(menu.toctree(self.volumes))]
        metadata: Json = {"language_info": {"name": "python", "pygments_lexer": "python"}}
        if chapter.path in self.book.annexes or menu.is_errata(chapter):
            metadata["orphan"] = True
        return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 4}

    def _run(self, chapter: Chapter) -> list[Json]:
        return [self._cell(chapter, shown) for shown in chapter.run() if self._is_wanted(shown)]

    def publishes(self, cell: Cell) -> bool:
        """Neither a raw cell, nor one tagged for a system that the site leaves out."""
        needs = {tag.removeprefix(SYSTEM_TAG) for tag in cell.tags if tag.startswith(SYSTEM_TAG)}
        return cell.kind != "raw" and needs.issubset(self.systems)

    def _is_wanted(self, shown: Shown) -> bool:
        if not self.publishes(shown.cell):
            return False
        if shown.cell.kind != "code" or outputs.OPEN in shown.cell.tags:
            return True
        return bool(shown.printed) or not isinstance(shown.value, Starter | None)

    def _cell(self, chapter: Chapter, shown: Shown) -> Json:
        if shown.cell.kind == "markdown":
            attachments = chapter.notebook["cells"][shown.cell.number - 1].get("attachments", {})
            return _markdown(_with_pictures(shown.cell.source, attachments))
        with blaming(shown.cell):
            if isinstance(shown.value, LookUp):
                data = {"text/html": str(look_up.OPENER)}
            elif isinstance(shown.value, Listing):
                links = self.links.seen_from(chapter.path)
                data = {"text/html": str(shown.value.html(self.edition, links, self.systems))}
            elif isinstance(shown.value, Demo):
                data = {"text/html": str(self._island(chapter, shown.value))}
            elif isinstance(shown.value, rules.RuleCards) and not shown.value.are_a_clubs:
                cards = redraw.marked(rules.cards, self.edition, *shown.value.ids)
                data = {"text/html": str(cards)}
            else:
                data = {} if shown.value is None else outputs.bundle(shown.value, self.edition)
        is_open = outputs.OPEN in shown.cell.tags
        return {
            "cell_type": "code",
            "execution_count": 1,
            "metadata": {"tags": [outputs.OPEN if is_open else "remove-input"]},
            "source": shown.cell.source,
            "outputs": outputs.cell_outputs(shown, data, 1),
        }

    def _island(self, chapter: Chapter, demo: Demo) -> Html:
        screen = self._openings[demo.name] = Screen(demo.run(self.edition))
        parts = bridge.parts(screen, chapter, self.homes, is_live=self.is_live)
        drawings = screen.run.result.drawings
        plots = (
            tag("div", svg.image(drawing), class_="rb-plot", style=f"--aspect:{drawing.aspect}")
            for drawing in drawings
        )
        data = json.dumps([drawing.as_data() for drawing in drawings], separators=(",", ":"))
        foot = (
            tag("span", "Starting the engine…", class_="rb-status", role="status"),
            not demo.is_kept and tag("button", "Copy link", type="button", data_copy=True),
            tag("script", Html(data.replace("<", "\\u003c")), type="application/json"),
        )
        form = tag(
            "form",
            tag("div", parts["rb-prompt"], class_="rb-prompt", aria_live="polite"),
            tag("div", plots, class_="rb-pictures"),
            self.is_live and tag("div", parts["rb-controls"], class_="rb-controls"),
            self.is_live and tag("div", parts["rb-below"], class_="rb-below rb-fields"),
            tag("div", parts["rb-answer"], class_="rb-answer", aria_live="polite"),
            tag("div", parts["rb-details"], class_="rb-details"),
            self.is_live and tag("div", foot, class_="rb-foot"),
            class_=" ".join(report.classes(screen)),
            aria_label=demo.summary,
            autocomplete="off",
            data_demo=self.is_live and demo.name,
            data_chapter=chapter.path,
        )
        if not (self.is_live and isinstance(demo, Play) and "/games/" in chapter.path):
            return tag("div", form, class_="rb-island", id=f"demo-{demo.name}")
        back = _GAMES if _GAMES in self.book.files else CONTENTS
        address = self.links.seen_from(chapter.path).to_chapter(back)
        leave = tag("a", "←", href=address, class_="rb-leave", aria_label="Leave the game")
        return join(leave, tag("div", form, class_="rb-island rb-bare", id=f"demo-{demo.name}"))

    def first_picture(self, chapter: Chapter) -> Drawing | None:
        """Of a chapter whose notebook has been made."""
        screens = (self._openings[name] for name in chapter.demo_names if name in self._openings)
        return next((drawing for s in screens for drawing in s.run.result.drawings), None)

    def _front_page(self, cells: list[Json]) -> list[Json]:
        """Ours is folded, and takes the club's name. A club's own is left as it was written."""
        if not self._is_front_page_ours:
            return [*cells, *map(_markdown, menu.clubs_lists(self.book))]
        if self.name:
            _, rest = cells[0]["source"].split("\n", 1)
            cells[0]["source"] = f"# {as_markdown(self.name)}\n{rest}"
        start = next(n for n, cell in enumerate(cells) if cell["source"].startswith("## "))
        contents = "\n\n".join(cell["source"] for cell in cells[start:])
        return [*cells[:start], _markdown(menu.folded(contents, self.volumes))]

    @property
    def _is_front_page_ours(self) -> bool:
        return self.book.files[CONTENTS] == SHIPPED / CONTENTS

    def frame(self, path: str) -> dict[str, object]:
        """What `templates/` put round the page at `path`, which may be no chapter."""
        links, chapter = self.links.seen_from(path), self.book.chapters.get(path)
        listed = self.book.annexes.get(path, path)
        system = menu.system_of(chapter) if chapter else ""
        errata = f"{system}/errata.ipynb"
        has_errata = chapter and chapter.rule_ids and errata in self.book.files
        return {
            "menu": menu.sidebar(self.volumes, links, listed),
            "running_head": menu.running_head(self.volumes, path),
            "system": system,
            "errata": has_errata and links.to_chapter(errata),
            "has_cover": path == CONTENTS and self._is_front_page_ours,
        }


def _as_stored(chapter: Chapter) -> list[Json]:
    def published(cell: Json) -> Json:
        source = "".join(cell["source"])
        if cell["cell_type"] != "code":
            return _markdown(_with_pictures(source, cell.get("attachments", {})))
        # pandas leaves a blank heading over its index, which a screen reader would announce.
        stored = json.loads(json.dumps(cell["outputs"]).replace("<th></th>", "<td></td>"))
        code = {"cell_type": "code", "execution_count": 1, "metadata": {}}
        return code | {"source": source, "outputs": stored}

    return [published(cell) for cell in chapter.notebook["cells"] if cell["cell_type"] != "raw"]


def _markdown(source: str) -> Json:
    to_pages = re.sub(r"(\]\(<?[^):#]*?)\.ipynb(?=[#)>])", r"\1.html", source)
    return {"cell_type": "markdown", "metadata": {}, "source": to_pages}


def _with_pictures(source: str, attachments: Mapping[str, Mapping[str, str]]) -> str:
    """A picture pasted into a cell is stored beside it, where Sphinx would not look."""
    for name, kinds in attachments.items():
        mime, data = next(iter(kinds.items()))
        source = source.replace(f"attachment:{name}", f"data:{mime};base64,{''.join(data.split())}")
    return source
