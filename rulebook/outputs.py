"""What a notebook stores for each cell: text that nbval can compare, and a still to look at."""

import copy
import json
from pathlib import Path

from airsim import Edition
from rulebook.book import read_chapter
from rulebook.chapter import Chapter, Json, Shown, blaming
from rulebook.files import write_whole
from rulebook.kit.demo import Demo
from rulebook.kit.html import tag
from rulebook.kit.reader import Starter, reading
from rulebook.kit.screen import Screen
from rulebook.kit.views import plain, report
from rulebook.kit.views.rules import RuleCards
from rulebook.plots import svg

# A cell with this tag keeps its code in view, for the reader to edit.
OPEN = "open"

_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
_START = "Bring this chapter to life"


def bundle(value: object, edition: Edition) -> dict[str, str]:
    """A cell's value by MIME type. It is the same in a kernel, which adds only the widget."""
    match value:
        case Demo():
            return still(Screen(value.run(edition)))
        case RuleCards():
            return {"text/plain": value.text(edition), "text/html": value.html(edition)}
        case Starter():
            button = tag(
                "button", f"▶ {_START}", data_commandlinker_command="notebook:run-all-cells"
            )
            hint = tag("span", "The pictures are stills until you do.")
            return {
                "text/plain": _START,
                "text/html": tag("p", button, " ", hint, class_="rb-start"),
            }
    as_html = getattr(value, "_repr_html_", None)
    return {"text/plain": repr(value)} | ({"text/html": as_html()} if as_html else {})


def still(screen: Screen) -> dict[str, str]:
    pictures = tag("div", map(svg.image, screen.run.result.drawings), class_="rb-pictures")
    prompt = tag("div", report.prompt(screen), class_="rb-prompt")
    page = tag(
        "div", prompt, pictures, report.ruling(screen), report.details(screen), class_="rb-still"
    )
    return {"text/plain": plain.summary(screen.run), "text/html": page}


def refresh(path: str, file: Path) -> bool:
    """Run a notebook and store its outputs. Says whether the file changed."""
    content = refreshed(read_chapter(path, file), Edition())
    if is_stale := content != file.read_bytes():
        write_whole(file, content)
    return is_stale


def refreshed(chapter: Chapter, edition: Edition) -> bytes:
    """The notebook with fresh outputs, its code folded, and no widget state."""
    notebook = copy.deepcopy(chapter.notebook)
    notebook["metadata"] = {"kernelspec": _KERNEL, "language_info": {"name": "python"}}
    count = 0
    with reading(edition):
        for cell, shown in zip(notebook["cells"], chapter.run(), strict=True):
            cell["metadata"] = {"tags": list(shown.cell.tags)} if shown.cell.tags else {}
            if shown.cell.kind == "code":
                count += 1
                with blaming(shown.cell):
                    data = {} if shown.value is None else bundle(shown.value, edition)
                cell.update(execution_count=count, outputs=cell_outputs(shown, data, count))
                if OPEN not in shown.cell.tags:
                    cell["metadata"]["jupyter"] = {"source_hidden": True}
    return f"{json.dumps(notebook, indent=1, ensure_ascii=False, sort_keys=True)}\n".encode()


def cell_outputs(shown: Shown, data: dict[str, str], count: int) -> list[Json]:
    outputs: list[Json] = []
    if shown.printed:
        outputs.append({"output_type": "stream", "name": "stdout", "text": _lines(shown.printed)})
    if data:
        result = {"output_type": "execute_result", "execution_count": count, "metadata": {}}
        outputs.append(result | {"data": {mime: _lines(text) for mime, text in data.items()}})
    return outputs


def _lines(text: str) -> list[str]:
    return text.splitlines(keepends=True)
